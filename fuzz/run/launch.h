/* Everything needed to run a built program. It holds no pointers, so it can be sent to the warden
 * and to an engine's harness as it is. */
#pragma once

#include <stdbool.h>

typedef struct {
    double seconds;      /* the CPU limit; a timeout takes twice this */
    double wall_seconds; /* for a program that waits instead of computing */
    long memory_mb, stack_mb, output_mb;
    long slack_mb; /* resident memory past the limit that a garbage collector may hold */
} Limits;

/* Words, each followed by a NUL. */
typedef struct {
    int length;
    char bytes[12288];
} Words;

typedef struct {
    Words cold;        /* the plain command; its first word is a path */
    Words server;      /* answers many inputs, as fuzz/warden/protocol.h says; may be empty */
    Words environment; /* NAME=VALUE sets, NAME alone removes */
    Limits limits;
    int pace;
    bool via_shell;
    bool sanitized;
    char copy_path[4096]; /* the built copy of the source, which messages should not mention */
    char name[1024];      /* ... but this instead */
} Launch;
