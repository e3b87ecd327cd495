/* When a comparison of two versions may speak of a change. Every time here is made up. */
#include "bench/speed_change.h"
#include "tests/support/check.h"

/* The new version takes `usual` times as long as the old, but `odd` times in `odd_rounds`. */
static const char *verdict_on(double usual, double odd, int odd_rounds) {
    double before[CHANGE_ROUNDS];
    double after[CHANGE_ROUNDS];
    for (int round = 0; round < CHANGE_ROUNDS; round++) {
        before[round] = 1 + round; /* a machine that slows down affects both */
        after[round] = before[round] * (round < odd_rounds ? odd : usual);
    }
    return change_verdict(change_between(before, after));
}

TEST(a_steady_difference_is_a_change_despite_two_disturbed_rounds) {
    assert_string_equal(verdict_on(0.9, 5, 2), "faster");
    assert_string_equal(verdict_on(1.1, 0.2, 2), "slower");
}

TEST(a_tiny_or_unsteady_difference_is_none) {
    assert_string_equal(verdict_on(0.98, 1, 0), "no measurable change");
    assert_string_equal(verdict_on(1.02, 1, 0), "no measurable change");
    assert_string_equal(verdict_on(0.5, 1, 3), "no measurable change");
    assert_string_equal(verdict_on(2, 1, 3), "no measurable change");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_difference_is_a_change_despite_two_disturbed_rounds),
        cmocka_unit_test(a_tiny_or_unsteady_difference_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
