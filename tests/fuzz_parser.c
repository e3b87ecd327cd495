/* A fuzz target for the three readers of maps.
 * Property: whatever the bytes, a reader names a line and a cause, or gives legal maps that print
 * and parse back unchanged; and the strict reader accepts only what the tolerant one does. */
#include "fuzz/corpus/paste.h"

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

static void try_readers(const Format *format, SolveFunction *solve, const char *text, size_t size) {
    static Input input;
    static GridfuzzSolver *solver;
    if (!solver) solver = gridfuzz_solver_new();

    ParseError error = {0};
    bool parsed = input_parse(format, text, size, &input, &error);
    REQUIRE(parsed || (error.line > 0 && error.cause[0]));
    if (parsed) require_sound(format, &input);

    Answers strict, tolerant;
    if (solve && judge_solve_text(format, solve, solver, text, size, true, &strict)) {
        REQUIRE(parsed);
        judge_solve_input(solve, solver, &input, &tolerant);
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
    static const Format odd = {.open = '0',
                               .wall = '1',
                               .start = '5',
                               .goal_kind = GOAL_OUTSIDE,
                               .min_side = 1,
                               .max_side = 9,
                               .max_cases = 3,
                               .number_count = 1,
                               .other_count = 1,
                               .header = {{FIELD_NUMBER, true}, {FIELD_COLS}, {FIELD_ROWS, true}},
                               .numbers = {{"t", -3, 3}},
                               .others = {{"2", 0, 1}},
                               .is_spaced = true,
                               .no_route = "No way"};
    const char *text = (const char *)data;
    try_readers(&FLOOD_FORMAT, gridfuzz_solve_flood, text, size);
    try_readers(&WALLBREAK_FORMAT, gridfuzz_solve_wallbreak, text, size);
    try_readers(&FIRE_FORMAT, gridfuzz_solve_fire, text, size);
    try_readers(&BREAKTHROUGH_FORMAT, NULL, text, size);
    try_readers(&odd, NULL, text, size);
    return 0;
}
