#include "reference/kit/naive.h"

typedef struct {
    Spot spot;
    long size, eaten, seconds;
} Shark;

static Sheet swim_one_second(Naive *naive, Sheet fish, long size, Sheet now) {
    Sheet next = naive_copy(naive, now);
    FOR_EACH_CELL(naive, row, col) {
        if (fish[row][col] <= size && naive_around(now, row, col)) next[row][col] = 1;
    }
    return next;
}

/* Moves the shark onto its next meal, or returns false if there is none. */
static bool swim_to_meal(Naive *naive, Sheet fish, Shark *shark) {
    Sheet could_be_at = naive_blank(naive);
    could_be_at[shark->spot.row][shark->spot.col] = 1;

    for (long seconds = 1;; seconds++) {
        Sheet next = swim_one_second(naive, fish, shark->size, could_be_at);
        if (naive_equal(naive, could_be_at, next)) return false;
        could_be_at = next;

        /* The first in reading order is the topmost, and of those the leftmost. */
        FOR_EACH_CELL(naive, row, col) {
            if (!could_be_at[row][col] || !fish[row][col] || fish[row][col] >= shark->size)
                continue;

            shark->spot = (Spot){row, col};
            shark->seconds += seconds;
            return true;
        }
    }
}

void reference_boj_16236(Naive *naive) {
    Sheet fish = naive_read(naive);
    Shark shark = {naive_start(naive), .size = 2};

    for (;;) {
        fish[shark.spot.row][shark.spot.col] = 0;
        naive_show(naive, (Shown){.numbers = fish, .colours = fish, .walker = &shark.spot},
                   "second %ld, size %ld", shark.seconds, shark.size);
        if (!swim_to_meal(naive, fish, &shark)) break;

        shark.eaten++;
        if (shark.eaten < shark.size) continue;
        shark.size++;
        shark.eaten = 0;
    }
    fprintf(naive->out, "%ld\n", shark.seconds);
}
