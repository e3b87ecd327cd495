#include "fuzz/generate/enumerate.h"
#include "fuzz/problem/rules.h"
#include "tests/support/maps.h"

TEST(the_references_follow_the_rules) {
    static const struct {
        const char *problem, *text;
        int answer;
    } cases[] = {
        {"flood", "1 2\nSD", 1},
        {"flood", "1 3\nSD*", 1},
        {"flood", "1 4\n*S.D", 2},
        {"flood", "2 3\nS.D\nX*X", NO_ROUTE},
        {"flood", "2 4\n...D\n*S*.", NO_ROUTE},
        {"flood", "1 5\nS..D*", 3},
        {"wallbreak", "1 1\n0", 1},
        {"wallbreak", "1 3\n010", 3},
        {"wallbreak", "1 4\n0110", NO_ROUTE},
        {"wallbreak", "4 2\n00\n10\n01\n10", 5},
        {"fire", "1 1\n@", 1},
        {"breakthrough", "1 5 2\n01100", 5},
        {"breakthrough", "1 5 2\n01110", NO_ROUTE},
        {"breakthrough", "5 2 1\n00\n11\n11\n01\n00", NO_ROUTE},
        {"pathway", "3 2\n10\n11\n01", 4},
        {"labyrinth", "2 3\nA#B\n...", 4},
        {"mazefire", "3 4\n####\nFJ..\n####", 3},
        {"monsters", "1 1\nA", 0},
        {"monsters", "3 4\n####\nMA..\n####", 2},
        {"monsters", "3 4\n##M#\n#A..\n####", NO_ROUTE},
        {"fire", "3 3\n###\n*@.\n###", 2},
        {"fire", "3 3\n*..\n.@.\n..*", NO_ROUTE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Problem *problem = the_problem(cases[i].problem);
        assert_int_equal(simulated(problem, parsed(problem, cases[i].text)->maps), cases[i].answer);
    }
}

TEST(every_path_equals_the_reference_on_generated_maps) {
    static const int inputs[SIZE_CLASSES] = {3000, 6000, 300, 4};
    FOR_TUNED_PROBLEM(problem) {
        OWNED_JUDGE Judge judge = the_builtin(problem, "solver:all");
        for (SizeClass size_class = 0; size_class < SIZE_CLASSES; size_class++)
            for (int i = 0;
                 i < inputs[size_class] / (problem_native_format(problem->format->name) ? 1 : 4);
                 i += STRIDE)
                assert_agrees(&judge, generated(problem, size_class, i));
    }
}

TEST(every_path_equals_the_reference_on_all_tiny_maps) {
    static Input input = {.count = 1};
    FOR_TUNED_PROBLEM(problem) {
        OWNED_JUDGE Judge judge = the_builtin(problem, "solver:all");
        Enumeration all;
        enumeration_begin(&all, problem->format, (SizeCap){0});
        for (uint64_t i = 0; i < MIN_OF(250000, enumeration_total(&all)); i += i < 20000 ? 1 : 17) {
            enumeration_map(&all, i, input.maps);
            if (problem_allows(problem->format, &input)) assert_agrees(&judge, &input);
        }
    }
}

/* The buffer ends with the last cell, so that a sanitizer sees any read past it. */
TEST(bytes_between_rows_are_ignored) {
    static const char padding[] = "SD@*.01";
    GridfuzzSolver *solver = gridfuzz_solver_new();
    FOR_RANKED_PROBLEM(problem)
    for (int i = 0; i < 900; i++) {
        const Map *map = generated(problem, i % 3 ? SIZE_SMALL : SIZE_MEDIUM, i)->maps;
        size_t cols = (size_t)map->cols;
        size_t stride = cols + (size_t)(i % 5 * 20 + i % 2);
        size_t size = stride * (size_t)(map->rows - 1) + cols;
        OWNED char *cells = memset(memory_zeroed(size, 1), padding[i % 7], size);
        for (int row = 0; row < map->rows; row++)
            memcpy(cells + (size_t)row * stride, map_at(map, row, 0), cols);
        for (int path = 0; path < gridfuzz_path_count; path++) {
            gridfuzz_solver_use_path(solver, &gridfuzz_paths[path]);
            assert_int_equal(problem->binding.solve(
                                 solver, &(GridfuzzGrid){cells, map->rows, map->cols, stride}),
                             solved(problem, solver, map));
        }
    }
    gridfuzz_solver_free(solver);
}

/* No shipped problem has so many breaks, and flood's maps stop short of the 64 rows that the
 * row-in-a-word techniques take. */
TEST(the_library_solves_maps_at_its_own_limits) {
    enum { SIDE = 1000, BREAKS = 14, ROWS = 64 };
    static char cells[SIDE][SIDE];
    GridfuzzSolver *solver = gridfuzz_solver_new();
    for (int walls = BREAKS; walls <= BREAKS + 1; walls++) {
        memset(cells, WALLBREAK_FORMAT.open, sizeof cells);
        for (int row = 1; row <= walls; row++) memset(cells[SIDE - 1 - row], '1', SIDE);
        assert_int_equal(
            gridfuzz_solve_breakthrough(solver, &(GridfuzzGrid){*cells, SIDE, SIDE, SIDE}, BREAKS),
            walls == BREAKS ? 2 * SIDE - 1 : GRIDFUZZ_NO_ROUTE);
    }

    memset(cells, '.', sizeof cells);
    cells[0][0] = 'S';
    cells[ROWS - 1][ROWS - 1] = 'D';
    assert_int_equal(gridfuzz_solve_den(solver, &(GridfuzzGrid){*cells, ROWS, ROWS, SIDE}),
                     2 * (ROWS - 1));
    gridfuzz_solver_free(solver);
}

/* The sweep reads only the words of 64 columns that lie near the start and the exit. The one route
 * here turns round in the first column past those. */
TEST(a_route_may_leave_the_words_that_the_sweep_reads) {
    enum { ROWS = 5, COLS = 130, DOOR = 62, TURN = 128 };
    static char cells[ROWS][COLS];
    memset(cells, '#', sizeof cells);
    memset(&cells[1][DOOR], '.', TURN - DOOR + 1);
    memset(&cells[3][DOOR], '.', TURN - DOOR + 1);
    cells[0][DOOR] = '.';
    cells[2][TURN] = '.';
    cells[3][DOOR] = '@';

    GridfuzzSolver *solver = gridfuzz_solver_new();
    for (int path = 0; path < gridfuzz_path_count; path++) {
        gridfuzz_solver_use_path(solver, &gridfuzz_paths[path]);
        assert_int_equal(gridfuzz_solve_fire(solver, &(GridfuzzGrid){*cells, ROWS, COLS, COLS}),
                         2 * (TURN - DOOR) + 4);
    }
    gridfuzz_solver_free(solver);
}

TEST(the_library_refuses_grids_that_it_cannot_solve) {
    static const GridfuzzGrid misfits[] = {{"S@D0", 0, 4, 4},
                                           {"S@D0", 1, 0, 4},
                                           {"S@D0", 1001, 1, 1},
                                           {"S@D0", 1, 1001, 1001},
                                           {"S@D0", 1, 4, 3}};
    GridfuzzSolver *solver = gridfuzz_solver_new();
    FOR_RANKED_PROBLEM(problem)
    for (int i = 0; i < COUNT_OF(misfits); i++)
        assert_int_equal(problem->binding.solve(solver, &misfits[i]), GRIDFUZZ_INVALID);
    assert_int_equal(gridfuzz_solve_flood(solver, &(GridfuzzGrid){"S.", 1, 2, 2}),
                     GRIDFUZZ_INVALID);
    assert_int_equal(gridfuzz_solve_flood(solver, &(GridfuzzGrid){".D", 1, 2, 2}),
                     GRIDFUZZ_INVALID);
    assert_int_equal(gridfuzz_solve_fire(solver, &(GridfuzzGrid){"..", 1, 2, 2}), GRIDFUZZ_INVALID);
    assert_int_equal(gridfuzz_solve_breakthrough(solver, &(GridfuzzGrid){"00", 1, 2, 2}, 15),
                     GRIDFUZZ_INVALID);
    static const char too_wide[51] = "SD";
    assert_int_equal(gridfuzz_solve_flood(solver, &(GridfuzzGrid){too_wide, 1, 51, 51}),
                     GRIDFUZZ_INVALID);
    gridfuzz_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_references_follow_the_rules),
        cmocka_unit_test(every_path_equals_the_reference_on_generated_maps),
        cmocka_unit_test(every_path_equals_the_reference_on_all_tiny_maps),
        cmocka_unit_test(bytes_between_rows_are_ignored),
        cmocka_unit_test(the_library_solves_maps_at_its_own_limits),
        cmocka_unit_test(a_route_may_leave_the_words_that_the_sweep_reads),
        cmocka_unit_test(the_library_refuses_grids_that_it_cannot_solve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
