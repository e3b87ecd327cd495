#include "solvers/standalone.h"

/* Reads a number from 1 to `limit` that is followed by `separator`; 0 if there is none. */
static int read_number(const char **cursor, const char *end, int limit, char separator) {
    int value = 0;
    while (*cursor < end && **cursor >= '0' && **cursor <= '9' && value <= limit) {
        value = value * 10 + (**cursor - '0');
        (*cursor)++;
    }
    if (*cursor == end || **cursor != separator || value > limit) return 0;

    (*cursor)++;
    return value;
}

static bool is_legal(const Format *format, const GridfuzzGrid *grid) {
    int counts[MAX_SYMBOLS] = {0};
    for (int row = 0; row < grid->rows; row++) {
        if (grid_row(grid, row)[grid->cols] != '\n') return false;
        for (int i = 0; format->codes[i]; i++)
            counts[i] += cells_count(grid_row(grid, row), (size_t)grid->cols, format->codes[i]);
    }

    int known = 0;
    for (int i = 0; format->codes[i]; i++) {
        if (!range_has(format_symbol(format, format->codes[i])->count, counts[i])) return false;
        known += counts[i];
    }
    if (known != grid->rows * grid->cols) return false;

    /* A start or a goal that has no symbol lies in a corner, which must be open. */
    char first = grid->cells[0];
    char last = grid_row(grid, grid->rows - 1)[grid->cols - 1];
    if (!format->start && first != format->open) return false;
    return format->goal_kind != GOAL_LAST_CELL || last == format->open;
}

bool standalone_solve_text(const Format *format, SolveFunction *solve, GridfuzzSolver *solver,
                           const char *text, size_t length, bool check_symbols, Answers *answers) {
    const char *end = text + length;
    answers->count = format->max_cases > 1 ? read_number(&text, end, format->max_cases, '\n') : 1;

    for (int i = 0; i < answers->count; i++) {
        int first = read_number(&text, end, format_longest_side(format), ' ');
        int second = read_number(&text, end, format_longest_side(format), '\n');
        bool width_first = format->fields[0].meaning == FIELD_COLS;
        int rows = width_first ? second : first;
        int cols = width_first ? first : second;
        GridfuzzGrid grid = {text, rows, cols, .stride = (size_t)cols + 1};

        if (!first || !second || (size_t)(end - text) < grid.stride * (size_t)grid.rows)
            return false;
        if (check_symbols && !is_legal(format, &grid)) return false;

        answers->values[i] = solve(solver, &grid);
        text = grid_row(&grid, grid.rows);
    }
    return answers->count && text == end;
}

void standalone_solve_input(SolveFunction *solve, GridfuzzSolver *solver, const Input *input,
                            Answers *answers) {
    answers->count = input->count;
    for (int i = 0; i < input->count; i++) {
        const Map *map = &input->maps[i];
        GridfuzzGrid grid = {map->cells, map->rows, map->cols, (size_t)map->cols};
        answers->values[i] = solve(solver, &grid);
    }
}
