/* What the files for C and C++ share. */
#pragma once

#include "fuzz/program/build.h"

extern const Language C_LANGUAGE, CPP_LANGUAGE;

/* One way to read a source. */
typedef struct {
    const char *compiler, *flags;
    const char *note; /* for the user, if the source builds only in this way; or NULL */
    bool keeps_c;     /* further files whose names end in .c are compiled as C, not as C++ */
} Dialect;

extern const Dialect *const C_DIALECT;

/* A build in one dialect. */
typedef struct {
    Build *build;
    const Dialect *dialect;
    Strings header_folders; /* that hold the user's headers */
    Strings sources;        /* the absolute paths of the further sources that the program needs */
} Native;

/* c_objects.c */

/* The flags of the judge's build, or of the sanitized one that takes its place. */
const char *native_usual_flags(const Build *build);

/* The flags of the sanitizers that the linker needs too; NULL if there are none. */
const char *native_sanitizers(const Build *build);

void native_find_headers(Native *native);

/* Compiles the copy or, unless `part` is NULL, that further source, to NAME.o. The files that it
 * includes are listed in NAME.d. */
bool native_compile(const Native *native, const char *part, const char *flags, const char *name,
                    Error *error);

/* Compiles the copy and the further sources, and joins them into NAME.o. */
bool native_compile_all(const Native *native, const char *flags, const char *name, Error *error);

/* `arguments` name the objects and the output. */
bool native_link(const Native *native, const char *arguments, Error *error);

/* Puts the object of fuzz/hosts/NAME.c into the build's folder, as NAME.o. NAME.names lists the
 * names that it needs from libraries, each at the start of a line. */
bool native_take_host(const Build *build, const char *name, Error *error);

/* c_parts.c */

typedef enum { LINKED, LINK_FAILED, PART_FAILED } Linking;

/* Links the compiled copy, main.o, with the further sources that the linker picks for it, and notes
 * those in `sources`. It leaves their joined object as plain.o, and the program as plain. */
Linking native_link_with_parts(Native *native, Error *error);

/* c_call.c */

char *native_wrap(const Build *build);

/* Puts the parts of a function's driver beside the copy. */
bool native_prepare_call(const Build *build, Error *error);

/* If the compiler's first error lies in the driver, the function is not the one that it calls. */
void native_blame_signature(Error *error);

/* c_build.c */

bool native_build(Build *build, Error *error);
bool native_plan(const Build *build, Launch *launch, Error *error);
