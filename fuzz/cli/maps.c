/* The commands that only answer or make a map: solve and gen. */
#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/print.h"
#include "reference/checker.h"
#include "solvers/standalone.h"

#include <inttypes.h>

/* Input that is clean and in the solver's own symbols is solved in place, several times as fast. */
static bool solve_in_place(const Problem *problem, GridfuzzSolver *solver, const char *text,
                           size_t length, Answers *answers) {
    const Format *native = problem->binding.native;
    if (!problem->binding.solve || !format_reads_alike(problem->format, native)) return false;
    if (problem->format->answer_offset != native->answer_offset) return false;
    return standalone_solve_text(native, problem->binding.solve, solver, text, length, true,
                                 answers);
}

static void solve_quickly(const Problem *problem, const char *path, Answers *answers) {
    size_t length = 0;
    Error error;
    OWNED_INPUT Input input = {0};
    OWNED_MAP Map scratch = {0};
    OWNED char *text = file_read(path, &length, &error);
    REQUIRE(text, error);

    /* Clean text is solved in place. Any other is parsed first, which also names its faults. */
    GridfuzzSolver *solver = memory_checked(gridfuzz_solver_new());
    if (!solve_in_place(problem, solver, text, length, answers)) {
        REQUIRE(problem_parse_input(problem, path, text, length, &input, &error), error);
        answers->count = input.count;
        for (int i = 0; i < input.count; i++) {
            const Map *map = &input.maps[i];
            answers->values[i] =
                problem_solve(problem, solver, map, problem_grid(problem, map, &scratch));
        }
    }
    gridfuzz_solver_free(solver);
}

/* Returns the output. There are no `answers` for tables, or where the rules are not known. */
static char *solve_by_oracle(const Options *options, const Problem *problem, const char *path,
                             Answers *answers) {
    OWNED_INPUT Input input = {0};
    OWNED_ORACLE Oracle oracle = select_oracle(options, problem);
    Error error;
    REQUIRE(problem_read_input(problem, path, &input, &error), error);
    char *text = oracle_output(&oracle, &input, ASK_IN_FULL, &error);
    REQUIRE(text, error);
    if (problem_has_rules(problem) && problem->format->answer_kind != ANSWER_TABLE)
        checker_read(&oracle.rules.search, problem->format, &input, text, answers, &(Flaw){0});
    return text;
}

int command_solve(const Options *options) {
    SELECT_PROBLEM(options);
    const char *path = options->arguments[1] ? options->arguments[1] : "-";
    Answers answers = {0};

    /* The solvers give no routes. */
    bool is_quick = !options->reference && !options->against && problem_has_solver(problem) &&
                    !format_has_routes(problem->format);
    if (is_quick) solve_quickly(problem, path, &answers);
    OWNED char *text = is_quick ? answers_text(problem->format, &answers)
                                : solve_by_oracle(options, problem, path, &answers);
    if (!options->json) return fputs(text, stdout) < 0 ? EXIT_TROUBLE : EXIT_AGREE;

    json_t *values = json_array();
    for (int i = 0; i < answers.count; i++) {
        bool has_route = answers.values[i] != NO_ROUTE;
        json_array_append_new(values, has_route ? json_integer(answer_number(answers.values[i]))
                                                : json_null());
    }
    output_json(json_pack("{ss so so}", "problem", problem->format->name, "answers", values,
                          "output", json_text(text)));
    return EXIT_AGREE;
}

/* The layers of a generated map, if the format has layers and --size gives only a height and a
 * width. */
enum { GENERATED_LAYERS = 3 };

int command_gen(const Options *options) {
    SELECT_PROBLEM(options);
    const Format *format = problem->format;
    const CampaignOptions *settings = &options->campaign;
    Size size = options->size;
    size.layers = size_clamp(format, settings->cap, (Size){1, 1, GENERATED_LAYERS}).layers;
    Generator generator = {format, settings->cap, settings->family, size};

    /* Refuse a size, or a cap, that no legal map has. */
    bool has_size = size.rows ? size_is_allowed(format, settings->cap, size)
                              : size_exists(format, settings->cap);
    if (!has_size)
        fail("no %s map has that size: sides are %d to %d%s, with %d to %s", format->name,
             format->extents[AXIS_ROWS].least, format_longest_side(format),
             format->is_square ? " and equal" : "", size_least_cells(format),
             text_count((uint64_t)format->area.most, "cell").text);

    if (!settings->has_seed) notice("seed %" PRIu64, settings->seed);
    Rng rng = rng_for(settings->seed, 0);
    SizeClass size_class = generate_size_class(&rng);
    bool has_one_case = options->size.rows || rng_percent(&rng, 60);
    int cases = has_one_case ? 1 : rng_between(&rng, 2, 6);
    OWNED_INPUT Input input = {0};
    if (!generate_input(&generator, size_class, cases, &rng, &input))
        fail("no such map was found that keeps the promises of %s: try another size or family",
             format->name);

    OWNED char *text = input_text(format, &input);
    if (options->json) {
        output_json(json_pack("{ss sI ss}", "problem", format->name, "seed",
                              (json_int_t)settings->seed, "input", text));
        return EXIT_AGREE;
    }
    return fputs(text, stdout) < 0 ? EXIT_TROUBLE : EXIT_AGREE;
}
