/* Writes clean judge input and output: LF line ends, no stray blanks, a final newline. */
#pragma once

#include "grid/map.h"

#include <stdio.h>

/* The most bytes that input_write needs, its closing NUL included. */
size_t input_text_bound(const Format *format, const Input *input);

/* Writes the input and a NUL to `out`; returns the length without the NUL. */
size_t input_write(const Format *format, const Input *input, char *out);

/* The input as a string that the caller frees. */
char *input_text(const Format *format, const Input *input);

/* One case alone, without the count or the zeros that frame an input. The caller frees it. */
char *map_text(const Format *format, const Map *map);

/* One line for each answer, without the letters of a route, as a string that the caller frees. */
char *answers_text(const Format *format, const Answers *answers);

/* Room for any cell or other number, with a blank and a NUL. */
enum { CELL_TEXT_BYTES = 14 };

/* Writes one cell and a NUL; returns where the NUL is. */
char *cell_write(const Format *format, const Map *map, int cell, char *out);

/* The answer that has a number for each of the map's cells. */
void table_print(FILE *out, const Format *format, const Map *map, const int *table);

/* An answer that is the map with other cells, each one of its values or a symbol of one character.
 * A cell is given as its number if it is written as one, and else as its character. */
void cells_print(FILE *out, const Format *format, const Map *map, const int *cells);
