/* Solves judge input in place, without copying it. */
#pragma once

#include "grid/map.h"
#include "solvers/solver.h"

/* For a format whose header is its two sides. Returns false if the text is not laid out exactly as
 * a judge sends it. With `check_symbols` it also returns false for every illegal map; without, it
 * trusts the symbols as a contest solution does. */
bool standalone_solve_text(const Format *format, SolveFunction *solve, GridfuzzSolver *solver,
                           const char *text, size_t length, bool check_symbols, Answers *answers);

/* Solves each map of a parsed input. */
void standalone_solve_input(SolveFunction *solve, GridfuzzSolver *solver, const Input *input,
                            Answers *answers);
