#include "fuzz/run/builtin.h"

#include "fuzz/mistakes/mistakes.h"
#include "fuzz/mistakes/plain.h"
#include "fuzz/problem/pair.h"
#include "fuzz/problem/rules.h"
#include "fuzz/support/child.h"
#include "grid/memory.h"
#include "reference/simulator.h"
#include "solvers/front.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SOILED_ENTRIES = 8192 };

typedef struct {
    Subject subject;
    Beliefs beliefs;        /* of the plain solver */
    GridfuzzSolver *solver; /* NULL for the simulator and the mistakes */
    Map translated, with_gaps;
    const SolverPath *paths;
    int path_count;
    Subject *sanitized; /* may be NULL */
} Builtin;

/* Fills the solver's working memory with open cells and stray queue entries. A solver that relies
 * on what an earlier map left there then fails every time, also when its failure is replayed. */
static void soil(GridfuzzSolver *solver, const Problem *problem, const Input *input) {
    int breaks = problem->binding.solve_breaking ? problem->format->breaks.most : 1;
    size_t cells = 0;
    size_t words = 0;
    for (const Map *map = input->maps; map < input->maps + input->count; map++) {
        size_t rows = (size_t)map->rows + 3;
        size_t cols = (size_t)map->cols + 1;
        cells = MAX_OF(cells, 2 * rows * cols);
        words = MAX_OF(words, rows * (cols / 64 + 2));
    }

    /* An open cell is 0 to the search that breaks walls, and a set of flags to the race. */
    int open_cell = problem->format->breaks.most ? 0 : UNQUEUED | EXIT | ALL_WAYS;
    memset(solver->ground, open_cell, MIN_OF(cells, sizeof solver->ground));
    for (size_t i = 0; i < MIN_OF(cells, SOILED_ENTRIES); i++)
        solver->queue[i] = (uint32_t)(cells / 2 - i / 4) << INDEX_SHIFT | WALKER_FLAG | ALL_WAYS;

    /* The solver for one break uses no layers. */
    size_t layer_bytes = breaks == 1 ? 0 : words * (size_t)(breaks + 2) * sizeof(uint64_t);
    memset(solver->layers, 0xff, MIN_OF(layer_bytes, sizeof solver->layers));
    memset(solver->sweep, 0xff, MIN_OF(words * sizeof(SweepWord), sizeof solver->sweep));
}

/* The library's users pass either bare cells, or rows with other bytes between them. Those bytes
 * must not be read as cells, so here they are copies of the map's own. */
static GridfuzzGrid add_gaps(GridfuzzGrid grid, Map *text) {
    map_reset(text, grid.rows, grid.cols + 1, '\n');
    for (int row = 0; row < grid.rows; row++) {
        memcpy(map_at(text, row, 0), grid_row(&grid, row), (size_t)grid.cols);
        *map_at(text, row, grid.cols) = grid_row(&grid, grid.rows - 1 - row)[row % grid.cols];
    }
    return (GridfuzzGrid){text->cells, grid.rows, grid.cols, (size_t)text->cols};
}

static void solve_by_path(Builtin *builtin, const SolverPath *path, const Input *input,
                          Answers *answers) {
    const Problem *problem = builtin->subject.problem;
    soil(builtin->solver, problem, input);
    gridfuzz_solver_use_path(builtin->solver, path);

    /* Every other path gets rows with gaps between them. */
    bool gets_gaps = (path - gridfuzz_paths) % 2;
    answers->count = input->count;
    for (int i = 0; i < input->count; i++) {
        GridfuzzGrid grid = problem_grid(problem, &input->maps[i], &builtin->translated);
        if (gets_gaps) grid = add_gaps(grid, &builtin->with_gaps);
        answers->values[i] = problem_solve(problem, builtin->solver, &input->maps[i], grid);
    }
}

/* For a path whose answers, `other`, differ from the outcome's: the outcome gets the wrong ones of
 * the two, and names every wrong path. */
static void blame_paths(Builtin *builtin, const Input *input, const Answers *other,
                        Outcome *outcome) {
    Answers right;
    Answers answers;
    plain_answer(&builtin->beliefs, 0, input, &right);
    if (answers_equal(&outcome->answers, &right)) outcome->answers = *other;

    OWNED char *names = NULL;
    int right_paths = builtin->path_count;
    for (int i = 0; i < builtin->path_count; i++) {
        solve_by_path(builtin, &builtin->paths[i], input, &answers);
        if (answers_equal(&answers, &right)) continue;
        text_append(&names, "%ssolver:%s", names ? ", " : "", builtin->paths[i].name);
        right_paths--;
    }
    if (names)
        snprintf(outcome->detail, sizeof outcome->detail, "wrong on %s; right on %s", names,
                 text_count((uint64_t)right_paths, "other path").text);
}

static void solve_by_paths(Builtin *builtin, const Input *input, Outcome *outcome) {
    solve_by_path(builtin, builtin->paths, input, &outcome->answers);
    for (int i = 1; i < builtin->path_count; i++) {
        Answers other;
        solve_by_path(builtin, &builtin->paths[i], input, &other);
        if (answers_equal(&other, &outcome->answers)) continue;

        blame_paths(builtin, input, &other, outcome);
        return;
    }
}

static void solve_in_child(Builtin *builtin, const Run *run, Outcome *outcome) {
    double seconds = 2 * subject_time_limit(&builtin->subject) * (1 + run->budget.leniency);
    if (input_cells(run->input) > MAX_CELLS) seconds *= builtin->path_count;
    bool is_bounded = run->budget.seconds > 0 && run->budget.seconds < seconds;

    /* The child leaves its outcome in shared memory, so a crash or a loop cannot take the rig
     * along. */
    Outcome *shared = memory_shared(sizeof *shared);
    *shared = *outcome;
    pid_t child = child_fork();
    if (child < 0) error_write(run->trouble, "cannot start a process: %s", strerror(errno));
    if (child == 0) {
        child_limit_cpu(is_bounded ? run->budget.seconds : seconds);
        solve_by_paths(builtin, run->input, shared);
        _exit(0);
    }

    int status = child_wait(child);
    *outcome = *shared;
    memory_unshare(shared, sizeof *shared);
    if (!status) return;

    outcome->ending = ENDED_CRASH;
    if (WTERMSIG(status) == SIGPROF)
        outcome->ending = is_bounded ? ENDED_UNFINISHED : ENDED_TIMEOUT;
    if (interrupted()) outcome->ending = ENDED_VOID;
    snprintf(outcome->detail, sizeof outcome->detail, "%s",
             WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "stopped by a sanitizer");
}

/* A sanitizer's report says more than a signal does, so it replaces any other outcome. */
static void consult_sanitized(Builtin *builtin, Run run, Outcome *outcome) {
    Outcome checked;
    run.budget = (Budget){.deadline = run.budget.deadline};
    subject_run(builtin->sanitized, &run, &checked);
    if (checked.ending != ENDED_CRASH && checked.ending != ENDED_VOID) return;
    *outcome = checked;
    outcome->was_cold = true;
}

/* Answers by the simulator. An input that the user has named must get an answer, so the plain
 * solver answers it if the simulator cannot afford to. */
static void simulate(const Builtin *builtin, const Run *run, Outcome *outcome) {
    Answers *answers = &outcome->answers;
    for (answers->count = 0; answers->count < run->input->count; answers->count++) {
        int answer =
            simulator_answer(run->format, &run->input->maps[answers->count], SIMULATION_BUDGET);
        answers->values[answers->count] = answer;
        if (answer != TOO_COSTLY) continue;

        if (run->budget.asking == ASK_IN_FULL)
            plain_answer(&builtin->beliefs, 0, run->input, answers);
        else
            outcome->ending = ENDED_UNAFFORDABLE;
        return;
    }
}

/* Answers by the pair's reference. An input that the user has named must get an answer, so the
 * pair's solver answers it if the reference cannot afford to. */
static void simulate_pair(Builtin *builtin, const Run *run, Outcome *outcome) {
    char *output = pair_simulate(run->format, run->input, SIMULATION_BUDGET);
    if (!output && run->budget.asking == ASK_IN_FULL)
        output = plain_output(&builtin->beliefs, run->input);

    if (output)
        subject_set_output(&builtin->subject, output, outcome);
    else
        outcome->ending = ENDED_UNAFFORDABLE;
}

static void answer(Subject *subject, const Run *run, Outcome *outcome) {
    Builtin *builtin = (Builtin *)subject;
    bool is_cold = run->budget.mode == RUN_COLD || subject->is_always_cold;
    if (subject->is_simulator && run->format->has_pair)
        simulate_pair(builtin, run, outcome);
    else if (subject->is_simulator)
        simulate(builtin, run, outcome);
    else if (run->format->answer_kind == ANSWER_TABLE || run->format->has_pair)
        subject_set_output(subject, plain_output(&builtin->beliefs, run->input), outcome);
    else if (!builtin->solver)
        plain_answer(&builtin->beliefs, 0, run->input, &outcome->answers);
    else if (is_cold)
        solve_in_child(builtin, run, outcome);
    else
        solve_by_paths(builtin, run->input, outcome);

    bool has_ended = outcome->ending == ENDED_NORMALLY || outcome->ending == ENDED_CRASH;
    if (is_cold && has_ended && builtin->sanitized) consult_sanitized(builtin, *run, outcome);
}

static void rest(Subject *subject) {
    subject_rest(((Builtin *)subject)->sanitized);
}

static void release(Subject *subject) {
    Builtin *builtin = (Builtin *)subject;
    subject_close(builtin->sanitized);
    map_free(&builtin->translated);
    map_free(&builtin->with_gaps);
    gridfuzz_solver_free(builtin->solver);
}

/* `choice` is NULL for plain "solver". */
static bool choose_paths(Builtin *builtin, const char *choice, Error *error) {
    builtin->subject.is_simulator = !problem_has_solver(builtin->subject.problem);
    if (builtin->subject.is_simulator) return true;

    builtin->solver = memory_checked(gridfuzz_solver_new());
    builtin->subject.is_fragile = true;
    builtin->paths = gridfuzz_paths;
    builtin->path_count = gridfuzz_path_count;
    if (!choice || text_equal(choice, "all")) return true;

    OWNED char *known = text_copy("all");
    builtin->path_count = 1;
    for (; builtin->paths < gridfuzz_paths + gridfuzz_path_count; builtin->paths++) {
        if (text_equal(choice, builtin->paths->name)) return true;
        text_append(&known, ", %s", builtin->paths->name);
    }
    return error_set(error, "unknown solver path '%s': choose from %s", choice, known);
}

static bool choose_mistake(Builtin *builtin, const char *choice, Error *error) {
    const Format *format = builtin->subject.problem->format;
    OWNED_MISTAKES Mistakes mistakes = mistakes_for(format);
    const Mistake *mistake = mistakes_find(&mistakes, choice);
    if (!mistake)
        return error_set(error, "%s has no mistake '%s': see gridfuzz mistakes %s", format->name,
                         choice, format->name);
    builtin->beliefs = mistake->beliefs;
    return true;
}

bool builtin_is_named(const char *name) {
    return text_equal(name, "solver") || text_starts_with(name, "solver:") ||
           text_starts_with(name, "mistake:");
}

Subject *builtin_open(const Problem *problem, const char *name, Error *error) {
    if (!problem_has_oracle(problem))
        return error_null(
            error,
            "the rules of %s are not known, so it has no solver and no mistakes: name a SOLUTION",
            problem->format->name);

    Builtin *builtin = subject_new(sizeof *builtin, problem, name);
    Subject *subject = &builtin->subject;
    beliefs_begin(&builtin->beliefs, problem->format);
    subject->run = answer;
    subject->rest = rest;
    subject->release = release;

    const char *colon = strchr(name, ':');
    const char *choice = colon ? colon + 1 : NULL;
    bool is_chosen = text_starts_with(name, "mistake:") ? choose_mistake(builtin, choice, error)
                                                        : choose_paths(builtin, choice, error);
    if (is_chosen) return subject;
    subject_close(subject);
    return NULL;
}

void builtin_adopt_sanitized(Subject *subject, Subject *sanitized, bool always) {
    Builtin *builtin = (Builtin *)subject;
    builtin->sanitized = sanitized;
    subject->is_always_cold = always;
}
