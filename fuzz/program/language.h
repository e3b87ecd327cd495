/* The languages that the rig can build, with the judge's conventions for each. */
#pragma once

#include "fuzz/program/solution.h"
#include "fuzz/support/text.h"

/* The pace of an interpreter that is started anew for each run. */
enum { SPAWNED_PACE = 25 };

typedef struct Build Build;

typedef struct {
    const char *name;
    const char *extensions; /* each with a blank on both sides; the first names the built copy */
    const char *tool, *package;
    double time_factor, extra_seconds;
    long memory_factor, extra_mb, slack_mb;
    int pace;
    /* Builds the copy in its folder; returns false with the tool's words in `*log`. */
    bool (*compile)(const Build *build, char **log);
    /* Fills in the commands of a launch whose limits are set. */
    void (*plan)(const Build *build, Launch *launch);
} Language;

struct Build {
    const Language *language;
    const Solution *solution;
    const char *text;      /* of the source, as UTF-8 */
    const char *tool;      /* the real path of the compiler or interpreter */
    const char *folder;    /* holds the copy and all that is built from it */
    const char *copy_name; /* Main.c, Main.py and so on */
};

extern const Language C_LANGUAGE, CPP_LANGUAGE, PYTHON_LANGUAGE, PYPY_LANGUAGE, JAVA_LANGUAGE,
    NODE_LANGUAGE;

/* The path of a program on PATH. Ends the rig, naming the package, if there is none. */
char *language_require_tool(const char *tool, const char *package);
