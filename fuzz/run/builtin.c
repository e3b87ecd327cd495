/* The subjects that run inside the rig: the optimized solver and the catalogued mistakes. */
#include "fuzz/mistakes/catalogue.h"
#include "fuzz/run/subject.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"
#include "solvers/judge.h"

#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BUILTIN_PACE = 1000000, SOILED_ENTRIES = 8192 };

typedef struct {
    Subject subject;
    Slip slip;
    const SolverPath *paths;
    int path_count;
} Builtin;

static void run_mistake(Subject *subject, const Input *input, RunMode mode, Outcome *outcome) {
    (void)mode;
    mistake_answer(subject->problem->format, ((Builtin *)subject)->slip, 0, input,
                   &outcome->answers);
}

/* Fills the memory that the input will use with open cells and stray walkers. A solver that relied
 * on what an earlier map left there then fails every time, and so also when its failure is
 * replayed. */
static void soil(GridfuzzSolver *solver, const Input *input) {
    size_t cells = 0, words = 0;
    for (const Map *map = input->maps; map < input->maps + input->count; map++) {
        size_t rows = (size_t)map->rows + 3, cols = (size_t)map->cols + 1;
        cells = MAX_OF(cells, 2 * rows * cols);
        words = MAX_OF(words, rows * (cols / 64 + 2));
    }
    memset(solver->ground, 0x11, MIN_OF(cells, sizeof solver->ground));
    for (size_t i = 0; i < MIN_OF(cells, SOILED_ENTRIES); i++)
        solver->queue[i] = (uint32_t)(cells / 2 - i / 4);
    memset(solver->sweep, 0xff, MIN_OF(words * sizeof(SweepWord), sizeof solver->sweep));
}

/* When paths differ, one of them is wrong whatever the oracle says. */
static void solve_by_paths(const Builtin *builtin, const Input *input, Outcome *outcome) {
    static GridfuzzSolver *solver;
    if (!solver) solver = memory_checked(gridfuzz_solver_new());
    for (int i = 0; i < builtin->path_count; i++) {
        Answers other;
        soil(solver, input);
        gridfuzz_solver_use_path(solver, &builtin->paths[i]);
        judge_solve_input(builtin->subject.problem->solve, solver, input,
                          i ? &other : &outcome->answers);
        if (!i || answers_equal(&other, &outcome->answers)) continue;
        outcome->well_formed = false;
        snprintf(outcome->detail, sizeof outcome->detail, "solver:%s and solver:%s differ",
                 builtin->paths[0].name, builtin->paths[i].name);
    }
}

static void solve_in_child(const Builtin *builtin, const Input *input, Outcome *outcome) {
    int ends[2], status = 0;
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) fail("cannot start a process");
    if (child == 0) {
        const Subject *subject = &builtin->subject;
        long micros = (long)(2e6 * subject_time_limit(subject) * subject->patience) + 1;
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setitimer(ITIMER_PROF, &(struct itimerval){{0}, {micros / 1000000, micros % 1000000}},
                  NULL);
        solve_by_paths(builtin, input, outcome);
        _exit(write(ends[1], outcome, offsetof(Outcome, output)) < 0);
    }
    close(ends[1]);
    while (waitpid(child, &status, 0) < 0) kill(child, SIGKILL);
    bool answered = read(ends[0], outcome, offsetof(Outcome, output)) > 0;
    close(ends[0]);
    if (answered) return;
    outcome->ending =
        WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF ? ENDED_TIMEOUT : ENDED_CRASH;
    if (interrupted()) outcome->ending = ENDED_INTERRUPTED;
    snprintf(outcome->detail, sizeof outcome->detail, "%s",
             WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "stopped by a sanitizer");
}

static void run_solver(Subject *subject, const Input *input, RunMode mode, Outcome *outcome) {
    (mode == RUN_COLD ? solve_in_child : solve_by_paths)((Builtin *)subject, input, outcome);
}

static void choose_paths(Builtin *builtin, const char *name) {
    OWNED char *known = text_copy("all");
    builtin->paths = gridfuzz_paths;
    builtin->path_count = text_equal(name, "all") ? gridfuzz_path_count : 1;
    for (int i = 0; i < gridfuzz_path_count; i++) {
        text_append(&known, ", %s", gridfuzz_paths[i].name);
        if (!text_equal(name, gridfuzz_paths[i].name)) continue;
        builtin->paths += i;
        return;
    }
    if (builtin->path_count == 1) fail("unknown solver path '%s': choose from %s", name, known);
}

/* Built-in subjects change when the rig is rebuilt. */
static uint64_t identity_of(const char *name) {
    struct stat status = {0};
    stat("/proc/self/exe", &status);
    return text_hash((uint64_t)status.st_mtime, name, strlen(name));
}

bool subject_is_builtin(const char *name) {
    return text_equal(name, "solver") || text_starts_with(name, "solver:") ||
           text_starts_with(name, "mistake:");
}

Subject *subject_open_builtin(const Problem *problem, const char *name) {
    Builtin builtin = {.subject = {.problem = problem, .pace = BUILTIN_PACE, .patience = 1}};
    const char *colon = strchr(name, ':'), *choice = colon ? colon + 1 : "default";
    if (text_starts_with(name, "mistake:")) {
        const Mistake *mistake = mistake_named(problem->format, choice);
        if (!mistake)
            fail("%s has no mistake '%s': see gridfuzz mistakes %s", problem->format->name, choice,
                 problem->format->name);
        builtin.slip = mistake->slip;
        builtin.subject.run = run_mistake;
    } else {
        choose_paths(&builtin, choice);
        builtin.subject.run = run_solver;
        builtin.subject.is_fragile = true;
    }
    builtin.subject.name = text_copy(name);
    builtin.subject.identity = identity_of(name);
    return memcpy(memory_zeroed(1, sizeof builtin), &builtin, sizeof builtin);
}

Subject *subject_open_mistake(const Problem *problem, const char *name) {
    OWNED char *full_name = text_format("mistake:%s", name);
    return subject_open_builtin(problem, full_name);
}
