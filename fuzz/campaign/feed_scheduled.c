#include "fuzz/campaign/feed.h"
#include "fuzz/generate/enumerate.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/generate/mutate.h"
#include "grid/memory.h"

/* Before the extremes come the very smallest maps, then batches of tiny ones, then of all but
 * large. */
enum { SMALLEST_MAPS = 8, TINY_BATCHES = 200, MIXED_BATCHES = 700, BATCHES_PER_BULK = 36 };

/* Inside the rig, building a map costs as much as solving it, so each is followed by near copies.
 * Those are good tests too, as one cell can turn a race. */
enum { VARIATIONS = 7 };

typedef struct {
    Feed feed;
    Schedule schedule;
    uint64_t corpus_end, smallest_end, tiny_end;
    Enumeration smallest;
    Rng rng;
} Scheduled;

/* Whether a full-size map costs no more than a medium one. */
static bool has_cheap_limit(const Scheduled *self) {
    return self->schedule.generator.format->max_side <= MEDIUM_SIDE;
}

static SizeClass pick_size_class(Scheduled *self, uint64_t batch) {
    if (batch < self->tiny_end) return SIZE_TINY;
    int draw = rng_below(&self->rng, 1000);
    if (batch < self->feed.extremes_first) return (SizeClass)((draw >= 300) + (draw >= 830));
    if (has_cheap_limit(self)) return (SizeClass)((draw >= 250) + (draw >= 650) + (draw >= 850));
    if (self->schedule.in_bulk) return (SizeClass)((draw >= 200) + (draw >= 650) + (draw >= 950));
    /* One large map costs a program as much as a thousand small ones. */
    return (SizeClass)((draw >= 300) + (draw >= 800) + (draw >= 995));
}

static int pick_case_count(Scheduled *self) {
    Rng *rng = &self->rng;
    if (self->schedule.generator.format->max_cases == 1) return 1;
    if (self->schedule.in_bulk) return rng_percent(rng, 75) ? 1 : rng_between(rng, 2, 4);
    if (self->feed.size_class == SIZE_LARGE || rng_percent(rng, 20)) return rng_between(rng, 1, 3);
    return rng_between(rng, 4, self->feed.size_class == SIZE_MEDIUM ? 8 : 40);
}

static bool next_generated(Scheduled *self, uint64_t batch, int position, Input *input) {
    static const int bulk_inputs[SIZE_CLASSES] = {2048, 1024, 16, 1};
    const Schedule *schedule = &self->schedule;
    if (position == 0) {
        self->rng = rng_for(schedule->seed,
                            batch < self->feed.extremes_first
                                ? batch - self->smallest_end
                                : (1ULL << 32) + batch - self->feed.extremes_end + schedule->skip);
        self->feed.size_class = pick_size_class(self, batch);
    }
    SizeClass cost =
        MIN_OF(self->feed.size_class, has_cheap_limit(self) ? SIZE_MEDIUM : SIZE_LARGE);
    if (position >= (schedule->in_bulk ? bulk_inputs[cost] : 1)) return false;
    self->feed.stage = self->feed.size_class == SIZE_TINY ? STAGE_TINY : STAGE_HARD;
    if (self->feed.size_class <= SIZE_SMALL && !schedule->generator.family &&
        position % (VARIATIONS + 1))
        for (int i = 0; i < input->count; i++)
            mutate_cell(schedule->generator.format, &input->maps[i], &self->rng);
    else
        generate_input(&schedule->generator, self->feed.size_class, pick_case_count(self),
                       &self->rng, input);
    return true;
}

static bool next(Feed *feed, uint64_t batch, int position, Input *input) {
    Scheduled *self = (Scheduled *)feed;
    const Generator *generator = &self->schedule.generator;
    feed->label = NULL;
    if (batch >= feed->extremes_end ||
        (batch >= self->smallest_end && batch < feed->extremes_first))
        return next_generated(self, batch, position, input);
    if (position) return false;
    feed->size_class = SIZE_CLASSES;
    if (batch < self->corpus_end) {
        const Case *entry = &self->schedule.corpus->cases[batch];
        feed->stage = STAGE_CORPUS;
        feed->label = entry->name;
        input_copy(input, entry->input);
        return size_allows_input(generator->format, generator->cap, input);
    }
    if (batch < self->smallest_end) {
        feed->stage = STAGE_TINY;
        input->count = 1;
        enumeration_map(&self->smallest, batch - self->corpus_end, &input->maps[0]);
        return true;
    }
    feed->stage = STAGE_EXTREMES;
    feed->label = extremes_build(generator->format, generator->cap,
                                 (int)(batch - feed->extremes_first), input);
    return true;
}

Feed *feed_scheduled(const Schedule *schedule) {
    Scheduled *self = memory_zeroed(1, sizeof *self);
    const Generator *generator = &schedule->generator;
    self->schedule = *schedule;
    enumeration_begin(&self->smallest, generator->format, generator->cap);
    uint64_t scale = schedule->in_bulk ? BATCHES_PER_BULK : 1;
    self->corpus_end = self->smallest_end = self->feed.required =
        schedule->corpus ? (uint64_t)schedule->corpus->count : 0;
    if (schedule->with_generated && !generator->family)
        self->smallest_end += MIN_OF(SMALLEST_MAPS, enumeration_total(&self->smallest));
    self->tiny_end = self->smallest_end + TINY_BATCHES / scale;
    self->feed.extremes_first =
        schedule->with_generated ? self->tiny_end + MIXED_BATCHES / scale : self->corpus_end;
    self->feed.extremes_end =
        self->feed.extremes_first +
        (schedule->with_extremes ? (uint64_t)extremes_count(generator->format) : 0);
    self->feed.batches = schedule->with_generated ? ENDLESS : self->feed.extremes_end;
    self->feed.next = next;
    self->feed.has_misfits = enumeration_has_misfits(generator->format);
    return &self->feed;
}
