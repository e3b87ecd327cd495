/* The commands that only answer or make a map: solve and gen. */
#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/problem/oracle.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/print.h"
#include "solvers/judge.h"

#include <inttypes.h>

/* Clean input is solved in place, which is several times faster than parsing it. */
static void solve_quickly(const Problem *problem, const char *path, Answers *answers) {
    size_t length = 0;
    Error error;
    OWNED_INPUT Input input = {0};
    OWNED char *text = file_read(path, &length, &error);
    REQUIRE(text, error);
    GridfuzzSolver *solver = memory_checked(gridfuzz_solver_new());
    if (!judge_solve_text(problem->format, problem->solve, solver, text, length, true, answers)) {
        REQUIRE(problem_parse_input(problem, path, text, length, &input, &error), error);
        judge_solve_input(problem->solve, solver, &input, answers);
    }
    gridfuzz_solver_free(solver);
}

int command_solve(const Options *options) {
    const Problem *problem = options_problem(options);
    const char *path = options->arguments[1] ? options->arguments[1] : "-";
    Answers answers;
    if (options->reference) {
        OWNED_INPUT Input input = {0};
        OWNED_ORACLE Oracle oracle = oracle_for(problem);
        Error error;
        REQUIRE(problem_read_input(problem, path, &input, &error) &&
                    oracle_input(&oracle, &input, &answers, &error),
                error);
    } else {
        solve_quickly(problem, path, &answers);
    }
    OWNED char *text = answers_text(problem->format, &answers);
    if (!options->json) return fputs(text, stdout) < 0 ? EXIT_TROUBLE : EXIT_AGREE;
    json_t *values = json_array();
    for (int i = 0; i < answers.count; i++)
        json_array_append_new(
            values, answers.values[i] == NO_ROUTE ? json_null() : json_integer(answers.values[i]));
    output_json(json_pack("{ss so ss}", "problem", problem->format->name, "answers", values,
                          "output", text));
    return EXIT_AGREE;
}

int command_gen(const Options *options) {
    const Format *format = options_problem(options)->format;
    const CampaignOptions *settings = &options->campaign;
    Generator generator = {format, settings->cap, settings->family, options->size};
    Size size = options->size.rows ? options->size : (Size){1, size_least_cells(format)};
    if (!size_is_allowed(format, settings->cap, size) ||
        size.rows * size.cols < size_least_cells(format))
        fail("no %s map has that size: sides are 1 to %d, with at least %s", format->name,
             format->max_side, text_count((uint64_t)size_least_cells(format), "cell").text);
    if (!settings->has_seed) notice("seed %" PRIu64, settings->seed);
    Rng rng = rng_for(settings->seed, 0);
    SizeClass size_class = generate_size_class(&rng);
    int cases = options->size.rows || rng_percent(&rng, 60) ? 1 : rng_between(&rng, 2, 6);
    OWNED_INPUT Input input = {0};
    generate_input(&generator, size_class, cases, &rng, &input);
    OWNED char *text = input_text(format, &input);
    if (!options->json) return fputs(text, stdout) < 0 ? EXIT_TROUBLE : EXIT_AGREE;
    output_json(json_pack("{ss sI ss}", "problem", format->name, "seed", (json_int_t)settings->seed,
                          "input", text));
    return EXIT_AGREE;
}
