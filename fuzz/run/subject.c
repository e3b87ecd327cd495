#include "fuzz/run/subject.h"

#include "grid/memory.h"

#include <string.h>

void *subject_new(size_t size, const Problem *problem, const char *name) {
    Subject *subject = memory_zeroed(1, size);
    subject->problem = problem;
    subject->name = text_copy(name);
    return subject;
}

void subject_run(Subject *subject, const Run *run, Outcome *outcome) {
    /* Clearing all of an outcome would cost more than solving a tiny map. */
    outcome->ending = ENDED_NORMALLY;
    outcome->was_cold = run->budget.mode == RUN_COLD;
    outcome->seconds = 0;
    outcome->waited_seconds = 0;
    outcome->peak_mb = 0;
    outcome->has_text = false;
    outcome->wrote_file = false;
    outcome->well_formed = true;
    outcome->read_input = true;
    outcome->answers.count = 0;
    outcome->line = 0;
    outcome->exit_status = 0;
    outcome->flawed_map = -1;
    outcome->detail[0] = outcome->output[0] = outcome->errors[0] = '\0';

    if (!run->trouble->text[0]) subject->run(subject, run, outcome);
    if (run->trouble->text[0]) outcome->ending = ENDED_VOID;
}

void subject_measure(Subject *subject, const Input *input, Budget budget, Outcome *outcome) {
    subject_run(subject, &(Run){subject->problem->format, input, budget, &(Error){""}}, outcome);
}

void subject_set_output(Subject *subject, char *text, Outcome *outcome) {
    enum { END_BYTES = sizeof outcome->output / 2 - 8 };
    size_t size = strlen(text);
    free(subject->printed);
    subject->printed = text;
    outcome->has_text = true;
    if (size < sizeof outcome->output)
        snprintf(outcome->output, sizeof outcome->output, "%s", text);
    else
        snprintf(outcome->output, sizeof outcome->output, "%.*s\n...\n%s", END_BYTES, text,
                 text + size - END_BYTES);
}

// NOLINTNEXTLINE(misc-no-recursion): a luck test has none of its own
void subject_rest(Subject *subject) {
    if (!subject) return;
    if (subject->rest) subject->rest(subject);
    for (int i = 0; i < LUCK_TESTS; i++) subject_rest(subject->luck_tests[i]);
}

// NOLINTNEXTLINE(misc-no-recursion): a luck test has none of its own
void subject_close(Subject *subject) {
    if (!subject) return;
    subject_rest(subject);
    for (int i = 0; i < LUCK_TESTS; i++) subject_close(subject->luck_tests[i]);
    if (subject->release) subject->release(subject);
    free(subject->name);
    free(subject->source);
    free(subject->printed);
    free(subject->complaints);
    free(subject);
}

double subject_time_limit(const Subject *subject) {
    return subject->launch ? subject->launch->limits.seconds : subject->problem->seconds;
}
