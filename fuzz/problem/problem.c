#include "fuzz/problem/problem.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/parse.h"

const Problem PROBLEMS[] = {
    {
        .format = &FLOOD_FORMAT,
        .alias = "3055",
        .rules = "The input is R and C (1 to 50), then R rows of C cells: '.' is open, 'X' rock, "
                 "'*' water, and there is one walker 'S' and one den 'D'. Each minute the water "
                 "spreads to every side neighbour but rock and the den, and the walker moves to a "
                 "side neighbour that is not rock, water, or flooding in that same minute. Print "
                 "the fewest minutes to the den, or KAKTUS.",
        .credit = "COCI 2006/07, Slikar",
        .seconds = 1,
        .memory_mb = 128,
        .solve = gridfuzz_solve_flood,
        .reference = reference_flood,
    },
    {
        .format = &WALLBREAK_FORMAT,
        .alias = "2206",
        .rules = "The input is N and M (1 to 1000), then N rows of M cells: '0' is open and '1' a "
                 "wall. The first and the last cell are open. Walk between side neighbours from "
                 "the top left to the bottom right, through at most one wall. Print the number of "
                 "cells on the shortest path, both ends counted, or -1.",
        .credit = "Baekjoon Online Judge, problem 2206",
        .seconds = 2,
        .memory_mb = 192,
        .solve = gridfuzz_solve_wallbreak,
        .reference = reference_wallbreak,
    },
    {
        .format = &FIRE_FORMAT,
        .alias = "5427",
        .rules = "The input is the number of cases (1 to 100). Each case is the width and then the "
                 "height (1 to 1000), and that many rows: '.' is open, '#' a wall, '*' fire, and "
                 "there is one walker '@'. Each second the fire spreads to every side neighbour "
                 "but a wall, and the walker moves to a side neighbour that is not a wall, burning "
                 "or catching fire. Stepping off the map takes one second. For each case print "
                 "the fewest seconds to leave, or IMPOSSIBLE.",
        .credit = "BAPC 2012, Fire",
        .seconds = 1,
        .memory_mb = 256,
        .solve = gridfuzz_solve_fire,
        .reference = reference_fire,
    },
};
const int PROBLEM_COUNT = COUNT_OF(PROBLEMS);

const Problem *problem_named(const char *name, Error *error) {
    OWNED char *known = NULL;
    for (const Problem *problem = PROBLEMS; problem < PROBLEMS + PROBLEM_COUNT; problem++) {
        if (text_equal(name, problem->format->name) || text_equal(name, problem->alias))
            return problem;
        text_append(&known, "%s%s (%s)", known ? ", " : "", problem->format->name, problem->alias);
    }
    return error_null(error, "unknown problem '%s': choose from %s", name, known);
}

bool problem_read_input(const Problem *problem, const char *path, Input *input, Error *error) {
    size_t length = 0;
    OWNED char *text = file_read(path, &length, error);
    return text && problem_parse_input(problem, path, text, length, input, error);
}

bool problem_parse_input(const Problem *problem, const char *path, const char *text, size_t length,
                         Input *input, Error *error) {
    ParseError fault;
    return input_parse(problem->format, text, length, input, &fault) ||
           error_set(error, "%s:%d: %s", text_equal(path, "-") ? "stdin" : path, fault.line,
                     fault.cause);
}
