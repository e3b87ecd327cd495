/* The fuzz target, for any engine that calls LLVMFuzzerTestOneInput.
 * Property: on every legal input, the subject gives the oracle's answers. */
#include "fuzz/engines/feedback.h"
#include "fuzz/engines/mutator.h"
#include "fuzz/engines/settings.h"
#include "fuzz/program/runner.h"
#include "fuzz/run/trial.h"
#include "fuzz/support/text.h"
#include "grid/parse.h"

static Subject *subject;
static Input input;
static Trial trial;

/* Lets the rig minimize a failure that only the sanitizers in this build can see. */
static void answer_standard_input(void) {
    problem_read_input(subject->problem, "-", &input);
    subject_run(subject, &input, RUN_FAST, &trial.outcome);
    OWNED char *output = trial_output(subject->problem->format, &trial);
    fputs(output, stdout);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the engines fix this signature
int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count;
    (void)words;
    const HarnessSettings *settings = settings_current();
    const Problem *problem = problem_named(settings->problem);
    subject = settings->builtin[0] ? subject_open_builtin(problem, settings->builtin)
                                   : runner_open(problem, &settings->launch);
    if (!getenv(ANSWER_VARIABLE)) return 0;
    answer_standard_input();
    exit(0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Format *format = subject->problem->format;
    HarnessSettings *settings = settings_current();
    ParseError error;
    if (!input_parse(format, (const char *)data, size, &input, &error) ||
        !size_allows_input(format, settings->cap, &input))
        return 0;
    settings->runs++;
    settings->maps += (uint64_t)input.count;
    /* Confirming would hide a solver's failure from the engine in a child process. */
    trial_run(subject, &input, RUN_FAST, &trial);
    if (trial.verdict != VERDICT_AGREE &&
        (!subject->launch || trial_confirm(subject, &input, &trial))) {
        fprintf(stderr, "%s: %s\n", subject->name, verdict_name(trial.verdict));
        abort();
    }
    feedback_shape(format, &input);
    if (subject->launch) feedback_coverage(runner_coverage(subject));
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    return mutator_apply((char *)data, size, max_size, seed);
}
