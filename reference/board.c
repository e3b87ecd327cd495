#include "reference/board.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

/* 0 for a cell that is written as its value. */
static char code_spelt(const Format *format, const char *text, size_t length) {
    for (const char *code = format->codes; *code; code++) {
        const char *spelling = format_symbol(format, *code)->text;
        if (*spelling == *text && !strncmp(spelling, text, length) && !spelling[length])
            return *code;
    }
    return 0;
}

static Square square_of(const Format *format, char code) {
    const Symbol *symbol = format_symbol(format, code);
    return (Square){.worth = symbol->cost,
                    .opened_by = symbol->opened_by,
                    .gives = symbol->gives,
                    .blocks = symbol->blocks,
                    .is_wall = code == format->wall,
                    .is_source = code == format->source,
                    .is_start = code == format->start,
                    .is_goal = code == format->goal};
}

static void add_square(Board *board, Square square) {
    if ((size_t)board->count == board->capacity)
        board->squares =
            memory_reserve(board->squares, &board->capacity, board->capacity + 64, sizeof square);
    board->squares[board->count++] = square;
}

/* Returns what follows the cell. */
static const char *read_cell(const Format *format, const char *text, Board *board) {
    const char *separators = format_is_call(format) ? ",]" : " \n";
    size_t length = format->has_wide_cells ? strcspn(text, separators) : 1;
    char code = code_spelt(format, text, length);
    if (code) {
        add_square(board, square_of(format, code));
    } else {
        int worth = length == 1 ? *text - '0' : (int)strtol(text, NULL, 10);
        add_square(board, (Square){.worth = worth});
    }
    return text + length;
}

static const char *read_rows(const Format *format, const char *text, int cells, Board *board) {
    while (board->count < cells) {
        while (*text == ' ' || *text == '\n') text++;
        text = read_cell(format, text, board);
    }
    return text;
}

/* From the opening quote to past the closing one. */
static const char *read_json_string(const Format *format, const char *text, Board *board) {
    text++;
    while (*text != '"') {
        if (*text == '\\') text++;
        text = read_cell(format, text, board);
    }
    return text + 1;
}

/* A string, or a list of numbers or of strings. */
static const char *read_json_row(const Format *format, const char *text, Board *board) {
    if (*text == '"') return read_json_string(format, text, board);
    while (*text != ']') {
        text++; /* the bracket, or a comma */
        if (*text == '"')
            text = read_json_string(format, text, board);
        else
            text = read_cell(format, text, board);
    }
    return text + 1;
}

static const char *read_json_map(const Format *format, const char *text, int *fields,
                                 Board *board) {
    fields[FIELD_ROWS] = 0;
    text = strchr(text, '[');
    while (*text != ']') {
        text = read_json_row(format, text + 1, board);
        fields[FIELD_ROWS]++;
    }
    fields[FIELD_COLS] = board->count / MAX_OF(fields[FIELD_ROWS], 1);
    return text + 1;
}

static const char *read_number(const char *text, int meaning, int *fields) {
    char *end = NULL;
    fields[meaning] = (int)strtol(text + strcspn(text, "-0123456789"), &end, 10);
    if (meaning == FIELD_SIDE) {
        fields[FIELD_ROWS] = fields[FIELD_SIDE];
        fields[FIELD_COLS] = fields[FIELD_SIDE];
    }
    return end;
}

static Square *square_at(const Format *format, const Board *board, int row, int col) {
    return &board->squares[(row - format->first_index) * board->cols + col - format->first_index];
}

static int cells_of(const int *fields) {
    return fields[FIELD_LAYERS] * fields[FIELD_ROWS] * fields[FIELD_COLS];
}

void board_read(const Format *format, const char *text, Board *board) {
    /* A size that is not written has only one legal value. */
    int fields[MAX_FIELDS] = {0};
    for (Axis axis = 0; axis < AXES; axis++) fields[axis] = format->extents[axis].least;

    for (int i = 0; i < format->field_count; i++) {
        int meaning = format->fields[i].meaning;
        if (meaning != FIELD_MAP)
            text = read_number(text, meaning, fields);
        else if (format_is_call(format))
            text = read_json_map(format, text, fields, board);
        else
            text = read_rows(format, text, cells_of(fields), board);
    }

    /* A board that is not written is empty. */
    while (board->count < cells_of(fields)) add_square(board, square_of(format, format->open));
    board->layers = fields[FIELD_LAYERS];
    board->rows = fields[FIELD_ROWS];
    board->cols = fields[FIELD_COLS];
    memcpy(board->numbers, fields + FIELD_NUMBER, sizeof board->numbers);

    if (format_has_field(format, FIELD_START_ROW))
        square_at(format, board, fields[FIELD_START_ROW], fields[FIELD_START_COL])->is_start = true;
    if (format_has_field(format, FIELD_GOAL_ROW))
        square_at(format, board, fields[FIELD_GOAL_ROW], fields[FIELD_GOAL_COL])->is_goal = true;
}

void board_free(Board *board) {
    free(board->squares);
    *board = (Board){0};
}
