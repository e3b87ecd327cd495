#include "reference/kit/naive.h"

#include "grid/print.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Filling one cell of a sheet looks at about this many others. */
enum { STEPS_PER_CELL = 6 };

static bool run_within_budget(NaiveReference *reference, Naive *naive) {
    if (setjmp(naive->abandon)) return false;
    reference(naive);
    return true;
}

bool naive_run(NaiveReference *reference, const Format *format, const Map *map, long budget,
               FILE *out, NaiveFrames *frames) {
    Naive naive = {format, map, map->rows, map->cols, out, budget, .frames = frames};
    bool has_answered = run_within_budget(reference, &naive);
    arena_free(&naive.arena);
    return has_answered;
}

void naive_spend(Naive *naive, long steps) {
    naive->steps_left -= steps;
    if (naive->steps_left < 0) longjmp(naive->abandon, 1);
}

Sheet naive_blank(Naive *naive) {
    size_t height = (size_t)naive->rows + 2;
    size_t width = (size_t)naive->cols + 2;
    naive_spend(naive, STEPS_PER_CELL * (long)(height * width));

    long *numbers = arena_zeroed(&naive->arena, height * width, sizeof(long));
    long **rows = arena_zeroed(&naive->arena, height, sizeof(long *));
    for (size_t row = 0; row < height; row++) rows[row] = numbers + row * width + 1;
    return rows + 1;
}

Sheet naive_copy(Naive *naive, Sheet sheet) {
    Sheet copy = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) copy[row][col] = sheet[row][col];
    return copy;
}

Sheet naive_read(Naive *naive) {
    Sheet sheet = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        char text[CELL_TEXT_BYTES];
        cell_write(naive->format, naive->map, row * naive->cols + col, text);

        char *end = NULL;
        long number = strtol(text, &end, 10);
        sheet[row][col] = end == text ? text[0] : number;
    }
    return sheet;
}

Sheet naive_where(Naive *naive, Sheet sheet, long value) {
    Sheet marks = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) marks[row][col] = sheet[row][col] == value;
    return marks;
}

Sheet naive_nonzero(Naive *naive, Sheet sheet) {
    Sheet marks = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) marks[row][col] = sheet[row][col] != 0;
    return marks;
}

long naive_count(Naive *naive, Sheet sheet, long value) {
    naive_spend(naive, map_size(naive->map));

    long count = 0;
    FOR_EACH_CELL(naive, row, col) count += sheet[row][col] == value;
    return count;
}

bool naive_equal(Naive *naive, Sheet a, Sheet b) {
    FOR_EACH_CELL(naive, row, col) {
        if (a[row][col] != b[row][col]) return false;
    }
    return true;
}

Spot naive_start(const Naive *naive) {
    int cell = map_start(naive->format, naive->map);
    return (Spot){cell / naive->cols, cell % naive->cols};
}

void naive_print_map(Naive *naive, Sheet sheet) {
    int *cells = arena_zeroed(&naive->arena, (size_t)map_size(naive->map), sizeof(int));
    FOR_EACH_CELL(naive, row, col) cells[row * naive->cols + col] = (int)sheet[row][col];
    cells_print(naive->out, naive->format, naive->map, cells);
}

static void show_cell(const Naive *naive, Shown shown, int row, int col, NaiveCell *cell) {
    char text[24] = "";
    if (shown.numbers)
        snprintf(text, sizeof text, "%ld", shown.numbers[row][col]);
    else if (shown.symbols)
        text[0] = (char)shown.symbols[row][col];
    else
        cell_write(naive->format, naive->map, row * naive->cols + col, text);

    snprintf(cell->text, sizeof cell->text, "%.11s", text);
    if (shown.colours) cell->colour = (int)MIN_OF(shown.colours[row][col], INT32_MAX);
}

void naive_show(Naive *naive, Shown shown, const char *caption, ...) {
    if (!naive->frames) return;

    NaiveFrame *frame = naive_frames_add(naive->frames, map_size(naive->map));
    FOR_EACH_CELL(naive, row, col) {
        show_cell(naive, shown, row, col, &frame->cells[row * naive->cols + col]);
    }
    frame->has_own_text = shown.numbers || shown.symbols;
    if (shown.walker) frame->walker = shown.walker->row * naive->cols + shown.walker->col;

    va_list arguments;
    va_start(arguments, caption);
    vsnprintf(frame->caption, sizeof frame->caption, caption, arguments);
    va_end(arguments);
}
