/* A problem: its format and limits, and the compiled code that has its rules. */
#pragma once

#include "fuzz/problem/judges.h"
#include "fuzz/support/error.h"
#include "fuzz/support/text.h"
#include "reference/reference.h"
#include "solvers/solver.h"

/* A tuned solver, and a naive reference of its own. They serve every problem with their rules, in
 * whatever symbols. Other problems have a binding of zeros. */
typedef struct {
    /* What the solver reads and counts. It names the problem whose corpus is inherited. */
    const Format *native;
    Reference *reference; /* NULL if the simulator serves instead */
    SolveFunction *solve; /* NULL if it is the next one, or if there is no solver */
    int (*solve_breaking)(GridfuzzSolver *solver, const GridfuzzGrid *grid, int breaks);
} Binding;

typedef struct {
    const Format *format;
    Binding binding;
    double seconds; /* the judge's limits, before any extras for a language */
    long memory_mb;
    const JudgeProfile *judge; /* whose rules apply */
    const char *id;            /* the one of `ids` that chose the judge; NULL if there are none */
    Strings aliases;
    Strings ids;      /* such as "boj:3055" */
    Strings examples; /* an input, then its output, and so on */
    char *title;      /* may be NULL */
    char *task;       /* what to compute, in its setter's words; may be NULL */
    char *credit;     /* where it was first set; may be NULL */
    int rank;         /* from 1 among those that a command without a PROBLEM takes; else 0 */
    char *path;       /* of its descriptor; NULL if it has none */
    char *spelling;   /* how a command line names it */
    char *flags;      /* that such a line also needs, each after a blank */
} Problem;

/* A problem with a copy of the format, and as yet no limits, path or names. */
Problem *problem_new(const Format *format);

/* Applies the rules of the judge of `id`, which is one of the problem's ids. */
void problem_choose_judge(Problem *problem, const char *id);

/* The problem's memory limit on its judge, before any extras for a language. */
static inline long problem_memory_mb(const Problem *problem) {
    return problem->judge->memory_mb ? problem->judge->memory_mb : problem->memory_mb;
}

/* `problem` may be NULL. */
void problem_free(Problem *problem);

/* The format that a compiled solver reads, by its name; or NULL. */
const Format *problem_native_format(const char *name);

/* NULL unless the problem asks for a function. */
static inline const Call *problem_call(const Problem *problem) {
    return format_is_call(problem->format) ? &problem->format->call : NULL;
}

static inline bool problem_has_rules(const Problem *problem) {
    return problem->format->answer_kind != ANSWER_REFERENCE;
}

/* Whether its answers are known without the user's reference. */
static inline bool problem_has_oracle(const Problem *problem) {
    return problem_has_rules(problem) || problem->format->has_pair;
}

static inline bool problem_has_solver(const Problem *problem) {
    return problem->binding.solve || problem->binding.solve_breaking;
}

/* The map as the binding's solver reads it. `scratch` holds it in the solver's symbols, if need be.
 */
GridfuzzGrid problem_grid(const Problem *problem, const Map *map, Map *scratch);

/* Answers the map by the tuned solver, which the problem must have. `grid` holds the cells of
 * `map`. */
int problem_solve(const Problem *problem, GridfuzzSolver *solver, const Map *map,
                  GridfuzzGrid grid);

/* Answers the map by the problem's own naive reference, or else by the simulator within its
 * `budget`. */
int problem_simulate(const Problem *problem, World *world, const Map *map, long budget);

/* The same map in another format's symbols, with the same breaks. False if it has a symbol or a
 * number of breaks that that format lacks; it may be illegal there for other reasons too. */
bool problem_translate(const Format *from, const Map *map, const Format *to, Map *translated);

/* What one source is called: "monster" for "a monster", and "water cell" for "the water". */
ShortText problem_source_noun(const Format *format);

/* Whether it is legal, and keeps the promises that only solving it can check, such as a route. */
bool problem_allows(const Format *format, const Input *input);

/* Reads an input from a file or "-". If it is illegal, the error names file, line and cause. */
bool problem_read_input(const Problem *problem, const char *path, Input *input, Error *error);

/* The same for the text of a file that has already been read. */
bool problem_parse_input(const Problem *problem, const char *path, const char *text, size_t length,
                         Input *input, Error *error);

/* The same check of those promises alone, for an input that was read from `path`. */
bool problem_check_promise(const Format *format, const char *path, const Input *input,
                           Error *error);

/* Such as "4x2", or "35 maps, 2,034,122 cells". */
ShortText input_size_text(const Input *input);
