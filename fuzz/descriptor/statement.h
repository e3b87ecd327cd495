/* A problem's rules in words, made from its format. */
#pragma once

#include "grid/format.h"

/* One paragraph of plain text; the caller frees it. */
char *statement_text(const Format *format);

/* A few words for a list; the caller frees them. */
char *statement_summary(const Format *format);
