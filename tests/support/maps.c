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
