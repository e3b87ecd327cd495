#include "fuzz/generate/seams.h"

#include "grid/memory.h"

enum { SMALLEST_BLOCK = 8 };

int seam_length(int most, Rng *rng) {
    if (most < SMALLEST_BLOCK) return rng_between(rng, 1, most);

    /* Blocks of 8 cells are drawn half as often as each larger size. */
    int doublings = 0;
    while (SMALLEST_BLOCK << (doublings + 1) <= most + 1) doublings++;
    int chosen_doublings = (rng_below(rng, 2 * doublings + 1) + 1) / 2;
    int block = SMALLEST_BLOCK << chosen_doublings;

    int blocks = rng_percent(rng, 65) ? 1 : rng_between(rng, 1, (most + 1) / block);
    int length = blocks * block + rng_between(rng, -1, 1);
    return MIN_OF(length, most);
}

int seam_or_any_length(int most, Rng *rng) {
    return rng_percent(rng, 50) ? seam_length(most, rng) : rng_between(rng, 1, most);
}

int seam_place(int first, int last, int anchor, Rng *rng) {
    int span = last - first + 1;
    int roll = rng_below(rng, 100);
    bool is_forward = rng_percent(rng, 50);

    int place = anchor;
    if (roll < 20) {
        int inset = rng_below(rng, 2);
        place = is_forward ? first + inset : last - inset;
    } else if (roll < 45) {
        int length = seam_length(span, rng);
        place = is_forward ? first + length : last - length;
    } else if (roll < 60) {
        int length = seam_length(span, rng);
        place = is_forward ? anchor + length : anchor - length;
    }

    bool is_kept = roll < 75 && place >= first && place <= last;
    return is_kept ? place : rng_between(rng, first, last);
}

int seam_cell(const Map *map, int anchor, Rng *rng) {
    int row = seam_place(0, map->rows - 1, anchor / map->cols, rng);
    return row * map->cols + seam_place(0, map->cols - 1, anchor % map->cols, rng);
}
