/* Lists every file that a class has handed in, through folders, links and zips. */
#pragma once

#include "fuzz/archive/archive.h"

typedef struct {
    char *shown;    /* its path for the user, such as "class.zip/ada/work.zip/main.c" */
    char *real;     /* an absolute path at which it can be read; NULL if there is none */
    char *skipped;  /* why it is not graded; NULL unless that is known */
    bool is_litter; /* a tool has left it, so it does not count as something handed in */
    bool is_linked; /* a link that lies directly in the PATH leads out of that, and to the file */
} HandedFile;

typedef struct {
    HandedFile *items;
    int count;
    size_t capacity;
} HandedFiles;

/* What the PATHs of one command share. */
typedef struct {
    const char *scratch; /* where zips are unpacked */
    const char *out;     /* the folder of findings, which may lie inside a class's */
    Room room;
    int folders; /* made there so far, which numbers them */
} Gathering;

Gathering gather_begin(const char *scratch, const char *out);

bool gather_is_zip(const char *path);
bool gather_is_other_archive(const char *path);

/* Why a link is skipped. Following it could give a student another's files, or the teacher's. */
#define LEADS_OUT "it is a link that leads out of its folder"

/* Adds a file, or all in a folder or a zip. Whatever cannot be read or passes a limit is added as
 * skipped; if that is `path` itself, or the disk is full, it fails. */
bool gather(Gathering *gathering, const char *path, HandedFiles *files, Error *error);

void handed_files_free(HandedFiles *files);

#define OWNED_HANDED_FILES __attribute__((cleanup(handed_files_free)))
