/* libFuzzer and AFL++. With --family the extremes stay out, so the engine itself must do the work.
 */
#include "tests/support/shell.h"

static const char *const ENGINES[] = {"libfuzzer", "afl"};

static void assert_engine_finds(const char *arguments, const char *verdict) {
    for (int i = 0; i < COUNT_OF(ENGINES); i++) {
        run(1,
            "rm -rf findings; gridfuzz fuzz %s --engine %s --no-corpus --family noise --seed 1 "
            "--time 120 --json",
            arguments, ENGINES[i]);
        assert_string_equal(text_at("verdict"), verdict);
        assert_string_equal(text_at("found_in"), "engine");
        assert_true(number_at("tried.engine") > 1);
        assert_no_process_left();
    }
}

TEST(each_engine_finds_a_mistake_of_each_problem) {
    assert_engine_finds("flood mistake:sources-in-turn", "wrong-answer");
    assert_engine_finds("fire mistake:stale-answer --jobs 1", "wrong-answer");
    assert_engine_finds("wallbreak mistake:shared-visited", "wrong-answer");
    assert_int_equal(number_at("finding.cells"), 8);
}

TEST(each_engine_fuzzes_an_unmodified_program) {
    assert_engine_finds("flood \"$PROGRAMS/wrong/flood-last-source.c\" --jobs 1", "wrong-answer");
    assert_string_equal(text_at("finding.diagnosis.name"), "last-source-only");
}

TEST(libfuzzer_searches_without_any_trace_of_the_subject) {
    run(1, "GRIDFUZZ_FEEDBACK=none gridfuzz fuzz flood mistake:sources-in-turn --engine libfuzzer "
           "--no-corpus --family noise --seed 1 --time 120 --json");
    assert_string_equal(text_at("found_in"), "engine");
}

TEST(a_failing_corpus_case_is_not_skipped) {
    run(1, "gridfuzz fuzz fire mistake:start-on-border --engine afl --json");
    assert_string_equal(text_at("found_in"), "corpus");
}

TEST(each_engine_passes_right_subjects_and_resumes) {
    static const char *const subjects[] = {"solver:all", "\"$PROGRAMS/right/wallbreak.cpp\""};
    for (int i = 0; i < COUNT_OF(ENGINES); i++)
        for (int round = 0; round < 3; round++) {
            run(0,
                "gridfuzz fuzz wallbreak %s --engine %s --max-side 70 --no-corpus --time 0.5 "
                "--jobs 1 --json "
                "--out out%d",
                subjects[round / 2], ENGINES[i], i);
            assert_true(number_at("tried.engine") > 0);
            assert_int_equal(json_is_true(field("resumed")), round == 1);
            run(0, "ls");
            assert_lacks(last.out, "gridfuzz-");
        }
}

TEST(no_engine_outlives_an_interrupt_or_a_kill) {
    for (int i = 0; i < 2 * COUNT_OF(ENGINES); i++) {
        run(i % 2 ? 137 : 130,
            "rm -rf findings; gridfuzz fuzz flood --engine %s --time 300 &"
            "until find findings -path '*/queue-*/*' -type f | grep .; do sleep .05; done;"
            "kill -%s $!; wait $!",
            ENGINES[i / 2], i % 2 ? "KILL" : "INT");
        assert_no_process_left();
    }
}

TEST(a_missing_engine_names_its_package) {
    run(2, "PATH=$BUILD gridfuzz fuzz flood --engine afl");
    assert_contains(last.err, "apt-get install afl++");
}

/* This harness leaves its file as a stop in the middle of writing would. */
TEST(a_failure_stands_though_the_engines_file_is_empty) {
    put("harness", "#!/bin/sh\n: > failures/crash-0; mkdir -p lost\nexec "
                   "\"$BUILD/libexec/gridfuzz/harness-libfuzzer\" \"$@\" -artifact_prefix=lost/\n");
    run(1, "cp -R \"$BUILD\"/{gridfuzz,libexec,share} . && cat harness > "
           "libexec/gridfuzz/harness-libfuzzer && "
           "./gridfuzz fuzz flood mistake:hazard-late --engine libfuzzer --no-corpus --family "
           "noise --seed 1 --time 120 --json");
    assert_string_equal(text_at("found_in"), "engine");
}

/* Such a harness is not the one that was built, so it is put in a copy of the installation. */
TEST(an_engines_failure_that_does_not_replay_and_its_trouble_accuse_nobody) {
    put("flaky.c", "#include <stdlib.h>\n#include <unistd.h>\nint LLVMFuzzerTestOneInput(const "
                   "char *data, long size) { if (size > 40) abort(); return 0; }\n");
    run(2, "cp -R \"$BUILD\"/{gridfuzz,libexec,share} . && afl-clang-fast -fsanitize=fuzzer "
           "flaky.c -o libexec/gridfuzz/harness-afl >&2 &&"
           "./gridfuzz fuzz flood --engine afl --no-corpus --time 100");
    assert_contains(last.err, "a failure that a replay does not show");
    put("a.py", "import subprocess, sys, os\nif os.getenv('GRIDFUZZ_SETTINGS'): sys.exit('No "
                "module named gone')\nsubprocess.run('gridfuzz-flood')\n");
    for (int i = 0; i < COUNT_OF(ENGINES); i++) {
        run(2, "gridfuzz fuzz flood a.py --engine %s --no-corpus --family noise --time 100",
            ENGINES[i]);
        assert_contains(last.err, "cannot run a.py:\nNo module named gone");
    }
}

TEST(shards_under_gnu_parallel_add_up_to_the_whole) {
    static const char search[] = "gridfuzz fuzz fire --engine exhaustive --max-cells 10 --json";
    run(0, "%s", search);
    assert_true(json_is_true(field("exhausted")));
    long whole = number_at("maps");
    assert_int_equal(whole, 1051690); /* the sum of shapes(n) * n * 3^(n - 1) */
    run(0, "HOME=$PWD parallel %s --jobs 1 --shard {}/4 '>' {}.json ::: 1 2 3 4", search);
    for (int shard = 1; shard <= 4; shard++) {
        run(0, "cat %d.json", shard);
        assert_true(number_at("maps") > 0);
        assert_int_equal(number_at("passes_up_to_cells"), 0);
        whole -= number_at("maps");
    }
    assert_int_equal(whole, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_engine_finds_a_mistake_of_each_problem),
        SHELL_TEST(each_engine_fuzzes_an_unmodified_program),
        SHELL_TEST(libfuzzer_searches_without_any_trace_of_the_subject),
        SHELL_TEST(a_failing_corpus_case_is_not_skipped),
        SHELL_TEST(each_engine_passes_right_subjects_and_resumes),
        SHELL_TEST(no_engine_outlives_an_interrupt_or_a_kill),
        SHELL_TEST(a_missing_engine_names_its_package),
        SHELL_TEST(a_failure_stands_though_the_engines_file_is_empty),
        SHELL_TEST(an_engines_failure_that_does_not_replay_and_its_trouble_accuse_nobody),
        SHELL_TEST(shards_under_gnu_parallel_add_up_to_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
