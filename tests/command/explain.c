#include "tests/support/shell.h"

TEST(a_route_shows_its_path_and_its_broken_wall) {
    put("map.in", "4 2\n00\n10\n01\n10\n");
    run(0, "gridfuzz explain wallbreak map.in");
    assert_contains(last.out, "breaks the wall at row 3, column 2");
    assert_contains(last.out, "best path");
    assert_lacks(last.out, "\033");
}

TEST(a_lost_race_shows_when_the_last_route_closes) {
    put("map.in", "2 6\nS....D\nXXX*XX\n");
    run(0, "gridfuzz explain flood map.in");
    assert_says("closes at minute 1, when the water reaches row 1, column 4");
    put("map.in", "1 3\nSXD\n");
    run(0, "gridfuzz explain flood map.in");
    assert_contains(last.out, "walls alone");
}

TEST(the_failing_case_of_several_is_replayed) {
    put("map.in", "2\n1 1\n@\n3 3\n*..\n.@.\n..*\n");
    run(1, "gridfuzz explain fire map.in mistake:hazard-late --json");
    assert_int_equal(number_at("case"), 2);
    run(2, "gridfuzz explain fire map.in --case 3");
    run(2, "gridfuzz explain fire map.in --html map.in");
}

TEST(a_large_map_is_cropped_and_sampled) {
    run(0,
        "gridfuzz gen fire --family corridor --size 1000x1000 --seed 1 | gridfuzz explain fire -");
    assert_contains(last.out, "from row");
    assert_in_range(strlen(last.out), 1000, 10000);
}

TEST(json_spells_the_path_or_has_none) {
    run(0, "printf '3 3\\nDX.\\n.XS\\n...\\n' | gridfuzz explain flood - --json");
    assert_string_equal(text_at("path"), "DLLUU");
    run(0, "printf '2 3\\n..S\\nDXX\\n' | gridfuzz explain flood - --json");
    assert_string_equal(text_at("path"), "LLD");
    run(0, "printf '1 2\\n00\\n' | gridfuzz explain wallbreak - --json");
    assert_string_equal(text_at("path"), "R");
    run(0, "printf '1 3\\nSXD\\n' | gridfuzz explain flood - --json");
    assert_true(json_is_null(field("path")));
}

TEST(a_map_with_too_many_walls_for_its_breaks_is_replayed) {
    put("p.json", "{\"name\": \"p\", \"header\": \"{rows} {cols}\", \"sides\": [1, 20], "
                  "\"breaks\": 2, \"cells\": {\"open\": \".\", "
                  "\"wall\": \"#\", \"start\": \"S\", \"goal\": \"G\"}, \"goal\": \"marked\", "
                  "\"answer\": \"moves\", \"seconds\": 1, \"memory_mb\": 64}");
    run(0, "printf '1 12\\n###G###....S\\n' | gridfuzz explain p.json - --html page.html");
    assert_contains(last.out, "No route: every way needs more than 2 walls broken.");
}

TEST(a_wrong_route_may_hold_any_text) {
    static const char *const routes[][2] = {{"R→", "step 2 is '→'"},
                                            {"R\xff", "step 2 is '\\xff'"}};
    put("a.in", "1 3\nA.B\n");
    for (int i = 0; i < COUNT_OF(routes); i++) {
        run(1,
            "gridfuzz explain labyrinth a.in --cmd 'cat > /dev/null; echo YES 2 %s' --json --html "
            "a.html",
            routes[i][0]);
        assert_contains(text_at("summary"), routes[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_route_shows_its_path_and_its_broken_wall),
        SHELL_TEST(a_lost_race_shows_when_the_last_route_closes),
        SHELL_TEST(the_failing_case_of_several_is_replayed),
        SHELL_TEST(a_large_map_is_cropped_and_sampled),
        SHELL_TEST(json_spells_the_path_or_has_none),
        SHELL_TEST(a_map_with_too_many_walls_for_its_breaks_is_replayed),
        SHELL_TEST(a_wrong_route_may_hold_any_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
