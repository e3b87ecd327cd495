/* One function for each command. Each returns the exit status. */
#pragma once

#include "fuzz/cli/selection.h"

typedef int CommandFunction(const Options *options);

CommandFunction command_fuzz, command_grade, command_minimize, command_explain, command_solve,
    command_gen, command_mistakes, command_problems, command_draft, command_corpus_add,
    command_corpus_check, command_corpus_list, command_corpus_export, command_corpus_score;
