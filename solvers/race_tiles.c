/* The race as a breadth-first search over tiles of 16x16 cells, a vector each, for wide fronts.
 *
 * Invariant: as in race_queue.c, a cell belongs to whoever reaches it first, and in each tick the
 * hazard moves before the walker. A plane is cut into upright strips with 16 bits for each row, so
 * the rows above and below a tile's are the same memory, one place further. */
#include "solvers/bits.h"
#include "solvers/race.h"

enum { TILE = 16, MOST_STRIPS = (SIDE_LIMIT + TILE - 1) / TILE };

typedef uint16_t Tile __attribute__((vector_size(2 * TILE), aligned(2), may_alias));
typedef uint16_t Row __attribute__((may_alias));
typedef uint64_t Rows __attribute__((vector_size(2 * TILE)));

/* In each plane, empty rows part the strips, and an empty strip lies on both sides. */
typedef struct {
    Row *free, *exits;
    Tile *gains;      /* of each tile that the present move may enter */
    uint32_t *places; /* of the same tiles: 64 * the strip + the tile in it */
    ptrdiff_t height; /* of a strip */
} Planes;

typedef struct {
    Row *reached;
    uint64_t strips;               /* a bit for each strip with a tile that is due */
    uint64_t due[MOST_STRIPS + 2]; /* at 1 + a strip, the tiles that the next move may enter */
} Mover;

static ptrdiff_t place_of(const Planes *planes, int row, int col) {
    return col / TILE * planes->height + row;
}

/* Makes a tile due, and those of its neighbours that the cells in it touch. */
ALWAYS_INLINE void wake(Mover *mover, int strip, int tile, const Tile *cells) {
    Rows rows = (Rows)*cells;
    uint64_t all = rows[0] | rows[1] | rows[2] | rows[3];
    uint64_t any = all != 0;
    uint64_t left = (all & 0x0001000100010001) != 0;
    uint64_t right = (all & 0x8000800080008000) != 0;
    uint64_t top = (*cells)[0] != 0;
    uint64_t bottom = (*cells)[TILE - 1] != 0;

    mover->due[strip] |= left << tile;
    mover->due[strip + 1] |= (any | bottom << 1) << tile | top << tile >> 1;
    mover->due[strip + 2] |= right << tile;
    mover->strips |= (any | right << 1) << strip | left << strip >> 1;
}

ALWAYS_INLINE void load(const Planes *planes, Row *hazard, const GridfuzzGrid *grid, bool avx2) {
    for (int row = 0; row < grid->rows; row++)
        for (int col = 0; col < grid->cols; col += 64) {
            uint64_t free = bits_match(grid, row, col, '.', avx2);
            uint64_t sources = bits_match(grid, row, col, '*', avx2);
            ptrdiff_t place = place_of(planes, row, col);
            for (int i = 0; i < 4; i++)
                planes->free[place + i * planes->height] = (Row)(free >> TILE * i);
            for (; sources; sources >>= TILE, place += planes->height) hazard[place] = (Row)sources;
        }
}

static void mark(const Planes *planes, Row *plane, Area area) {
    for (int col = area.left; col <= area.right; col++)
        for (int row = area.top; row <= area.bottom; row++)
            plane[place_of(planes, row, col)] |= (Row)(1 << col % TILE);
}

#define TILE_AT(rows) (*(Tile *)(rows))

/* Returns whether the move comes to an exit. */
ALWAYS_INLINE bool advance(Planes planes, Mover *mover) {
    Row *reached = mover->reached;
    int count = 0;

    /* The tiles that are due. */
    for (uint64_t strips = mover->strips & ~(~0ULL << MOST_STRIPS); strips; strips &= strips - 1) {
        int strip = __builtin_ctzll(strips);
        for (uint64_t due = mover->due[strip + 1]; due; due &= due - 1)
            planes.places[count++] = (uint32_t)(64 * strip + __builtin_ctzll(due));
        mover->due[strip + 1] = 0;
    }
    mover->strips = 0;

    /* All gains are worked out before any is written, so that the move is one step. */
    for (int i = 0; i < count; i++) {
        ptrdiff_t place = planes.places[i] / 64 * planes.height + planes.places[i] % 64 * TILE;
        const Row *at = reached + place;
        Tile from_left = TILE_AT(at) << 1 | TILE_AT(at - planes.height) >> (TILE - 1);
        Tile from_right = TILE_AT(at) >> 1 | TILE_AT(at + planes.height) << (TILE - 1);
        Tile from_above_or_below = TILE_AT(at - 1) | TILE_AT(at + 1);
        planes.gains[i] =
            TILE_AT(planes.free + place) & (from_left | from_right | from_above_or_below);
    }

    Tile exits = {0};
    for (int i = 0; i < count; i++) {
        int strip = (int)(planes.places[i] / 64);
        int tile = (int)(planes.places[i] % 64);
        ptrdiff_t place = strip * planes.height + tile * TILE;
        Tile gain = planes.gains[i];
        TILE_AT(reached + place) |= gain;
        TILE_AT(planes.free + place) ^= gain;
        exits |= TILE_AT(planes.exits + place) & gain;
        wake(mover, strip, tile, &planes.gains[i]);
    }

    Rows found = (Rows)exits;
    return found[0] | found[1] | found[2] | found[3];
}

ALWAYS_INLINE int search(GridfuzzSolver *solver, const Race *race, bool avx2) {
    const GridfuzzGrid *grid = race->grid;
    int tiles = (grid->rows + TILE - 1) / TILE;
    int strips = (grid->cols + 63) / 64 * 4;
    ptrdiff_t height = (tiles + 2) * TILE;
    ptrdiff_t size = (strips + 3) * height;

    /* The planes lie one after another, the first aligned to a tile. */
    size_t padding = -(uintptr_t)solver->layers % sizeof(Tile);
    Row *memory = (Row *)solver->layers + padding / sizeof(Row);
    memset(memory, 0, 4 * (size_t)size * sizeof(Row));
    Row *first = memory + height;
    Planes planes = {first, first + size, (Tile *)(first + 4 * size), solver->queue, height};
    Mover hazard = {first + 2 * size};
    Mover walker = {first + 3 * size};

    load(&planes, hazard.reached, grid, avx2);
    for (int i = 0; i < race->exit_count; i++) mark(&planes, planes.exits, race->exits[i]);
    Cell start = race->start;
    mark(&planes, walker.reached, (Area){start.row, start.col, start.row, start.col});

    for (int strip = 0; strip * TILE < grid->cols; strip++)
        for (int tile = 0; tile < tiles; tile++) {
            wake(&hazard, strip, tile, (Tile *)(hazard.reached + strip * height + tile * TILE));
            wake(&walker, strip, tile, (Tile *)(walker.reached + strip * height + tile * TILE));
        }

    for (int tick = 1; walker.strips; tick++) {
        advance(planes, &hazard);
        if (advance(planes, &walker)) return tick + 1;
    }
    return GRIDFUZZ_NO_ROUTE;
}

AVX2_TARGET static int search_avx2(GridfuzzSolver *solver, const Race *race) {
    return search(solver, race, true);
}

int gridfuzz_race_tiles(GridfuzzSolver *solver, const Race *race) {
    return solver->path.avx2 ? search_avx2(solver, race) : search(solver, race, false);
}
