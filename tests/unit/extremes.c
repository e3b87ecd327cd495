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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_equals_the_oracle_on_the_extremes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
