/* A problem's rules in words, made from its format. */
#pragma once

#include "fuzz/problem/problem.h"

/* One paragraph of plain text; the caller frees it. */
char *statement_text(const Format *format);

/* The same without the form of the input: how the walker moves, and what is counted. */
char *statement_rules(const Problem *problem);

/* A few words for a list; the caller frees them. */
char *statement_summary(const Format *format);

/* The problem's own "task", if it has one, and then its rules. The caller frees it. */
char *statement_whole(const Problem *problem);
