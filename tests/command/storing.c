/* A corpus stays whole when adding to it is killed, raced or refused. These tests need the plain
 * build: the sanitized one is still starting up when the kills come. */
#include "fuzz/generate/rng.h"
#include "tests/support/shell.h"

#define ADD "gridfuzz corpus add flood "

TEST(kills_leave_the_corpus_whole) {
    Rng rng = rng_for(1, 0);
    run(0, "gridfuzz gen flood --seed 0 | " ADD "- --name first --corpus mine");
    for (int i = 1; i <= 200; i++)
        run(0,
            "gridfuzz gen flood --size 9x9 --seed %d > map.in; timeout -s KILL 0.%05d " ADD
            "map.in --name n%d --corpus mine; [[ $? == @(0|137) ]]",
            i, rng_between(&rng, 20, 900), i);
    run(0, "gridfuzz corpus check --corpus mine");
    run(0, "gridfuzz gen flood --seed 999 | " ADD "- --name last --corpus mine; ls -A mine/flood");
    assert_lacks(last.out, ".tmp");
}

TEST(of_two_adds_at_once_under_one_name_one_wins) {
    for (int i = 0; i < 20; i++) {
        run(0,
            "for seed in %d %d; do (gridfuzz gen flood --size 9x9 --seed $seed | " ADD
            "- --name n%d --corpus mine >&2; echo $?) & done | sort",
            2 * i, 2 * i + 1, i);
        assert_string_equal(last.out, "0\n2\n");
    }
    run(0, "gridfuzz corpus check --corpus mine --json");
    assert_int_equal(number_at("passed"), 20);
}

TEST(a_write_that_fails_leaves_nothing_behind) {
    run(2,
        "gridfuzz gen flood --size 50x50 --seed 1 > map.in; ulimit -f 1; " ADD "map.in --name big");
    assert_contains(last.err, "cannot write corpus/flood/big.in");
    run(0, "ls -A corpus/flood");
    assert_string_equal(last.out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(kills_leave_the_corpus_whole),
        SHELL_TEST(of_two_adds_at_once_under_one_name_one_wins),
        SHELL_TEST(a_write_that_fails_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
