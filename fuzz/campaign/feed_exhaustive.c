#include "fuzz/campaign/feed.h"
#include "fuzz/generate/enumerate.h"
#include "grid/memory.h"

typedef struct {
    Feed feed;
    Enumeration all;
    uint64_t batch_size;
} Exhaustive;

static bool next(Feed *feed, uint64_t batch, int position, Input *input) {
    const Exhaustive *self = (const Exhaustive *)feed;
    uint64_t index = batch * self->batch_size + (uint64_t)position;
    if ((uint64_t)position == self->batch_size || index >= enumeration_total(&self->all))
        return false;
    input->count = 1;
    enumeration_map(&self->all, index, &input->maps[0]);
    return true;
}

Feed *feed_exhaustive(const Format *format, SizeCap cap, bool in_bulk) {
    Exhaustive *self = memory_zeroed(1, sizeof *self);
    enumeration_begin(&self->all, format, cap);
    self->batch_size = in_bulk ? 1001 : 1;
    uint64_t batches = (enumeration_total(&self->all) + self->batch_size - 1) / self->batch_size;
    self->feed = (Feed){.batches = batches,
                        .next = next,
                        .has_misfits = enumeration_has_misfits(format),
                        .stage = STAGE_EXHAUSTIVE,
                        .size_class = SIZE_CLASSES};
    return &self->feed;
}

uint64_t feed_maps_before(const Feed *feed, uint64_t batch) {
    const Exhaustive *self = (const Exhaustive *)feed;
    return batch < feed->batches ? batch * self->batch_size : enumeration_total(&self->all);
}

int feed_cells_before(const Feed *feed, uint64_t batch) {
    return enumeration_cells_before(&((const Exhaustive *)feed)->all,
                                    feed_maps_before(feed, batch));
}
