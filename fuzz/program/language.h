/* All that the rig knows about a programming language. Each has a file in languages/, and a row in
 * the table in language.c. */
#pragma once

#include "fuzz/program/call.h"
#include "fuzz/program/tokens.h"
#include "fuzz/program/types.h"

typedef struct Build Build;

/* What a judge adds to a problem's limits for the language. */
typedef struct {
    const char *judge; /* its key */
    double time_factor, extra_seconds;
    long memory_factor, extra_mb;
    long stack_mb; /* 0 if the stack is as large as the memory limit */
} Extra;

/* Each list of words in it has a blank on both sides of every word. */
struct Language {
    const char *name;
    const char *extensions; /* a list; the first names the copy that is built */
    const char *includes;   /* a list of the extensions of files that are only included; or NULL */
    const char *litter;     /* a list of the folders that its tools fill; or NULL */
    const Syntax *syntax;
    const char *start; /* tokens without which a source starts no program; NULL if any source may */

    const char *tool;       /* the compiler or interpreter */
    const char *install;    /* how to get the tool */
    const char *ask_path;   /* the arguments with which a shim prints the real tool ... */
    const char *below_root; /* ... or, if this is set, the folder that has the tool at this path */
    const char *command;    /* a command that holds this text runs the language; or NULL */
    int build_cost;         /* its builds get this many times the usual limits; 0 counts as 1 */

    const Extra *extras; /* ends with a row of zeros; NULL if it gets none */
    long slack_mb;       /* resident memory past the limit that its garbage collector may hold */
    const Symptoms *symptoms;

    const Language *alternative; /* a faster implementation; or NULL */
    const char *chosen_by;       /* of an alternative: a list of the judges that always run it */

    /* NULL for a site that does not take the language. */
    const Spelling *on_leetcode, *on_programmers;

    /* Changes the decoded source in place, without moving a line; may be NULL. */
    void (*tidy)(char *text);
    /* The text of a function with what its driver needs around it, for the caller to free. NULL if
     * the driver needs nothing there. */
    char *(*wrap)(const Build *build);
    /* Builds the copy in its folder. The error holds the tool's own words. */
    bool (*compile)(Build *build, Error *error);
    /* Fills in the commands of a launch whose limits are set. */
    bool (*plan)(const Build *build, Launch *launch, Error *error);
    /* The same for a command of the user's that runs the language; may be NULL. */
    void (*plan_command)(Launch *launch);

    bool loads_parts; /* a program reads its further files as it runs */
    bool can_sanitize, can_count_lines, can_sample, can_edit;
};

#define BY_APT "sudo apt-get install "

/* Ends with NULL. */
extern const Language *const LANGUAGES[];

/* The language whose limits an executable gets, and the one for a command in an unknown
 * language. */
extern const Language *const EXECUTABLE_LANGUAGE, *const UNKNOWN_LANGUAGE;

/* NULL if the name is not that of a source. A closing ".txt" does not count. */
const Language *language_of_file(const char *path);

/* The same for a solution, which may ask for the language's alternative. */
const Language *language_of_source(const Solution *solution);

/* The language that a shell command or a #! line runs. */
const Language *language_of_command(const char *command);

/* Whether it is a file that sources include, such as a header. */
bool language_includes(const char *path);

/* Whether it is a source, or a file that sources include. */
bool language_is_code(const char *path);

/* Whether a tool made the file or filled the folder, as with node_modules. It is nobody's work. */
bool language_is_litter(const char *path);

/* Whether the source could start a program or, unless `call` is NULL, define that function. Only
 * building and running it can tell whether it does. */
bool language_may_start(const char *path, const Call *call);

/* Such as "C, C++ or Python": of all languages, or of those for which `is_named` holds. The caller
 * frees it. `is_named` may be NULL. */
char *language_names(bool (*is_named)(const Language *language));

/* NULL if the language cannot be used for that function. */
const Spelling *language_spelling(const Language *language, const Call *call);

/* The language's alternative, if the judge always runs that one; else NULL. */
const Language *language_alternative_of(const Language *language, const JudgeProfile *judge);

/* A row of ones and zeros if the judge gives the language nothing more. */
Extra language_extra(const Language *language, const JudgeProfile *judge);

/* The path of a program on PATH; NULL, saying how to `install` it, if there is none. */
char *language_require_tool(const char *tool, const char *install, Error *error);

/* The same for the language's own tool, past any shim of a version manager. */
char *language_find_tool(const Language *language, Error *error);
