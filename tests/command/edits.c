/* Edits that mend a program, and those that must not be reported. */
#include "fuzz/mend/screen.h"
#include "fuzz/program/language.h"
#include "fuzz/program/solution.h"
#include "fuzz/support/files.h"
#include "tests/support/rules.h"
#include "tests/support/shell.h"

/* An open room, whose answer is rows + columns - 2, so that a solution is one line. */
static void put_problem(void) {
    put("p.json", "{\"name\": \"p\", \"header\": \"{rows} {cols}\", \"sides\": [1, 40], \"cells\": "
                  "{\"open\": \".\"}, \"goal\": \"last-cell\", \"answer\": \"moves\", \"seconds\": "
                  "9, \"memory_mb\": 256}");
}

/* The time is ample for every edit, so the machine's speed decides nothing. */
static void explain(const char *file, const char *source, const char *size) {
    put_problem();
    put(file, source);
    run(1,
        "cp %s before; gridfuzz gen p.json --size %s | gridfuzz explain p.json - %s --time 300 "
        "--json; status=$?; cmp %s before >&2 && exit $status",
        file, size, file, file);
}

TEST(a_line_is_mended_in_every_language) {
    static const struct {
        const char *file, *source, *size, *new;
    } cases[] = {
        {"a.py", "n, m = map(int, input().split())\r\nprint(n + n - 2)  # n < m\r\n", "2x3",
         "print(m + n - 2)  # n < m"},
        {"a.js",
         "const [n, m] = require('fs').readFileSync(0, 'utf8').split(/\\s/).map(Number);\nlet "
         "moves = 0; while (moves <= n + m - 2) moves++;\nconsole.log(String(moves));\n",
         "2x3", "let moves = 0; while (moves < n + m - 2) moves++;"},
        {"a.c",
         "#include <stdio.h>\n#define INF 50\nint main(void) { int a, b; scanf(\"%d%d\", &a, "
         "&b);\nprintf(\"%d\", a + b - 2 < INF ? a + b - 2 : -1); }\n",
         "30x22", NULL},
        {"a.cpp",
         "#include <cstdio>\nint main() { int a, b; scanf(\"%d%d\", &a, &b); int sum = a + b, "
         "moves = 0;\n    moves == sum - 2;\nprintf(\"%d\", moves); }\n",
         "2x3", "    moves = sum - 2;"},
        {"A.java",
         "class A { public static void main(String[] x) {\nint[] moves = new "
         "int[40];\njava.util.Scanner in = new java.util.Scanner(System.in); int a = "
         "in.nextInt();\nmoves[a] = a + in.nextInt() - 2; System.out.print(moves[a]); } }\n",
         "40x1", "int[] moves = new int[45];"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        explain(cases[i].file, cases[i].source, cases[i].size);
        assert_int_equal(number_at("edit.line"), 2 + text_equal(cases[i].file, "a.cpp"));
        assert_contains(cases[i].source, text_at("edit.old"));
        assert_true(json_is_false(field("edit.partial")));
        if (cases[i].new) assert_string_equal(text_at("edit.new"), cases[i].new);

        OWNED char *mended =
            text_replace(cases[i].source, text_at("edit.old"), text_at("edit.new"));
        put(cases[i].file, mended);
        run(0, "gridfuzz gen p.json --size 40x40 | gridfuzz explain p.json - %s", cases[i].file);
    }
}

TEST(a_warning_is_shown_only_on_a_line_that_ran) {
    explain("a.c",
            "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d%d\", &a, &b);\nif (a > 99) "
            "{\n    a == 0;\n    b++;\n}\nb == 1;\nputs(\"?\"); }\n",
            "2x3");
    assert_int_equal(number_at("warning.line"), 7);
    assert_contains(text_at("warning.text"), "no effect");
}

/* On 2x2, both "n * m - 2" and "n * n - 2" give the right answer. */
TEST(an_edit_that_only_cures_the_finding_is_not_reported) {
    explain("a.py", "n, m = map(int, input().split())\nprint(n * m - 1)\n", "2x2");
    assert_true(json_is_null(field("edit")));
}

TEST(an_edit_whose_copy_still_fails_elsewhere_is_not_reported) {
    explain("a.py", "n, m = map(int, input().split())\nassert 40 not in (n, m)\nprint(n + m - 1)\n",
            "2x3");
    assert_true(json_is_null(field("edit")));
}

/* On the largest map, it spins once its function is right. */
#define SLOWED(seconds)                                                                            \
    "import time\nn, m = map(int, input().split())\ndef f(a, b): return a + b - 1\n"               \
    "end = time.process_time() + " seconds "\n"                                                    \
    "while n * m == 1600 and not f(1, 1) and time.process_time() < end: pass\n"                    \
    "text = '78' if n * m == 1600 else str(f(n, m))\nprint(text)\n"

TEST(an_edit_that_is_right_but_much_slower_is_not_reported) {
    explain("a.py", SLOWED("0"), "2x3");
    assert_int_equal(number_at("edit.line"), 3);
    explain("a.py", SLOWED("0.6"), "2x3");
    assert_true(json_is_null(field("edit")));
}

TEST(the_report_is_a_diff_that_patch_applies) {
    static const char *const sources[] = {
        "n, m = map(int, input().split())\r\nprint(n + m - 1)\r\n",
        "n, m = map(int, input().split())\nif n:\n\tprint(n + m - 1) # a remark that is so long "
        "that no screen of eighty columns holds the line"};
    put_problem();
    for (int i = 0; i < COUNT_OF(sources); i++) {
        put("my answer.py", sources[i]);
        run(0, "gridfuzz gen p.json --size 2x3 --seed 1 | gridfuzz minimize p.json - 'my "
               "answer.py' --time 300 2>&1 | patch && cat 'my answer.py' >&2");
        OWNED char *mended = text_replace(sources[i], "- 1", "- 2");
        assert_string_equal(last.err, mended);
    }
}

/* The first function has names that are out of the second's sight. */
TEST(one_build_tries_every_edit_of_an_expression) {
    static const char *const programs[][2] = {
        {"a.cpp", "#include <cstdio>\nconst int MOST = 100; int room[MOST + 1];\nint add(int x, "
                  "int w) {\nreturn x + w;\n}\n"
                  "int main() {\nint n, m, y = 0;\nscanf(\"%d%d\", &n, &m);\nfor (int i = 0; i < "
                  "n; i++) y += 1;\n"
                  "for (int j = 0; j < n; j++) y += 1;\nprintf(\"%d\", add(y, -1));\n}\n"},
        {"A.java", "class A {\nstatic int add(int x, int w) {\nreturn x + w;\n}\npublic static "
                   "void main(String[] a) {\n"
                   "java.util.Scanner in = new java.util.Scanner(System.in);\nint n = "
                   "in.nextInt(), m = in.nextInt(), y = 0;\n"
                   "for (int i = 0; i < n; i++) y += 1;\nfor (int j = 0; j < n; j++) y += "
                   "1;\nSystem.out.print(add(y, -1));\n}\n}\n"}};
    Problem *problem = described(
        "'header': '{rows} {cols}', 'sides': [1, 40], 'goal': 'last-cell', 'answer': 'cells'");

    for (int i = 0; i < COUNT_OF(programs); i++) {
        put(programs[i][0], programs[i][1]);
        Solution solution = {programs[i][0]};
        OWNED_JUDGE Judge judge = the_judge(solution_open(problem, &solution, &(Error){0}), NULL);
        const Input *input = parsed(problem, "2 3");
        Trial trial;
        assert_true(judge_fails(&judge, input, (Budget){0}, &trial));

        /* No run is then cut short on a busy machine. */
        trial.outcome.seconds = 1;
        Evidence evidence = {problem->format, input, .syntax = judge.subject->language->syntax};
        OWNED_EDITS Edits edits = edits_propose(programs[i][1], &evidence);
        OWNED _Atomic Prospect *prospects = memory_zeroed((size_t)edits.count, sizeof *prospects);
        OWNED char *folder = path_absolute(i ? "java" : "cpp");
        screen_edits(&(Screening){&judge, &solution, input, &trial, &edits, prospects}, folder, 0);

        int counts[PROSPECT_NONE + 1] = {0};
        for (int edit = 0; edit < edits.count; edit++) {
            counts[prospects[edit]]++;
            if (prospects[edit] == PROSPECT_GOOD) assert_contains(edits.items[edit].new, " < m;");
        }
        assert_int_equal(counts[PROSPECT_GOOD], 2);
        assert_true(counts[PROSPECT_NONE] >= 10);
    }
    problem_free(problem);
}

TEST(a_campaign_saves_its_edit_and_a_class_gets_one_only_on_request) {
    put_problem();
    put("a.py", "n, m = map(int, input().split())\nprint(n + m - 2 if n + m > 2 else 'none')\n");
    run(1, "gridfuzz fuzz p.json a.py --seed 1 >&2; cat findings/p/*.json; exit 1");
    assert_int_equal(number_at("edit.line"), 2);
    run(1, "gridfuzz fuzz p.json a.py --no-edit --json");
    assert_true(json_is_null(field("finding.edit")));
    run(1, "gridfuzz grade p.json a.py --json");
    assert_true(json_is_null(field("submissions.0.finding.edit")));
    run(1, "gridfuzz grade p.json a.py --edit --json");
    assert_int_equal(number_at("submissions.0.finding.edit.line"), 2);
    assert_no_process_left();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_line_is_mended_in_every_language),
        SHELL_TEST(a_warning_is_shown_only_on_a_line_that_ran),
        SHELL_TEST(an_edit_that_only_cures_the_finding_is_not_reported),
        SHELL_TEST(an_edit_whose_copy_still_fails_elsewhere_is_not_reported),
        SHELL_TEST(an_edit_that_is_right_but_much_slower_is_not_reported),
        SHELL_TEST(the_report_is_a_diff_that_patch_applies),
        SHELL_TEST(one_build_tries_every_edit_of_an_expression),
        SHELL_TEST(a_campaign_saves_its_edit_and_a_class_gets_one_only_on_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
