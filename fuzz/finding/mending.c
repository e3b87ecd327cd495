#include "fuzz/finding/mending.h"

#include "fuzz/program/warning.h"
#include "fuzz/support/policy.h"

#include <string.h>

MendBudget mending_usual_budget(const Finding *finding, double deadline, int jobs) {
    double share = finding->diagnosis.count ? BRIEF_EDIT_SHARE : 1;
    return (MendBudget){time_share(deadline, EDIT_SHARE, share * EDIT_SECONDS),
                        time_share(deadline, 1, share * (EDIT_SECONDS + PROOF_SECONDS)), jobs};
}

/* A source with how often each of its lines has run. */
typedef struct {
    const char *source;
    const FileCounts *counts;
} Counted;

static size_t indent_of(const char *source, int number) {
    for (int line = 1; line < number; line++) {
        const char *end = strchr(source, '\n');
        if (!end) break;
        source = end + 1;
    }
    return strspn(source, " \t");
}

/* A statement without effect has no code, and so no count. The next line of its block stands in for
 * it, or else the line before it. */
static bool has_run(const void *context, int number) {
    const Counted *counted = context;
    const LineCount *first = counted->counts->lines;
    const LineCount *end = first + counted->counts->count;
    const LineCount *line = first;
    while (line < end && line->number < number) line++;

    if (line < end &&
        indent_of(counted->source, line->number) >= indent_of(counted->source, number))
        return line->count;
    return line > first && line[-1].count;
}

/* Leaves `counts` empty where the language cannot count lines, or the run does not end normally. */
static void count_lines(Finding *finding, double deadline, LineCounts *counts) {
    OWNED_LINE_COUNTER LineCounter counter = {0};
    if (finding->failure->trial.verdict != VERDICT_WRONG_ANSWER ||
        !line_counter_open_beside(finding->subject, finding->solution, &counter))
        return;

    Outcome outcome;
    subject_measure(counter.subject, &finding->failure->input,
                    (Budget){RUN_FAST, NEIGHBOUR_SECONDS, deadline}, &outcome);
    if (outcome.ending != ENDED_NORMALLY || !line_counter_take(&counter, counts, &(Error){0}))
        return;

    Warning warning = warning_on_run_line(counter.subject, has_run,
                                          &(Counted){counter.subject->source, counts->files});
    finding->warning = warning.text;
    finding->warning_line = warning.line;
}

static void seek_edit(Judge *judge, Finding *finding, const FileCounts *counts, MendBudget budget) {
    const Format *format = judge_format(judge);
    const Trial *trial = &finding->failure->trial;
    int index = trial_first_wrong_case(format, trial);
    Evidence evidence = {
        format,
        &finding->failure->input,
        .answer = trial->expected.count ? trial->expected.values[index] : NO_ROUTE,
        .mixes_axes = finding->clues.passes_transposed ||
                      diagnosis_names(&finding->diagnosis, "header-swapped"),
        .syntax = judge->subject->language->syntax,
        .blamed_lines = {finding->line, finding->doubted_line, finding->warning_line},
        .counts = counts};

    /* Edits of a printed literal need both answers as text. */
    OWNED char *printed =
        trial_is_comparable(trial)
            ? text_copy(format_answer(format, trial->outcome.answers.values[index]).text)
            : text_line(trial->outcome.output, 1);
    AnswerText expected = format_answer(format, evidence.answer);
    if (trial->verdict == VERDICT_WRONG_ANSWER && trial->expected.count && *printed) {
        evidence.printed = printed;
        evidence.expected = expected.text;
    }
    finding->mend = mend_find(judge, finding->solution, &evidence, trial, budget);
}

void mending_try(Judge *judge, Finding *finding, MendBudget budget) {
    const Trial *trial = &finding->failure->trial;
    if (!mend_is_possible(judge->subject, finding->solution) || time_is_up(budget.last_start))
        return;

    /* No one-line edit makes a slow search quick, or turns a program into one for this problem. */
    bool is_beyond_edits =
        growth_is_known(&finding->growth) || finding->sibling || !trial->outcome.read_input;
    bool is_left_to_chance =
        trial->verdict == VERDICT_NONDETERMINISTIC || trial->verdict == VERDICT_LUCKY;
    if (is_beyond_edits || is_left_to_chance) return;

    /* Counting needs a build of its own, which is not worth it beside a named mistake. */
    LineCounts counts = {0};
    if (!finding->diagnosis.count) count_lines(finding, budget.last_start, &counts);
    seek_edit(judge, finding, counts.files, budget);
    line_counts_free(&counts);
}
