#include "fuzz/generate/extremes.h"
#include "tests/support/maps.h"

TEST(every_path_equals_the_oracle_on_the_extremes) {
    static Input input;
    FOR_RANKED_PROBLEM(problem) {
        OWNED_JUDGE Judge judge = the_builtin(problem, "solver:all");
        for (int i = 0; i < extremes_count(problem->format); i++) {
            extremes_build(problem->format, (SizeCap){0}, i, &input);
            assert_agrees(&judge, &input);
        }
    }
}

TEST(some_extreme_falls_through_every_value_that_a_map_may_hold) {
    const Format *format = the_problem("boj-1520")->format;
    OWNED_INPUT Input input = {0};
    int greatest_fall = 0;
    for (int i = 0; i < extremes_count(format); i++) {
        const char *name = extremes_build(format, (SizeCap){0}, i, &input);
        if (text_starts_with(name, "falling-"))
            greatest_fall = MAX_OF(greatest_fall, input.maps->values[0]);
    }
    assert_int_equal(greatest_fall, format->values.most);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_equals_the_oracle_on_the_extremes),
        cmocka_unit_test(some_extreme_falls_through_every_value_that_a_map_may_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
