/* Maps that are grown from the rules make each rule decide some answers. */
#include "fuzz/generate/extremes.h"
#include "grid/memory.h"
#include "tests/support/rules.h"

/* About what a program in Python runs in its first second. */
enum { MAPS = 2000, LEAST_DECIDED = 3 };

static Search search;
static Input input;

static int answer_by(const Format *rules) {
    return search_map(&search, rules, input.maps).answer;
}

/* On how many small maps of the default mix the changed rules give another answer. */
static int count_decided(const Format *format, const Format *changed) {
    int decided = 0;
    for (int i = 0; i < MAPS && decided < LEAST_DECIDED; i++) {
        Rng rng = rng_for(5, (uint64_t)i);
        generate_input(&(Generator){format}, i % 3 ? SIZE_SMALL : SIZE_TINY, 1, &rng, &input);
        int right = answer_by(format);
        decided += !format_answers_agree(format, right, answer_by(changed));
    }
    return decided;
}

static void drop_move(Moves *moves, int index) {
    moves->items[index] = moves->items[--moves->count];
}

static void assert_each_move_decides(const Format *format) {
    for (int way = 0; way < format->moves.count; way++) {
        Format changed = *format;
        drop_move(&changed.moves, way);
        Move move = format->moves.items[way];
        REQUIRE(count_decided(format, &changed) == LEAST_DECIDED, "%s: the move (%d, %d, %d)",
                format->name, move.row, move.col, move.layer);
    }
    for (int way = 0; format->source && way < format->spreads.count; way++) {
        Format changed = *format;
        drop_move(&changed.spreads, way);
        REQUIRE(count_decided(format, &changed) == LEAST_DECIDED, "%s: spread number %d",
                format->name, way);
    }
}

/* A route between two starts or cells may be walked either way round, which can spare a move. */
static bool needs_each_move(const Format *format) {
    return format->goal_kind != GOAL_OTHER_START && format->answer_kind != ANSWER_DIAMETER;
}

TEST(each_move_of_each_shipped_problem_decides_some_answers) {
    FOR_PROBLEMS(problem, problem_has_rules(problem) && needs_each_move(problem->format))
    assert_each_move_decides(problem->format);
}

TEST(so_does_each_move_of_a_described_problem) {
    static const char *const moves[] = {"'moves': ['sides', 'diagonals', 'knight']",
                                        "'moves': [[0, 3], [2, -1], [-1, -1], [1, 0]]",
                                        "'moves': ['sides', 'diagonals'], 'slides': true",
                                        "'moves': ['knight'], 'jump_moves': ['sides'], 'jumps': 2"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Problem *problem = described("'sides': [1, 30], 'header': '{rows} {cols}', 'cells': "
                                     "{'open': '.', 'wall': '#'}, 'goal': 'last-cell', "
                                     "'answer': 'moves', %s",
                                     moves[i]);
        assert_each_move_decides(problem->format);
        problem_free(problem);
    }
}

static void build_extreme(const Format *format, const char *name) {
    for (int i = 0; i < extremes_count(format); i++)
        if (text_equal(extremes_build(format, (SizeCap){10000}, i, &input), name)) return;
    fail();
}

TEST(an_extreme_uses_up_every_jump_and_break) {
    static const char *const names[] = {"boj-1600", "boj-16933"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Format *format = the_problem(names[i])->format;
        build_extreme(format, "planted-route");
        assert_int_not_equal(answer_by(format), NO_ROUTE);
        assert_int_equal(search.visits[search.last].state.spent,
                         format->breaks.most + format->jumps.most);
    }
}

/* The count of shortest routes is what a search pays that tries each of them. */
TEST(the_rings_have_millions_of_best_routes) {
    const Format *format = the_problem("boj-6087")->format;
    build_extreme(format, "rings-across");
    Format counted = *format;
    counted.cost_kind = COST_MOVES;
    assert_int_not_equal(answer_by(&counted), NO_ROUTE);

    const Map *map = input.maps;
    OWNED int *distances = search_costs(&search, 0);
    OWNED double *routes = memory_zeroed((size_t)map_size(map), sizeof *routes);
    routes[search.visits[0].state.cell] = 1;
    for (int i = 1; i < search.count; i++)
        for (int way = 0, cell = search.visits[i].state.cell; way < 4; way++) {
            int beside = map_neighbour(map, cell, way);
            if (beside >= 0 && distances[beside] == distances[cell] - 1)
                routes[cell] += routes[beside];
        }
    assert_true(routes[search.visits[search.last].state.cell] > 1e7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_of_each_shipped_problem_decides_some_answers),
        cmocka_unit_test(so_does_each_move_of_a_described_problem),
        cmocka_unit_test(an_extreme_uses_up_every_jump_and_break),
        cmocka_unit_test(the_rings_have_millions_of_best_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
