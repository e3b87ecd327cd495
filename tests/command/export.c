#include "tests/support/maps.h"
#include "tests/support/shell.h"

TEST(an_export_is_valid_answered_and_catches_every_mistake) {
    FOR_RANKED_PROBLEM(problem) {
        const char *name = problem->format->name;
        run(0, "rm -rf out; gridfuzz corpus export %s out", name);
        run(0, "grep ^name: out/problem.yaml && gcc -Wall -Werror -O2 out/input_validators/*.c -o "
               "valid");
        run(0,
            "for f in out/data/{sample,secret}/*.in; do ./valid < $f; [ $? = 42 ] &&"
            " gridfuzz-%s < $f | cmp - ${f%%.in}.ans || exit; done",
            name);
        run(0, "gridfuzz corpus score %s out", name);
    }
}

TEST(the_validator_is_strict) {
    static const char *const inputs[] = {"1 2\\nSD",       "1 2\\r\\nSD\\r\\n", "1  2\\nSD\\n",
                                         "01 2\\nSD\\n",   "1 2\\nSD \\n",      "1 2\\nSD\\n\\n",
                                         "1 2\\nSS\\n",    "1 2\\nS.\\n",       "1 3\\nS#D\\n",
                                         "1 3\\nS\\0D\\n", "51 1\\n",           ""};
    run(42, "gridfuzz corpus export flood out && gcc out/input_validators/*.c -o valid &&"
            "printf '1 2\\nSD\\n' | ./valid");
    for (int i = 0; i < COUNT_OF(inputs); i++)
        run(43, "printf '%s' > map.in; ./valid < map.in", inputs[i]);
}

TEST(exports_are_reproducible_and_spare_other_folders) {
    run(0, "for d in a b b; do gridfuzz corpus export flood $d; done; diff -r a b");
    run(2, "mkdir mine; touch mine/notes; gridfuzz corpus export flood mine");
    assert_contains(last.err, "not empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_export_is_valid_answered_and_catches_every_mistake),
        SHELL_TEST(the_validator_is_strict),
        SHELL_TEST(exports_are_reproducible_and_spare_other_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
