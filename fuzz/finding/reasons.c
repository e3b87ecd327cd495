#include "fuzz/finding/reasons.h"

#include "fuzz/explain/blowup.h"
#include "fuzz/finding/luck_reason.h"
#include "fuzz/finding/sanitizers.h"
#include "fuzz/finding/sibling.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/support/child.h"
#include "fuzz/support/policy.h"

#include <math.h>

static void add_cause(Finding *finding, const char *words) {
    text_append(&finding->cause, "%s%s", finding->cause ? "; " : "", words);
}

static void find_hot_line(Subject *subject, Finding *finding) {
    const Input *input = &finding->failure->input;
    Growth *growth = &finding->growth;
    enum { LARGE_CELLS = 100000 };
    double seconds = input_cells(input) > LARGE_CELLS ? LONG_SAMPLING_SECONDS : SAMPLING_SECONDS;
    if (!growth->hot.line)
        growth->hot = hot_lines_sample(subject, finding->solution, input, seconds);
    if (growth->hot.is_dominant) finding->line = growth->hot.line;
}

static void ask_alternative(Judge *judge, Finding *finding, double deadline) {
    Solution solution = *finding->solution;
    const Language *language = language_of_source(&solution);
    if (!language || !language->alternative || finding->failure->trial.verdict != VERDICT_TIMEOUT)
        return;

    solution.uses_alternative = true;
    OWNED_SUBJECT Subject *subject = solution_open(judge->subject->problem, &solution, &(Error){0});
    if (!subject) return;

    Judge alternative = {subject, judge->oracle};
    Budget budget = {RUN_COLD, subject_time_limit(subject), deadline, .asking = ASK_QUICKLY};
    Trial trial;
    if (judge_run(&alternative, &finding->failure->input, budget, &trial) == VERDICT_AGREE)
        finding->alternative_seconds = trial.outcome.seconds;
}

void reasons_find(Judge *judge, Finding *finding, pid_t builder, double effort, double deadline) {
    const Input *input = &finding->failure->input;
    const Trial *trial = &finding->failure->trial;
    finding->line = trial->outcome.line;
    if (trial->verdict == VERDICT_LUCKY) {
        OWNED char *reason = luck_reason_find(judge, finding);
        if (reason) add_cause(finding, reason);
        return;
    }

    /* Growth is the whole reason for a slow run. */
    Diagnosis *diagnosis = &finding->diagnosis;
    if (growth_is_known(&finding->growth)) {
        *diagnosis = blowup_diagnose(judge, &finding->growth, deadline);
    } else {
        *diagnosis = diagnose(judge, input, trial, time_share(deadline, DIAGNOSIS_SHARE, INFINITY));
        if (!diagnosis->count) finding->sibling = sibling_solved_by(judge->subject, deadline);
        if (!diagnosis->count && !finding->sibling)
            finding->location = locate(judge, input, trial, deadline);

        double seconds = diagnosis->count ? BRIEF_CLUE_SECONDS : CLUE_EFFORTS * effort;
        finding->clues = clues_find(judge, input, trial, time_share(deadline, 1, seconds));
    }

    /* What follows needs the further builds, which have been made meanwhile. */
    child_wait(builder);
    growth_count_lines(judge->subject, finding->solution, deadline, &finding->growth);
    if (growth_may_be_steeper(&finding->growth))
        finding->growth = (Growth){.hot = finding->growth.hot};
    if (growth_is_textbook(&finding->growth))
        ask_alternative(judge, finding, deadline);
    else if (trial_ran_out(trial) && !interrupted())
        find_hot_line(judge->subject, finding);

    OWNED char *report = sanitizers_ask(judge, finding);

    /* A bad read that also happens on passing maps may still decide the answer on this one. */
    bool is_unexplained = trial->verdict == VERDICT_WRONG_ANSWER && !report && !diagnosis->count;
    if (is_unexplained && finding->doubted_line && !time_is_up(deadline))
        report = luck_reason_of_wrong_answer(judge, finding);
    if (report) add_cause(finding, report);

    OWNED char *status =
        finding->line ? NULL : io_hints_blame_status(judge->subject, trial, &finding->line);
    if (status) text_append(&finding->cause, "%s", status);
}
