#include "fuzz/finding/check.h"

#include "fuzz/finding/words.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/print.h"

/* Each costs twice the limit, twice. */
enum { MOST_TIMEOUTS = 2 };

static bool check_stored_answer(const Format *format, const Trial *trial, CheckedCase *checked,
                                Error *error) {
    OWNED char *path = text_format("%s.ans", checked->entry->stem);
    size_t length = 0;
    OWNED char *text = file_read(path, &length, error);
    Answers stored;
    if (!text) return false;
    if (!corpus_parse_answers(format, text, length, &stored))
        return error_set(error, "%s:1: expected a number or %s for each map", path,
                         format->no_route);
    checked->is_stale = !answers_equal(&stored, &trial->expected);
    return true;
}

static void describe_failure(const Subject *subject, const Trial *trial, CheckedCase *checked) {
    const Format *format = subject->problem->format;
    checked->expected = answers_text(format, &trial->expected);
    checked->actual = trial_output(format, trial);
    checked->difference = trial_failed(trial)
                              ? words_difference(format, trial)
                              : text_copy("the stored answer is not what the rules give");
    checked->cause = trial_failed(trial) ? words_cause(subject, trial) : NULL;
}

bool check_corpus(Subject *subject, const Corpus *corpus, Check *check, Error *error) {
    check->cases = memory_zeroed((size_t)corpus->count, sizeof(CheckedCase));
    for (int timeouts = 0;
         check->count < corpus->count && timeouts < MOST_TIMEOUTS && !subject_must_stop(subject);) {
        const Case *entry = &corpus->cases[check->count];
        Trial trial;
        trial_fails(subject, entry->input, RUN_COLD, &trial);
        if (trial.verdict == VERDICT_NONE) break;
        CheckedCase *checked = &check->cases[check->count++];
        *checked = (CheckedCase){entry, trial.verdict, .seconds = trial.outcome.cpu_seconds};
        if (!check_stored_answer(subject->problem->format, &trial, checked, error) ||
            !io_hints_blame_map(subject, &trial, error))
            return false;
        if (checked_case_failed(checked)) describe_failure(subject, &trial, checked);
        check->failed += checked_case_failed(checked);
        timeouts += trial.verdict == VERDICT_TIMEOUT;
        tally_trial(&check->tally, STAGE_CORPUS, entry->name, entry->input, &trial);
    }
    return subject_is_sound(subject, error);
}

void check_free(Check *check) {
    for (CheckedCase *checked = check->cases; checked && checked < check->cases + check->count;
         checked++) {
        free(checked->expected);
        free(checked->actual);
        free(checked->difference);
        free(checked->cause);
    }
    free(check->cases);
}
