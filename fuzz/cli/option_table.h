/* Each option, described once for the parser and the help. */
#pragma once

#include "fuzz/cli/options.h"

typedef struct {
    const char *name;
    const char *value_name; /* NULL if it takes no value */
    const char *help;
    const char *commands; /* that take it, each between commas; NULL for all */

    /* Where its value goes. At most one of these is set. */
    const char **text;
    double *seconds;
    int *number;
    long *megabytes;
    void (*read)(Options *options, const char *name, const char *value);

    Range range;          /* of the number or the megabytes */
    bool *is_given;       /* may be NULL */
    bool may_be_empty;    /* of the text */
    bool is_for_programs; /* the help lists it with those that say how a program is run */
} Option;

enum { MOST_OPTIONS = 48 };

typedef struct {
    Option items[MOST_OPTIONS]; /* the last has no name */
} OptionTable;

/* Its rows point into `options`. */
OptionTable option_table(Options *options);

bool option_is_taken_by(const Option *option, const Command *command);

/* Exits with EXIT_TROUBLE on a bad value. `value` is NULL for an option that takes none. */
void option_set(const Option *option, const char *value, Options *options);
