/* A fuzz target for the three readers of maps.
 * Property: whatever the bytes, a reader names a line and a cause, or gives legal maps that print
 * and parse back unchanged; and the strict reader accepts only what the tolerant one does. */
#include "fuzz/corpus/paste.h"

#include "fuzz/support/text.h"
#include "grid/legal.h"
#include "grid/print.h"
#include "solvers/standalone.h"

#include <string.h>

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

    Answers strict;
    Answers tolerant;
    if (solve && standalone_solve_text(format, solve, solver, text, size, true, &strict)) {
        REQUIRE(parsed);
        standalone_solve_input(solve, solver, &input, &tolerant);
        REQUIRE(answers_equal(&strict, &tolerant));
    }

    Paste paste;
    error = (ParseError){0};
    bool pasted = paste_read(format, text, size, &paste, &error);
    REQUIRE(pasted || (!parsed && error.line > 0 && error.cause[0]));
    for (int i = 0; pasted && i < paste.count; i++) require_sound(format, &paste.items[i].input);
    paste_free(&paste);
}

/* Spaced values and walls in layers, a number before the sizes, and closing zeros. */
static Format layered_format(void) {
    Format format = {.open = 1,
                     .wall = 2,
                     .codes = "\1\2",
                     .symbols = {[1].count = {0, MAX_CELLS}, [2] = {"-1", true, .count = {0, 3}}},
                     .has_values = true,
                     .values = {0, 20},
                     .extents = {{1, 9}, {1, 9}, {1, 3}},
                     .area = {1, 100},
                     .max_cases = 3,
                     .framing = CASES_UNTIL_ZEROS,
                     .field_count = 5,
                     .fields = {{FIELD_LAYERS},
                                {FIELD_COLS},
                                {FIELD_ROWS, true},
                                {FIELD_MAP, true},
                                {FIELD_NUMBER, true}},
                     .number_count = 1,
                     .numbers = {{"t", {-3, 3}}},
                     .start_kind = FROM_FIRST_CELL,
                     .no_route = "No way"};
    format.is_coded = format.has_wide_cells = format.is_spaced = format.has_layer_gaps = true;
    return format;
}

/* A function of a map of that type, and of the start as a pair. */
static Format call_format(Type type) {
    Format format = WALLBREAK_FORMAT;
    format.start = 1;
    format.codes[2] = 1;
    format.symbols[1].count = (Range){1, 1};
    format.start_kind = FROM_MARK;
    format.is_coded = true;
    format.max_cases = 3;
    format.framing = CASES_UNTIL_END;
    const Field fields[] = {{FIELD_MAP, true}, {FIELD_START_ROW}, {FIELD_START_COL, true}};
    memcpy(format.fields, fields, sizeof fields);
    format.call = (Call){SITE_LEETCODE, "f", 2, {{"grid", type}, {"start", TYPE_PAIR}}};
    return format;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    try_readers(&FLOOD_FORMAT, gridfuzz_solve_flood, text, size);
    try_readers(&WALLBREAK_FORMAT, gridfuzz_solve_wallbreak, text, size);
    try_readers(&FIRE_FORMAT, gridfuzz_solve_fire, text, size);
    try_readers(&BREAKTHROUGH_FORMAT, NULL, text, size);
    const Format others[] = {layered_format(), call_format(TYPE_INTS), call_format(TYPE_CHARS),
                             call_format(TYPE_STRINGS)};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        try_readers(&others[i], NULL, text, size);
    return 0;
}
