/* Problems that bring their own pair, as a user meets them. */
#include "tests/support/maps.h"
#include "tests/support/shell.h"

/* It marks a cell only once a neighbour finds it, so a block of one house has the size 0. */
static const char LONE_HOUSE[] =
    "n = int(input())\n"
    "left = {(r, c) for r in range(n) for c, x in enumerate(input()) if x == '1'}\n"
    "sizes = []\n"
    "for first in sorted(left):\n"
    "    if first in left:\n"
    "        todo, size = [first], 0\n"
    "        for r, c in todo:\n"
    "            found = left & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}\n"
    "            left -= found\n"
    "            size += len(found)\n"
    "            todo += found\n"
    "        sizes.append(size)\n"
    "print(len(sizes), *sorted(sizes))\n";

TEST(a_wrong_program_gets_the_smallest_map_and_its_mistake) {
    put("a.py", LONE_HOUSE);
    run(1, "gridfuzz fuzz boj:2667 a.py --seed 1 --no-edit --json");
    assert_string_equal(text_at("finding.diagnosis.name"), "lone-cell-empty");
    assert_int_equal(text_count_of(text_at("finding.input"), "\n"), 6);
}

TEST(a_campaign_without_a_solution_compares_the_pair) {
    run(0, "gridfuzz fuzz boj:3190 --engine random --time 0.3 --seed 1");
    assert_says("the problem's naive reference with its solver");
}

TEST(a_reference_of_the_user_is_checked_against_the_pair) {
    put("zero.py", "print(0)\n");
    run(2, "gridfuzz fuzz boj:1926 zero.py --against zero.py");
    assert_contains(last.err, "the reference zero.py breaks the rules of boj-1926");
}

TEST(a_replay_shows_the_frames_of_the_reference) {
    put("berg.in", "3 5\n0 0 0 0 0\n0 9 3 9 0\n0 0 0 0 0\n");
    run(0, "gridfuzz explain boj:2573 berg.in --html page.html && grep -c 'year 2, pieces: 2' "
           "page.html");
    assert_contains(last.out, "year 1, pieces: 1");
    assert_contains(last.out, "06160");

    put("rooms.in", "2 4\n.#..\n#.#.\n");
    run(0, "gridfuzz explain cses:1192 rooms.in");
    assert_contains(last.out, "  a.bb\n  .c.b\n");
}

TEST(an_export_answers_with_the_solver_and_checks_its_promise) {
    run(0, "gridfuzz corpus export boj:2583 out && gcc -Wall -Werror out/input_validators/*.c -o "
           "valid &&"
           " gcc -Wall -Werror out/submissions/accepted/*.c -o accepted &&"
           " for f in out/data/*/*.in; do ./valid < $f; [ $? = 42 ] &&"
           " ./accepted < $f | cmp - ${f%%.in}.ans || exit; done");
    run(43, "printf '1 2 1\\n0 0 2 1\\n' | ./valid");
    assert_contains(last.err, "leave some cell free");
}

TEST(a_descriptor_gets_a_pair_only_for_the_inputs_that_it_was_written_for) {
    run(2, "sed 's/\"boj-1926\"/\"mine\"/' $SOURCE/corpus/boj-1926/problem.json > p.json; gridfuzz "
           "gen p.json");
    assert_contains(last.err, "no pair of this name");

    run(2, "sed 's/\\[3, 8\\]/[3, 9]/' $SOURCE/corpus/boj-14502/problem.json > p.json; gridfuzz "
           "gen p.json");
    assert_contains(last.err, "differ from the shipped");
    run(0, "sed 's/\"seconds\": 2/\"seconds\": 9/' $SOURCE/corpus/boj-14502/problem.json > p.json; "
           "gridfuzz gen p.json");
}

static const char LISTS[] = "{\"name\": \"lists\", \"function\": \"f(cells: ints, numbers: list, "
                            "word: string, orders: strings) -> list\","
                            " \"sides\": [1, 1], \"lists\": {\"cells\": {\"length\": [0, 2], "
                            "\"columns\": [[0, 9], [-5, 5]]},"
                            " \"numbers\": {\"length\": [0, 2], \"columns\": [[1, 99]]}, \"word\": "
                            "{\"length\": [0, 3], \"columns\": [{\"letters\": \"ab\"}]},"
                            " \"orders\": {\"length\": [0, 2], \"columns\": [[\"N\", \"SE\"], [8, "
                            "11]]}}, \"any_order\": true,"
                            " \"answer\": \"reference\", \"seconds\": 2, \"memory_mb\": 256}";

/* Each returns, in an order of its own, the last number of each item and the length of each string.
 */
static const File LIST_PROGRAMS[] = {
    {"a.py", "class Solution:\n  def f(self, c, n, w, o):\n    return [x[1] for x in c] + n + "
             "[len(w)] + [len(x) for x in o]\n"},
    {"a.js",
     "var f = (c, n, w, o) => [w.length, ...n, ...o.map(x => x.length), ...c.map(x => x[1])];\n"},
    {"a.cpp",
     "class Solution { public:\n"
     "  vector<int> f(vector<vector<int>>& c, vector<int>& n, string w, vector<string>& o) {\n"
     "    for (auto& x : c) n.push_back(x[1]);\n"
     "    for (auto& x : o) n.push_back(x.size());\n"
     "    n.push_back(w.size()); return n; } };\n"},
    {"a.c",
     "int* f(int** c, int cs, int* ws, int* n, int ns, char* w, char** o, int os, int* size) {\n"
     "  int* r = malloc(99); *size = 0; r[(*size)++] = strlen(w);\n"
     "  while (cs--) r[(*size)++] = c[cs][ws[cs] - 1];\n"
     "  while (ns--) r[(*size)++] = n[ns];\n"
     "  while (os--) r[(*size)++] = strlen(o[os]);\n"
     "  return r; }\n"},
    {"a.java",
     "class Solution { public List<Integer> f(int[][] c, int[] n, String w, String[] o) {\n"
     "  List<Integer> r = new ArrayList<>(List.of(w.length()));\n"
     "  for (int[] x : c) r.add(x[1]);\n"
     "  for (int x : n) r.add(x);\n"
     "  for (String x : o) r.add(x.length());\n"
     "  return r; } }\n"}};

TEST(lists_and_strings_reach_a_function_in_every_language) {
    put("lists.json", LISTS);
    put("corpus/lists/two.in",
        "[[1,-5],[2,3]]\n[7,99]\n\"aba\"\n[\"N 8\",\"SE 11\"]\n[]\n[]\n\"\"\n[]\n");
    put("corpus/lists/two.ans", "[-5, 3, 7, 99, 3, 3, 5]\n[0]\n");
    put_all(LIST_PROGRAMS, COUNT_OF(LIST_PROGRAMS));
    for (int i = 0; i < COUNT_OF(LIST_PROGRAMS); i++)
        run(0, "gridfuzz corpus check lists.json %s", LIST_PROGRAMS[i][0]);
}

/* Each captures the middle cell, and the one in Python also returns something that does not count.
 */
static const File CAPTURES[] = {
    {"a.py", "class Solution:\n  def solve(self, b):\n    b[1][1] = 'X'\n    return 7\n"},
    {"a.js", "var solve = b => { b[1][1] = 'X'; };\n"},
    {"a.cpp",
     "class Solution { public: void solve(vector<vector<char>>& b) { b[1][1] = 'X'; } };\n"},
    {"a.c", "void solve(char** b, int rows, int* cols) { b[1][1] = 'X'; }\n"},
    {"a.java", "class Solution { public void solve(char[][] b) { b[1][1] = 'X'; } }\n"}};

TEST(a_function_may_change_its_map_in_place_in_every_language) {
    put("own/leetcode-130/one.in",
        "[[\"O\",\"X\",\"X\"],[\"X\",\"O\",\"X\"],[\"X\",\"X\",\"X\"]]\n");
    put_all(CAPTURES, COUNT_OF(CAPTURES));
    run(0, "gridfuzz solve leetcode:130 own/*/one.in > own/leetcode-130/one.ans");
    for (int i = 0; i < COUNT_OF(CAPTURES); i++)
        run(0, "gridfuzz corpus check leetcode:130 %s --corpus own", CAPTURES[i][0]);

    put("lazy.py", "class Solution:\n  def solve(self, b): pass\n");
    run(1, "gridfuzz corpus check leetcode:130 lazy.py --corpus own");
    assert_contains(last.out, "expected \"X\", got \"O\" at [1][1]");
}

TEST(a_list_whose_length_is_not_told_is_refused) {
    put("a.c", "int* solution(const char* maps[], size_t maps_len) { return 0; }\n");
    run(2, "gridfuzz fuzz programmers:154540 a.c");
    assert_contains(last.err, "does not tell how long its result is");
}

TEST(a_fixed_number_of_numbered_cases_is_always_written) {
    put("p.json", "{\"name\": \"p\", \"header\": \"{map}\", \"sides\": [2, 2], \"cases\": 3, "
                  "\"cases_end\": \"fixed\","
                  " \"case_numbers\": true, \"cells\": {\"open\": \"0\", \"wall\": \"1\"}, "
                  "\"answer\": \"reference\","
                  " \"seconds\": 1, \"memory_mb\": 64}");
    put("right.py", "for _ in range(3): print('#' + input(), (input() + input()).count('1'))\n");
    put("wrong.py",
        "for _ in range(3): print('#' + input(), min((input() + input()).count('1'), 3))\n");
    run(1, "gridfuzz fuzz p.json wrong.py --against right.py --seed 1 --no-edit --json");
    assert_string_equal(text_at("finding.input"), "1\n11\n11\n2\n11\n11\n3\n11\n11\n");
    run(1, "gridfuzz explain p.json %s wrong.py --against right.py --no-edit",
        text_at("finding.path"));
}

TEST(without_rules_a_cell_is_located_by_changing_each) {
    static const char *const cases[][2] = {
        {"print(min(text.count('.'), 1))",
         "misses a change at row 1, column 1: with '#' there the "
         "right answer goes from \"2\" to \"1\", but its own stays \"1\""},
        {"print(2 * text.count('.') - 2)",
         "by way of row 1, column 3: with '#' there the right answer "
         "stays \"2\", but its own goes from \"4\" to \"2\""}};
    put("rooms.in", "1 4\n.#..\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED char *source = text_format("text = open(0).read()\n%s\n", cases[i][0]);
        put("a.py", source);
        run(1, "gridfuzz explain cses:1192 rooms.in a.py --no-edit --json");
        assert_contains(text_at("location.text"), cases[i][1]);
    }
}

TEST(lines_after_the_right_answer_are_named_and_words_on_its_line_are_not) {
    put("room.in", "1 1\n.\n");
    run(1, "gridfuzz explain cses:1192 room.in --cmd 'read a; echo 1; echo done' --json");
    assert_contains(text_at("cause"), "after the right answer");
    run(1, "gridfuzz explain cses:1192 room.in --cmd 'read a; echo 1 2' --json");
    assert_true(json_is_null(field("cause")));
}

TEST(libfuzzer_searches_where_neither_rules_nor_a_trace_give_it_feedback) {
    static const char *const solutions[] = {"", "--cmd 'gridfuzz solve boj:1926'"};
    for (int i = 0; i < COUNT_OF(solutions); i++) {
        run(0,
            "gridfuzz fuzz boj:1926 %s --engine libfuzzer --max-side 9 --no-corpus --time 0.5 "
            "--jobs 1 --seed 1 --json",
            solutions[i]);
        assert_true(number_at("queue.added") > 0);
    }
}

/* On the smallest board, apples that are misplaced by one cell give the same answers. */
TEST(a_snake_that_never_bites_is_not_told_that_its_apples_are_misplaced) {
    run(1, "gridfuzz explain boj:3190 \"$SOURCE/corpus/boj-3190/tail-moves-first.in\" "
           "mistake:never-bites --json");
    assert_string_equal(text_at("diagnosis.name"), "never-bites");
    assert_true(json_is_null(field("diagnosis.alike")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_wrong_program_gets_the_smallest_map_and_its_mistake),
        SHELL_TEST(a_campaign_without_a_solution_compares_the_pair),
        SHELL_TEST(a_reference_of_the_user_is_checked_against_the_pair),
        SHELL_TEST(a_replay_shows_the_frames_of_the_reference),
        SHELL_TEST(an_export_answers_with_the_solver_and_checks_its_promise),
        SHELL_TEST(a_descriptor_gets_a_pair_only_for_the_inputs_that_it_was_written_for),
        SHELL_TEST(lists_and_strings_reach_a_function_in_every_language),
        SHELL_TEST(a_function_may_change_its_map_in_place_in_every_language),
        SHELL_TEST(a_list_whose_length_is_not_told_is_refused),
        SHELL_TEST(a_fixed_number_of_numbered_cases_is_always_written),
        SHELL_TEST(without_rules_a_cell_is_located_by_changing_each),
        SHELL_TEST(lines_after_the_right_answer_are_named_and_words_on_its_line_are_not),
        SHELL_TEST(libfuzzer_searches_where_neither_rules_nor_a_trace_give_it_feedback),
        SHELL_TEST(a_snake_that_never_bites_is_not_told_that_its_apples_are_misplaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
