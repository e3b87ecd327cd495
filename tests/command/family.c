/* The commands on problems beyond the first three: names, rules as data, and users' own. */
#include "fuzz/descriptor/descriptor.h"
#include "tests/support/maps.h"
#include "tests/support/shell.h"

TEST(a_problem_is_found_by_id_by_number_and_by_word) {
    static const char *const names[][2] = {{"boj:7576", "boj-7576"},
                                           {"cses:1194", "monsters"},
                                           {"uva:11624", "mazefires"},
                                           {"leetcode:994", "leetcode-994"},
                                           {"kattis:slikar", "flood"},
                                           {"7576", "boj-7576"},
                                           {"programmers:1844", "programmers-1844"},
                                           {"boj:1194", "boj-1194"},
                                           {"1194", "monsters"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        run(0, "gridfuzz problems %s --json", names[i][0]);
        assert_string_equal(text_at("problems.0.name"), names[i][1]);
    }
    assert_contains(last.err, "cses:1194");
    assert_contains(last.err, "boj:1194");

    run(0, "gridfuzz problems oranges");
    assert_contains(last.out, "leetcode:994");
    assert_lacks(last.out, "flood");
    run(2, "gridfuzz gen leetcode:7576");
}

/* One problem for each kind of rule or answer. */
TEST(a_rules_mistake_is_found_minimized_named_and_replayed) {
    static const struct {
        const char *problem, *mistake;
        int cells;
    } cases[] = {
        {"boj:1194", "keys-unmarked", 4},          {"boj:1600", "jumps-unmarked", 0},
        {"boj:4485", "start-is-free", 4},          {"boj:7569", "starts-in-turn", 0},
        {"boj:7562", "move-typo.no-2up-left", 16}, {"boj:14940", "rows-wrap", 4},
        {"leetcode:1631", "plain-queue", 0},       {"programmers:169199", "depth-first", 9}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run(1, "gridfuzz fuzz %s mistake:%s --no-corpus --seed 1 --jobs 1 --time 100 --json",
            cases[i].problem, cases[i].mistake);
        assert_string_equal(text_at("finding.diagnosis.name"), cases[i].mistake);
        assert_in_range(number_at("finding.cells"), cases[i].cells,
                        cases[i].cells ? cases[i].cells : 20);
        put("map.in", text_at("finding.input"));
        run(1, "gridfuzz explain %s map.in mistake:%s --html page.html && test -s page.html",
            cases[i].problem, cases[i].mistake);
    }
}

TEST(the_minimizer_lowers_values_and_drops_layers) {
    put("map.in", "3\n7 8 9\n9 8 7\n8 8 8\n0\n");
    run(0, "gridfuzz minimize boj:4485 map.in mistake:start-is-free");
    assert_string_equal(last.out, "2\n1 0\n0 0\n0\n");
    put("map.in", "2 2 3\n1 0\n0 0\n0 0\n0 0\n0 0\n0 0\n");
    run(0, "gridfuzz minimize boj:7569 map.in mistake:one-short");
    assert_true(text_starts_with(last.out, "2 2 1\n"));
}

TEST(a_package_has_the_rules_of_its_problem) {
    static const char *const problems[] = {"boj:1194", "boj:4485", "boj:6593", "boj:7562"};
    for (int i = 0; i < COUNT_OF(problems); i++) {
        run(0,
            "rm -rf out; gridfuzz corpus export %s out && gcc -Wall -Werror "
            "out/input_validators/*.c"
            " -o valid && " QUICK_GCC "out/submissions/accepted/*.c -o accepted",
            problems[i]);
        run(0, "for f in out/data/*/*.in; do ./valid < $f; [ $? = 42 ] && ./accepted < $f | cmp - "
               "${f%%.in}.ans || exit; done");
        run(43, "f=(out/data/secret/*.in); sed '$d' $f | ./valid");
    }
}

#define COURSEWORK(more)                                                                           \
    "{\"name\": \"course\", \"header\": \"{rows} {cols}\\n{map}\\n{start_row} {start_col} "        \
    "{goal_row} {goal_col}\", \"first_index\": 1, \"sides\": [1, 9], \"spaced\": true, "           \
    "\"cells\": "                                                                                  \
    "{\"open\": \"0\", \"wall\": \"1\"}, \"seconds\": 1, \"memory_mb\": 64, " more "}"

TEST(coursework_asks_for_one_or_zero_between_coordinates) {
    put("p.json", COURSEWORK("\"answer\": \"reachable\", \"found\": \"1\", \"no_route\": \"0\", "
                             "\"examples\": [{\"input\": \"1 3\\n0 1 0\\n1 1 1 3\", \"output\": "
                             "\"0\"}, {\"input\": \"1 2\\n0 1\\n1 1 1 1\", \"output\": \"1\"}]"));
    run(1, "gridfuzz fuzz p.json --cmd 'echo 1' --seed 1 --jobs 1 --time 100 --json");
    assert_int_equal(number_at("finding.cells"), 3);
    assert_string_equal(text_at("finding.expected"), "0\n");
}

/* Both programs print the height, but the solution relies on the promise of an even width. */
TEST(a_brute_force_can_declare_an_input_illegal) {
    put("p.json", COURSEWORK("\"answer\": \"reference\""));
    put("brute.py", "rows, cols = map(int, input().split())\nif cols % 2: exit(43)\nprint(rows)\n");
    put("right.py", "rows, cols = map(int, input().split())\nprint(rows + cols % 2)\n");
    put("wrong.py", "rows, cols = map(int, input().split())\nprint(rows + (cols > 2))\n");
    run(0, "gridfuzz fuzz p.json right.py --against brute.py --seed 1 --jobs 1 --time 1");
    assert_says("the reference declared");
    run(1, "gridfuzz fuzz p.json wrong.py --against brute.py --seed 1 --jobs 1 --time 100 --json");
    assert_true(text_starts_with(text_at("finding.input"), "1 4\n"));
    run(2, "printf '1 1\\n0\\n1 1 1 1\\n' | gridfuzz solve p.json - --against brute.py");
    assert_contains(last.err, "illegal");
}

TEST(a_search_that_the_reference_starves_is_no_plain_pass) {
    put("p.json", COURSEWORK("\"answer\": \"reference\""));
    put("brute.py", "if input() != '1 1': exit(43)\nprint(1)\n");
    put("right.py", "input()\nprint(1)\n");
    run(0, "gridfuzz fuzz p.json right.py --against brute.py --engine exhaustive --max-cells 3 "
           "--jobs 1 --json");
    assert_true(json_is_false(field("complete")));
    assert_contains(text_at("notes.0"), "left too few");
}

TEST(a_draft_from_the_samples_leads_to_a_minimized_input) {
    run(0, "cp \"$PROGRAMS\"/own-problems/plants* . && gridfuzz draft plants-?.in > mine.json");
    assert_contains(last.err, "distinct");
    run(1, "gridfuzz fuzz mine.json plants.py --against plants-accepted.py --seed 1 --no-edit "
           "--json");
    assert_string_equal(text_at("finding.expected"), "1\n");
    assert_int_equal(text_count_of(text_at("finding.input"), "\n"), 4);

    run(0, "gridfuzz explain mine.json plants-2.in --against plants-accepted.py");
    assert_contains(last.out, "4 6 5\n0 5\n");
}

TEST(a_draft_takes_the_limits_and_outputs_of_a_browser_extensions_file) {
    put("a.prob", "{\"name\": \"A \\u001b\", \"url\": \"https://cses.fi/problemset/task/1192\", "
                  "\"timeLimit\": 1500, \"memoryLimit\": 512, "
                  "\"tests\": [{\"input\": \"1 2\\n.#\\n\", \"output\": \"1\\n\"}]}");
    run(0, "gridfuzz draft a.prob");
    assert_string_equal(text_at("ids.0"), "cses:1192");
    assert_string_equal(text_at("examples.0.output"), "1\n");
    assert_int_equal(number_at("memory_mb"), 512);
    assert_true(json_number_value(field("seconds")) == 1.5);

    run(2, "printf '{\"tests\": [\\n1,]}' | gridfuzz draft -");
    assert_contains(last.err, "stdin:2");
}

TEST(the_schema_and_the_manual_have_every_key) {
    OWNED_STRINGS Strings keys = {0};
    strings_add_words(&keys, DESCRIPTOR_KEYS);
    run(0, "cat \"$SOURCE/docs/problem.schema.json\"");
    const json_t *properties = field("properties");
    assert_int_equal(json_object_size(properties), keys.count);
    for (int i = 0; i < keys.count; i++)
        REQUIRE(json_object_get(properties, keys.items[i]), "no %s", keys.items[i]);

    run(0, "cat \"$SOURCE/docs/adding-a-problem.md\"");
    for (int i = 0; i < keys.count; i++) {
        OWNED char *quoted = text_format("`%s`", keys.items[i]);
        REQUIRE(strstr(last.out, quoted), "the manual lacks %s", quoted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_problem_is_found_by_id_by_number_and_by_word),
        SHELL_TEST(a_rules_mistake_is_found_minimized_named_and_replayed),
        SHELL_TEST(the_minimizer_lowers_values_and_drops_layers),
        SHELL_TEST(a_package_has_the_rules_of_its_problem),
        SHELL_TEST(coursework_asks_for_one_or_zero_between_coordinates),
        SHELL_TEST(a_brute_force_can_declare_an_input_illegal),
        SHELL_TEST(a_search_that_the_reference_starves_is_no_plain_pass),
        SHELL_TEST(a_draft_from_the_samples_leads_to_a_minimized_input),
        SHELL_TEST(a_draft_takes_the_limits_and_outputs_of_a_browser_extensions_file),
        SHELL_TEST(the_schema_and_the_manual_have_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
