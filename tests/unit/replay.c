#include "fuzz/explain/replay.h"
#include "tests/support/maps.h"

static void assert_walks_step_by_step(const Problem *problem) {
    const Format *format = problem->format;
    OWNED_RULES Rules rules = {problem};
    for (int i = 0; i < 400; i++) {
        const Input *input = generated(problem, i % 2 ? SIZE_SMALL : SIZE_TINY, i);
        const Map *map = input->maps;
        Replay replay;
        assert_true(replay_make(&rules, map, &replay, &(Error){0}));
        assert_int_equal(replay.path[0], map_start(format, map));

        int walls = 0;
        for (int minute = 1; minute < replay.path_length; minute++) {
            int from = replay.path[minute - 1];
            int to = replay.path[minute];
            REQUIRE(abs(from / map->cols - to / map->cols) +
                            abs(from % map->cols - to % map->cols) ==
                        1,
                    "the walker jumps in minute %d of:\n%s", minute, shown(problem, input));
            walls += map->cells[to] == format->wall;
        }
        assert_true(walls <= map_breaks(format, map));
        replay_free(&replay);
    }
}

TEST(the_walker_never_jumps_with_or_without_a_route) {
    FOR_TUNED_PROBLEM(problem) assert_walks_step_by_step(problem);

    const Format *const formats[] = {&FLOOD_FORMAT, &FIRE_FORMAT, &WALLBREAK_FORMAT};
    for (int i = 0; i < 3 * COUNT_OF(formats); i++) {
        Format format = *formats[i / 3];
        format.source = 0;
        format.breaks.most = 1 + i % 3;
        Problem *problem = problem_new(&format);
        assert_walks_step_by_step(problem);
        problem_free(problem);
    }
}

/* Checks the breaks and the end of a path that arrives, and returns the answer that it amounts to.
 */
static int answer_of_path(const Replay *replay) {
    const Format *format = replay->format;
    const Map *map = replay->map;
    int walls = 0;
    for (int i = 1; i < replay->path_length; i++)
        walls += map->cells[replay->path[i]] == format->wall;
    assert_true(walls <= map_breaks(format, map));

    int end = replay->path[replay->path_length - 1];
    bool leaves = format->goal_kind == GOAL_OUTSIDE;
    if (leaves)
        assert_true(map_on_border(map, end / map->cols, end % map->cols));
    else
        assert_int_equal(end, map_goal(format, map));

    int moves = replay->path_length - 1 + leaves;
    return moves + format->answer_offset;
}

TEST(the_path_is_as_long_as_the_answer) {
    FOR_PROBLEMS(problem, format_is_classic(problem->format) && problem_has_solver(problem)) {
        OWNED_RULES Rules rules = {problem};
        for (int i = 0; i < 200; i++) {
            const Map *map = generated(problem, SIZE_SMALL, i)->maps;
            Replay replay;
            assert_true(replay_make(&rules, map, &replay, &(Error){0}));

            int answer = replay.arrives ? answer_of_path(&replay) : NO_ROUTE;
            assert_int_equal(answer, simulated(problem, map));
            replay_free(&replay);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walker_never_jumps_with_or_without_a_route),
        cmocka_unit_test(the_path_is_as_long_as_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
