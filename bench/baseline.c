/* A padded flat byte grid, no bounds checks, and a queue taken level by level. */
#include "bench/baseline.h"

#include <string.h>

enum { SIDE = 1002, CELLS = SIDE * SIDE };
static char grid[CELLS];
static int walkers[2 * CELLS], hazards[CELLS];
static const char *in;

static int number(void) {
    int n = 0;
    while (*in < '0') in++;
    while (*in >= '0') n = n * 10 + *in++ - '0';
    return n;
}

static void load(int h, int w, char border) {
    memset(grid, border, (size_t)(h + 2) * (w + 2));
    for (int r = 1; r <= h; r++, in += w) {
        while (*in <= ' ') in++;
        memcpy(&grid[r * (w + 2) + 1], in, w);
    }
}

static int race(int h, int w, char start, char goal) {
    const int step[4] = {1, -1, w + 2, -w - 2};
    const int size = (h + 2) * (w + 2);
    char *end = grid + size;
    int wh = 0;
    int wt = 0;
    int hh = 0;
    int ht = 0;
    for (char *p = grid; (p = memchr(p, '*', end - p)); p++) hazards[ht++] = (int)(p - grid);
    walkers[wt++] = (int)((char *)memchr(grid, start, end - grid) - grid);
    for (int t = 1; wh < wt; t++) {
        for (int stop = ht; hh < stop; hh++)
            for (int d = 0; d < 4; d++) {
                int n = hazards[hh] + step[d];
                if (grid[n] == '.') grid[n] = '*', hazards[ht++] = n;
            }
        for (int stop = wt; wh < stop; wh++)
            for (int d = 0; d < 4; d++) {
                int n = walkers[wh] + step[d];
                if (grid[n] == '.')
                    grid[n] = start, walkers[wt++] = n;
                else if (grid[n] == goal)
                    return t;
            }
    }
    return NO_ROUTE;
}

/* Bits of a cell: 1 wall, 2 reached with the break spent, 4 reached with it unspent. */
static int wallbreak(int h, int w) {
    const int step[4] = {1, -1, w + 2, -w - 2};
    const int goal = h * (w + 2) + w;
    int head = 0;
    int tail = 0;
    grid[w + 3] |= 6, walkers[tail++] = (w + 3) * 2;
    for (int t = 1; head < tail; t++) {
        if (grid[goal] & 2) return t;
        for (int stop = tail; head < stop; head++) {
            int at = walkers[head] >> 1;
            int spent = walkers[head] & 1;
            for (int d = 0; d < 4; d++) {
                int n = at + step[d];
                int c = (unsigned char)grid[n];
                if (spent) {
                    if (!(c & 3)) grid[n] = (char)(c | 2), walkers[tail++] = n * 2 + 1;
                } else if (!(c & 4))
                    grid[n] = (char)(c | 6), walkers[tail++] = n * 2 + (c & 1);
            }
        }
    }
    return NO_ROUTE;
}

/* A cell is entered again only with more breaks left than ever before. A byte is twice (1 + that
 * most), plus 1 for a wall. */
static int breakthrough(int h, int w, int breaks) {
    enum { RING = 1 << 22 };
    static int ring[RING];
    const int step[4] = {1, -1, w + 2, -w - 2};
    const int goal = h * (w + 2) + w;
    unsigned head = 0, tail = 0;
    for (int at = 0; at < (h + 2) * (w + 2); at++)
        grid[at] = (char)(grid[at] == 127 ? 126 : grid[at] & 1);
    grid[w + 3] = (char)(2 * breaks + 2), ring[tail++] = (w + 3) * 32 + 2 * breaks + 2;
    for (int t = 1; head != tail; t++) {
        if (grid[goal] > 1) return t;
        for (unsigned stop = tail; head != stop; head++) {
            int at = ring[head % RING] >> 5;
            int left = ring[head % RING] & 30;
            for (int d = 0; d < 4; d++) {
                int n = at + step[d];
                int c = (unsigned char)grid[n];
                int offered = left - (c & 1);
                if (offered > c) grid[n] = (char)offered, ring[tail++ % RING] = n * 32 + offered;
            }
        }
    }
    return NO_ROUTE;
}

void baseline_solve(const Format *format, const char *text, Answers *answers) {
    in = text;
    answers->count = format->max_cases > 1 ? number() : 1;
    for (int i = 0; i < answers->count; i++) {
        int first = number();
        int second = number();
        if (format->goal_kind == GOAL_OUTSIDE) {
            load(second, first, 'E');
            answers->values[i] = race(second, first, '@', 'E');
        } else if (format->goal_kind == GOAL_MARKED) {
            load(first, second, 'X');
            answers->values[i] = race(first, second, 'S', 'D');
        } else if (format->breaks.number) {
            int breaks = number();
            load(first, second, 127);
            answers->values[i] = breakthrough(first, second, breaks);
        } else {
            load(first, second, 7);
            answers->values[i] = wallbreak(first, second);
        }
    }
}
