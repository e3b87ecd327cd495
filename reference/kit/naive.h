/* What the naive references in reference/problems are written with. A reference answers one map. It
 * draws a new sheet for each tick, which is slow and reads like the rules. It frees nothing and
 * checks no budget: once it has drawn too much, it is abandoned. */
#pragma once

#include "grid/arena.h"
#include "grid/list.h"
#include "grid/memory.h"
#include "reference/kit/frames.h"

#include <setjmp.h>
#include <stdio.h>

typedef struct {
    const Format *format;
    const Map *map;
    int rows, cols;
    FILE *out; /* gets the answer, as the judge expects it */

    long steps_left;
    jmp_buf abandon;
    Arena arena;
    NaiveFrames *frames; /* may be NULL */
} Naive;

typedef void NaiveReference(Naive *naive);

/* Returns false if the reference needs more than `budget` steps. `frames` may be NULL. */
bool naive_run(NaiveReference *reference, const Format *format, const Map *map, long budget,
               FILE *out, NaiveFrames *frames);

/* A number for each cell, indexed [row][col]. A rim of zeros lies around the map, so every cell's
 * neighbours can be read. */
typedef long **Sheet;

typedef struct {
    int row, col;
} Spot;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declared
#define FOR_EACH_CELL(naive, row, col)                                                             \
    for (int row = 0; row < (naive)->rows; row++)                                                  \
        for (int col = 0; col < (naive)->cols; col++)
// NOLINTEND(bugprone-macro-parentheses)

/* For work that draws no sheet. */
void naive_spend(Naive *naive, long steps);

Sheet naive_blank(Naive *naive);
Sheet naive_copy(Naive *naive, Sheet sheet);

/* The map as it is written: a cell's number if it is one, and else its character. */
Sheet naive_read(Naive *naive);

/* 1 where the sheet holds `value`, and 0 elsewhere. */
Sheet naive_where(Naive *naive, Sheet sheet, long value);

/* 1 where the sheet holds anything but 0. */
Sheet naive_nonzero(Naive *naive, Sheet sheet);

long naive_count(Naive *naive, Sheet sheet, long value);
bool naive_equal(Naive *naive, Sheet a, Sheet b);

/* The sum over the four cells that share a side with this one. */
static inline long naive_around(Sheet sheet, int row, int col) {
    return sheet[row - 1][col] + sheet[row + 1][col] + sheet[row][col - 1] + sheet[row][col + 1];
}

Spot naive_start(const Naive *naive);

/* Prints a sheet in the form in which the map was given. */
void naive_print_map(Naive *naive, Sheet sheet);

/* What one frame of the replay shows. Every field may be NULL. */
typedef struct {
    Sheet numbers, symbols; /* what is written in the cells; with neither, the map itself */
    Sheet colours;          /* cells with one number above 0 get one colour */
    const Spot *walker;
} Shown;

void naive_show(Naive *naive, Shown shown, const char *caption, ...)
    __attribute__((format(printf, 3, 4)));
