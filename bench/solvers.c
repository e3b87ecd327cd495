/* Measures the optimized solvers against the baseline: one process, the two sides interleaved,
 * from text to answers, and every answer compared. Prints Markdown tables. */
#include "bench/baseline.h"
#include "bench/median.h"
#include "bench/require.h"
#include "bench/workload.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { ROUNDS = 15 };
typedef enum { SIDE_BASELINE, SIDE_SOLVER, SIDE_READING, SIDES } Side;

typedef struct {
    double seconds[SIDES]; /* the median for one text */
    double peak_mb;
} Measurement;

static void run_side(Side side, const Problem *problem, GridfuzzSolver *solver,
                     const Workload *workload, int index, Answers *answers) {
    const char *text = workload->texts.items[index];
    if (side == SIDE_BASELINE)
        baseline_solve(problem->format, text, answers);
    else if (side == SIDE_READING)
        answers->count = memchr(text, '?', workload->lengths[index]) != NULL;
    else
        workload_solve(workload, index, &problem->binding, solver, answers);
}

/* A solver in fresh pages, so that those it touches can be counted. */
static GridfuzzSolver *map_solver(void) {
    void *solver = mmap(NULL, sizeof(GridfuzzSolver), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (solver == MAP_FAILED) errx(EXIT_TROUBLE, "out of memory");
    gridfuzz_solver_use_path(solver, &gridfuzz_paths[0]);
    return solver;
}

static double unmap_solver(GridfuzzSolver *solver) {
    size_t page = (size_t)getpagesize();
    size_t pages = (sizeof *solver + page - 1) / page;
    size_t touched = 0;
    OWNED unsigned char *resident = memory_zeroed(pages, 1);
    if (mincore(solver, sizeof *solver, resident) != 0)
        errx(EXIT_TROUBLE, "cannot count resident pages");
    for (size_t i = 0; i < pages; i++) touched += resident[i] & 1;
    munmap(solver, sizeof *solver);
    return (double)(touched * page) / 1e6;
}

static Measurement measure(const Problem *problem, const Workload *workload) {
    GridfuzzSolver *solver = map_solver();
    int count = workload->texts.count;
    Answers answers[SIDES];
    for (int i = 0; i < count; i++) {
        for (Side side = 0; side < SIDE_READING; side++)
            run_side(side, problem, solver, workload, i, &answers[side]);
        if (!answers_equal(&answers[SIDE_BASELINE], &answers[SIDE_SOLVER]))
            errx(EXIT_TROUBLE, "the solver and the baseline disagree on\n%s",
                 workload->texts.items[i]);
    }

    double samples[SIDES][ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        for (Side side = 0; side < SIDES; side++) {
            double began = clock_now();
            for (int i = 0; i < count; i++)
                run_side(side, problem, solver, workload, i, &answers[side]);
            samples[side][round] = (clock_now() - began) / count;
        }

    Measurement result = {.peak_mb = unmap_solver(solver) + (double)workload->lengths[0] / 1e6};
    for (Side side = 0; side < SIDES; side++) result.seconds[side] = median(samples[side], ROUNDS);
    return result;
}

static Measurement measure_shape(const Problem *problem, const Shape *shape, const Variant *variant,
                                 int side) {
    OWNED_WORKLOAD Workload workload = workload_of_shape(problem->format, shape, variant, side);
    return measure(problem, &workload);
}

static double print_row(const char *name, const char *variant, Measurement full, double growth) {
    double ratio = full.seconds[SIDE_BASELINE] / full.seconds[SIDE_SOLVER];
    printf("| %s | %s | %.2f | %.2f | %.1fx | %.0fx | %.1f |", name, variant,
           full.seconds[SIDE_BASELINE] * 1e6, full.seconds[SIDE_SOLVER] * 1e6, ratio,
           full.seconds[SIDE_SOLVER] / full.seconds[SIDE_READING], full.peak_mb);
    printf(growth > 0 ? " %.2f |\n" : " |\n", growth);
    fflush(stdout);
    return ratio;
}

static void measure_problem(const Problem *problem) {
    const Variant *variants = NULL;
    int variant_count = shape_variants(problem->format, &variants);
    const Format *format = problem->format;
    double log_sum = 0;
    double lowest = INFINITY;
    int standard_count = 0;
    printf("### %s\n\n| Map | Variant | Baseline, us | Solver, us | Speed-up | Over reading "
           "| Peak MB | Growth |\n|---|---|--:|--:|--:|--:|--:|--:|\n",
           format->name);

    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++)
        for (int i = 0; i < (shape->is_standard ? variant_count : 1); i++) {
            const Variant *variant = &variants[i];
            Measurement full = measure_shape(problem, shape, variant, format_longest_side(format));

            /* The time for each cell, over that on a map with a hundredth of the cells. */
            double growth = 0;
            if (format_longest_side(format) == 1000) {
                Measurement small = measure_shape(problem, shape, variant, 100);
                growth = full.seconds[SIDE_SOLVER] / 100 / small.seconds[SIDE_SOLVER];
            }

            OWNED char *name = text_format(shape->is_standard ? "%s" : "*%s*", shape->name);
            double ratio = print_row(name, variant->name, full, growth);
            lowest = fmin(lowest, ratio);
            log_sum += shape->is_standard ? log(ratio) : 0;
            standard_count += shape->is_standard;
        }

    OWNED_WORKLOAD Workload tiny = workload_of_tiny_maps(format);
    print_row("*up to 8x8*", "", measure(problem, &tiny), 0);
    printf("\nGeometric mean of the %d standard maps: **%.1fx**. Lowest of any full-size map: "
           "%.2fx.\n\n",
           standard_count, exp(log_sum / standard_count), lowest);
}

int main(int count, char **words) {
    OWNED_PROBLEMS Problems problems = the_problems(count > 1 ? words[1] : NULL);
    for (int i = 0; i < problems.count; i++) measure_problem(problems.items[i]);
    return 0;
}
