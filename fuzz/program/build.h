/* One build of a source, and what the languages share in making it. */
#pragma once

#include "fuzz/program/language.h"
#include "fuzz/program/process.h"

struct Build {
    const Language *language;
    const JudgeProfile *judge;
    const Solution *solution;
    const Call *call;      /* NULL unless the source is a function */
    const char *text;      /* of the source, as UTF-8 */
    const char *source;    /* its absolute path */
    const char *root;      /* holds its further files; absolute, and with a closing slash */
    const char *tool;      /* the real path of the compiler or interpreter */
    const char *folder;    /* holds the copy and all that is built from it */
    const char *copy_name; /* Main.c, Main.py and so on */

    /* What compiling adds. Both hold absolute paths. */
    Strings parts;  /* the user's other files that the toolchain took into the program */
    Strings inputs; /* further files on which the build depends */
};

/* Records that a build may leave in its folder, besides those of its own language. */
#define PARTS_RECORD "parts"       /* the paths of its parts, one a line */
#define IN_PLACE_RECORD "in-place" /* the source is used where it lies, not as the copy */
#define LACKS_RECORD "lacks"       /* for the launch's symptoms */
#define NOTE_RECORD "note"         /* for the launch's note */
#define WARNINGS_RECORD "warnings" /* of the compiler, if the variant asks for them */

static inline bool build_is_for_leetcode(const Build *build) {
    return build->call && build->call->site == SITE_LEETCODE;
}

/* In a folder that is all one program's, the other files take part from the start. Elsewhere a
 * source is first built alone, as on a judge, so that a stranger beside it changes nothing. */
static inline bool build_is_project(const Build *build) {
    return build->solution->folder;
}

/* The other sources below the root that the same toolchain builds, nearest first. */
Strings build_neighbours(const Build *build);

/* Adds a file to the parts if it lies below the root, and to the inputs in any case. A relative
 * `path` is one of the build's own files, and is passed over. */
void build_note_part(Build *build, const char *path);

/* The same for each line of a tool's output. */
void build_note_parts(Build *build, const char *lines);

/* The same for the files in a record that is a rule for make. */
void build_note_rule(Build *build, const char *record);

/* Writes a file in the build's folder. */
bool build_write(const Build *build, const char *name, const char *text, Error *error);

/* The text of a file in the build's folder, for the caller to free; or NULL. */
char *build_read(const Build *build, const char *name);

/* Writes a neighbour's decoded text to a file in the build's folder, after `heading`. */
bool build_copy_source(Build *build, const char *path, const char *name, const char *heading,
                       Error *error);

/* What a tool gets beyond the build's folder and the source's. Any field may be NULL. */
typedef struct {
    const char *folder; /* where it runs instead of the build's */
    const Strings *environment;
    const char *readable, *writable;
    const char *helper; /* another tool that it starts */
} ToolSetting;

/* Runs a tool, confined as the solution's trust says. Returns what it printed, for the caller to
 * free; if it fails, the error holds that instead. */
char *build_run_with(const Build *build, const Strings *command, ToolSetting setting, Error *error);
char *build_run(const Build *build, const Strings *command, Error *error);

/* The same for a tool and blank-separated arguments, where only success matters. */
bool build_run_words(const Build *build, const char *tool, const char *arguments, Error *error);

/* The plan of a language whose build leaves one executable, named "plain", that always runs cold.
 */
bool build_plan_executable(const Build *build, Launch *launch, Error *error);
