#include "fuzz/problem/problem.h"

#include "fuzz/problem/pair.h"
#include "fuzz/support/files.h"
#include "grid/legal.h"
#include "grid/memory.h"
#include "grid/parse.h"
#include "reference/search.h"
#include "reference/simulator.h"

static const Binding DEN = {&FLOOD_FORMAT, reference_flood, gridfuzz_solve_flood};
static const Binding LARGE_DEN = {&FLOOD_FORMAT, reference_flood, gridfuzz_solve_den};
static const Binding ESCAPE = {&FIRE_FORMAT, reference_fire, gridfuzz_solve_fire};
static const Binding ONE_BREAK = {&WALLBREAK_FORMAT, reference_wallbreak, gridfuzz_solve_wallbreak};
static const Binding ANY_BREAKS = {&BREAKTHROUGH_FORMAT,
                                   .solve_breaking = gridfuzz_solve_breakthrough};

static Binding binding_for(const Format *format) {
    int side = format_longest_side(format);
    if (format->answer_kind == ANSWER_REFERENCE || !format_is_classic(format) ||
        side > SIDE_LIMIT || format->breaks.most > BREAKS_LIMIT)
        return (Binding){0};

    /* A walker who may start anywhere and breaks nothing runs a race: to a den, or off the map. */
    if (format_has_free_ends(format) && !format->breaks.most) {
        if (!format->goal) return ESCAPE;
        return side <= FLOOD_SIDE_LIMIT ? DEN : LARGE_DEN;
    }

    /* The other solvers lead from corner to corner, with walls to break. */
    if (format->start || format->source || format->goal_kind != GOAL_LAST_CELL) return (Binding){0};
    bool has_one_break = format->breaks.most == 1 && !format->breaks.number;
    return has_one_break ? ONE_BREAK : ANY_BREAKS;
}

const Format *problem_native_format(const char *name) {
    const Binding *const bindings[] = {&DEN, &ESCAPE, &ONE_BREAK, &ANY_BREAKS};
    for (int i = 0; i < COUNT_OF(bindings); i++)
        if (text_equal(name, bindings[i]->native->name)) return bindings[i]->native;
    return NULL;
}

/* What problem_new allocates. */
typedef struct {
    Problem problem;
    Format format;
} ProblemWithFormat;

/* For a problem without an id. */
static const JudgeProfile *problem_usual_judge(const Problem *problem) {
    if (!format_is_call(problem->format)) return USUAL_JUDGE;
    return judge_profile_of(problem->format->call.site == SITE_LEETCODE ? "leetcode:"
                                                                        : "programmers:");
}

Problem *problem_new(const Format *format) {
    ProblemWithFormat *both = memory_zeroed(1, sizeof *both);
    both->format = *format;
    both->problem = (Problem){&both->format, binding_for(format)};
    both->problem.judge = problem_usual_judge(&both->problem);
    return &both->problem;
}

void problem_choose_judge(Problem *problem, const char *id) {
    if (judge_profile_of(id)) problem->judge = judge_profile_of(id);
    ((ProblemWithFormat *)problem)->format.ignores_case = problem->judge->ignores_case;
    problem->id = id;
}

void problem_free(Problem *problem) {
    if (!problem) return;

    strings_free(&problem->aliases);
    strings_free(&problem->ids);
    strings_free(&problem->examples);
    free(problem->title);
    free(problem->task);
    free(problem->credit);
    free(problem->path);
    free(problem->spelling);
    free(problem->flags);
    free(problem);
}

static bool translate_cells(const Format *from, const Map *map, const Format *to, Map *translated) {
    const char old[] = {from->open, from->wall, from->source, from->start, from->goal};
    const char new[] = {to->open, to->wall, to->source, to->start, to->goal};
    map_reset(translated, map->rows, map->cols, 0);
    char *restrict cells = translated->cells;
    int size = map_size(map);

    /* One pass for each symbol, without a branch, so that the compiler uses vectors. */
    for (int i = 0; i < COUNT_OF(old); i++) {
        if (!old[i]) continue;
        for (int cell = 0; cell < size; cell++)
            cells[cell] = (char)(map->cells[cell] == old[i] ? new[i] : cells[cell]);
    }

    bool has_other_symbol = map_find(translated, 0) >= 0;
    return !has_other_symbol;
}

bool problem_translate(const Format *from, const Map *map, const Format *to, Map *translated) {
    for (int i = 0; i < MAX_NUMBERS; i++) translated->numbers[i] = to->numbers[i].range.least;
    if (to->breaks.number) translated->numbers[to->breaks.number - 1] = map_breaks(from, map);
    return translate_cells(from, map, to, translated) &&
           map_breaks(to, translated) == map_breaks(from, map);
}

static int from_native(const Problem *problem, int answer) {
    if (answer < 0) return answer;
    if (problem->format->answer_kind == ANSWER_REACHABLE) return 1;
    return answer - problem->binding.native->answer_offset + problem->format->answer_offset;
}

GridfuzzGrid problem_grid(const Problem *problem, const Map *map, Map *scratch) {
    const Format *format = problem->format;
    const Format *native = problem->binding.native;
    bool has_same_ground = format->open == native->open && format->wall == native->wall;
    bool has_same_marks = format->start == native->start && format->goal == native->goal &&
                          format->source == native->source;

    const char *cells = map->cells;
    if (!has_same_ground || !has_same_marks) {
        translate_cells(format, map, native, scratch);
        cells = scratch->cells;
    }
    return (GridfuzzGrid){cells, map->rows, map->cols, (size_t)map->cols};
}

int problem_solve(const Problem *problem, GridfuzzSolver *solver, const Map *map,
                  GridfuzzGrid grid) {
    const Binding *binding = &problem->binding;
    if (binding->solve) return from_native(problem, binding->solve(solver, &grid));
    return from_native(problem,
                       binding->solve_breaking(solver, &grid, map_breaks(problem->format, map)));
}

int problem_simulate(const Problem *problem, World *world, const Map *map, long budget) {
    if (!problem->binding.reference) return simulator_answer(problem->format, map, budget);
    world_begin(world, problem->format, map);
    return from_native(problem, problem->binding.reference(world));
}

ShortText problem_source_noun(const Format *format) {
    ShortText noun;
    snprintf(noun.text, sizeof noun.text, "%s%s", format_hazard_noun(format),
             text_matches(format->hazard, "^an? ") ? "" : " cell");
    return noun;
}

/* The first map that breaks a promise, or NULL. */
static const Map *broken_promise(const Format *format, const Input *input) {
    for (const Map *map = input->maps; map < input->maps + input->count; map++) {
        if (format->promises_route && !search_has_route(format, map)) return map;
        if (!pair_allows(format, map)) return map;
    }
    return NULL;
}

bool problem_allows(const Format *format, const Input *input) {
    return input_is_legal(format, input) && !broken_promise(format, input);
}

bool problem_check_promise(const Format *format, const char *path, const Input *input,
                           Error *error) {
    const Map *map = broken_promise(format, input);
    if (!map) return true;

    if (!pair_allows(format, map))
        return error_set(error, "%s:%d: this map is illegal: %s promises that %s", path_shown(path),
                         map->line, format->name, pair_of(format)->solver->promise);
    return error_set(error, "%s:%d: this map has no route, but %s promises one", path_shown(path),
                     map->line, format->name);
}

bool problem_read_input(const Problem *problem, const char *path, Input *input, Error *error) {
    size_t length = 0;
    OWNED char *text = file_read(path, &length, error);
    return text && problem_parse_input(problem, path, text, length, input, error);
}

bool problem_parse_input(const Problem *problem, const char *path, const char *text, size_t length,
                         Input *input, Error *error) {
    ParseError fault;
    if (input_parse(problem->format, text, length, input, &fault))
        return problem_check_promise(problem->format, path, input, error);
    return error_set(error, "%s:%d: %s", path_shown(path), fault.line, fault.cause);
}

ShortText input_size_text(const Input *input) {
    ShortText size;
    const Map *map = input->maps;
    if (input->count == 1 && map->further_layers)
        snprintf(size.text, sizeof size.text, "%d layers of %dx%d", map->further_layers + 1,
                 map_height(map), map->cols);
    else if (input->count == 1)
        snprintf(size.text, sizeof size.text, "%dx%d", map->rows, map->cols);
    else
        snprintf(size.text, sizeof size.text, "%d maps, %.30s", input->count,
                 text_count((uint64_t)input_cells(input), "cell").text);
    return size;
}
