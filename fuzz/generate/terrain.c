#include "fuzz/generate/terrain.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

void terrain_fill(Map *map, int row_a, int col_a, int row_b, int col_b, char symbol) {
    for (int row = MIN_OF(row_a, row_b); row <= MAX_OF(row_a, row_b); row++)
        memset(map_at(map, row, MIN_OF(col_a, col_b)), symbol, (size_t)abs(col_a - col_b) + 1);
}

static void fill_all(Map *map, char symbol) {
    memset(map->cells, symbol, (size_t)map_size(map));
}

/* Carves between the cells with two even coordinates. Half the mazes grow from the newest cell,
 * which gives long passages; the others often grow from any cell, which gives many forks. */
static void draw_maze(const Format *format, Map *map, Rng *rng) {
    int *growing = memory_zeroed((size_t)map_size(map) / 2 + 1, sizeof(int));
    int count = 1;
    int fork_percent = rng_percent(rng, 50) ? 0 : 30;
    fill_all(map, format->wall);
    map->cells[0] = format->open;

    while (count) {
        int chosen = rng_percent(rng, fork_percent) ? rng_below(rng, count) : count - 1;
        int row = growing[chosen] / map->cols;
        int col = growing[chosen] % map->cols;

        /* The ways in which uncarved ground lies two cells on. */
        int ways[4];
        int way_count = 0;
        for (int way = 0; way < 4; way++) {
            int far_row = row + 2 * ROW_STEP[way];
            int far_col = col + 2 * COL_STEP[way];
            if (map_contains(map, far_row, far_col) &&
                *map_at(map, far_row, far_col) == format->wall)
                ways[way_count++] = way;
        }
        if (!way_count) {
            growing[chosen] = growing[--count];
            continue;
        }

        int way = ways[rng_below(rng, way_count)];
        int step = ROW_STEP[way] * map->cols + COL_STEP[way];
        int cell = growing[chosen];
        map->cells[cell + step] = format->open;
        map->cells[cell + 2 * step] = format->open;
        growing[count++] = cell + 2 * step;
    }
    free(growing);
}

static void draw_corridor(const Format *format, Map *map) {
    for (int row = 1; row < map->rows; row += 2) {
        terrain_fill(map, row, 0, row, map->cols - 1, format->wall);
        *map_at(map, row, row % 4 == 1 ? map->cols - 1 : 0) = format->open;
    }
}

static void draw_staircase(const Format *format, Map *map) {
    for (int moves = 2; moves <= map->rows + map->cols - 2; moves += 3) {
        terrain_barrier(format, map, moves);

        /* The gap is at either end of the diagonal in turn. */
        int row = moves % 2 ? MIN_OF(moves, map->rows - 1) : MAX_OF(0, moves - map->cols + 1);
        *map_at(map, row, moves - row) = format->open;
    }
}

static bool is_open_at(const Format *format, Map *map, int row, int col) {
    return map_contains(map, row, col) && *map_at(map, row, col) == format->open;
}

/* Winds inwards from the bottom right corner, turning before it would touch itself. */
static void draw_spiral(const Format *format, Map *map) {
    int row = map->rows - 1;
    int col = map->cols - 1;
    int down = 0;
    int across = -1;
    fill_all(map, format->wall);
    *map_at(map, row, col) = format->open;

    /* It ends when two turns in a row bring it no further. */
    int turns = 0;
    while (turns < 2) {
        bool is_at_edge = !map_contains(map, row + down, col + across);
        bool would_touch = is_open_at(format, map, row + down, col + across) ||
                           is_open_at(format, map, row + 2 * down, col + 2 * across);
        if (is_at_edge || would_touch) {
            int old_down = down;
            down = across;
            across = -old_down;
            turns++;
            continue;
        }

        row += down;
        col += across;
        *map_at(map, row, col) = format->open;
        turns = 0;
    }
}

static void draw_rooms(const Format *format, Map *map, Rng *rng) {
    int height = rng_between(rng, 2, map->rows / 2 + 2);
    int width = rng_between(rng, 2, map->cols / 2 + 2);

    /* Each room draws its own bottom and right wall, most with a door. */
    for (int top = 0; top < map->rows; top += height)
        for (int left = 0; left < map->cols; left += width) {
            int bottom = MIN_OF(top + height, map->rows) - 1;
            int right = MIN_OF(left + width, map->cols) - 1;

            if (bottom < map->rows - 1) {
                terrain_fill(map, bottom, left, bottom, right, format->wall);
                int door = rng_between(rng, left, MAX_OF(left, right - 1));
                if (rng_percent(rng, 80)) *map_at(map, bottom, door) = format->open;
            }
            if (right < map->cols - 1) {
                terrain_fill(map, top, right, bottom, right, format->wall);
                int door = rng_between(rng, top, MAX_OF(top, bottom - 1));
                if (rng_percent(rng, 80)) *map_at(map, door, right) = format->open;
            }
        }
}

/* Each level draws an H around every tip of the level before. The tips of a level lie on a square
 * lattice, so no recursion is needed. */
static void draw_tree(const Format *format, Map *map) {
    int span = 1;
    while (span * 2 - 1 <= MIN_OF(map->rows, map->cols)) span *= 2;
    fill_all(map, format->wall);

    int top = (map->rows - span + 1) / 2 - 1;
    int left = (map->cols - span + 1) / 2 - 1;
    for (int size = span; size >= 4; size /= 2)
        for (int row = top + size / 2; row < top + span; row += size)
            for (int col = left + size / 2; col < left + span; col += size) {
                int arm = size / 4;
                terrain_fill(map, row, col - arm, row, col + arm, format->open);
                terrain_fill(map, row - arm, col - arm, row + arm, col - arm, format->open);
                terrain_fill(map, row - arm, col + arm, row + arm, col + arm, format->open);
            }

    /* Two tips lead out to the corners, where walks begin and end. */
    terrain_fill(map, 0, 0, top + 1, 0, format->open);
    terrain_fill(map, top + 1, 0, top + 1, left + 1, format->open);
    terrain_fill(map, top + span - 1, left + span - 1, top + span - 1, map->cols - 1, format->open);
    terrain_fill(map, top + span - 1, map->cols - 1, map->rows - 1, map->cols - 1, format->open);
}

static void draw_checkers(const Format *format, Map *map) {
    for (int row = 0; row < map->rows; row++)
        for (int col = (row + 1) % 2; col < map->cols; col += 2)
            *map_at(map, row, col) = format->wall;
}

void terrain_draw(const Format *format, Map *map, Terrain terrain, Rng *rng) {
    switch (terrain) {
    case TERRAIN_OPEN: break;
    case TERRAIN_MAZE: draw_maze(format, map, rng); break;
    case TERRAIN_CORRIDOR: draw_corridor(format, map); break;
    case TERRAIN_STAIRCASE: draw_staircase(format, map); break;
    case TERRAIN_SPIRAL: draw_spiral(format, map); break;
    case TERRAIN_ROOMS: draw_rooms(format, map, rng); break;
    case TERRAIN_TREE: draw_tree(format, map); break;
    case TERRAIN_CHECKERS: draw_checkers(format, map); break;
    }
}

void terrain_sprinkle(Map *map, char symbol, int percent, Rng *rng) {
    for (int cell = 0; percent && cell < map_size(map); cell++)
        map->cells[cell] = (char)(rng_percent(rng, percent) ? symbol : map->cells[cell]);
}

void terrain_barrier(const Format *format, Map *map, int moves) {
    for (int row = 0; row < map->rows; row++)
        if (map_contains(map, row, moves - row)) *map_at(map, row, moves - row) = format->wall;
}
