/* Lets the solver paint a map for itself. The map starts full of one kind of ground, and each cell
 * turns into another kind just before the solver reads it. A check for a ring of walls, or for a
 * clear way, so finds all that it looks for, and any cell that it forgets is left as the opposite.
 *
 * This is part of the traced library, where the compiler reports each read to the hooks below. */
#include "fuzz/engines/traced.h"

#include "fuzz/engines/climb.h"
#include "fuzz/generate/edit.h"
#include "fuzz/generate/legalize.h"
#include "fuzz/generate/seams.h"
#include "fuzz/support/child.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* An engine can keep a square map of this side, line ends included. */
enum { LARGEST_SQUARE = 136 };

enum { BATCH_MAPS = 64, BATCH_ATTEMPTS = 512, MOST_IGNORED_READERS = 8 };

typedef enum { GROUND_OPEN, GROUND_WALL, GROUND_SOURCE } Ground;

// NOLINTNEXTLINE: the sanitizers' name
void __sanitizer_set_death_callback(void (*callback)(void)) __attribute__((weak));

/* The painter's state is global, since the hooks have no place for a context. */
static struct {
    const Problem *problem;
    Map *map;           /* NULL while nothing is being painted */
    char *solver_cells; /* the map's, or their translation */
    Ground paint;
    /* The first few places in the code that read the map do not paint: one may be a search for the
     * start, which would paint everything. */
    const void *ignored[MOST_IGNORED_READERS];
    int ignored_count, most_ignored;
} canvas;

static char symbol_of(const Format *format, Ground ground) {
    const char symbols[] = {format->open, format->wall, format->source};
    return symbols[ground];
}

static bool is_ignored(const void *reader) {
    for (int i = 0; i < canvas.ignored_count; i++)
        if (canvas.ignored[i] == reader) return true;
    if (canvas.ignored_count == canvas.most_ignored) return false;
    canvas.ignored[canvas.ignored_count++] = reader;
    return true;
}

static inline void before_read(const void *reader, uintptr_t address, size_t size) {
    if (!canvas.map) return;
    const Format *format = canvas.problem->format;
    size_t first =
        address - (uintptr_t)canvas.solver_cells; /* huge for an address before the map */
    size_t cells = (size_t)map_size(canvas.map);
    if (first >= cells || is_ignored(reader)) return;

    for (size_t cell = first; cell < MIN_OF(first + size, cells); cell++) {
        if (!edit_is_free(format, canvas.map, (int)cell)) continue;
        canvas.map->cells[cell] = symbol_of(format, canvas.paint);
        canvas.solver_cells[cell] = symbol_of(canvas.problem->binding.native, canvas.paint);
    }
}

// NOLINTBEGIN: the compiler chooses these names, and calls them under -fsanitize=kernel-address
#define READ(size)                                                                                 \
    void __asan_load##size##_noabort(uintptr_t address) {                                          \
        before_read(__builtin_return_address(0), address, size);                                   \
    }
READ(1)
READ(2)
READ(4)
READ(8)
READ(16)

void __asan_loadN_noabort(uintptr_t address, size_t size) {
    before_read(__builtin_return_address(0), address, size);
}

void __asan_handle_no_return(void) {}
// NOLINTEND

/* Returns whether some of the ground was painted, and some was not. */
static bool paint_map(GridfuzzSolver *solver, Map *map, Rng *rng) {
    const Format *format = canvas.problem->format;

    /* Fill the map with one kind of ground, and choose another to paint with. */
    int grounds = format->source ? 3 : 2;
    int first = rng_below(rng, grounds);
    char background = symbol_of(format, (Ground)first);
    for (int cell = 0; cell < map_size(map); cell++)
        if (edit_is_free(format, map, cell)) map->cells[cell] = background;

    canvas.paint = (Ground)((first + rng_between(rng, 1, grounds - 1)) % grounds);
    canvas.ignored_count = 0;
    canvas.most_ignored = 0;
    while (canvas.most_ignored < MOST_IGNORED_READERS && rng_percent(rng, 50))
        canvas.most_ignored++;

    /* The hooks paint while the solver reads. */
    OWNED_MAP Map translated = {0};
    GridfuzzGrid grid = problem_grid(canvas.problem, map, &translated);
    canvas.solver_cells = (char *)grid.cells;
    canvas.map = map;
    problem_solve(canvas.problem, solver, map, grid);
    canvas.map = NULL;

    int unread = 0;
    int painted = 0;
    for (int cell = 0; cell < map_size(map); cell++) {
        if (!edit_is_free(format, map, cell)) continue;
        if (map->cells[cell] == background)
            unread++;
        else
            painted++;
    }
    return unread && painted;
}

/* Makes the map that is painted on. Only its size, its start and its goal matter. */
static void make_blank(Generator generator, Rng *rng, Map *blank) {
    generator.family = family_named("uniform"); /* the start is anywhere */
    if (rng_percent(rng, 50)) {
        generator.family = family_named("fan"); /* it is in the centre, with room on every side */
        int side = seam_or_any_length(LARGEST_SQUARE, rng);
        generator.size = size_clamp(generator.format, generator.cap, (Size){side, side});
    }
    generate_map(&generator, SIZE_MEDIUM, rng, blank);
}

/* Shared with the child that paints. Starting one costs more than a map does, so it paints many. */
typedef struct {
    int count;
    Map maps[BATCH_MAPS];
    char cells[BATCH_MAPS][ENGINE_MAX_BYTES];
} Batch;

static void paint_batch(const Generator *generator, GridfuzzSolver *solver, Rng *rng,
                        Batch *batch) {
    OWNED_MAP Map blank = {0};
    for (int attempt = 0; attempt < BATCH_ATTEMPTS && batch->count < BATCH_MAPS; attempt++) {
        make_blank(*generator, rng, &blank);
        if (map_size(&blank) > ENGINE_MAX_BYTES) continue;

        Map *map = &batch->maps[batch->count];
        *map = blank;
        map->cells = memcpy(batch->cells[batch->count], blank.cells, (size_t)map_size(&blank));
        batch->count++; /* first, so that it is kept if the solver crashes on it */
        if (!paint_map(solver, map, rng)) batch->count--;
    }
}

/* A map that changes under the solver may crash it, which is no fault and must not reach the
 * engine. */
static void detach_from_engine(void) {
    for (int number = 1; number < SIGRTMIN; number++) signal(number, _exit);
    if (__sanitizer_set_death_callback) __sanitizer_set_death_callback(NULL);
    close(STDERR_FILENO);
    child_limit_cpu(PAINTING_SECONDS);
}

__attribute__((visibility("default"))) TracedPainter traced_paint;

bool traced_paint(const Generator *generator, Rng *rng, Map *map) {
    static GridfuzzSolver *solver;
    static Batch *batch;
    static uint64_t calls;
    if (!solver) {
        canvas.problem = problem_new(generator->format);
        solver = memory_checked(gridfuzz_solver_new());
        batch = memory_shared(sizeof *batch);
    }

    /* A new batch is painted every BATCH_MAPS calls, even if the last one ran out sooner. */
    if (calls++ % BATCH_MAPS == 0) {
        Rng batch_rng = rng_for(rng_next(rng), 0);
        pid_t child = child_fork();
        if (child == 0) {
            detach_from_engine();
            paint_batch(generator, solver, &batch_rng, batch);
            _exit(0);
        }
        child_wait(child);
    }
    if (!batch->count) return false;

    batch->count--;
    map_copy(map, &batch->maps[batch->count]);
    legalize(generator->format, map, rng);
    return true;
}
