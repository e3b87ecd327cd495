/* The command line. */
#pragma once

#include "fuzz/campaign/campaign.h"
#include "fuzz/program/solution.h"

typedef struct Options Options;

typedef struct {
    const char *name; /* one word or two */
    const char *usage, *summary, *examples;
    const char *options; /* the keys, in options.c, of those that it takes */
    int least, most;     /* arguments */
    int (*run)(const Options *options);
} Command;

/* Ends with a NULL name. */
extern const Command COMMANDS[];

struct Options {
    const Command *command;
    const char *arguments[4]; /* after the command's name; NULL where absent */
    CampaignOptions campaign;
    Solution solution; /* its name is still among the arguments */
    const char *corpus, *name, *note, *expect, *html;
    Size size;
    int case_number; /* from 1; 0 if not given */
    bool json, no_corpus, reference;
};

/* Exits after --help and --version, and with EXIT_TROUBLE on a bad call. */
void options_parse(int count, char **words, Options *options);

/* The solution named by argument `index` or by --cmd. */
Solution options_solution(const Options *options, int index);

/* The problems that argument 0 selects, which is all of them if it is absent. */
typedef struct {
    const Problem *first, *end;
} ProblemRange;
ProblemRange options_problems(const Options *options);

/* Adds the cases of the corpus in use. Ends the rig if --corpus names no folder. */
void options_load_corpus(const Options *options, const Problem *problem, Corpus *corpus);
