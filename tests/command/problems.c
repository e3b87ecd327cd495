/* Descriptors, the siblings, routes as answers, and --against. */
#include "tests/support/shell.h"

#define OWN "\"$PROGRAMS\"/own-problems/"
#define DESCRIPTOR                                                                                 \
    "{\"name\": \"mine\", \"header\": \"{rows} {cols}\", \"sides\": [1, 30], \"cells\": "          \
    "{\"open\": \"-\", \"wall\": \"W\"}, \"goal\": \"last-cell\", \"answer\": \"moves\", "         \
    "\"seconds\": 1, \"memory_mb\": 64}"

static void write_descriptor(const char *changes) {
    json_t *descriptor = json_loads(DESCRIPTOR, 0, NULL);
    json_t *changed = json_loads(changes, 0, NULL);
    assert_int_equal(json_object_update_new(descriptor, changed), 0);
    assert_int_equal(json_dump_file(descriptor, "mine.json", 0), 0);
    json_decref(descriptor);
}

TEST(a_bad_descriptor_names_the_key_and_the_cause) {
    static const char *const faults[][2] = {
        {"{\"side\": 3}", "\"side\": unknown key"},
        {"{\"name\": \"../x\"}", "\"name\": a name has"},
        {"{\"sides\": [5, 2]}", "\"sides\": expected a whole number from 5"},
        {"{\"header\": \"{rows}\"}", "\"header\": it must hold"},
        {"{\"goal\": \"marked\"}", "\"goal\": it is \"marked\" if"},
        {"{\"breaks\": \"k\"}", "\"breaks\": \"k\" is not a name"},
        {"{\"others\": {\"2\": [1, 1]}}", "\"others\": further symbols need"},
        {"{\"sides\": [1, 1000], \"breaks\": 500}", "\"sides\": the largest map has"},
        {"{\"answer\": \"any-route\", \"no_route\": \"YES\"}",
         "\"no_route\": an answer with a route"},
        {"{\"answer\": \"reachable\", \"no_route\": \"YES\"}",
         "\"no_route\": an answer with a route"},
        {"{\"moves\": [\"bishop\"]}", "\"moves\": "},
        {"{\"examples\": [{\"input\": \"1 2\\n--\", \"output\": \"2\"}]}",
         "\"examples\": number 1: its output is \"2\", but the rules give \"1\""},
        {"{\"examples\": [{\"input\": \"1 2\\n-W\", \"output\": \"-1\"}]}", "its input:2"},
        {"{\"cells\": {\"open\": \".\", \"wall\": \".\"}}", "'.' stands for two things"},
        {"{\"breaks\": 1, \"cells\": {\"open\": \".\", \"wall\": \"#\", \"source\": \"*\"}}",
         "\"breaks\": walls that break"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        write_descriptor(faults[i][0]);
        run(2, "gridfuzz gen mine.json");
        assert_contains(last.err, faults[i][1]);
    }
    put("mine.json", "{\n\"name\" 1}");
    run(2, "gridfuzz gen mine.json");
    assert_contains(last.err, "mine.json:2:");
}

TEST(every_command_follows_from_a_descriptor) {
    static const char *const kinds[] = {
        "{\"breaks\": 3, \"spaced\": true, \"sides\": [2, 20], \"no_route\": null}",
        "{\"cases\": 5, \"prefix\": \"Case #{case}: \", \"no_route\": \"no way\", \"header\": "
        "\"{cols}\\n{rows}\", \"goal\": \"border\", \"cells\": {\"open\": \"-\", \"wall\": \"W\", "
        "\"start\": \"s\", \"source\": \"!\"}}",
        ("{\"answer\": \"shortest-route\", \"cells\": {\"open\": \"-\", \"wall\": \"W\", "
         "\"source\": \"!\"}}")};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        write_descriptor(kinds[i]);
        run(0, "rm -rf corpus findings set; mkdir -p corpus/mine; cp mine.json "
               "corpus/mine/problem.json; gridfuzz problems | grep ^mine");
        run(0, "gridfuzz fuzz mine --time 0.3 --seed 1 --jobs 1");
        run(1, "gridfuzz fuzz mine.json mistake:forward-only --seed 1 --json");
        put("found.in", text_at("finding.input"));
        run(1, "gridfuzz explain mine found.in mistake:forward-only --html page.html");
        run(0, "gridfuzz corpus add mine found.in --name found && gridfuzz corpus export mine set");
        run(42, "cc set/input_validators/validate.c -o validate && ./validate < found.in");
        run(43, "sed '$s/$/ /' found.in | ./validate");
    }
}

TEST(each_siblings_corpus_catches_every_mistake_and_passes_its_solver) {
    static const char *const aliases[] = {"fire3", "11624", "1194", "1193", "14442", "2178"};
    for (int i = 0; i < COUNT_OF(aliases); i++)
        run(0,
            "gridfuzz corpus score %s && gridfuzz fuzz %s solver:all --max-side 150 --time 0.5 "
            "--seed 1 --jobs 1",
            aliases[i], aliases[i]);
}

TEST(any_legal_route_passes_and_a_wrong_one_is_told_exactly) {
    static const char *const routes[][2] = {
        {"YES 2 LL", NULL},
        {"YES 4 LRLL", NULL},
        {"YES 1 U", "step 1 enters row 1, column 3, which is a wall"},
        {"YES 2 RR", "step 2 enters row 2, column 5, which a monster reaches at step 2"},
        {"YES 1 L", "the route ends at row 2, column 2, not on the border"},
        {"YES 3 LL", "said to have 3 steps, but has 2 letters"}};
    put("a.in", "3 7\n#######\n..A...M\n#######\n");
    for (int i = 0; i < COUNT_OF(routes); i++) {
        run(routes[i][1] != NULL, "gridfuzz explain monsters a.in --cmd 'echo %s'", routes[i][0]);
        if (routes[i][1]) assert_contains(last.out, routes[i][1]);
    }
    run(1, "echo '1 3 A.B' | tr ' ' '\\n' | sed '1{N;s/\\n/ /}' | gridfuzz explain labyrinth - "
           "--cmd 'echo YES 4 RLRR'");
}

TEST(a_brute_force_opens_a_problem_with_unknown_rules) {
    run(2, "gridfuzz fuzz " OWN "night.json " OWN "night.py");
    assert_contains(last.err, "--against");
    run(1, "gridfuzz fuzz " OWN "night.json " OWN "night.py --against " OWN
           "night-brute.py --seed 1 --time 40 --jobs 1 --max-side 12 --no-edit --json");
    assert_string_equal(text_at("finding.expected"), "5\n");
    run(1, "gridfuzz fuzz " OWN "sword.json " OWN "sword.py --against " OWN
           "sword-brute.py --seed 1 --time 40 --jobs 1 --max-side 12 --no-edit --json");
    assert_int_equal(number_at("finding.cells"), 9);
    assert_contains(text_at("finding.input"), "3 3 4\n");
}

TEST(a_references_trouble_is_never_the_solutions) {
    put("frail.py", "import subprocess, sys\ntext = sys.stdin.read()\nassert len(text) < 200\n"
                    "subprocess.run('gridfuzz-flood', input=text, text=True)\n");
    run(0, "gridfuzz gen flood --size 20x20 --seed 1 | gridfuzz corpus add flood - --name a "
           "--corpus mine >&2;"
           "gridfuzz fuzz flood \"$PROGRAMS/right/flood.c\" --against frail.py --corpus mine "
           "--time 0.5 --seed 1 --jobs 1");
    assert_contains(last.out, "frail.py");
    assert_contains(last.out, "inputs of up to");
    run(2, "gridfuzz fuzz flood \"$PROGRAMS/right/flood.c\" --against "
           "\"$PROGRAMS/wrong/flood-last-source.c\" --seed 1");
    assert_contains(last.err, "flood-last-source.c");
}

TEST(a_brute_force_that_tries_every_path_gives_the_smallest_map) {
    run(1, "gridfuzz fuzz " OWN "paths.json " OWN "one-short.py --against " OWN
           "every-path.py --seed 1 --jobs 1 --no-edit --json");
    assert_string_equal(text_at("finding.input"), "1 1\n-\n");
    assert_string_equal(text_at("finding.expected"), "1\n");
}

TEST(a_solution_to_a_sibling_is_noticed) {
    run(1, "gridfuzz fuzz fire --cmd 'gridfuzz solve 4179' --seed 1 --jobs 1 --json");
    assert_string_equal(text_at("finding.other_problem"), "mazefire (4179, fire3)");
}

TEST(a_descriptors_name_may_be_in_capitals) {
    write_descriptor("{}");
    run(0, "mkdir -p corpus/mine; cp mine.json corpus/mine/Problem.JSON; mv mine.json MINE.JSON;"
           "gridfuzz gen mine && gridfuzz gen MINE.JSON");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_bad_descriptor_names_the_key_and_the_cause),
        SHELL_TEST(every_command_follows_from_a_descriptor),
        SHELL_TEST(each_siblings_corpus_catches_every_mistake_and_passes_its_solver),
        SHELL_TEST(any_legal_route_passes_and_a_wrong_one_is_told_exactly),
        SHELL_TEST(a_brute_force_opens_a_problem_with_unknown_rules),
        SHELL_TEST(a_references_trouble_is_never_the_solutions),
        SHELL_TEST(a_brute_force_that_tries_every_path_gives_the_smallest_map),
        SHELL_TEST(a_solution_to_a_sibling_is_noticed),
        SHELL_TEST(a_descriptors_name_may_be_in_capitals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
