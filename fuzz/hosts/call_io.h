/* How the driver of a C or C++ function reads its arguments and prints its results. It includes no
 * header, since it shares a file with the user's code. */
#pragma once

/* It is valid until the next argument is read. */
typedef struct {
    int *cells; /* all its numbers or characters, in order */
    int count;
    int *sizes; /* of the lists or strings that it holds, if it is a list of those */
    int rows;
} GridfuzzArgument;

int gridfuzz_has_call(void);
GridfuzzArgument gridfuzz_read_argument(void);

/* What a row is made of: numbers, characters, or characters that make a string. */
typedef enum { GRIDFUZZ_NUMBERS, GRIDFUZZ_CHARACTERS, GRIDFUZZ_STRING } GridfuzzKind;

/* A copy that is exactly as long as it must be, so that a sanitizer sees a read past its end. */
void *gridfuzz_copy(const int *cells, int count, GridfuzzKind kind);
void *gridfuzz_allocate(int count, int size);

void gridfuzz_print(const char *text);
void gridfuzz_print_number(int number);

/* As JSON. A string also ends at its NUL, so its `count` may be -1. */
void gridfuzz_print_row(const void *row, int count, GridfuzzKind kind);
