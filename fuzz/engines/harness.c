/* The fuzz target, for any engine that calls LLVMFuzzerTestOneInput.
 * Property: on every legal input, the subject gives the oracle's answers. */
#include "fuzz/engines/feedback.h"
#include "fuzz/engines/mutator.h"
#include "fuzz/engines/turns.h"
#include "fuzz/generate/unpack.h"
#include "fuzz/program/runner.h"
#include "fuzz/run/builtin.h"
#include "fuzz/run/trial.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"
#include "grid/parse.h"

// NOLINTNEXTLINE: the sanitizers' name. libFuzzer has its own use for it, and needs no help.
void __sanitizer_set_death_callback(void (*callback)(void)) __attribute__((weak));

/* The engines' interface has no place for a context. */
static struct {
    HarnessSettings *settings;
    Mutator mutator;
    Problem *problem;
    Referee referee;
    Subject *subject;
    Input input, turned;
    Trial trial;
    const char *text; /* of the input that is running */
    size_t size;
} harness;

static void post_failure(void) {
    HarnessSettings *settings = harness.settings;
    if (atomic_flag_test_and_set(&settings->is_posting)) return;
    snprintf(settings->failing_input, sizeof settings->failing_input, "%.*s", (int)harness.size,
             harness.text);
    settings->has_failed = true;
}

/* Trouble aborts too, since that is all that every engine notices. */
static void require_agreement(void) {
    if (harness.trial.verdict == VERDICT_AGREE) return;
    if (subject_is_sound(harness.subject, &harness.settings->trouble))
        notice("%s: %s %s", harness.subject->name, verdict_name(harness.trial.verdict),
               harness.trial.outcome.detail);
    else
        notice("gridfuzz: %s", harness.settings->trouble.text);
    post_failure();
    abort();
}

// NOLINTNEXTLINE(readability-non-const-parameter): the engines fix this signature
int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count;
    (void)words;
    HarnessSettings *settings = harness.settings = settings_of_process();
    Problem *problem = harness.problem = problem_new(&settings->format);
    if (settings->reference.cold.length) {
        harness.referee.program = runner_open(problem, &settings->reference, &settings->trouble);
        referee_begin_search(problem->referee = &harness.referee, &settings->reach);
    }
    harness.mutator = mutator_for(settings);
    harness.subject = settings->builtin[0]
                          ? builtin_open(problem, settings->builtin, &settings->trouble)
                          : runner_open(problem, &settings->launch, &settings->trouble);
    if (!harness.subject) abort();
    if (!settings->is_standalone && __sanitizer_set_death_callback && getenv("AFL_CRASH_EXITCODE"))
        __sanitizer_set_death_callback(post_failure);
    return 0;
}

static void try_program(void) {
    HarnessSettings *settings = harness.settings;
    double began = clock_now();
    trial_fails(harness.subject, &harness.input, RUN_FAST, &harness.trial);
    if (harness.trial.verdict == VERDICT_UNJUDGED) {
        settings->maps -= (uint64_t)harness.input.count;
        return;
    }
    require_agreement();
    settings->slowest_seconds =
        MAX_OF(settings->slowest_seconds, harness.trial.outcome.cpu_seconds);
    settings->peak_mb = MAX_OF(settings->peak_mb, harness.trial.outcome.peak_mb);
    if (settings->feedback == FEEDBACK_NONE) return;
    const Trace *trace = runner_trace(harness.subject);
    if (problem_has_rules(harness.problem))
        feedback_shape(&harness.subject->oracle, &harness.input, &harness.trial.expected);
    feedback_trace(trace);
    if (settings->feedback == FEEDBACK_FULL)
        climb_record(&settings->climb, trace, harness.text, harness.size, clock_now() - began);
}

/* Nothing is confirmed here: that would hide a solver's failure from the engine in a child process.
 */
static void try_builtin(void) {
    Subject *subject = harness.subject;
    trial_run(subject, &harness.input, RUN_FAST, &harness.trial);
    require_agreement();
    feedback_shape(&subject->oracle, &harness.input, &harness.trial.expected);
    if (harness.settings->is_standalone) return;
    Answers expected = harness.trial.expected;
    harness.settings->maps += (uint64_t)harness.input.count * (ORIENTATIONS - 1);
    for (int orientation = 1; orientation < ORIENTATIONS; orientation++) {
        bool is_known =
            turn_input(subject->problem->format, &harness.input, orientation, &harness.turned);
        harness.trial.expected = expected;
        (is_known ? trial_repeat : trial_run)(subject, &harness.turned, RUN_FAST, &harness.trial);
        require_agreement();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Format *format = harness.subject->problem->format;
    HarnessSettings *settings = harness.settings;
    const char *text = harness.text = (const char *)data;
    harness.size = size;
    ParseError error;
    if (settings->is_standalone)
        unpack_input(format, text, size, &harness.input);
    else if (!input_parse(format, text, size, &harness.input, &error) ||
             !size_allows_input(format, settings->cap, &harness.input) ||
             (format->promises_route && !problem_allows(format, &harness.input)))
        return 0;
    settings->runs++;
    settings->maps += (uint64_t)harness.input.count;
    harness.subject->launch ? try_program() : try_builtin();
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    return mutator_apply(&harness.mutator, (char *)data, size, max_size, seed);
}
