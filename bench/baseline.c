/* A padded flat byte grid, no bounds checks, and a queue taken level by level. */
#include "bench/baseline.h"

#include <string.h>

enum { SIDE = 1002, CELLS = SIDE * SIDE };
static char grid[CELLS];
static int walkers[2 * CELLS], hazards[CELLS];
static const char *in;

static int number(void) {
    int value = 0;
    while (*in < '0') in++;
    for (; *in >= '0'; in++) value = value * 10 + *in - '0';
    return value;
}

static void load(int rows, int cols, char border) {
    memset(grid, border, (size_t)(rows + 2) * (cols + 2));
    for (int row = 1; row <= rows; row++) {
        while (*in <= ' ') in++;
        memcpy(&grid[row * (cols + 2) + 1], in, cols);
        in += cols;
    }
}

/* Whoever enters a cell writes his own symbol on it. */
static int race(int rows, int cols, char start, char goal) {
    const int step[4] = {1, -1, cols + 2, -cols - 2};
    const int size = (rows + 2) * (cols + 2);
    char *end = grid + size;
    int walker_head = 0;
    int walker_tail = 0;
    int hazard_head = 0;
    int hazard_tail = 0;

    for (char *at = memchr(grid, '*', size); at; at = memchr(at + 1, '*', end - at - 1))
        hazards[hazard_tail++] = (int)(at - grid);
    walkers[walker_tail++] = (int)((char *)memchr(grid, start, size) - grid);

    for (int tick = 1; walker_head < walker_tail; tick++) {
        for (int stop = hazard_tail; hazard_head < stop; hazard_head++)
            for (int way = 0; way < 4; way++) {
                int next = hazards[hazard_head] + step[way];
                if (grid[next] != '.') continue;
                grid[next] = '*';
                hazards[hazard_tail++] = next;
            }

        for (int stop = walker_tail; walker_head < stop; walker_head++)
            for (int way = 0; way < 4; way++) {
                int next = walkers[walker_head] + step[way];
                if (grid[next] == '.') {
                    grid[next] = start;
                    walkers[walker_tail++] = next;
                } else if (grid[next] == goal) {
                    return tick;
                }
            }
    }
    return NO_ROUTE;
}

/* The bits of a cell. Who reaches one with his break unspent sets both of the last two. */
enum { IS_WALL = 1, REACHED_SPENT = 2, REACHED_UNSPENT = 4, REACHED = 6 };

/* An entry is twice its cell, plus 1 once the break is spent. */
static int wallbreak(int rows, int cols) {
    const int step[4] = {1, -1, cols + 2, -cols - 2};
    const int start = cols + 3;
    const int goal = rows * (cols + 2) + cols;
    int head = 0;
    int tail = 0;
    grid[start] |= REACHED;
    walkers[tail++] = start * 2;

    for (int cells = 1; head < tail; cells++) {
        if (grid[goal] & REACHED_SPENT) return cells;
        for (int stop = tail; head < stop; head++) {
            int at = walkers[head] >> 1;
            int spent = walkers[head] & 1;
            for (int way = 0; way < 4; way++) {
                int next = at + step[way];
                int bits = (unsigned char)grid[next];
                if (spent) {
                    if (bits & (IS_WALL | REACHED_SPENT)) continue;
                    grid[next] = (char)(bits | REACHED_SPENT);
                    walkers[tail++] = next * 2 + 1;
                } else if (!(bits & REACHED_UNSPENT)) {
                    grid[next] = (char)(bits | REACHED);
                    walkers[tail++] = next * 2 + (bits & IS_WALL);
                }
            }
        }
    }
    return NO_ROUTE;
}

/* A cell is entered again only with more breaks left than ever before. A byte is twice (1 + that
 * most), plus 1 for a wall. An entry is 32 times its cell, plus that byte. */
static int breakthrough(int rows, int cols, int breaks) {
    enum { RING = 1 << 22 };
    static int ring[RING];
    const int step[4] = {1, -1, cols + 2, -cols - 2};
    const int start = cols + 3;
    const int goal = rows * (cols + 2) + cols;
    unsigned head = 0;
    unsigned tail = 0;

    /* The border, which is loaded as 127, counts as reached with more breaks than anyone has. */
    for (int at = 0; at < (rows + 2) * (cols + 2); at++)
        grid[at] = (char)(grid[at] == 127 ? 126 : grid[at] & IS_WALL);
    grid[start] = (char)(2 * breaks + 2);
    ring[tail++] = start * 32 + 2 * breaks + 2;

    for (int cells = 1; head != tail; cells++) {
        if (grid[goal] > IS_WALL) return cells;
        for (unsigned stop = tail; head != stop; head++) {
            int at = ring[head % RING] >> 5;
            int left = ring[head % RING] & 30;
            for (int way = 0; way < 4; way++) {
                int next = at + step[way];
                int known = (unsigned char)grid[next];
                int offered = left - (known & IS_WALL);
                if (offered <= known) continue;
                grid[next] = (char)offered;
                ring[tail++ % RING] = next * 32 + offered;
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
            load(first, second, IS_WALL | REACHED);
            answers->values[i] = wallbreak(first, second);
        }
    }
}
