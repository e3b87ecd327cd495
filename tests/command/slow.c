/* Programs that are slow, endless or asleep. tests/unit/scheduler.c has the policy; these show that
 * real processes are measured, stopped and sampled. */
#include "fuzz/profile/growth.h"
#include "tests/support/programs.h"
#include "tests/support/shell.h"

#define WRONG "\"$PROGRAMS\"/wrong/"

/* Growth is measured by real times, and a report leaves out what noise has blurred. So a command
 * that must fail gets a few tries to print the phrase. tests/unit/growth.c has the exact rules. */
static void run_until_it_says(const char *phrase, const char *command) {
    enum { TRIES = 4 };
    for (int i = 0; i < TRIES; i++) {
        run(1, "rm -rf findings; %s", command);
        if (strstr(last.out, phrase)) return;
    }
    fail_msg("no \"%s\" in:\n%.3000s", phrase, last.out);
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
    for (int i = 0; i < COUNT_OF(programs); i++) {
        Solution solution = {programs[i][0], .variant.is_cold = true};
        put(programs[i][0], programs[i][1]);
        OWNED_JUDGE Judge judge = the_program("flood", solution);
        const Input *input = parsed(the_problem("flood"), "1 2\nSD");
        assert_int_equal(hot_lines_sample(judge.subject, &solution, input, 0.7).line, 3);
    }
}

TEST(an_endless_loop_is_shrunk_before_it_is_confirmed) {
    put("a.py", "import os, sys\ntext = sys.stdin.read()\nwhile text.count('*') > 1: "
                "pass\nos.execvp('sh', ['sh', '-c', 'echo \"$0\" | gridfuzz-flood', text])\n");
    run(1, "gridfuzz fuzz flood a.py --time-limit 0.7 --family noise --jobs 1 --seed 1 --time 2 "
           "--json");
    assert_string_equal(text_at("verdict"), "timeout");
    assert_int_equal(number_at("finding.where.line"), 3);
    assert_contains(last.err, "no answer in time; corpus case");
}

TEST(a_quadratic_program_shows_its_growth_and_hot_line) {
    run_until_it_says(
        "time grows as",
        "gridfuzz fuzz wallbreak " WRONG
        "wallbreak-search-per-wall.py --time-limit 0.5 --jobs 1 --time 100 --seed 1 --json");
    assert_string_equal(text_at("verdict"), "timeout");
    assert_in_range(10 * json_number_value(field("finding.growth")), 15, 30);
    assert_true(text_matches(text_at("finding.profile.hot"), "is in lines (9|1[0-6])-"));
    assert_true(json_is_null(field("finding.where"))); /* no single line has half of the time */
    assert_contains(last.err, "likely too slow");
}

TEST(a_search_of_every_path_shows_its_growth_on_a_small_map) {
    run_until_it_says("exponentially",
                      "gridfuzz fuzz wallbreak " WRONG
                      "wallbreak-every-path.c --time-limit 0.3 --jobs 1 --seed 1 --json");
    assert_string_equal(text_at("verdict"), "timeout");
    assert_true(json_number_value(field("finding.growth")) > 3);
    assert_in_range(number_at("finding.cells"), 25, 400);
    assert_contains(text_at("finding.profile.text"), "exponentially");
    assert_string_equal(text_at("finding.diagnosis.name"), "every-path");
}

TEST(an_exponential_queue_shows_how_its_memory_grows) {
    run_until_it_says(
        "\"name\": \"marks-on-pop",
        "{ echo 20 20; yes 00000000000000000000 | head -20; } > room.in; gridfuzz explain "
        "wallbreak room.in " WRONG
        "wallbreak-marks-on-pop.cpp --memory-limit 60 --time 100 --json");
    assert_string_equal(text_at("verdict"), "memory");
    assert_true(json_number_value(field("profile.memory_growth")) > 3);
    assert_string_equal(text_at("diagnosis.name"), "marks-on-pop");
}

TEST(python_that_marks_cells_when_popped_is_told_so) {
    put("a.py",
        "from collections import deque\nn, m = map(int, input().split())\n"
        "todo, seen = deque([(0, 0, 1)]), set()\nwhile todo[0][:2] != (n - 1, m - 1):\n"
        "    r, c, d = todo.popleft()\n    seen.add((r, c))\n"
        "    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):\n"
        "        if 0 <= y < n and 0 <= x < m and (y, x) not in seen: todo.append((y, x, d + 1))\n"
        "print(todo[0][2])\n");
    run_until_it_says(
        "\"name\": \"marks-on-pop",
        "{ echo 20 20; yes 00000000000000000000 | head -20; } | gridfuzz explain wallbreak - a.py "
        "--time-limit 0.4 --time 100 --json");
    assert_string_equal(text_at("diagnosis.name"), "marks-on-pop");
}

TEST(a_textbook_search_is_told_that_it_is_only_too_slow) {
    run_until_it_says(
        "only too slow",
        "{ echo 1000 1000; yes \"$(printf %01000d 0)\" | head -1000; } | gridfuzz explain "
        "wallbreak "
        "- \"$PROGRAMS/right/wallbreak.py\" --time-limit 0.2 --time 100 --json");
    assert_string_equal(text_at("verdict"), "timeout");
    assert_contains(text_at("profile.text"), "only too slow");
    assert_true(json_is_null(field("where")));
}

/* It sleeps on one map alone, which the ladder does not have. */
TEST(a_sleeping_run_is_judged_in_full_and_noted_with_its_wall_time) {
    static const char fuzz[] = "STUCK=$PWD/stuck.in gridfuzz fuzz flood ./a.sh --corpus mine "
                               "--family noise --jobs 1 --time 0.5 --json";
    put("a.sh", "#!/bin/sh\ntext=$(cat)\n[ \"$text\" = \"$(cat \"$STUCK\")\" ] && sleep "
                "$WAIT\necho \"$text\" | gridfuzz-flood\n");
    run(0,
        "chmod +x a.sh; gridfuzz gen flood --size 6x6 --seed 1 | tee stuck.in | gridfuzz "
        "corpus add flood - --name a --corpus mine >&2; WAIT=2.6 %s",
        fuzz);
    assert_int_equal(number_at("tried.corpus"), 1);
    assert_true(text_matches(text_at("notes.0"), "took 2\\.[0-9]+ s on the wall clock"));

    run(1, "WAIT=100 %s --wall-limit 1.5", fuzz);
    assert_string_equal(text_at("verdict"), "timeout");
    assert_string_equal(text_at("found_in"), "corpus");
}

TEST(a_build_that_passes_a_limit_is_stopped_and_names_it) {
    run(2, "{ echo '#define M0 1 +'; for i in {1..26}; do echo \"#define M$i M$((i - 1)) M$((i - "
           "1))\"; done;"
           "echo 'int main(void) { return M26 0; }'; } > deep.c; gridfuzz fuzz flood deep.c");
    assert_true(text_matches(last.err, "the limit on build (time|memory)"));
    assert_no_process_left();
}

TEST(counted_lines_correct_a_growth_that_noise_made_look_linear) {
    Solution solution = {GRIDFUZZ_SOURCE "/tests/programs/wrong/wallbreak-search-per-wall.py"};
    OWNED_JUDGE Judge judge = the_program("wallbreak", solution);
    Growth growth = {{.largest_span = 2000, .textbook_exponent = 1, .count = 2},
                     .low = {{14, 14, 1}, 0.07},
                     .high = {{28, 28, 1}, 0.27},
                     .exponent = 1};
    while (!strstr(ladder_family_words(&growth.ladder), "corridors")) growth.ladder.family++;
    assert_true(growth_is_textbook(&growth));

    growth_count_lines(judge.subject, &solution, 0, &growth);
    assert_true(growth.is_counted);
    assert_false(growth_is_textbook(&growth));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_endless_loop_names_its_line_in_every_language),
        SHELL_TEST(an_endless_loop_is_shrunk_before_it_is_confirmed),
        SHELL_TEST(a_quadratic_program_shows_its_growth_and_hot_line),
        SHELL_TEST(a_search_of_every_path_shows_its_growth_on_a_small_map),
        SHELL_TEST(an_exponential_queue_shows_how_its_memory_grows),
        SHELL_TEST(python_that_marks_cells_when_popped_is_told_so),
        SHELL_TEST(a_textbook_search_is_told_that_it_is_only_too_slow),
        SHELL_TEST(a_sleeping_run_is_judged_in_full_and_noted_with_its_wall_time),
        SHELL_TEST(a_build_that_passes_a_limit_is_stopped_and_names_it),
        SHELL_TEST(counted_lines_correct_a_growth_that_noise_made_look_linear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
