/* What a finding says about why it fails. */
#include "tests/support/shell.h"

#include <string.h>

#define WRONG "\"$PROGRAMS\"/wrong/"
#define SMALL_MAP "printf '1 2\\nSD\\n' | "

/* The third line of each is the one to blame. */
static void assert_third_line(const char *const programs[][2], int count, const char *verdict) {
    for (int i = 0; i < count; i++) {
        put(programs[i][0], programs[i][1]);
        run(1, SMALL_MAP "gridfuzz explain flood - %s --json --time 0.1", programs[i][0]);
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
    assert_third_line(programs, COUNT_OF(programs), "crash");
}

TEST(an_overrun_behind_a_wrong_answer_is_found_unasked) {
    static const char *const programs[][2] = {
        {"a.c", "#include <stdio.h>\nint a[2], n; int main(void) { scanf(\"%*d %d\", &n);\n    "
                "printf(\"%d\\n\", 5 + !!a[n]);\n}\n"}};
    assert_third_line(programs, 1, "wrong-answer");
}

static void assert_clue(const char *problem, const char *solution, const char *words) {
    run(1, "rm -rf findings; gridfuzz fuzz %s %s --seed 1 --jobs 1 --time 100 --no-edit --json",
        problem, solution);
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
    assert_clue("breakthrough", "mistake:most-breaks", "never changes with k");
    assert_clue("flood", "mistake:last-column-lost", "passes with 49 columns, fails with 50");
    assert_clue("wallbreak", "mistake:one-short", "always 1 too low");
}

TEST(of_two_mistakes_the_one_that_the_input_shows_comes_first) {
    run(1, "printf '4 2\\n00\\n10\\n11\\n00\\n' | gridfuzz explain wallbreak - " WRONG
           "wallbreak-walls-first.py --time 100 --no-edit --json");
    assert_string_equal(text_at("diagnosis.name"), "shared-visited");
    run(1, "printf '1 1\\n0\\n' | gridfuzz explain wallbreak - " WRONG
           "wallbreak-walls-first.py --time 100 --no-edit --json");
    assert_string_equal(text_at("diagnosis.name"), "single-cell");
    assert_string_equal(text_at("diagnosis.second.name"), "shared-visited");
}

TEST(a_program_that_always_prints_the_same_is_like_no_mistake) {
    static const char *const outputs[] = {"NO", "YES 2 RR"};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        run(1, "gridfuzz fuzz monsters --cmd 'read a; echo %s' --seed 1 --jobs 1 --time 100 --json",
            outputs[i]);
        assert_true(json_is_null(field("finding.diagnosis")));
        assert_contains(last.out, "on all of them");
    }
}

/* Line 3 reads index -1 on every map, and line 4 is past its array only on a wide one. */
TEST(a_report_that_also_comes_on_passing_maps_is_not_the_reason) {
    put("a.c", "#include <stdio.h>\nint seen[9], few[4], n; volatile int v = -1;\n"
               "int main(void) { char row[99]; scanf(\"%*d %d %s\", &n, row); v = seen[v];\n"
               "    if (n > 4) v = few[n];\n    puts(n > 4 ? \"0\" : \"1\"); }\n");
    run(1, "printf '1 5\\nSD...\\n' | gridfuzz explain flood - a.c --no-edit --json");
    assert_int_equal(number_at("where.line"), 4);
    assert_lacks(text_at("cause"), "-1");
}

TEST(variants_of_a_mistake_get_its_name) {
    static const char *const cases[][4] = {
        {"flood", "flood.c", "s/\"KAKTUS\"/\"987654321\"/", "no-route-as-number"},
        {"wallbreak", "wallbreak.py", "s/return -1/return 0/", "no-route-as-number"},
        {"wallbreak", "wallbreak.py", "s/^print(bfs())/a = bfs(); print(a if a < 777 else -1)/",
         "small-infinity"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run(1,
            "rm -rf findings; sed '%s' \"$PROGRAMS/right/%s\" > %s; gridfuzz fuzz %s %s --seed 1 "
            "--jobs 1 --time 100 --no-edit --json",
            cases[i][2], cases[i][1], cases[i][1], cases[i][0], cases[i][1]);
        assert_string_equal(text_at("finding.diagnosis.name"), cases[i][3]);
    }
}

TEST(a_forgotten_source_that_becomes_ground_is_no_mix_up_of_left_and_right) {
    put("a.sh", "sed -z ':again; s/\\*\\(.*\\*\\)/.\\1/; t again' | gridfuzz-flood\n");
    run(1, "printf '1 4\\nD*S*\\n' | gridfuzz explain flood - --cmd 'sh a.sh' --time 100 --json");
    assert_string_equal(text_at("diagnosis.name"), "last-source-only");
    assert_lacks(last.out, "differently");
}

TEST(a_short_queue_of_any_size_is_named_and_its_answer_is_not_blamed) {
    run(1,
        "{ printf '#define %%s\\n' \"PROBLEM 'w'\" 'CAPACITY 1000'; cat "
        "\"$PROGRAMS/limits/limited.c\"; } > a.c;"
        "gridfuzz fuzz wallbreak a.c --max-side 260 --seed 1 --jobs 1 --time 20 --no-edit --json");
    assert_string_equal(text_at("finding.diagnosis.name"), "short-queue");
    assert_lacks(last.out, "at answer");
    assert_lacks(last.out, "fails with");
}

TEST(a_report_fits_the_screen_and_gives_the_numbers_of_a_large_map) {
    run(1, "gridfuzz fuzz breakthrough mistake:last-row-lost --seed 1 --time 1");
    assert_contains(last.out, "\n  k = ");
    assert_lacks(last.out, "every map up to");
    run(1, "gridfuzz fuzz flood mistake:last-row-lost --seed 1 --time 1");
    assert_contains(last.out, " water cell");
    run(1,
        "cp " WRONG "wallbreak-walls-first.py a-name-so-long-that-the-headline-needs-two-lines.py;"
        "gridfuzz fuzz 2206 a-*.py --seed 1 --no-edit | grep -vE '^  (see why|keep it)' | grep -E "
        "'.{81}'");
}

TEST(a_second_answer_is_not_called_debug_output_and_a_strip_is_shown) {
    run(1, SMALL_MAP "gridfuzz explain flood - --cmd 'gridfuzz-flood; echo KAKTUS' --json");
    assert_string_equal(text_at("cause"), "it printed 2 answers for 1 map");
    run(1, SMALL_MAP "gridfuzz explain flood - --cmd 'echo 7; gridfuzz-flood' --json");
    assert_contains(text_at("cause"), "debug output");
    run(1, SMALL_MAP "gridfuzz explain flood - --cmd 'read a; echo [1, 1]; echo 0' --json");
    assert_lacks(text_at("cause"), "right answer");
    run(1, "gridfuzz fuzz flood mistake:last-column-lost --seed 1");
    assert_lacks(last.out, "too large");
}

TEST(a_number_that_no_map_has_for_an_answer_is_not_called_malformed) {
    static const char *const numbers[] = {"922337203685477", "inf", "-1e18"};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        run(1, SMALL_MAP "gridfuzz explain flood - --cmd 'read a; echo %s' --json", numbers[i]);
        assert_contains(text_at("cause"), "the answer on no map");
    }
}

TEST(a_distance_that_is_stored_before_the_test_is_not_taken_for_a_known_mistake) {
    put("a.py",
        "class Solution:\n"
        "  def shortestPathBinaryMatrix(self, grid):\n"
        "    n = len(grid)\n"
        "    if grid[0][0]: return -1\n"
        "    far, seen, queue = {(0, 0): 1}, {(0, 0)}, [(0, 0)]\n"
        "    for r, c in queue:\n"
        "      if r == c == n - 1: return far[r, c]\n"
        "      for p in [(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]:\n"
        "        if min(p) < 0 or max(p) >= n or grid[p[0]][p[1]]: continue\n"
        "        far[p] = far[r, c] + 1\n"
        "        if p not in seen: seen.add(p); queue.append(p)\n"
        "    return -1\n");
    run(1, "gridfuzz fuzz leetcode:1091 a.py --seed 1 --jobs 1 --time 100 --no-edit --json");
    assert_true(json_is_null(field("finding.diagnosis")));
    assert_contains(text_at("finding.location.text"), "by way of row");
}

TEST(what_a_program_prints_before_a_crash_is_shown) {
    run(0,
        SMALL_MAP "gridfuzz minimize flood - --cmd 'read a; echo got this far; exit 3' --time 0.1");
    assert_contains(last.err, "stdout    got this far");
}

TEST(debug_lines_and_ignored_parts_are_told_without_rules) {
    put("p.json", "{\"name\": \"p\", \"header\": \"{rows} {cols} {k}\", \"numbers\": {\"k\": [0, "
                  "9]}, \"sides\": [1, 9], "
                  "\"cells\": {\"open\": \".\", \"wall\": \"#\"}, \"answer\": \"reference\", "
                  "\"seconds\": 9, \"memory_mb\": 256}");
    put("right.py",
        "n, m, k, *rows = open(0).read().split()\nprint(int(k) + ''.join(rows).count('#'))\n");
    run(1, "sed 's/^print/print(n, m); print/' right.py > a.py; gridfuzz gen p.json | gridfuzz "
           "explain p.json - a.py --against right.py --no-edit --json");
    assert_contains(text_at("cause"), "debug output");

    run(1, "sed 's/int(k) + //' right.py > a.py; printf '1 1 1\\n.\\n' | gridfuzz explain p.json - "
           "a.py --against right.py --no-edit --time 100 --json");
    assert_contains(text_at("clues.0.text"), "never changes with k,");
}

/* With <=, it is right but tries each of the best routes. */
TEST(an_edit_that_makes_the_search_exponential_is_not_offered) {
    put("a.py",
        "import heapq\n"
        "w, h, *rows = open(0).read().split()\n"
        "free = {(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x != '*'}\n"
        "start, goal = [p for p in sorted(free) if rows[p[0]][p[1]] == 'C']\n"
        "best, heap = {}, [(0, start, None)]\n"
        "while heap:\n"
        "  cost, (r, c), way = heapq.heappop(heap)\n"
        "  for move in (0, 1), (1, 0), (0, -1), (-1, 0):\n"
        "    p, paid = (r + move[0], c + move[1]), cost + (way not in (None, move))\n"
        "    if p in free and paid < best.get(p, 9999): best[p] = paid; heapq.heappush(heap, "
        "(paid, p, move))\n"
        "print(best[goal])\n");
    run(1, "gridfuzz fuzz boj:6087 a.py --seed 1 --json");
    assert_true(json_is_null(field("finding.edit")));
}

/* Line 4 reads index -1 on every map. What lies there counts only if the map has one column. */
TEST(a_bad_read_that_decides_the_answer_is_named_although_passing_maps_have_it_too) {
    put("a.c",
        "#include <stdio.h>\nint a[8] = {[7] = 1}, row[8] = {1}, b[8] = {[7] = 1}, at = -1;\n"
        "int main(void) { int rows, cols; scanf(\"%d %d\", &rows, &cols);\n"
        "    volatile int left = row[at];\n"
        "    puts(cols == 1 && left ? \"0\" : \"1\"); }\n");
    run(1, "printf '2 1\\nS\\nD\\n' | gridfuzz explain flood - a.c --no-edit --time 100 --json");
    assert_int_equal(number_at("where.line"), 4);
    assert_contains(text_at("cause"), "right only while that holds zeros");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_crash_names_its_innermost_line_in_every_language),
        SHELL_TEST(an_overrun_behind_a_wrong_answer_is_found_unasked),
        SHELL_TEST(clues_name_the_contrast_and_are_true),
        SHELL_TEST(of_two_mistakes_the_one_that_the_input_shows_comes_first),
        SHELL_TEST(a_distance_that_is_stored_before_the_test_is_not_taken_for_a_known_mistake),
        SHELL_TEST(what_a_program_prints_before_a_crash_is_shown),
        SHELL_TEST(debug_lines_and_ignored_parts_are_told_without_rules),
        SHELL_TEST(an_edit_that_makes_the_search_exponential_is_not_offered),
        SHELL_TEST(a_program_that_always_prints_the_same_is_like_no_mistake),
        SHELL_TEST(a_report_that_also_comes_on_passing_maps_is_not_the_reason),
        SHELL_TEST(variants_of_a_mistake_get_its_name),
        SHELL_TEST(a_forgotten_source_that_becomes_ground_is_no_mix_up_of_left_and_right),
        SHELL_TEST(a_short_queue_of_any_size_is_named_and_its_answer_is_not_blamed),
        SHELL_TEST(a_report_fits_the_screen_and_gives_the_numbers_of_a_large_map),
        SHELL_TEST(a_number_that_no_map_has_for_an_answer_is_not_called_malformed),
        SHELL_TEST(a_second_answer_is_not_called_debug_output_and_a_strip_is_shown),
        SHELL_TEST(a_bad_read_that_decides_the_answer_is_named_although_passing_maps_have_it_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
