/* Linked beside a user's C or C++ function. It is compiled on the user's machine, on its own. */
#include "call_io.h"

#include <stdio.h>
#include <stdlib.h>

/* As in fuzz/warden/protocol.h. */
enum { RESULTS_FD = 206 };

static FILE *results;

__attribute__((constructor(102))) static void open_results(void) {
    results = fdopen(RESULTS_FD, "w");
    if (!results) abort();
}

int gridfuzz_has_call(void) {
    return ungetc(getchar(), stdin) != EOF;
}

void *gridfuzz_allocate(int count, int size) {
    void *items = calloc((size_t)count, (size_t)size);
    if (!items) abort();
    return items;
}

static void add_cell(GridfuzzArgument *argument, int cell) {
    argument->cells[argument->count++] = cell;
    if (argument->rows) argument->sizes[argument->rows - 1]++;
}

/* Returns what follows the string that opens at `at`. */
static char *add_characters(GridfuzzArgument *argument, char *at) {
    for (at++; *at != '"'; at++) {
        if (*at == '\\') at++;
        add_cell(argument, (unsigned char)*at);
    }
    return at + 1;
}

/* The rig writes the line, so it is clean JSON. */
GridfuzzArgument gridfuzz_read_argument(void) {
    static char *line;
    static size_t capacity;
    static int *storage;
    int length = (int)getdelim(&line, &capacity, '\n', stdin);
    free(storage);
    storage = gridfuzz_allocate(2 * length + 2, sizeof *storage);

    GridfuzzArgument argument = {.cells = storage, .sizes = storage + length};
    int depth = 0;
    for (char *at = line; at < line + length;) {
        int opens_row = depth == 1 && (*at == '[' || *at == '"');
        if (opens_row) argument.rows++;
        if (*at == '[') depth++;
        if (*at == ']') depth--;

        if (*at == '"')
            at = add_characters(&argument, at);
        else if (*at == '-' || (*at >= '0' && *at <= '9'))
            add_cell(&argument, (int)strtol(at, &at, 10));
        else
            at++;
    }
    return argument;
}

void *gridfuzz_copy(const int *cells, int count, GridfuzzKind kind) {
    if (kind == GRIDFUZZ_NUMBERS) {
        int *numbers = gridfuzz_allocate(count, sizeof *numbers);
        for (int i = 0; i < count; i++) numbers[i] = cells[i];
        return numbers;
    }

    char *characters = gridfuzz_allocate(count + (kind == GRIDFUZZ_STRING), 1);
    for (int i = 0; i < count; i++) characters[i] = (char)cells[i];
    return characters;
}

void gridfuzz_print(const char *text) {
    fputs(text, results);
}

void gridfuzz_print_number(int number) {
    fprintf(results, "%d", number);
}

static void print_string(const char *text, int count) {
    fputc('"', results);
    for (int i = 0; i != count && text[i]; i++) {
        if (text[i] == '"' || text[i] == '\\') fputc('\\', results);
        fputc(text[i], results);
    }
    fputc('"', results);
}

void gridfuzz_print_row(const void *row, int count, GridfuzzKind kind) {
    if (kind == GRIDFUZZ_STRING) {
        print_string(row, count);
        return;
    }

    fputc('[', results);
    for (int i = 0; i < count; i++) {
        if (i) fputc(',', results);
        if (kind == GRIDFUZZ_NUMBERS)
            gridfuzz_print_number(((const int *)row)[i]);
        else
            print_string((const char *)row + i, 1);
    }
    fputc(']', results);
}
