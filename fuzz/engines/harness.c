/* The fuzz target, for any engine that calls LLVMFuzzerTestOneInput.
 * Property: on every legal input, the subject gives the oracle's answers. */
#include "fuzz/engines/feedback.h"
#include "fuzz/engines/mutator.h"
#include "fuzz/engines/traced.h"
#include "fuzz/engines/turns.h"
#include "fuzz/generate/unpack.h"
#include "fuzz/program/runner.h"
#include "fuzz/run/builtin.h"
#include "fuzz/run/judge.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"
#include "grid/parse.h"

#include <dlfcn.h>

/* A repeatable search reads no clock. It takes a run to cost as much as this many cells, plus the
 * input's own. */
enum { RUN_CELLS = 200 };

/* On a large map the naive reference costs more than all else, so it checks only some runs. */
enum { SIMULATED_EVERY = 64 };

/* Only on an input this small is a further run much cheaper than a further execution. */
enum { TURNED_CELLS = 150 };

// NOLINTNEXTLINE: the sanitizers' name. libFuzzer has its own use for it, and needs no help.
void __sanitizer_set_death_callback(void (*callback)(void)) __attribute__((weak));

/* The harness's state is global, since the engines' interface has no place for a context. */
static struct {
    HarnessSettings *settings;
    Mutator mutator;
    Oracle oracle;
    Judge judge;
    Subject *traced; /* the twin of a built-in subject that leaves `trace`; may be NULL */
    Trace trace;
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

/* Aborts on a failure. It aborts on the rig's own trouble too, since an abort is the only thing
 * that every engine notices. */
static void require_agreement(void) {
    if (harness.trial.verdict == VERDICT_AGREE || harness.trial.verdict == VERDICT_ILLEGAL) return;
    if (judge_is_sound(&harness.judge, &harness.settings->trouble))
        notice("%s: %s %s", harness.judge.subject->name, verdict_name(harness.trial.verdict),
               harness.trial.outcome.detail);
    else
        notice("gridfuzz: %s", harness.settings->trouble.text);
    post_failure();
    abort();
}

/* An OSS-Fuzz build has no such library, and instruments the subject in its own way. */
static void open_traced(const Problem *problem, const char *name) {
    OWNED char *path = layout_helper(TRACED_LIBRARY);
    void *library = dlopen(path, RTLD_NOW);
    if (!library) return;
    TracedOpener *opener = (TracedOpener *)dlsym(library, TRACED_OPENER);
    harness.traced = opener(problem, name, &harness.trace, &(Error){0});
    if (problem_has_solver(problem) && text_starts_with(name, "solver"))
        harness.mutator.painter = (TracedPainter *)dlsym(library, TRACED_PAINTER);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the engines fix this signature
int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count;
    (void)words;
    HarnessSettings *settings = settings_of_process();
    harness.settings = settings;
    harness.mutator = mutator_for(settings);

    const Problem *problem = problem_new(&settings->format);
    Error *error = &settings->trouble;
    harness.oracle = (Oracle){{problem}, .reach = &settings->reach};
    if (settings->reference.cold.length)
        harness.oracle.reference = runner_open(problem, &settings->reference, error);
    harness.judge.oracle = &harness.oracle;
    harness.judge.subject = settings->builtin[0] ? builtin_open(problem, settings->builtin, error)
                                                 : runner_open(problem, &settings->launch, error);
    if (!harness.judge.subject) abort();
    if (settings->builtin[0]) open_traced(problem, settings->builtin);

    if (!settings->is_standalone && __sanitizer_set_death_callback && getenv("AFL_CRASH_EXITCODE"))
        __sanitizer_set_death_callback(post_failure);
    return 0;
}

static const Trace *trace_of_input(void) {
    if (harness.judge.subject->launch) return runner_trace(harness.judge.subject);
    Outcome outcome;
    trace_clear(&harness.trace);
    if (harness.traced) subject_measure(harness.traced, &harness.input, (Budget){0}, &outcome);
    return &harness.trace;
}

/* Gives the engine and the climbers their feedback on a run that passed, and that started at
 * `began`. */
static void learn(double began) {
    HarnessSettings *settings = harness.settings;
    settings->slowest_seconds = MAX_OF(settings->slowest_seconds, harness.trial.outcome.seconds);
    settings->peak_mb = MAX_OF(settings->peak_mb, harness.trial.outcome.peak_mb);
    feedback_shape(&harness.oracle.rules, &harness.input, &harness.trial.expected);
    if (settings->feedback == FEEDBACK_NONE) return;

    const Trace *trace = trace_of_input();
    double cost = settings->is_repeatable ? (double)(RUN_CELLS + input_cells(&harness.input))
                                          : clock_now() - began;
    feedback_trace(trace);
    if (settings->feedback != FEEDBACK_FULL) return;

    int marks = (int)input_marks(&settings->format, &harness.input);
    climb_record(&settings->climb, trace, &(ClimbRun){harness.text, harness.size, marks, cost});
}

static void try_orientations(void) {
    Answers expected = harness.trial.expected;
    harness.settings->maps += (uint64_t)harness.input.count * (ORIENTATIONS - 1);
    for (int orientation = 1; orientation < ORIENTATIONS; orientation++) {
        bool is_known =
            turn_input(judge_format(&harness.judge), &harness.input, orientation, &harness.turned);
        harness.trial.expected = expected;

        if (is_known)
            judge_run_again(&harness.judge, &harness.turned, (Budget){0}, &harness.trial);
        else
            judge_run(&harness.judge, &harness.turned, (Budget){0}, &harness.trial);
        require_agreement();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Format *format = judge_format(&harness.judge);
    HarnessSettings *settings = harness.settings;
    const char *text = (const char *)data;
    harness.text = text;
    harness.size = size;

    ParseError error;
    if (settings->is_standalone)
        unpack_input(format, text, size, &harness.input);
    else if (!input_parse(format, text, size, &harness.input, &error) ||
             !size_allows_input(format, settings->cap, &harness.input))
        return 0;

    /* Confirming a built-in subject would hide its failure from the engine, in a child process. */
    bool is_program = harness.judge.subject->launch;
    double began = clock_now();
    uint64_t run = settings->runs++;
    Budget budget = {.asking = run % SIMULATED_EVERY ? ASK_QUICKLY : ASK_USUALLY};
    judge_run(&harness.judge, &harness.input, budget, &harness.trial);
    if (is_program && trial_failed(&harness.trial))
        judge_confirm(&harness.judge, &harness.input, &harness.trial);

    if (harness.trial.verdict == VERDICT_UNJUDGED || harness.trial.verdict == VERDICT_ILLEGAL)
        return 0;
    settings->maps += (uint64_t)harness.input.count;
    require_agreement();

    learn(began);
    if (!is_program && !settings->is_standalone && input_cells(&harness.input) <= TURNED_CELLS)
        try_orientations();
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    return mutator_apply(&harness.mutator, (char *)data, size, max_size, seed);
}
