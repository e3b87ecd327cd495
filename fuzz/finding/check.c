#include "fuzz/finding/check.h"

#include "fuzz/corpus/values.h"
#include "fuzz/finding/words.h"
#include "fuzz/problem/checker.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

/* Each costs twice the limit, twice. */
enum { MOST_TIMEOUTS = 2 };

/* Plain numbers may be stored as loosely as they are typed. */
static bool read_stored(Subject *subject, const Case *entry, Answers *stored,
                        char said[OUTPUT_BYTES], Error *error) {
    const Format *format = subject->problem->format;
    OWNED char *path = text_format("%s.ans", entry->stem);
    if (format->answer_kind == ANSWER_NUMBER && !format->prefix[0]) {
        size_t length = 0;
        OWNED char *bytes = file_read(path, &length, error);
        return bytes && (values_parse(format, bytes, length, stored) ||
                         error_set(error, "%s:1: expected a number or %s for each map", path,
                                   format->no_route));
    }
    OWNED char *text = source_read(path, error);
    Flaw flaw = {0};
    if (!text) return false;
    snprintf(said, OUTPUT_BYTES, "%s", text);
    if (!checker_read(&subject->oracle, entry->input, text, stored, &flaw))
        return error_set(error, "%s:1: expected an answer for each map, as a program prints it",
                         path);
    if (flaw.moves) stored->count = 0;
    return true;
}

/* Without rules or a reference, the stored answer is the only one that there is. */
static bool judge(Subject *subject, const Case *entry, Trial *trial, bool *is_stale, Error *error) {
    Answers stored;
    if (!read_stored(subject, entry, &stored, trial->said, error)) return false;
    if (problem_has_rules(subject->problem) || subject->problem->referee) {
        trial_fails(subject, entry->input, RUN_COLD, trial);
    } else {
        trial->expected = stored;
        trial_repeat(subject, entry->input, RUN_COLD, trial);
        if (trial_failed(trial)) trial_confirm(subject, entry->input, trial);
    }
    *is_stale = trial->verdict != VERDICT_NONE &&
                !answers_agree(subject->problem->format, &stored, &trial->expected);
    return io_hints_blame_map(subject, trial, error);
}

static void describe_failure(const Subject *subject, const Trial *trial, CheckedCase *checked) {
    const Format *format = subject->problem->format;
    checked->expected = trial_expected(subject->problem, checked->entry->input, trial);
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
        bool is_stale = false;
        if (!judge(subject, entry, &trial, &is_stale, error)) return false;
        if (trial.verdict == VERDICT_NONE) break;
        CheckedCase *checked = &check->cases[check->count++];
        *checked = (CheckedCase){entry, trial.verdict, is_stale, trial.outcome.cpu_seconds};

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
