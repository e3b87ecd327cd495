/* A program may read garbage in many places, most of them harmless. So the places get zeros one
 * after the other, and the one whose zeros make the answer right again is to blame. */
#include "fuzz/finding/luck_reason.h"

#include "fuzz/program/luck.h"
#include "fuzz/program/outcome.h"
#include "fuzz/program/warning.h"

#include <string.h>

/* Returns the test's stderr, for the caller to free. */
static char *run_with_zeros(Judge *judge, const Subject *test, int zeros, const Input *input,
                            Trial *trial) {
    OWNED_SUBJECT Subject *telling = luck_open_telling(test, zeros);
    trial->verdict = VERDICT_NONE;
    if (telling)
        judge_run(&(Judge){telling, judge->oracle}, input,
                  (Budget){RUN_COLD, .asking = ASK_IN_FULL}, trial);
    return text_copy(telling && telling->complaints ? telling->complaints : "");
}

static char *blame_read(Judge *judge, const Subject *test, Finding *finding) {
    for (int zeros = 1; !interrupted(); zeros++) {
        Trial trial;
        OWNED char *errors = run_with_zeros(judge, test, zeros, &finding->failure->input, &trial);
        const char *blame = strstr(errors, LUCK_BLAME_MARK);
        if (!blame) break;
        if (trial.verdict != VERDICT_AGREE) continue;

        OWNED char *place = outcome_place(test->launch, blame);
        OWNED char *what = text_line(blame + strlen(LUCK_BLAME_MARK), 1);
        if (!place) break;
        finding->line = outcome_line(test->launch, blame);
        return text_format("at %s it reads %s, and is right only while that holds zeros", place,
                           what);
    }
    return NULL;
}

/* A plain variable lies in no memory that the sanitizers watch, but the compiler may see it. */
static char *blame_variable(const Subject *subject, Finding *finding) {
    Warning warning = warning_of_unset(subject, finding->solution);
    OWNED char *words = warning.text;
    finding->line = warning.line;
    return words ? text_format("the compiler warns that %s", words) : NULL;
}

static char *quote_sanitizers(const Subject *test, const char *errors, Finding *finding) {
    Outcome report = {0};
    for (const char *rest = errors; rest && !report.line;)
        rest = outcome_next_report(test->launch, rest, &report);
    finding->line = report.line;
    return report.line ? text_format("the sanitizers report %s", report.detail) : NULL;
}

char *luck_reason_find(Judge *judge, Finding *finding) {
    for (int i = 0; i < LUCK_TESTS; i++) {
        const Subject *test = judge->subject->luck_tests[i];
        Trial trial;
        OWNED char *errors = run_with_zeros(judge, test, 0, &finding->failure->input, &trial);
        if (!trial_failed(&trial)) continue;

        char *reason = blame_read(judge, test, finding);
        if (!reason) reason = blame_variable(judge->subject, finding);
        if (!reason) reason = quote_sanitizers(test, errors, finding);
        return reason;
    }
    return NULL;
}

char *luck_reason_of_wrong_answer(Judge *judge, Finding *finding) {
    if (!luck_prepare(judge->subject, finding->solution, &(Error){0})) return NULL;

    /* A read is only to blame if the answer is still wrong while it finds garbage. */
    const Subject *test = judge->subject->luck_tests[0];
    Trial trial;
    free(run_with_zeros(judge, test, 0, &finding->failure->input, &trial));
    return trial_failed(&trial) ? blame_read(judge, test, finding) : NULL;
}
