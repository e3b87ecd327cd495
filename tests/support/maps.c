#include "tests/support/maps.h"

#include "fuzz/run/trial.h"

#include "fuzz/descriptor/problems.h"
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

const Problem *const *shipped_problems(bool only_ranked) {
    static Problems all;
    static const Problem *lists[2][32];
    Error error;
    REQUIRE(all.count || problems_list(GRIDFUZZ_SOURCE "/corpus", &all, &error), "%s", error.text);
    for (int i = 0; i < MIN_OF(all.count, COUNT_OF(lists[0]) - 1); i++)
        lists[only_ranked][i] = only_ranked && !all.items[i]->rank ? NULL : all.items[i];
    return lists[only_ranked];
}

const Problem *the_problem(const char *name) {
    const Problem *const *problem = shipped_problems(false);
    while (*problem && !text_equal((*problem)->format->name, name)) problem++;
    REQUIRE(*problem, "no problem %s", name);
    return *problem;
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
    int answer = problem_simulate(problem, &world, map, NULL);
    world_free(&world);
    return answer;
}

void assert_agrees(Subject *subject, const Input *input) {
    Trial trial;
    trial_run(subject, input, RUN_FAST, &trial);
    REQUIRE(trial.verdict == VERDICT_AGREE, "%s fails on:\n%.3000s%s", subject->name,
            shown(subject->problem, input), trial.outcome.detail);
}
