/* Answers as people type them. */
#pragma once

#include "grid/map.h"

/* Reads the values of answers in the judge's words, parted by blanks or commas. False if the text
 * is anything else, or empty. */
bool values_parse(const Format *format, const char *text, size_t length, Answers *answers);
