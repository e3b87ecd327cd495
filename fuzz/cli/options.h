/* The command line. */
#pragma once

#include "fuzz/campaign/campaign.h"
#include "fuzz/program/solution.h"

typedef struct Options Options;

typedef struct {
    const char *name; /* one word or two */
    const char *usage, *summary, *examples;
    int least, most; /* arguments */
    int (*run)(const Options *options);
    const char *time_help; /* NULL if --time has its usual meaning */
} Command;

/* Ends with a NULL name. */
extern const Command COMMANDS[];

struct Options {
    const Command *command;
    const char *const *arguments; /* after the command's name; several NULLs follow them */
    CampaignOptions campaign;
    Solution solution; /* its name is still among the arguments */
    const char *corpus, *name, *note, *expect, *html, *junit, *lcov, *against, *csv, *tests, *pages;
    const char *function;
    Size size;
    int depth;       /* of the students in a class; -1 if not given */
    int case_number; /* from 1; 0 if not given */
    bool json, has_engine, no_corpus, reference, split, edit, no_edit;
};

/* Exits after --help and --version, and with EXIT_TROUBLE on a bad call. */
void options_parse(int count, char **words, Options *options);

/* Ends the command if a file that an option names for results cannot be written, or is also an
 * argument. */
void options_check_outputs(const Options *options);
