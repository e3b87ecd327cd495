/* Follows unbranched passages. A thin front gives the processor nothing to overlap, so here
 * branches, which it can predict, beat the branch-free search; straight runs are leapt.
 *
 * Invariant: while every entry has exactly one way on, the search just moves each entry one cell
 * a tick and keeps their order, so k such ticks can be taken at once. Two entries can only meet
 * head-on. They may then pass each other, which is harmless: the passage is closed at both ends. */
#include "solvers/race_passage.h"

static const uint64_t EIGHT_FREE = 0x0101010101010101;

static uint64_t eight_at(const uint8_t *at) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* How far, up to about `limit`, an entry on `at` can safely go by `step`. Every cell counted is
 * free, not an exit, and closed on both sides. */
static int passage_length(const uint8_t *at, ptrdiff_t step, ptrdiff_t width, int limit) {
    bool level = step == 1 || step == -1;
    ptrdiff_t side = level ? width : 1;
    int length = 0;
    for (const uint8_t *next = at + step;;) {
        if (level && length >= 8) { /* the row is then long enough for these loads */
            const uint8_t *low = step > 0 ? next : next - 7;
            while (eight_at(low) == EIGHT_FREE && !(eight_at(low - side) | eight_at(low + side))) {
                low += 8 * step;
                next += 8 * step;
                length += 8;
            }
        }
        int stop = length + 8;
        for (; length < stop && *next == FREE && !(next[side] | next[-side]); next += step)
            length++;
        if (length < stop || length >= limit) return length;
    }
}

/* The step to the only free neighbour; 0 if there are more or none, or it is an exit. */
ALWAYS_INLINE ptrdiff_t only_way(const uint8_t *at, ptrdiff_t width) {
    if (!(at[width] | at[-width])) {
        if (at[1] == FREE && !at[-1]) return 1;
        if (at[-1] == FREE && !at[1]) return -1;
    } else if (!(at[1] | at[-1])) {
        if (at[width] == FREE && !at[-width]) return width;
        if (at[-width] == FREE && !at[width]) return -width;
    }
    return 0;
}

/* Moves every entry by as many ticks as all of them can go straight; returns that number. */
static int leap(uint32_t *entries, int count, uint8_t *ground, int width) {
    int ticks = SIDE_LIMIT;
    ptrdiff_t steps[64];
    for (int i = 0; i < count; i++) {
        const uint8_t *at = ground + (entries[i] & INDEX_MASK);
        steps[i] = only_way(at, width);
        ticks = steps[i] ? smaller(ticks, passage_length(at, steps[i], width, ticks)) : 0;
        if (!ticks) return 0;
    }
    for (int i = 0; i < count; i++) {
        /* Closing both ends seals the cells between them as well. */
        uint8_t *at = ground + (entries[i] & INDEX_MASK);
        at[steps[i]] = at[steps[i] * ticks] = at[steps[i] * (ticks - 1)] = CLOSED;
        entries[i] = front_moved(entries[i], steps[i], ticks);
    }
    return ticks;
}

/* Moves each entry by up to `ticks` single steps, in turn. At a fork or a dead end it returns
 * false, with those that are a tick ahead moved to the back of the queue. */
static bool walk(Front *front, int count, uint8_t *ground, int width, int ticks) {
    uint32_t *restrict entries = front->head;
    for (int tick = 0; tick < ticks; tick++)
        for (int i = 0; i < count; i++) {
            uint8_t *at = ground + (entries[i] & INDEX_MASK);
            ptrdiff_t step = only_way(at, width);
            if (!step) {
                memcpy(entries + count, entries, (size_t)i * sizeof *entries);
                front->head += i;
                front->tail += i;
                return false;
            }
            at[step] = CLOSED;
            entries[i] = front_moved(entries[i], step, 1);
        }
    return true;
}

/* Whether the only way on is by `first` and then by `second`, having come by `second`. */
ALWAYS_INLINE bool is_stair(const uint8_t *at, ptrdiff_t first, ptrdiff_t second) {
    return at[first] == FREE && at[first + second] == FREE &&
           !(at[second] | at[-first] | at[2 * first] | at[first - second]);
}

/* The same as walk for a lone entry, which needs no look behind it and closes only the ends of its
 * trail. */
static bool walk_alone(uint32_t *entry, uint8_t *ground, int width, int ticks) {
    uint8_t *from = ground + (*entry & INDEX_MASK);
    ptrdiff_t step = only_way(from, width), side = step == 1 || step == -1 ? width : 1;
    if (!step) return false;
    uint8_t *at = from + step;
    *at = CLOSED;
    int walked = 1;
    for (; walked < ticks; walked++, at += step) {
        for (; walked + 2 < ticks && is_stair(at, side, step); walked += 2) at += side + step;
        if (at[step] == FREE && !(at[side] | at[-side])) continue;
        ptrdiff_t turned_from = step;
        if (at[side] == FREE && !(at[step] | at[-side]))
            step = side;
        else if (at[-side] == FREE && !(at[step] | at[side]))
            step = -side;
        else
            break;
        side = turned_from;
    }
    *at = at[-step] = CLOSED;
    *entry += (uint32_t)(at - from) + ((uint32_t)walked << TICK_SHIFT);
    return walked == ticks;
}

int gridfuzz_race_passage(Front *front, uint8_t *ground, int width) {
    enum { BEND_TICKS = 3, LONGEST_WALK = 384, GOOD_LEAP = 4 };
    int count = (int)(front->tail - front->head), ticks = BEND_TICKS;
    int began = front_time_of(front, *front->head);
    do {
        front->time = front_time_of(front, *front->head);
        int leapt = leap(front->head, count, ground, width);
        front->time += leapt;
        ticks = leapt >= GOOD_LEAP ? BEND_TICKS : smaller(4 * ticks, LONGEST_WALK);
    } while (count == 1 ? walk_alone(front->head, ground, width, ticks)
                        : walk(front, count, ground, width, ticks));
    return front_time_of(front, *front->head) - began;
}
