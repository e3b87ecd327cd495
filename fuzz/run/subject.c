#include "fuzz/run/subject.h"

#include "fuzz/run/referee.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

void *subject_new(size_t size, const Problem *problem, const char *name) {
    Subject *subject = memory_zeroed(1, size);
    subject->problem = problem;
    subject->oracle = oracle_for(problem);
    subject->name = text_copy(name);
    subject->patience = 1;
    return subject;
}

void subject_run(Subject *subject, const Input *input, RunMode mode, Outcome *outcome) {
    /* Clearing all of an outcome would cost more than solving a tiny map. */
    outcome->ending = ENDED_NORMALLY;
    outcome->was_cold = mode == RUN_COLD;
    outcome->has_text = outcome->wrote_file = outcome->is_flawed = false;
    outcome->well_formed = outcome->read_input = true;
    outcome->cpu_seconds = outcome->peak_mb = 0;
    outcome->answers.count = outcome->line = 0;
    outcome->detail[0] = outcome->output[0] = outcome->errors[0] = '\0';
    if (!subject->trouble.text[0]) subject->run(subject, input, mode, outcome);
    if (subject->trouble.text[0]) outcome->ending = ENDED_VOID;
}

char *subject_whole_output(const Subject *subject) {
    return subject->whole_output ? subject->whole_output(subject) : NULL;
}

bool subject_is_sound(const Subject *subject, Error *error) {
    return !subject->trouble.text[0] || error_set(error, "%s", subject->trouble.text);
}

bool subject_must_stop(const Subject *subject) {
    return interrupted() || subject->trouble.text[0] ||
           (subject->deadline > 0 && clock_now() >= subject->deadline) ||
           (subject->on_wait && subject->on_wait(subject->context));
}

void subject_rest(Subject *subject) {
    const Referee *referee = subject->problem->referee;
    if (subject->rest) subject->rest(subject);
    if (referee && referee->program) referee->program->rest(referee->program);
}

double subject_time_limit(const Subject *subject) {
    return subject->launch ? subject->launch->limits.seconds : subject->problem->seconds;
}

void subject_limit_runs(Subject *subject, double seconds) {
    subject->patience = MIN_OF(1, seconds / 2 / subject_time_limit(subject));
}

pid_t subject_fork(Subject *subject) {
    subject_rest(subject);
    fflush(NULL);
    pid_t parent = getpid(), child = fork();
    if (!child) subject->on_wait = NULL;
    if (!child && (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)) _exit(0);
    return child;
}

void subject_close(Subject *subject) {
    if (!subject) return;
    subject_rest(subject);
    if (subject->release) subject->release(subject);
    oracle_free(&subject->oracle);
    free(subject->name);
    free(subject->source);
    free(subject);
}
