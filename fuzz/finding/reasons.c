#include "fuzz/finding/reasons.h"

#include "fuzz/finding/sibling.h"
#include "fuzz/finding/words.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* CPU seconds: for sampling a run that has no growth to go by, a small and a large one; for a run
 * under the sanitizers; for a neighbour, beyond a few
 * times what the failing input took. */
#define SAMPLING_SECONDS 0.7
#define LONG_SAMPLING_SECONDS 3.0
#define SANITIZED_SECONDS 6.0
#define NEIGHBOUR_SECONDS 0.3

/* How long a user waits for a small map before it is shown ahead of the report. */
#define PATIENCE_SECONDS 0.5

/* Clues get at least this long, whatever minimizing and the diagnosis have left; and no longer
 * beside a mistake that explains everything. */
#define CLUE_SECONDS 0.5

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

/* So that nobody waits for the reasons to learn the map. */
static void announce(const Finding *finding) {
    enum { SHOWN_CELLS = 100 };
    const Format *format = finding->subject->problem->format;
    const Failure *failure = finding->failure;
    OWNED char *difference = words_difference(format, &failure->trial);
    OWNED char *map = input_cells(&failure->input) <= SHOWN_CELLS
                          ? input_text(format, &failure->input)
                          : text_copy("");
    notice("%s%s on %s: %s; looking for the reason", map, verdict_words(failure->trial.verdict),
           input_size_text(&failure->input).text, difference);
}

void reasons_find(Subject *subject, Finding *finding, pid_t builder, double seconds,
                  double deadline) {
    bool is_announced = finding->minimizing_seconds > PATIENCE_SECONDS;
    if (is_announced) announce(finding);
    const Input *input = &finding->failure->input;
    const Trial *trial = &finding->failure->trial;
    free(finding->cause);
    finding->cause = words_cause(subject, trial);
    finding->line = trial->outcome.line;
    subject->deadline = MIN_OF(deadline, clock_now() + seconds);
    finding->diagnosis = diagnose(subject, input, trial);
    if (!finding->diagnosis.mistake && !finding->growth.count)
        finding->sibling = sibling_solved_by(subject);
    bool is_explained = finding->diagnosis.mistake && !finding->diagnosis.is_partial;
    subject->deadline =
        clock_now() +
        MAX_OF(CLUE_SECONDS, is_explained ? 0 : MIN_OF(seconds, deadline - clock_now()));
    subject_limit_runs(subject, NEIGHBOUR_SECONDS + (trial->verdict == VERDICT_TIMEOUT
                                                         ? 0
                                                         : 3 * trial->outcome.cpu_seconds));
    if (!finding->growth.count) finding->clues = clues_find(subject, input, trial);
    subject->patience = 1;
    subject->deadline = 0;
    if (builder && waitpid(builder, NULL, WNOHANG) != builder) {
        if (!is_announced) announce(finding);
        if (interrupted()) kill(builder, SIGKILL);
        waitpid(builder, NULL, 0);
    }
    if (trial_ran_out(&finding->failure->trial) && !interrupted())
        find_hot_line(subject, finding, deadline);
    ask_sanitizers(finding);
    if (!finding->line) blame_exit_status(finding);
}
