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

/* For one who may go by the ways in `allowed`. */
ALWAYS_INLINE int only_way(unsigned ground, unsigned allowed) {
    unsigned ways = ground & ((allowed & ALL_WAYS) | EXIT);
    if (ways & 3) {
        if (ways == 1) return 0;
        return ways == 2 ? 1 : NO_WAY;
    }
    if (ways == 4) return 2;
    return ways == 8 ? 3 : NO_WAY;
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

    /* The closed rows around the ground must be long enough for level_run's loads. */
    unsigned odd_cell = passage_cell(first, second), even_cell = passage_cell(second, first);
    bool is_level = first == second && first < 2 && front->steps[2] >= 8;
    int passed = is_level ? level_run(at, first_step, odd_cell) : 0;
    ptrdiff_t both_steps = first_step + front->steps[second];
    for (at += passed * first_step; at[first_step] == odd_cell; at += both_steps, passed += 2)
        if (at[both_steps] != even_cell) return (Stretch){{first, second}, passed + 2};
    return (Stretch){{first, second}, passed + 1};
}

ALWAYS_INLINE void leap(const Front *front, uint32_t *entry, Stretch *stretch, int ticks) {
    int first = stretch->ways[0];
    int second = stretch->ways[1];
    ptrdiff_t distance = (ticks + 1) / 2 * front->steps[first] + ticks / 2 * front->steps[second];
    *entry = entry_moved(*entry, distance, ticks, ticks % 2 ? first : second);
    *stretch = ticks % 2 ? (Stretch){{second, first}, stretch->length - ticks}
                         : (Stretch){{first, second}, stretch->length - ticks};
}

int gridfuzz_race_passage(Front *front) {
    int count = (int)(front->tail - front->head);
    int began = front->time = front_time_of(front, *front->head);
    Stretch stretches[MOST_PASSAGES] = {0};
    for (;;) {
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
