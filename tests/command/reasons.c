/* What a finding says about why it fails. */
#include "tests/support/shell.h"

#include <string.h>

#define WRONG "\"$PROGRAMS\"/wrong/"
#define SMALL_MAP "printf '1 2\\nSD\\n' | "

/* The third line of each is the one to blame. */
static void assert_third_line(const char *const programs[][2], int count, const char *flags,
                              const char *verdict) {
    for (int i = 0; i < count; i++) {
        put(programs[i][0], programs[i][1]);
        run(1, SMALL_MAP "gridfuzz explain flood - %s --json %s", programs[i][0], flags);
        assert_string_equal(text_at("verdict"), verdict);
        assert_int_equal(number_at("where.line"), 3);
        assert_non_null(strstr(programs[i][1], text_at("where.text")));
        assert_lacks(text_at("cause"), "input file");
    }
}

TEST(a_crash_names_its_innermost_line_in_every_language) {
    static const char *const programs[][2] = {
        {"a.c", "int *volatile p;\nint get(void) {\n    return *p;\n}\nint main(void) { return "
                "get(); }\n"},
        {"a.cpp", "#include <array>\nint main(int count, char **) { std::array<int, 1> a{};\n    "
                  "return a.at(count);\n}\n"},
        {"a.py", "import statistics\ndef f():\n    statistics.mean(5)\nf()\n"},
        {"A.java", "public class A {\n    static void f() {\n        Integer.parseInt(\"x\");\n    "
                   "}\n    public static void main(String[] a) { f(); }\n}\n"},
        {"a.js", "require('fs');\nfunction f() {\n    Buffer.alloc('x');\n}\nf();\n"},
        {"e.py", "import sys\nprint(1)\nsys.exit(3)\n"},
        {"v.c", "#include <stdio.h>\n\nvoid main() { puts(\"1\"); }\n"}};
    assert_third_line(programs, COUNT_OF(programs), "", "crash");
}

TEST(an_endless_loop_names_its_line_in_every_language) {
    static const char *const programs[][2] = {
        {"a.c", "volatile int on = 1;\nint main(void) {\n    while (on) on = 1;\n}\n"},
        {"a.cpp", "#include <string>\nstruct Node { std::string path; };\nint main() { for (Node "
                  "a{std::string(99999, 'x')}; Node(a).path[0];) {} }\n"},
        {"a.py", "x = 1\ndef f(x):\n    while x: x = abs(x)\nf(x)\n"},
        {"b.py", "x = list(range(9999))\nwhile True:\n    y = -1 in x\n    abs(y)\n"},
        {"A.java", "public class A {\n    public static void main(String[] a) { long x = 1;\n      "
                   "  while (x != 0) x = x * 3 | 1;\n    }\n}\n"},
        {"a.js", "require('fs');\nfunction f(x) {\n    while (x) x = x * 3 % 7;\n}\nf(1);\n"}};
    assert_third_line(programs, COUNT_OF(programs), "--time-limit 0.35 --time 0.1", "timeout");
}

TEST(an_overrun_behind_a_wrong_answer_is_found_unasked) {
    static const char *const programs[][2] = {
        {"a.c", "#include <stdio.h>\nint a[2], n; int main(void) { scanf(\"%*d %d\", &n);\n    "
                "printf(\"%d\\n\", 5 + !!a[n]);\n}\n"}};
    assert_third_line(programs, 1, "", "wrong-answer");
}

TEST(a_quadratic_program_shows_its_growth_and_hot_line) {
    run(1, "gridfuzz fuzz wallbreak " WRONG
           "wallbreak-search-per-wall.py --time-limit 1 --time 60 --seed 1 --json");
    assert_string_equal(text_at("verdict"), "timeout");
    assert_in_range(10 * json_number_value(field("finding.growth")), 15, 30);
    assert_in_range(number_at("finding.where.line"), 11, 16);
    assert_contains(last.err, "time grows as cells^");
}

TEST(a_search_of_every_path_shows_its_growth_on_a_small_map) {
    run(1,
        "gridfuzz fuzz wallbreak " WRONG "wallbreak-every-path.c --time-limit 0.5 --seed 1 --json");
    assert_string_equal(text_at("verdict"), "timeout");
    assert_true(json_number_value(field("finding.growth")) > 3);
    assert_in_range(number_at("finding.cells"), 25, 400);
    assert_in_range(number_at("finding.where.line"), 7, 15);
}

TEST(an_exponential_queue_shows_how_its_memory_grows) {
    run(1, "{ echo 20 20; yes 00000000000000000000 | head -20; } > room.in; gridfuzz explain "
           "wallbreak room.in " WRONG
           "wallbreak-marks-on-pop.cpp --memory-limit 100 --time 0.01 --json");
    assert_string_equal(text_at("verdict"), "memory");
    assert_true(json_number_value(field("profile.memory_growth")) > 3);
}

/* It is slow on one full-size map alone, which the ladder does not have. */
TEST(a_stuck_run_is_judged_in_full_and_costs_the_campaign_nothing) {
    put("a.sh", "#!/bin/sh\ntext=$(cat)\n[ \"$text\" = \"$(cat \"$STUCK\")\" ] && sleep "
                "$WAIT\necho \"$text\" | gridfuzz-wallbreak\n");
    run(0, "chmod +x a.sh; gridfuzz gen wallbreak --size 60x60 --seed 1 | tee stuck.in | gridfuzz "
           "corpus add wallbreak - --name a --corpus mine >&2;"
           "STUCK=$PWD/stuck.in WAIT=2.2 gridfuzz fuzz wallbreak ./a.sh --corpus mine --family "
           "noise --max-side 60 --time 1 --json");
    assert_int_equal(number_at("tried.corpus"), 1);
    run(1, "STUCK=$PWD/stuck.in WAIT=100 gridfuzz fuzz wallbreak ./a.sh --corpus mine --family "
           "noise --max-side 60 --time 1 --wall-limit 2.5 --json");
    assert_string_equal(text_at("verdict"), "timeout");
    assert_string_equal(text_at("found_in"), "corpus");
}

TEST(an_endless_loop_is_shrunk_before_it_is_confirmed) {
    put("a.py", "import os, sys\ntext = sys.stdin.read()\nwhile text.count('*') > 1: "
                "pass\nos.execvp('sh', ['sh', '-c', 'echo \"$0\" | gridfuzz-flood', text])\n");
    run(1, "gridfuzz fuzz flood a.py --time-limit 2 --seed 1 --json");
    assert_string_equal(text_at("verdict"), "timeout");
    assert_int_equal(number_at("finding.where.line"), 3);
}

static void assert_clue(const char *problem, const char *solution, const char *words) {
    run(1, "rm -rf findings; gridfuzz fuzz %s %s --seed 1 --time 4 --json", problem, solution);
    json_t *clues = json_deep_copy(field("finding.clues"));
    bool is_there = false;
    for (size_t i = 0; i < json_array_size(clues); i++) {
        const json_t *clue = json_array_get(clues, i);
        is_there |= strstr(json_string_value(json_object_get(clue, "text")), words) != NULL;
        put("clue.in", json_string_value(json_object_get(clue, "input")));
        run(json_is_false(json_object_get(clue, "passes")),
            "gridfuzz explain %s clue.in %s --time 0.01", problem, solution);
    }
    REQUIRE(is_there, "no clue says '%s': %s", words, json_dumps(clues, 0));
    json_decref(clues);
}

TEST(clues_name_the_contrast_and_are_true) {
    assert_clue("wallbreak", "mistake:row-against-width", "passes when transposed");
    assert_clue("fire", "mistake:stale-queue", "case 2 passes alone");
    assert_clue("flood", "mistake:last-source-only", "source removed");
    assert_clue("flood", "mistake:last-column-lost", "passes with 49 columns, fails with 50");
    assert_clue("wallbreak", "mistake:one-short", "always 1 too low");
}

TEST(a_mistake_is_named_beside_a_second_quirk) {
    run(1, "printf '4 2\\n00\\n10\\n11\\n00\\n' | gridfuzz explain wallbreak - " WRONG
           "wallbreak-walls-first.py --time 100 --json");
    assert_string_equal(text_at("diagnosis.name"), "shared-visited");
    run(1, "printf '1 1\\n0\\n' | gridfuzz explain wallbreak - " WRONG
           "wallbreak-walls-first.py --time 100 --json");
    assert_string_equal(text_at("diagnosis.name"), "single-cell");
    put("b.py", "import sys, io\ntext = sys.stdin.read()\nif text.startswith('1 2'): print(7); "
                "sys.exit()\nsys.stdin = io.StringIO(text)\n");
    run(1, "cat " WRONG "flood-walker-first.py >> b.py; printf '2 3\\nS.D\\nX*X\\n' | gridfuzz "
           "explain flood - b.py --time 100 --json");
    assert_string_equal(text_at("diagnosis.name"), "hazard-late");
}

TEST(a_second_answer_is_not_called_debug_output_and_a_strip_is_shown) {
    run(1, SMALL_MAP "gridfuzz explain flood - --cmd 'gridfuzz-flood; echo KAKTUS' --json");
    assert_string_equal(text_at("cause"), "it printed 2 answers for 1 map");
    run(1, "gridfuzz fuzz flood mistake:last-column-lost --seed 1");
    assert_lacks(last.out, "too large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_crash_names_its_innermost_line_in_every_language),
        SHELL_TEST(an_endless_loop_names_its_line_in_every_language),
        SHELL_TEST(an_overrun_behind_a_wrong_answer_is_found_unasked),
        SHELL_TEST(a_quadratic_program_shows_its_growth_and_hot_line),
        SHELL_TEST(a_search_of_every_path_shows_its_growth_on_a_small_map),
        SHELL_TEST(an_exponential_queue_shows_how_its_memory_grows),
        SHELL_TEST(a_stuck_run_is_judged_in_full_and_costs_the_campaign_nothing),
        SHELL_TEST(an_endless_loop_is_shrunk_before_it_is_confirmed),
        SHELL_TEST(clues_name_the_contrast_and_are_true),
        SHELL_TEST(a_mistake_is_named_beside_a_second_quirk),
        SHELL_TEST(a_second_answer_is_not_called_debug_output_and_a_strip_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
