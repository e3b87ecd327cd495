#include "fuzz/run/subject.h"

#include <stdlib.h>

void subject_run(Subject *subject, const Input *input, RunMode mode, Outcome *outcome) {
    /* Clearing all of an outcome would cost more than solving a tiny map. */
    outcome->ending = ENDED_NORMALLY;
    outcome->was_cold = mode == RUN_COLD || subject->cold_only;
    outcome->has_text = false;
    outcome->well_formed = outcome->read_input = true;
    outcome->cpu_seconds = outcome->peak_mb = 0;
    outcome->answers.count = 0;
    outcome->detail[0] = outcome->output[0] = outcome->errors[0] = '\0';
    subject->run(subject, input, outcome->was_cold ? RUN_COLD : RUN_FAST, outcome);
}

void subject_rest(Subject *subject) {
    if (subject->rest) subject->rest(subject);
}

double subject_time_limit(const Subject *subject) {
    return subject->launch ? subject->launch->limits.seconds : subject->problem->seconds;
}

void subject_close(Subject *subject) {
    subject_rest(subject);
    free(subject->name);
    free(subject->source);
    free(subject);
}
