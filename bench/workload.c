#include "bench/workload.h"

#include "bench/require.h"
#include "fuzz/generate/generate.h"
#include "grid/memory.h"
#include "grid/print.h"
#include "solvers/standalone.h"

#include <string.h>

enum { LEAST_MAPS = 3, LEAST_CELLS = 250000, TINY_MAPS = 20000 };

static Workload with_room_for(int count) {
    return (Workload){.lengths = memory_zeroed((size_t)count, sizeof(size_t))};
}

static void add(Workload *workload, const Format *format, const Input *input) {
    OWNED char *text = input_text(format, input);
    workload->lengths[workload->texts.count] = strlen(text);
    strings_add(&workload->texts, "%s", text);
}

Workload workload_of_shape(const Format *format, const Shape *shape, const Variant *variant,
                           int side) {
    int count = MAX_OF(LEAST_MAPS, LEAST_CELLS / (side * side));
    Workload workload = with_room_for(count);
    OWNED_INPUT Input input = {.count = 1};
    Rng rng = rng_for(1, (uint64_t)(shape - SHAPES));
    while (workload.texts.count < count) {
        shape_build(format, shape, variant, side, &rng, &input.maps[0]);
        add(&workload, format, &input);
    }
    return workload;
}

Workload workload_of_tiny_maps(const Format *format) {
    Workload workload = with_room_for(TINY_MAPS);
    OWNED_INPUT Input input = {0};
    Generator generator = {.format = format, .cap = {.side = 8}};
    Rng rng = rng_for(1, 0);
    while (workload.texts.count < TINY_MAPS) {
        generate_input(&generator, workload.texts.count % 2 ? SIZE_TINY : SIZE_SMALL, 1, &rng,
                       &input);
        add(&workload, format, &input);
    }
    return workload;
}

void workload_free(Workload *workload) {
    strings_free(&workload->texts);
    free(workload->lengths);
}

void workload_solve(const Workload *workload, int index, const Binding *binding,
                    GridfuzzSolver *solver, Answers *answers) {
    const char *text = workload->texts.items[index];
    if (binding->solve) {
        if (!standalone_solve_text(binding->native, binding->solve, solver, text,
                                   workload->lengths[index], false, answers))
            errx(EXIT_TROUBLE, "the solver refused a clean input");
        return;
    }

    char *end = NULL;
    int rows = (int)strtol(text, &end, 10);
    int cols = (int)strtol(end, &end, 10);
    int breaks = (int)strtol(end, &end, 10);
    GridfuzzGrid grid = {end + 1, rows, cols, (size_t)cols + 1};
    answers->count = 1;
    answers->values[0] = binding->solve_breaking(solver, &grid, breaks);
}
