/* Problems that bring their own pair: the naive reference and the solver must agree. */
#include "fuzz/descriptor/descriptor.h"
#include "fuzz/generate/edit.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/problem/outputs.h"
#include "fuzz/problem/pair.h"
#include "grid/legal.h"
#include "grid/parse.h"
#include "grid/print.h"
#include "tests/support/maps.h"

#include <string.h>

#define FOR_EACH_PAIR(name) FOR_PROBLEMS(name, (name)->format->has_pair)

static Input input;

/* Returns false if the reference cannot afford the input. */
static bool compare(const Format *format, const Input *compared) {
    bool keeps_promise = false;
    OWNED char *solved = pair_solve(format, compared, NULL, &keeps_promise);
    OWNED char *simulated = pair_simulate(format, compared, SIMULATION_BUDGET);
    REQUIRE(keeps_promise && (!simulated || text_equal(solved, simulated)),
            "%s: the solver gives %.300s and the reference %.300s on:\n%.2000s", format->name,
            solved, simulated, shown(&(Problem){format}, compared));
    return simulated;
}

/* A cell, a number or an entry of a list that is not fixed takes this many of its first choices. */
enum { CHOICES = 4, MOST_ITEMS = 6 };

/* An input is a number with a digit for each choice that it makes. */
typedef struct {
    long rest;
} Digits;

static int take(Digits *digits, int base) {
    int digit = (int)(digits->rest % base);
    digits->rest /= base;
    return digit;
}

static int take_from(Digits *digits, Range range) {
    return range.least + take(digits, MIN_OF(range_size(range), CHOICES));
}

static void take_cell(const Format *format, Digits *digits, Map *map, int cell) {
    CellKind kinds[MAX_SYMBOLS + CHOICES];
    int count = 0;
    for (int i = 0; i < MIN_OF(range_size(format->values), CHOICES - 1); i++)
        kinds[count++] = (CellKind){format->open, format->values.least + i};
    for (const char *code = format->codes + 1; *code && count < CHOICES; code++)
        if (format_symbol(format, *code)->count.most)
            kinds[count++] = (CellKind){*code, format->values.least};

    if (!count) {
        fail_msg("the format has no kind of cell");
        return;
    }
    CellKind kind = kinds[take(digits, count)];
    map->cells[cell] = (char)kind.code;
    if (map->values) map->values[cell] = kind.value;
}

static void take_list(const ListFormat *format, Digits *digits, Map *map, List *list, int count) {
    list_resize(list, count, format->width);
    for (int i = 0; i < count * format->width; i++)
        list->entries[i] = take_from(digits, column_range(map, format->columns[i % format->width]));
}

/* Returns false once `index` is past the last map of that size, with that many items in each list.
 */
static bool make_map(const Format *format, Size size, int items, long index, Map *map) {
    Digits digits = {index};
    size_blank_map(format, size, map);
    edit_conform(format, map);

    for (int cell = 0; cell < map_size(map); cell++)
        if (!map_cell_is_fixed(format, map, cell)) take_cell(format, &digits, map, cell);
    for (int i = 0; i < format->number_count; i++)
        map->numbers[i] = take_from(&digits, format->numbers[i].range);
    for (int i = 0; i < format->parts.list_count; i++)
        take_list(&format->parts.lists[i], &digits, map, &map->lists[i], items);
    return digits.rest == 0;
}

/* Returns how many are legal; 0 if there are too many to try. */
static int compare_all_of_size(const Format *format, Size size, int items) {
    /* Few of all maps have just one start, or just a few of some symbol. */
    bool has_few_legal = format->start || format->parts.bound_count;
    input.count = 1;
    if (make_map(format, size, items, has_few_legal ? 320000 : 20000, input.maps)) return 0;

    int compared = 0;
    for (long index = 0; make_map(format, size, items, index, input.maps); index += STRIDE)
        compared += problem_allows(format, &input) && compare(format, &input);
    return compared;
}

/* The least sides are lowered where the rules allow it, since few maps are small enough else. */
TEST(each_pair_agrees_on_every_small_input) {
    FOR_EACH_PAIR(problem) {
        Format format = *problem->format;
        Range *rows = &format.extents[AXIS_ROWS];
        if (rows->least < rows->most && !format.parts.fixed_count)
            rows->least = format.extents[AXIS_COLS].least = format.parts.border.code ? 3 : 1;

        int compared = 0;
        int most_items = format.parts.list_count ? MOST_ITEMS : 0;
        for (int shape = 0; shape < 16; shape++) {
            Size size = {rows->least + shape / 4, rows->least + shape % 4, 1};
            for (int items = 0; items <= most_items && size_is_allowed(&format, (SizeCap){0}, size);
                 items++)
                compared += compare_all_of_size(&format, size, items);
        }
        printf("%s: %d inputs\n", format.name, compared);
        assert_true(compared * STRIDE >= 15);
    }
}

static void assert_is_read_back(const Problem *problem, const Input *written) {
    const char *text = shown(problem, written);
    assert_true(strlen(text) < input_text_bound(problem->format, written));
    assert_true(input_equal(written, parsed(problem, text)));
}

TEST(each_pair_agrees_on_generated_inputs_which_are_all_legal) {
    FOR_EACH_PAIR(problem) {
        int compared = 0;
        for (int i = 0; i < 300; i += STRIDE) {
            const Input *made = generated(problem, i % 50 ? (SizeClass)(i % 2) : SIZE_MEDIUM, i);
            REQUIRE(problem_allows(problem->format, made), "illegal:\n%s", shown(problem, made));
            assert_is_read_back(problem, made);
            compared += compare(problem->format, made);
        }
        REQUIRE(compared * STRIDE >= 100, "%s: only %d compared", problem->format->name, compared);
    }
}

TEST(the_extremes_of_each_pair_are_legal) {
    enum { MOST_CELLS = 12000 };
    int number = 0;
    FOR_EACH_PAIR(problem) {
        for (int i = number++ % STRIDE; i < extremes_count(problem->format); i += STRIDE) {
            const char *name = extremes_build(problem->format, (SizeCap){MOST_CELLS}, i, &input);
            REQUIRE(problem_allows(problem->format, &input), "%s of %s", name,
                    problem->format->name);
        }
    }
}

static char *solved_extreme(const char *problem, const char *name) {
    const Format *format = the_problem(problem)->format;
    int index = 0;
    while (!text_equal(extremes_build(format, (SizeCap){1}, index, &input), name)) index++;

    extremes_build(format, (SizeCap){0}, index, &input);
    return pair_solve(format, &input, NULL, &(bool){true});
}

TEST(the_extremes_have_the_most_regions_and_the_most_routes) {
    OWNED char *regions = solved_extreme("boj-1926", "most-regions");
    OWNED char *routes = solved_extreme("boj-1520", "falling-room");
    assert_string_equal(regions, "125000\n1\n");
    assert_string_equal(routes, "601080390\n");
}

TEST(an_input_that_breaks_a_promise_is_refused_with_its_line) {
    static const struct {
        const char *problem, *text, *cause;
    } cases[] = {
        {"leetcode-62", "2\n2\n30\n30",
         "x:3: this map is illegal: leetcode-62 promises that the answer"},
        {"boj-2583", "1 2 1\n0 0 2 1", "the rectangles leave some cell free"},
        {"leetcode-463", "[[1,1,1],[1,0,1],[1,1,1]]", "is a lake"},
        {"leetcode-463", "[[1,0,1]]", "the number of islands, 2"},
        {"boj-17070", "3\n0 1 0\n0 0 0\n0 0 0",
         "x:2: the cell in column 2 is fixed, and must be '0'"},
        {"boj-15686", "3 1\n1 1 1\n1 1 1\n1 2 0", "#1 is 7, but cannot exceed 2*side, which is 6"},
        {"boj-14502", "3 3\n2 2 1\n1 1 1\n1 0 0", "has 2 of '0'"},
        {"programmers-42898", "2\n2\n[[2,2]]", "item 1 of puddles is the last cell"},
        {"programmers-42898", "2\n2\n[[2]]", "x:3: expected a comma for puddles"},
        {"programmers-49994", "\"UDX\"", "'X' in dirs is not one of its words"},
        {"programmers-172928", "[\"SOO\",\"OOO\",\"OOO\"]\n[\"E 10\"]",
         "x:2: '10' in routes is not a number from 1 to 9"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        const char *text = cases[i].text;
        assert_false(problem_parse_input(the_problem(cases[i].problem), "x", text, strlen(text),
                                         &input, &error));
        REQUIRE(strstr(error.text, cases[i].cause), "%s", error.text);
    }
}

TEST(results_are_compared_as_json_and_the_first_wrong_item_is_named) {
    static const struct {
        const char *problem, *right, *given, *difference;
    } cases[] = {
        {"leetcode-417", "[[0,1],[10,0]]\n", "[ [10, 0], [0, 1] ]", NULL},
        {"leetcode-417", "[[0,1],[1,0],[2,2],[3,3],[4,4]]", "[[4,4],[0,1],[2,2],[3,3]]",
         "its result lacks [1,0]"},
        {"leetcode-417", "[[0,1],[1,0],[2,2],[3,3],[4,4]]", "[[0,1],[0,1],[1,0],[2,2],[3,3],[4,4]]",
         "its result has one [0,1] too many"},
        {"programmers-154540", "[1,2]", "[2,1]", "expected [1,2], got [2,1]"},
        {"leetcode-733", "[[1]]\n[[1,2,3,4],[5,6,7,8],[9,9,9,9]]",
         "[[1]]\n[[1,2,3,4],[5,6,0,8],[9,9,9,9]]", "expected 7, got 0 at [1][2] in call 2 of 2"},
        {"leetcode-733", "[[1,2,3,4],[5,6,7,8],[9,9,9,9]]", "[[1,2,3,4],[5,6,7,8]]",
         "expected 3 items, got 2"},
        {"leetcode-130", "[[\"X\"]]", "[[\"X \"]]", "expected [[\"X\"]], got [[\"X \"]]"},
        {"leetcode-130", "[[\"X\"]]", "[[\"X", "expected [[\"X\"]], got [[\"X"},
        {"boj-16918", "OOOOOOOOOO\nOOOOOO.OOO\n", "OOOOOOOOOO\nOOOOOOOOOO\n",
         "expected \".OOO\", got \"OOOO\" from character 7 of word 2 on"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Format *format = the_problem(cases[i].problem)->format;
        bool agree = !cases[i].difference;
        assert_int_equal(outputs_agree(format, cases[i].right, cases[i].given), agree);
        assert_int_equal(outputs_checksum(format, cases[i].right) ==
                             outputs_checksum(format, cases[i].given),
                         agree);

        OWNED char *difference = outputs_difference(format, cases[i].right, cases[i].given);
        if (!agree) assert_string_equal(difference, cases[i].difference);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_agrees_on_every_small_input),
        cmocka_unit_test(each_pair_agrees_on_generated_inputs_which_are_all_legal),
        cmocka_unit_test(the_extremes_of_each_pair_are_legal),
        cmocka_unit_test(the_extremes_have_the_most_regions_and_the_most_routes),
        cmocka_unit_test(an_input_that_breaks_a_promise_is_refused_with_its_line),
        cmocka_unit_test(results_are_compared_as_json_and_the_first_wrong_item_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
