/* Many right programs read index -1 and discard what they read. So the sanitized build goes on
 * after a report, and a line that is also reported on maps that pass is not given as the reason.
 */
#include "fuzz/finding/sanitizers.h"

#include "fuzz/generate/generate.h"
#include "fuzz/generate/near.h"
#include "fuzz/program/outcome.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <string.h>
#include <unistd.h>

/* At most TRIED_MAPS maps are tried, in order to find PASSING_MAPS that pass. */
enum { TRIED_MAPS = 60, PASSING_MAPS = 12 };

/* A line that is reported on this many of them is harmless. Fewer may have passed by luck. */
enum { HARMLESS_MAPS = 3 };

/* At most this many reports of one run are read. */
enum { MOST_REPORTS = 8 };

typedef struct {
    Outcome items[MOST_REPORTS];    /* each with only its line and its detail */
    int passing_maps[MOST_REPORTS]; /* on which its line is reported too */
    int count;
} Reports;

static bool is_wanted(const Finding *finding) {
    const Trial *trial = &finding->failure->trial;
    return !trial_ran_out(trial) && trial->verdict != VERDICT_LUCKY &&
           solution_can_sanitize(finding->solution) && !finding->subject->launch->sanitized;
}

static Subject *open_sanitized(const Finding *finding) {
    Solution sanitized = solution_variant(finding->subject, finding->solution,
                                          (BuildVariant){.recovers = true, .is_cold = true});
    sanitized.sanitize = true;
    sanitized.limits = (Limits){0};
    return solution_open(finding->subject->problem, &sanitized, &(Error){0});
}

pid_t sanitizers_prepare(Judge *judge, const Finding *finding) {
    if (!is_wanted(finding)) return 0;
    pid_t child = judge_fork(judge);
    if (child) return child;
    open_sanitized(finding);
    _exit(0);
}

static void collect(Subject *sanitized, const Input *input, Reports *reports) {
    subject_measure(sanitized, input, (Budget){RUN_COLD, SANITIZED_SECONDS}, reports->items);
    const char *rest = sanitized->complaints;
    for (reports->count = 0; rest && reports->count < MOST_REPORTS;) {
        Outcome *report = &reports->items[reports->count];
        rest = outcome_next_report(sanitized->launch, rest, report);
        reports->count += report->line > 0;
    }
}

/* Whether the report is of an error after which the program cannot have gone on. */
static bool is_fatal(const Outcome *report) {
    return text_matches(report->detail, "^(SEGV|FPE|stack-overflow)");
}

/* Counts one passing map, whose reports are `harmless`. A line that enough such maps have is
 * dropped. */
static void drop_lines(Reports *reports, const Reports *harmless) {
    int kept = 0;
    for (int i = 0; i < reports->count; i++) {
        bool is_harmless = false;
        for (int j = 0; j < harmless->count; j++)
            is_harmless |= harmless->items[j].line == reports->items[i].line;
        reports->passing_maps[kept] = reports->passing_maps[i] + is_harmless;
        if (reports->passing_maps[kept] < HARMLESS_MAPS || is_fatal(&reports->items[i]))
            reports->items[kept++] = reports->items[i];
    }
    reports->count = kept;
}

static void drop_harmless(Judge *judge, const Failure *failure, Subject *sanitized,
                          Reports *reports) {
    const Format *format = judge_format(judge);
    OWNED_INPUT Input probe = {0};
    OWNED Reports *harmless = memory_zeroed(1, sizeof *harmless);
    Budget budget = judge_neighbour_budget(judge, &failure->trial, 0);
    budget.mode = RUN_COLD;

    /* Tiny maps and neighbours of the failing one take turns. A run that does not end uses up a
     * pass. */
    int passing = 0;
    for (int i = 0; i < TRIED_MAPS && passing < PASSING_MAPS; i++) {
        if (!reports->count || interrupted()) return;
        Rng rng = rng_for(0, (uint64_t)i);
        if (i % 2 && input_cells(&failure->input) <= NEAR_CELLS)
            near_input(format, &failure->input, i, &probe);
        else
            generate_input(&(Generator){format}, SIZE_TINY, 1, &rng, &probe);

        Trial trial;
        if (judge_run(judge, &probe, budget, &trial) == VERDICT_UNFINISHED) passing++;
        if (trial.verdict != VERDICT_AGREE) continue;
        passing++;
        collect(sanitized, &probe, harmless);
        drop_lines(reports, harmless);
    }
}

char *sanitizers_ask(Judge *judge, Finding *finding) {
    if (interrupted() || !is_wanted(finding)) return NULL;
    OWNED_SUBJECT Subject *sanitized = open_sanitized(finding);
    if (!sanitized) return NULL;
    OWNED Reports *reports = memory_zeroed(1, sizeof *reports);
    collect(sanitized, &finding->failure->input, reports);

    /* An access that is harmless elsewhere may still be the fault here, which an edit can show. */
    if (reports->count) finding->doubted_line = reports->items->line;
    drop_harmless(judge, finding->failure, sanitized, reports);
    if (!reports->count) return NULL;
    finding->line = reports->items->line;
    return text_format("the sanitizers report %s", reports->items->detail);
}
