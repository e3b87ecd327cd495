/* A fuzz target for the three readers of maps.
 * Property: whatever the bytes, a reader names a line and a cause, or gives legal maps that print
 * and parse back unchanged; and the strict reader accepts only what the tolerant one does. */
#include "fuzz/corpus/paste.h"
#include "fuzz/problem/problem.h"
#include "fuzz/support/text.h"
#include "grid/print.h"
#include "solvers/judge.h"

#define REQUIRE(condition) ((condition) ? (void)0 : (fputs(#condition "\n", stderr), abort()))

static void require_sound(const Format *format, const Input *input) {
    static Input again;
    ParseError error;
    REQUIRE(input_is_legal(format, input));
    OWNED char *text = input_text(format, input);
    REQUIRE(input_parse(format, text, input_write(format, input, text), &again, &error));
    REQUIRE(input_equal(input, &again));
}

static void try_readers(const Problem *problem, const char *text, size_t size) {
    static Input input;
    static GridfuzzSolver *solver;
    if (!solver) solver = gridfuzz_solver_new();
    const Format *format = problem->format;
    ParseError error = {0};
    bool parsed = input_parse(format, text, size, &input, &error);
    REQUIRE(parsed || (error.line > 0 && error.cause[0]));
    if (parsed) require_sound(format, &input);

    Answers strict, tolerant;
    if (judge_solve_text(format, problem->solve, solver, text, size, true, &strict)) {
        REQUIRE(parsed);
        judge_solve_input(problem->solve, solver, &input, &tolerant);
        REQUIRE(answers_equal(&strict, &tolerant));
    }

    Paste paste;
    error = (ParseError){0};
    bool pasted = paste_read(format, text, size, &paste, &error);
    REQUIRE(pasted || (!parsed && error.line > 0 && error.cause[0]));
    for (int i = 0; pasted && i < paste.count; i++) require_sound(format, &paste.items[i].input);
    paste_free(&paste);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (int i = 0; i < PROBLEM_COUNT; i++) try_readers(&PROBLEMS[i], (const char *)data, size);
    return 0;
}
