/* Inputs with lists, counts of cells, bounds that name other values, and a fixed border. */
#include "bench/described.h"
#include "fuzz/descriptor/statement.h"
#include "fuzz/generate/edit.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/generate/mutate.h"
#include "fuzz/generate/unpack.h"
#include "fuzz/minimize/minimize.h"
#include "grid/legal.h"
#include "grid/list.h"
#include "grid/parse.h"
#include "tests/support/maps.h"

/* Single quotes stand for double ones. */
static const char PLANTS[] =
    "'header': '{cols} {rows} {#plants}\\n{plants}', 'sides': [1, 50], 'cases': 5, 'lists': "
    "{'plants': {'length': [1, 2500], 'columns': ['col', 'row'], 'promises': ['distinct']}}";
static const char RECTANGLES[] =
    "'header': '{rows} {cols} {#boxes}\\n{boxes}', 'sides': [1, 100], 'lists': {'boxes': "
    "{'length': [1, 100], 'columns': ['col-edge', 'row-edge', 'col-edge', 'row-edge'], "
    "'promises': ['rectangles']}}";
static const char SNAKE[] =
    "'header': '{side}\\n{#apples}\\n{apples}\\n{#turns}\\n{turns}', 'sides': [2, 100], "
    "'first_index': 1, 'lists': {'apples': {'length': [0, 100], 'columns': ['row', 'col'], "
    "'promises': ['distinct', 'off-first-cell']}, 'turns': {'length': [1, 100], 'columns': "
    "[[1, 10000], ['L', 'D']], 'promises': ['rising']}}";
static const char ORDERS[] =
    "'header': '{orders}', 'sides': [1, 1], 'lists': {'orders': {'length': [1, 500], "
    "'columns': [{'letters': 'UDLR'}], 'layout': 'word'}}";
static const char SHOPS[] =
    "'header': '{side} {kept} {#1}', 'sides': [2, 50], 'spaced': true, 'numbers': {'kept': [1, "
    "13]}, "
    "'cells': {'open': '0', 'wall': '1'}, 'others': {'2': [1, 13]}, 'at_most': {'kept': '#2'}";
static const char ROBOT[] =
    "'header': '{rows} {cols}\\n{start_row} {start_col}\\n{map}\\n{#spots}\\n{spots}', 'sides': "
    "[3, 50], "
    "'cells': {'open': '0', 'wall': '1'}, 'border': '1', 'lists': {'spots': {'length': [0, 9], "
    "'columns': ['row', 'col'], 'layout': 'one-line', 'promises': ['on-open-ground']}}";
static const char BERG[] =
    "'header': '{rows} {cols} {low} {high}', 'sides': [3, 60], 'spaced': true, 'values': [0, 10], "
    "'border': '3', 'numbers': {'low': [1, 99], 'high': [1, 99]}, "
    "'at_most': {'low': 'high', 'high': 'rows'}";
static const char BOARD[] =
    "'header': '{map}', 'rows': [3, 3], 'cols': [2, 2], 'cells': {'open': '.', 'wall': 'R'}, "
    "'others': {'G': [0, null], 'B': [0, null]}";

static const char *const ALL[] = {PLANTS, RECTANGLES, SNAKE, ORDERS, SHOPS, ROBOT, BERG, BOARD};

/* The previous problem is freed. */
static const Problem *with_parts(const char *keys) {
    static Problem *problem;
    problem_free(problem);
    problem = described("'answer': 'reference', %s", keys);
    REQUIRE(problem, "%s", described_refusal());
    return problem;
}

static void assert_legal_and_readable(const Problem *problem, const Input *input) {
    REQUIRE(input_is_legal(problem->format, input), "illegal:\n%s", shown(problem, input));
    assert_true(input_equal(parsed(problem, shown(problem, input)), input));
}

TEST(generated_mutated_and_extreme_inputs_are_legal_and_survive_printing) {
    for (int i = 0; i < COUNT_OF(ALL); i++) {
        const Problem *problem = with_parts(ALL[i]);
        const Generator generator = {problem->format};
        OWNED_INPUT Input input = {0};
        Rng rng = rng_for(1, 0);

        int illegal_mutants = 0;
        for (int index = 0; index < 200; index++) {
            input_copy(&input, generated(problem, (SizeClass)(index % SIZE_CLASSES), index));
            assert_legal_and_readable(problem, &input);
            mutate_input(&generator, &input, &rng);
            illegal_mutants += !input_is_legal(problem->format, &input);
        }
        assert_in_range(illegal_mutants, 0, 4);

        for (int index = 0; index < extremes_count(problem->format); index++) {
            extremes_build(problem->format, (SizeCap){0}, index, &input);
            assert_legal_and_readable(problem, &input);
        }
        unpack_input(problem->format, "any bytes that an engine may try", 32, &input);
        assert_legal_and_readable(problem, &input);
    }
}

TEST(some_extreme_lists_every_cell) {
    const Problem *problem = with_parts(PLANTS);
    OWNED_INPUT Input input = {0};
    int longest = 0;
    for (int index = 0; index < extremes_count(problem->format); index++) {
        extremes_build(problem->format, (SizeCap){0}, index, &input);
        longest = MAX_OF(longest, input.maps->lists->count);
    }
    assert_int_equal(longest, 2500);
}

TEST(an_input_that_breaks_a_promise_is_refused_with_the_cause) {
    static const char *const cases[][3] = {
        {PLANTS, "1\n2 3 2\n1 2\n1 2", "item 2 of plants repeats"},
        {PLANTS, "1\n2 3 1\n2 1", "item 1 of plants is off the map"},
        {PLANTS, "1\n2 3 2\n1 2", "ends after 1 items"},
        {PLANTS, "1\n2 3 1\n1", "this line ends after 1"},
        {RECTANGLES, "2 2 1\n1 0 1 2", "no rectangle"},
        {SNAKE, "3\n1\n1 1\n1\n5 L", "is the first cell"},
        {SNAKE, "3\n0\n2\n5 L\n4 D", "below the one before"},
        {SNAKE, "3\n0\n1\n5 R", "'R' in turns"},
        {SNAKE, "3\n0\n1\n0 L", "from 1 to 10000"},
        {ORDERS, "UDX", "'X' in orders"},
        {SHOPS, "2 2 1\n0 1\n2 0", "cannot exceed #2"},
        {SHOPS, "2 1 2\n0 1\n2 0", "the header counts 2 of '1', but the map has 1"},
        {ROBOT, "3 3\n1 1\n111\n100\n111\n0", "is fixed, and must be '1'"},
        {ROBOT, "3 3\n1 1\n111\n101\n111\n1\n0 0", "not on open ground"},
        {BERG, "3 3 2 1\n3 3 3\n3 0 3\n3 3 3", "low is 2, but cannot exceed high"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED_INPUT Input input = {0};
        ParseError fault;
        const Format *format = with_parts(cases[i][0])->format;
        assert_false(input_parse(format, cases[i][1], strlen(cases[i][1]), &input, &fault));
        assert_contains(fault.cause, cases[i][2]);
    }
}

TEST(keys_that_cannot_work_are_refused_with_the_cause) {
#define LIST(members)                                                                              \
    "'header': '{side} {#a}\\n{a}', 'sides': [1, 9], 'lists': {'a': {" members "}}"
    static const char *const cases[][2] = {
        {LIST("'columns': ['row']"), "\"length\""},
        {LIST("'length': [1, 2], 'columns': ['row'], 'promises': ['rectangles']"), "two rows"},
        {LIST("'length': [1, 2], 'columns': [[0, 1]], 'promises': ['off-last-cell']"), "\"row\""},
        {LIST("'length': [1, 2], 'columns': [['ab']], 'layout': 'word'"), "letters"},
        {LIST("'length': [1, 2], 'columns': ['row', 'col-edge']"), "mixes"},
        {"'header': '{a}\\n{#a}', 'sides': [1, 1], 'lists': {'a': {'length': [1, 2], "
         "'columns': ['row']}}",
         "before it"},
        {"'header': '{side} {#x}', 'sides': [1, 9], 'cells': {'open': '.'}", "no cell is written"},
        {"'header': '{side}', 'sides': [2, 9], 'cells': {'open': '.'}, 'border': '.'",
         "at least 3"},
        {"'header': '{map}', 'sides': [2, 2], 'cells': {'open': '.'}, 'cases': 2", "opens with"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(described("'answer': 'reference', %s", cases[i][0]));
        assert_contains(described_refusal(), cases[i][1]);
    }

    assert_null(described(
        "'answer': 'diameter', 'header': '{side} {#.}', 'sides': [1, 9], 'cells': {'open': '.'}"));
    assert_contains(described_refusal(), "only with \"answer\": \"reference\"");
}

TEST(listed_cells_move_with_the_map) {
    const Problem *problem = with_parts(PLANTS);
    Input *input = parsed(problem, "1\n4 3 3\n0 0\n1 1\n3 2\n");
    edit_cut(problem->format, input->maps, AXIS_COLS, 1, 1);
    assert_string_equal(shown(problem, input), "1\n3 3 2\n0 0\n2 2\n");
    edit_stretch(problem->format, input->maps, AXIS_ROWS, 0, 2);
    assert_string_equal(shown(problem, input), "1\n3 5 2\n0 0\n2 4\n");
    edit_orient(problem->format, input->maps, MIRROR_COLS | TRANSPOSE);
    assert_string_equal(shown(problem, input), "1\n5 3 2\n0 2\n4 0\n");
}

static void print_zero(Subject *subject, const Run *run, Outcome *outcome) {
    (void)run;
    subject_set_output(subject, text_copy("0"), outcome);
}

/* It is wrong where an apple lies below the first row, and a turn to the left follows one to the
 * right. */
static void misjudge_snake(Subject *subject, const Run *run, Outcome *outcome) {
    const List *apples = &run->input->maps->lists[0];
    const List *turns = &run->input->maps->lists[1];
    bool has_low_apple = false;
    bool has_both_turns = false;
    for (int i = 0; i < apples->count; i++) has_low_apple |= list_item(apples, i)[0] > 0;
    for (int i = 1; i < turns->count; i++)
        has_both_turns |= list_item(turns, i)[1] < list_item(turns, i - 1)[1];
    subject_set_output(subject, text_copy(has_low_apple && has_both_turns ? "1" : "0"), outcome);
}

static void misjudge_berg(Subject *subject, const Run *run, Outcome *outcome) {
    const Map *map = run->input->maps;
    bool has_peak = false;
    for (int cell = 0; cell < map_size(map); cell++) has_peak |= map->values[cell] > 6;
    subject_set_output(subject, text_copy(has_peak ? "1" : "0"), outcome);
}

static void assert_minimized(const char *keys, void (*answer)(Subject *, const Run *, Outcome *),
                             const char *smallest) {
    const Problem *problem = with_parts(keys);
    Subject *reference = subject_new(sizeof(Subject), problem, "right");
    OWNED_JUDGE Judge judge = the_judge(subject_new(sizeof(Subject), problem, "wrong"), reference);
    reference->run = print_zero;
    judge.subject->run = answer;

    OWNED_INPUT Input input = {0};
    Trial trial;
    for (int index = 0; !input.count || !judge_fails(&judge, &input, (Budget){0}, &trial);
         index++) {
        REQUIRE(index < 100, "it never fails");
        input_copy(&input, generated(problem, SIZE_MEDIUM, index));
    }
    minimize(&judge, &(MinimizeOptions){.effort = 0.002}, &input, &trial);
    assert_string_equal(shown(problem, &input), smallest);
}

TEST(the_minimizer_shrinks_every_part) {
    assert_minimized(SNAKE, misjudge_snake, "2\n1\n2 1\n2\n1 D\n2 L\n");
    assert_minimized(BERG, misjudge_berg, "3 3 1 1\n3 3 3\n3 7 3\n3 3 3\n");
}

TEST(the_statement_has_every_part) {
    OWNED char *snake = statement_text(with_parts(SNAKE)->format);
    assert_contains(snake, "0 to 100 items of apples, one to a line, each a row (from 1)");
    assert_contains(snake, "The items of turns rise strictly");

    OWNED char *berg = statement_text(with_parts(BERG)->format);
    assert_contains(berg, "low is at most high. high is at most the height.");
    assert_contains(berg, "Every cell of the border is '3'.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_mutated_and_extreme_inputs_are_legal_and_survive_printing),
        cmocka_unit_test(some_extreme_lists_every_cell),
        cmocka_unit_test(an_input_that_breaks_a_promise_is_refused_with_the_cause),
        cmocka_unit_test(keys_that_cannot_work_are_refused_with_the_cause),
        cmocka_unit_test(listed_cells_move_with_the_map),
        cmocka_unit_test(the_minimizer_shrinks_every_part),
        cmocka_unit_test(the_statement_has_every_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
