/* Small edits that might mend a source, each within one line. */
#pragma once

#include "fuzz/problem/problem.h"
#include "fuzz/profile/line_counts.h"

enum { MOST_BLAMED = 3 };

/* What is known about a failure. It decides which edits are tried, and in what order. */
typedef struct {
    const Format *format;
    const Input *input;
    const char *printed, *expected; /* the first answers that differ; both NULL if none do */
    int answer;                     /* the right one, or NO_ROUTE */
    bool mixes_axes;                /* it seems to */
    const Syntax *syntax;
    int blamed_lines[MOST_BLAMED]; /* lines that a crash, a sanitizer or a warning names; or 0 */
    const FileCounts *counts;      /* how often each line ran; may be NULL */
} Evidence;

typedef struct {
    int line;
    char *old, *new; /* the whole line, without its end */
    int score;
} Edit;

typedef struct {
    Edit *items; /* likeliest first */
    int count;
    size_t capacity;
} Edits;

Edits edits_propose(const char *source, const Evidence *evidence);
void edits_free(Edits *edits);

#define OWNED_EDITS __attribute__((cleanup(edits_free)))

/* The edited source; the caller frees it. */
char *edit_apply(const char *source, const Edit *edit);
