#include "tests/support/maps.h"

#include "fuzz/descriptor/problems.h"
#include "grid/parse.h"
#include "grid/print.h"

#include <limits.h>

Input *parsed(const Problem *problem, const char *text) {
    static Input input;
    ParseError error;
    REQUIRE(input_parse(problem->format, text, strlen(text), &input, &error), "line %d: %s in:\n%s",
            error.line, error.cause, text);
    return &input;
}

Input *generated(const Problem *problem, SizeClass size_class, int index) {
    static Input input;
    Rng rng = rng_for(size_class, (uint64_t)index);
    generate_input(&(Generator){.format = problem->format}, size_class, 1 + index % 3, &rng,
                   &input);
    return &input;
}

const char *shown(const Problem *problem, const Input *input) {
    static char *text;
    free(text);
    return text = input_text(problem->format, input);
}

const Problem *const *shipped_problems(void) {
    static Problems all;
    static const Problem *list[256];
    Error error;
    REQUIRE(all.count || problems_list(GRIDFUZZ_SOURCE "/corpus", &all, &error), "%s", error.text);
    assert_true(all.count < COUNT_OF(list));
    for (int i = 0; i < all.count; i++) list[i] = all.items[i];
    return list;
}

const Problem *the_problem(const char *name) {
    const Problem *const *problem = shipped_problems();
    while (*problem && !text_equal((*problem)->format->name, name)) problem++;
    REQUIRE(*problem, "no problem %s", name);
    return *problem;
}

Judge the_judge(Subject *subject, Subject *reference) {
    Oracle *oracle = memory_zeroed(1, sizeof *oracle);
    *oracle = oracle_open(subject->problem, reference);
    return (Judge){subject, oracle};
}

void close_judge(Judge *judge) {
    subject_close(judge->subject);
    oracle_close(judge->oracle);
    free(judge->oracle);
}

Judge the_builtin(const Problem *problem, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *name = text_vformat(pattern, arguments);
    va_end(arguments);
    Error error;
    Subject *subject = builtin_open(problem, name, &error);
    REQUIRE(subject, "%s", error.text);
    return the_judge(subject, NULL);
}

Answers right_answers(const Problem *problem, const Input *input) {
    OWNED_ORACLE Oracle oracle = oracle_open(problem, NULL);
    Expected expected;
    Error error = {"illegal"};
    REQUIRE(oracle_ask(&oracle, input, (Budget){0}, &expected, &error) == ORACLE_ANSWERED, "%s",
            error.text);
    return expected.values;
}

int simulated(const Problem *problem, const Map *map) {
    World world = {0};
    int answer = problem_simulate(problem, &world, map, LONG_MAX);
    world_free(&world);
    return answer;
}

int solved(const Problem *problem, GridfuzzSolver *solver, const Map *map) {
    OWNED_MAP Map scratch = {0};
    return problem_solve(problem, solver, map, problem_grid(problem, map, &scratch));
}

void assert_agrees(Judge *judge, const Input *input) {
    Trial trial = {0};
    Budget budget = {0};
#ifdef __SANITIZE_ADDRESS__
    budget.asking =
        ASK_QUICKLY; /* the plain build has the naive reference answer the large maps too */
#endif
    REQUIRE(judge_run(judge, input, budget, &trial) == VERDICT_AGREE, "%s fails on:\n%.3000s%s",
            judge->subject->name, shown(judge->subject->problem, input), trial.outcome.detail);
}
