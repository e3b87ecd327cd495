/* Everything needed to run a built program. It holds no pointers, so it can be sent to the warden
 * and to an engine's harness as it is. */
#pragma once

#include "grid/format.h"

typedef struct {
    double seconds;      /* the CPU limit; a timeout takes twice this */
    double wall_seconds; /* for a program that waits instead of computing */
    long memory_mb, stack_mb, output_mb;
    long slack_mb; /* resident memory past the limit that a garbage collector may hold */
} Limits;

/* Words, each followed by a NUL. There is room for a whole format in hex, which is how a built-in
 * subject that runs as a program learns its problem. */
typedef struct {
    int length;
    bool overflowed; /* some word did not fit */
    char bytes[2 * sizeof(Format) + 4096];
} Words;

#define FOR_EACH_WORD(word, words)                                                                 \
    for (const char *(word) = (words)->bytes; (word) < (words)->bytes + (words)->length;           \
         (word) += __builtin_strlen(word) + 1)

typedef enum {
    CONFINE_NOTHING,
    CONFINE_WRITING, /* no network, and no writing outside its scratch folder and `writable` */
    CONFINE_FULLY    /* also no reading outside the system and `readable`, and a bare environment */
} ConfinementLevel;

/* What a process and its children may touch. */
typedef struct {
    ConfinementLevel level;
    bool is_build;            /* a compiler may also make links, and set a file's mode and times */
    Words readable, writable; /* absolute paths; one that does not exist is passed over */
} Confinement;

/* How a program's runtime words its failures on stderr. Each text holds extended regular
 * expressions, one a line. */
typedef struct {
    char exceptions[1024];   /* the first group of a match names the exception */
    char out_of_memory[256]; /* the program has used up its heap */
    char cannot_start[1024]; /* no map is to blame, if the program has not read its input */
    char lacks[4096];       /* this machine lacks something; a tab and advice follow each pattern */
    char line_mark[16];     /* plain text between a file's name and the number of its line */
    bool innermost_is_last; /* in a stack trace */
} Symptoms;

enum { PATH_BYTES = 4096 };

typedef struct {
    Words cold;        /* the plain command; its first word is a path */
    Words server;      /* answers many inputs, as fuzz/warden/protocol.h says; may be empty */
    Words environment; /* NAME=VALUE sets, NAME alone removes */
    Limits limits;
    Confinement confinement;
    Symptoms symptoms;

    bool via_shell;
    bool sanitized;
    bool has_driver;     /* it is a function, whose driver writes the results to RESULTS_FD */
    char signature[512]; /* that a function must have; else empty */
    char note[256];      /* a sentence on how it differs from a judge's build; usually empty */

    /* Messages give the user's own names instead of these paths, which only a source has. */
    char name[1024];
    char copy_path[PATH_BYTES];    /* the source that runs, usually a copy of `name` */
    char build_folder[PATH_BYTES]; /* holds all that was built */
    char root[PATH_BYTES];         /* holds the program's own files; with a closing slash */
} Launch;

void words_add(Words *words, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* For a program built with ASan and UBSan. `options` are further ones for ASan, or empty. */
void launch_expect_sanitizers(Launch *launch, const char *options);

/* For a program built for gcov in `built`: its counts go to the folder `counts`, which also gets
 * what gcov needs to read them. */
void launch_count_with_gcov(Launch *launch, const char *built, const char *counts);
