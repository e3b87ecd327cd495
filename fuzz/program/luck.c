#include "fuzz/program/luck.h"

#include "fuzz/program/runner.h"
#include "fuzz/support/policy.h"

#include <string.h>

/* The byte that each luck test fills memory with. A number made of the first is negative, and one
 * made of the second is positive. Neither is the code of a usual symbol, and programs seldom store
 * either. */
static const int GARBAGE[LUCK_TESTS] = {0xfe, 0x7d};

/* Only the program's answer and its own crashes count, so nothing else may stop it. */
static const char GO_ON[] =
    "halt_on_error=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
    "detect_stack_use_after_return=0:allocator_may_return_null=1:print_legend=0:redzone=64:"
    "max_malloc_fill_size=2147483647";

/* A luck test needs more stack and memory than the program, and the sanitizer can fail itself. */
static const char OUT_OF_ROOM[] = "stack-overflow|out.of.memory|failed to allocate|bad_alloc|"
                                  "allocation-size-too-big|CHECK failed";

static void set_garbage(Launch *launch, int garbage, bool names_lines) {
    OWNED char *options =
        text_format("%s:malloc_fill_byte=%d:symbolize=%d", GO_ON, garbage, names_lines);
    launch_expect_sanitizers(launch, options);
    words_add(&launch->environment, "UBSAN_OPTIONS=print_stacktrace=%d", names_lines);
    words_add(&launch->environment, "GRIDFUZZ_GARBAGE=%d", garbage);
}

static Launch generous_launch(const Subject *built) {
    enum { MEMORY_FACTOR = 6, SANITIZERS_MB = 512 };
    Launch launch = *built->launch;
    Limits *limits = &launch.limits;
    limits->seconds = LUCK_RUN_SECONDS;
    limits->wall_seconds = LUCK_RUN_SECONDS;
    limits->memory_mb = MEMORY_FACTOR * limits->memory_mb + SANITIZERS_MB;
    snprintf(launch.symptoms.out_of_memory, sizeof launch.symptoms.out_of_memory, "%s",
             OUT_OF_ROOM);
    return launch;
}

/* Without garbage, the test ends before the program begins. If even that fails, the sanitizers do
 * not work here, and every run would look like the program's crash. */
static bool check_start(Subject *built, Error *error) {
    Outcome outcome;
    subject_measure(built, &(Input){0}, (Budget){RUN_COLD}, &outcome);
    if (outcome.ending == ENDED_NORMALLY) return true;
    return error_set(error, "the sanitizers cannot start: %s", outcome.detail);
}

bool luck_prepare(Subject *subject, const Solution *solution, Error *error) {
    error->text[0] = '\0';
    if (subject->luck_tests[0]) return true;
    if (!solution || !subject->launch || !solution_can_sanitize(solution)) return false;

    Solution varied = solution_variant(subject, solution, (BuildVariant){.tests_luck = true});
    OWNED_SUBJECT Subject *built = solution_open(subject->problem, &varied, error);
    if (!built || !check_start(built, error)) return false;

    for (int i = 0; i < LUCK_TESTS; i++) {
        Launch launch = generous_launch(built);
        set_garbage(&launch, GARBAGE[i], false);
        subject->luck_tests[i] = runner_open(subject->problem, &launch, error);
        if (!subject->luck_tests[i]) return false;
        runner_serve_only(subject->luck_tests[i]);
    }
    return true;
}

Subject *luck_open_telling(const Subject *test, int zeros) {
    static const char setting[] = "GRIDFUZZ_GARBAGE=";
    Launch launch = *test->launch;
    FOR_EACH_WORD(word, &test->launch->environment) {
        if (text_starts_with(word, setting))
            set_garbage(&launch, (int)strtol(word + strlen(setting), NULL, 10), true);
    }
    words_add(&launch.environment, "GRIDFUZZ_ZEROS=%d", zeros);
    return runner_open(test->problem, &launch, &(Error){0});
}

bool luck_judge_fails(Judge *judge, const Solution *solution, const Input *input, Trial *trial) {
    Budget budget = {RUN_COLD, .asking = ASK_IN_FULL};
    budget.tests_luck = judge->subject->luck_tests[0];
    if (judge_fails(judge, input, budget, trial)) return true;

    /* The tests take seconds to build, which a program that fails anyway does not wait for. */
    if (budget.tests_luck || trial->verdict != VERDICT_AGREE) return false;
    budget.tests_luck = luck_prepare(judge->subject, solution, &(Error){0});
    return budget.tests_luck && judge_fails(judge, input, budget, trial);
}
