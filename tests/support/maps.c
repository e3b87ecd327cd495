#include "tests/support/maps.h"

#include "grid/parse.h"
#include "grid/print.h"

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

const Problem *the_problem(const char *name) {
    Error error;
    const Problem *problem = problem_named(name, &error);
    REQUIRE(problem, "%s", error.text);
    return problem;
}

Subject *the_builtin(const Problem *problem, const char *name) {
    Error error;
    Subject *subject = builtin_open(problem, name, &error);
    REQUIRE(subject, "%s", error.text);
    return subject;
}

Answers right_answers(const Problem *problem, const Input *input) {
    OWNED_ORACLE Oracle oracle = oracle_for(problem);
    Answers answers;
    Error error;
    REQUIRE(oracle_input(&oracle, input, &answers, &error), "%s", error.text);
    return answers;
}

int simulated(const Problem *problem, const Map *map) {
    World world = {0};
    world_begin(&world, problem->format, map, NULL);
    int answer = problem->reference(&world);
    world_free(&world);
    return answer;
}
