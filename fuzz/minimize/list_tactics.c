#include "fuzz/minimize/list_tactics.h"

#include "grid/list.h"
#include "grid/memory.h"

/* Each entry takes several runs, so longer lists are left as they are. */
enum { MOST_LOWERED_ENTRIES = 100 };

static bool drop_runs(Shrinker *shrinker, Input *input, int index, int which) {
    const List *list = &input->maps[index].lists[which];
    int least = shrinker->format->parts.lists[which].length.least;
    bool helped = false;

    for (int count = list->count - least; count > 0; count /= 2)
        for (int first = list->count - count; first >= 0; first -= count) {
            if (shrinker_must_stop(shrinker) || list->count - count < least) break;
            input_copy(&shrinker->candidate, input);
            list_remove(&shrinker->candidate.maps[index].lists[which], first, count);
            helped |= shrinker_adopt(shrinker, input);
        }
    return helped;
}

bool list_tactics_drop(Shrinker *shrinker, Input *input, int index) {
    bool helped = false;
    for (int which = 0; which < shrinker->format->parts.list_count; which++)
        helped |= drop_runs(shrinker, input, index, which);
    return helped;
}

bool list_tactics_lower(Shrinker *shrinker, Input *input, int index) {
    bool helped = false;
    for (int which = 0; which < shrinker->format->parts.list_count; which++) {
        const ListFormat *format = &shrinker->format->parts.lists[which];
        int entries = input->maps[index].lists[which].count * format->width;
        if (entries > MOST_LOWERED_ENTRIES) continue;

        for (int i = 0; i < entries; i++) {
            Quantity entry = {QUANTITY_ENTRY, index, which, i};
            int least = format->columns[i % format->width].range.least;
            helped |= shrinker_lower(shrinker, input, entry, least);
        }
    }
    return helped;
}
