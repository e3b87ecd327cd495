#include "fuzz/finding/reasons.h"

#include "fuzz/finding/sibling.h"
#include "fuzz/finding/words.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* CPU seconds: for sampling a run that has no growth to go by, a small and a large one; for a run
 * under the sanitizers; for a neighbour, beyond a few times what the failing input took. */
#define SAMPLING_SECONDS 0.7
#define LONG_SAMPLING_SECONDS 3.0
#define SANITIZED_SECONDS 6.0
#define NEIGHBOUR_SECONDS 0.3

/* The diagnosis and the clues each get at least this long, whatever minimizing has left; clues get
 * no longer beside a mistake that explains everything. */
#define LEAST_SECONDS 0.5

static bool wants_sanitizers(const Finding *finding) {
    return !trial_ran_out(&finding->failure->trial) && !finding->solution->sanitize &&
           solution_can_sanitize(finding->solution);
}

static Subject *open_sanitized(const Finding *finding) {
    Solution sanitized = {finding->solution->name, .sanitize = true, .is_cold = true};
    return solution_open(finding->subject->problem, &sanitized, &(Error){0});
}

pid_t reasons_prepare(Subject *subject, const Finding *finding) {
    if (!wants_sanitizers(finding)) return 0;
    pid_t child = subject_fork(subject);
    if (child) return MAX_OF(child, 0);
    open_sanitized(finding);
    _exit(0);
}

static void add_cause(Finding *finding, const char *before, const char *words) {
    text_append(&finding->cause, "%s%s%s", finding->cause ? "; " : "", before, words);
}

static void ask_sanitizers(Finding *finding) {
    if (interrupted() || !wants_sanitizers(finding)) return;
    OWNED_SUBJECT Subject *sanitized = open_sanitized(finding);
    Outcome outcome;
    if (!sanitized) return;
    subject_limit_runs(sanitized, SANITIZED_SECONDS);
    subject_run(sanitized, &finding->failure->input, RUN_COLD, &outcome);
    if (outcome.ending != ENDED_CRASH || !outcome.line) return;
    add_cause(finding, "the sanitizers report ", outcome.detail);
    finding->line = outcome.line;
}

/* How many of the source's lines match; `*first` is the number of the first. */
static int count_lines(const char *source, const char *pattern, int *first) {
    OWNED char *text = text_copy(source);
    int count = 0, number = 1;
    for (char *rest = text, *line; (line = strsep(&rest, "\n")); number++)
        if (text_matches(line, pattern) && !text_matches(line, "^[ \t]*(#|//)") && !count++)
            *first = number;
    return count;
}

static void blame_exit_status(Finding *finding) {
    const char *source = finding->subject->source;
    OWNED char *status =
        text_match(finding->failure->trial.outcome.detail, "^exit status ([0-9]+)$");
    if (!source || !status) return;
    OWNED char *pattern = text_format("(^|[^A-Za-z])(exit|quit) *\\( *%s *\\)", status);
    int line = 0, calls = count_lines(source, pattern, &line);
    if (calls) {
        text_append(&finding->cause,
                    calls == 1 ? ", which line %d asks for"
                               : ", which line %d or one like it asks for",
                    line);
        add_cause(finding, "", "a judge takes any status but 0 for a crash");
        finding->line = calls == 1 ? line : 0;
    } else if (solution_can_sanitize(finding->solution) &&
               !text_matches(source, "exit *\\( *[^0 ]") &&
               count_lines(source, "^[ \t]*void +main *\\(", &finding->line)) {
        add_cause(finding, "",
                  "main is declared void, which leaves the status to chance: declare it int, and "
                  "return 0");
    }
}

static void find_hot_line(Subject *subject, Finding *finding, double deadline) {
    const Input *input = &finding->failure->input;
    Growth *growth = &finding->growth;
    if (clock_now() < deadline) growth_count_lines(subject, finding->solution, growth);
    if (!growth->hot.line)
        growth->hot = hot_lines_sample(subject, finding->solution, input,
                                       input_cells(input) > 100000 ? LONG_SAMPLING_SECONDS
                                                                   : SAMPLING_SECONDS);
    if (growth->hot.line) finding->line = growth->hot.line;
}

static double step_deadline(double seconds, double deadline) {
    return clock_now() + MAX_OF(LEAST_SECONDS, MIN_OF(seconds, deadline - clock_now()));
}

void reasons_find(Subject *subject, Finding *finding, pid_t builder, double seconds,
                  double deadline) {
    const Input *input = &finding->failure->input;
    const Trial *trial = &finding->failure->trial;
    free(finding->cause);
    finding->cause = words_cause(subject, trial);
    finding->line = trial->outcome.line;
    subject->deadline = step_deadline(seconds, deadline);
    finding->diagnosis = diagnose(subject, input, trial);
    if (!finding->diagnosis.mistake && !growth_is_known(&finding->growth))
        finding->sibling = sibling_solved_by(subject);
    bool is_explained = finding->diagnosis.mistake && !finding->diagnosis.is_partial;
    subject->deadline = step_deadline(is_explained ? 0 : seconds, deadline);
    subject_limit_runs(subject, NEIGHBOUR_SECONDS + (trial->verdict == VERDICT_TIMEOUT
                                                         ? 0
                                                         : 3 * trial->outcome.cpu_seconds));
    if (!growth_is_known(&finding->growth)) finding->clues = clues_find(subject, input, trial);
    subject->patience = 1;
    subject->deadline = 0;
    for (; builder && !waitpid(builder, NULL, WNOHANG); clock_sleep(0.005))
        if (subject_must_stop(subject)) kill(builder, SIGKILL);
    if (trial_ran_out(&finding->failure->trial) && !interrupted())
        find_hot_line(subject, finding, deadline);
    ask_sanitizers(finding);
    if (!finding->line) blame_exit_status(finding);
}
