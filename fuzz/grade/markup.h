/* Writes the pages of a grading, in which any text from a student stays text. */
#pragma once

#include "fuzz/support/error.h"
#include "fuzz/support/text.h"

typedef struct {
    TextStream stream;
} Markup;

/* Starts a page with that title and heading. */
void markup_begin(Markup *page, const char *title);

/* Writes `markup`, in which each "%s" stands for the next text. */
void markup_print(const Markup *page, const char *markup, ...);

/* Saves the page, and releases it whatever the result. */
bool markup_finish(Markup *page, const char *path, Error *error);
