/* What a command's arguments and options select. A function that fails ends the command. */
#pragma once

#include "fuzz/cli/options.h"
#include "fuzz/descriptor/problems.h"

/* Which problems a command takes when it is given none. */
typedef enum { WITHOUT_NAME_RANKED, WITHOUT_NAME_ALL } WithoutName;

/* The problem that argument 0 names or, if there is no such argument, those that the caller
 * chooses. */
Problems select_problems(const Options *options, WithoutName without_name);

/* Declares `problem` for a command that needs a PROBLEM. */
#define SELECT_PROBLEM(options)                                                                    \
    OWNED_PROBLEMS Problems selection = select_problems(options, WITHOUT_NAME_ALL);                \
    const Problem *problem = selection.items[0]

/* The problem's rules, and the reference that --against names. There must be at least one of the
 * two. */
Oracle select_oracle(const Options *options, const Problem *problem);

/* Ends the command unless some legal map fits within the cap. */
void select_require_size(const Problem *problem, SizeCap cap);

/* The solution named by argument `index` or by --cmd. */
Solution select_solution(const Options *options, const Problem *problem, int index);
Subject *select_subject(const Problem *problem, const Solution *solution);

/* Adds the cases of the corpus in use. A command on all problems leaves out the inherited ones,
 * which it meets under their own problem. */
void select_corpus(const Options *options, const Problem *problem, Corpus *corpus);
