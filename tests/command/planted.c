/* Faults planted in a copy of the solver go through all three jobs. */
#include "tests/support/shell.h"

#define RIG "built/gridfuzz "

/* An installation with the programs of tests/planted.cmake. */
static void install_planted(void) {
    run(0,
        "mkdir built; cp -R \"$BUILD\"/{libexec,share,tests/planted/gridfuzz} built && "
        "cp \"$BUILD\"/tests/planted/{answer-sanitized,harness-libfuzzer} built/libexec/gridfuzz");
}

/* `report` holds a finding. Its commands reproduce it, and keep it as a case that fails until
 * mended. */
static void assert_jobs_connect(const char *problem, const char *verdict) {
    run(1, "eval \"$(sed -n 's/  see why //p' report) --json\"");
    assert_string_equal(text_at("verdict"), verdict);
    run(0,
        RIG
        "minimize %s $(sed -n 's/.* corpus add %s \\(.*\\) --name.*/\\1/p' report) --time 1 --json",
        problem, problem);
    assert_string_equal(text_at("verdict"), verdict);
    run(0, "rm -rf mine; eval \"$(sed -n 's/  keep it //p' report) --corpus mine\"");
    run(1, RIG "corpus check --corpus mine --json");
    assert_string_equal(text_at("verdict"), verdict);
    run(1, RIG "fuzz %s --time 1 --json", problem);
    assert_string_equal(text_at("found_in"), "findings");
    run(0, "gridfuzz corpus check --corpus mine");
}

TEST(a_wrong_answer_goes_through_every_job) {
    install_planted();
    run(1, RIG "fuzz flood --no-corpus --seed 1 --time 60 > report; status=$?; cat "
               "report; exit $status");
    assert_contains(last.out, "expected 8, got 9");
    assert_contains(last.out, "wrong on solver:rows");
    assert_lacks(last.out, "solver:default");
    assert_jobs_connect("flood", "wrong-answer");
}

TEST(a_memory_error_goes_through_every_job) {
    install_planted();
    run(0, RIG "fuzz fire --no-corpus --max-side 64 --seed 1 --time 0.5");
    run(1, "rm -r findings; " RIG "fuzz fire --engine libfuzzer --no-corpus --family noise --seed "
           "1 --time 20 > report; status=$?; cat report; exit $status");
    assert_contains(last.out, "solvers/race_rows.c:");
    run(1, RIG "explain fire $(ls findings/fire/*.in | head -1) solver:rows --sanitize");
    run(0, "ln -s built/libexec/gridfuzz/harness-libfuzzer fire_fuzzer; ./fire_fuzzer -seed=1 "
           "-runs=1000000 -len_control=0 -max_len=5000;" RIG "minimize fire crash-* --time 1");
    assert_contains(last.err, "solvers/race_rows.c:");
    assert_jobs_connect("fire", "crash");
}

TEST(a_solver_that_relies_on_what_its_memory_held_is_caught) {
    install_planted();
    run(1, RIG "fuzz wallbreak --engine random --no-corpus --max-side 8 --seed 1 --time 20 --json");
    assert_string_equal(text_at("verdict"), "wrong-answer");
}

TEST(plain_afl_finds_a_planted_fault_with_the_oss_fuzz_harness) {
    run(0, "mkdir copy; cp -R "
           "\"$SOURCE\"/{CMakeLists.txt,cmake,grid,reference,solvers,fuzz,corpus} copy;"
           "sed -i 's/return tick + 1;/return tick + 1 + (tick == 7);/' copy/solvers/race_rows.c"
           "; export AFL_DONT_OPTIMIZE=1 AFL_QUIET=1 CC=afl-clang-fast CXX=afl-clang-fast++ "
           "LIB_FUZZING_ENGINE=-fsanitize=fuzzer;"
           "cmake -S copy -B built -DCMAKE_BUILD_TYPE=None && cmake --build built --parallel 2 "
           "--target harness-flood && test -s built/harness-flood_seed_corpus.zip");
    run(0, "mkdir seeds; echo x > seeds/x; AFL_NO_UI=1 AFL_SKIP_CPUFREQ=1 AFL_NO_AFFINITY=1 "
           "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1 AFL_BENCH_UNTIL_CRASH=1 afl-fuzz -s 1 -V 100 "
           "-i seeds -o out -- built/harness-flood;"
           "ls out/default/crashes/id*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_wrong_answer_goes_through_every_job),
        SHELL_TEST(a_memory_error_goes_through_every_job),
        SHELL_TEST(a_solver_that_relies_on_what_its_memory_held_is_caught),
        SHELL_TEST(plain_afl_finds_a_planted_fault_with_the_oss_fuzz_harness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
