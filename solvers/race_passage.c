/* Leaps along unbranched passages, where a queue would wait for each step before taking the next.
 *
 * Invariant: while every entry has exactly one way on, the search just moves each entry one cell a
 * tick and keeps their order, so many ticks can be taken at once. The cells that are leapt over
 * stay untaken, which is harmless: whoever follows stays behind, and whoever passes head-on comes
 * to the taken cell at the passage's other end. */
#include "solvers/race_passage.h"

enum { NO_WAY = -1 };

/* A stretch of passage that goes by two ways in turn: straight if they are the same, and else as
 * stairs. */
typedef struct {
    int ways[2];
    int length;
} Stretch;

/* The one way on among those `allowed`. NO_WAY at a fork, a dead end or an exit. */
ALWAYS_INLINE int only_way(unsigned ground, unsigned allowed) {
    unsigned ways = ground & ((allowed & ALL_WAYS) | EXIT);
    if (ways & (1 << RIGHT | 1 << LEFT)) {
        if (ways == 1 << RIGHT) return RIGHT;
        return ways == 1 << LEFT ? LEFT : NO_WAY;
    }
    if (ways == 1 << DOWN) return DOWN;
    return ways == 1 << UP ? UP : NO_WAY;
}

/* The byte of an untouched passage cell that is entered by one way and left by another. */
ALWAYS_INLINE unsigned passage_cell(int entered_by, int left_by) {
    return UNQUEUED | 1U << opposite(entered_by) | 1U << left_by;
}

/* How many cells beyond `at` hold `cell`, counted in eights along its row. */
static int level_run(const uint8_t *at, ptrdiff_t step, unsigned cell) {
    const uint8_t *lowest = step > 0 ? at + 1 : at - 8;
    for (int run = 0;; run += 8) {
        uint64_t bytes;
        memcpy(&bytes, lowest + run * step, sizeof bytes);
        if (bytes != cell * 0x0101010101010101ULL) return run;
    }
}

/* Its length is 0 if the entry cannot leap. */
ALWAYS_INLINE Stretch stretch_ahead(const Front *front, uint32_t entry) {
    const uint8_t *at = front->ground + entry_index(entry);
    int first = only_way(*at, entry);
    if (first == NO_WAY) return (Stretch){0};

    ptrdiff_t first_step = front->steps[first];
    int second = only_way(at[first_step], ~(1U << opposite(first)));
    if (second == NO_WAY) return (Stretch){{first, first}, 1};

    unsigned odd_cell = passage_cell(first, second);
    unsigned even_cell = passage_cell(second, first);

    /* A level passage is first passed eight cells at a time. The closed rows around the ground must
     * be long enough for such loads. */
    bool is_level = first == second && first < DOWN && front->steps[DOWN] >= 8;
    int passed = is_level ? level_run(at, first_step, odd_cell) : 0;
    at += passed * first_step;

    ptrdiff_t both_steps = first_step + front->steps[second];
    while (at[first_step] == odd_cell) {
        at += both_steps;
        passed += 2;
        if (*at != even_cell) return (Stretch){{first, second}, passed};
    }
    return (Stretch){{first, second}, passed + 1};
}

ALWAYS_INLINE void leap(const Front *front, uint32_t *entry, Stretch *stretch, int ticks) {
    int first = stretch->ways[0];
    int second = stretch->ways[1];
    ptrdiff_t distance = (ticks + 1) / 2 * front->steps[first] + ticks / 2 * front->steps[second];
    int last_way = ticks % 2 ? first : second;
    int next_way = ticks % 2 ? second : first;

    *entry = entry_moved(*entry, distance, ticks, last_way);
    *stretch = (Stretch){{next_way, last_way}, stretch->length - ticks};
}

int gridfuzz_race_passage(Front *front) {
    int count = (int)(front->tail - front->head);
    front->time = front_time_of(front, *front->head);
    int began = front->time;

    /* All entries leap together, by the shortest of their stretches. */
    Stretch stretches[MOST_PASSAGES] = {0};
    while (true) {
        int ticks = PADDED_CELLS;
        for (int i = 0; i < count; i++) {
            if (!stretches[i].length) stretches[i] = stretch_ahead(front, front->head[i]);
            if (!stretches[i].length) return front->time - began;
            ticks = smaller(ticks, stretches[i].length);
        }

        for (int i = 0; i < count; i++) leap(front, &front->head[i], &stretches[i], ticks);
        front->time += ticks;
    }
}
