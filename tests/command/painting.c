/* The maps that a solver paints for itself. */
#include "fuzz/engines/traced.h"
#include "grid/legal.h"
#include "tests/forgetful_solver.h"
#include "tests/support/maps.h"

#include <dlfcn.h>

enum { PAINTINGS = 10000 };

/* Whether the square around the start is all walls, but for the cell that the solver forgets. */
static bool shows_forgotten_cell(const Format *format, const Map *map) {
    int start = map_start(format, map);
    int row = start / map->cols;
    int col = start % map->cols;
    if (!square_fits(map->rows, map->cols, row, col)) return false;
    for (int down = -RADIUS; down <= RADIUS; down++)
        for (int across = -RADIUS; across <= RADIUS; across++) {
            char wanted = is_forgotten(down, across) ? '.' : '#';
            if (is_on_rim(down, across) && *map_at(map, row + down, col + across) != wanted)
                return false;
        }
    return true;
}

TEST(painted_maps_are_legal_and_show_a_forgotten_cell_and_a_crash) {
    void *library = dlopen(GRIDFUZZ_BUILD "/tests/planted/forgetful.so", RTLD_NOW);
    assert_non_null(library);
    TracedPainter *paint = (TracedPainter *)dlsym(library, TRACED_PAINTER);
    Generator generator = {problem_native_format("fire"), .cap = {.side = 60}};

    OWNED_MAP Map map = {0};
    Rng rng = rng_for(1, 0);
    int witnesses = 0;
    int crashes = 0;
    for (int i = 0; i < PAINTINGS; i++) {
        if (!paint(&generator, &rng, &map)) continue;
        assert_true(map_is_legal(generator.format, &map, NULL));
        assert_true(size_is_allowed(generator.format, generator.cap, size_of(&map)));
        witnesses += shows_forgotten_cell(generator.format, &map);
        crashes += map.rows == CRASHING_ROWS;
    }
    assert_in_range(witnesses, 10, PAINTINGS);
    assert_in_range(crashes, 1, PAINTINGS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painted_maps_are_legal_and_show_a_forgotten_cell_and_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
