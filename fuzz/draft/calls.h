/* A function's test cases: as LeetCode's statements show them, as leetgo saves them, or one call
 * with an argument on each line. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* Appends {"arguments": [...], "result": ...} for each call, where the result may be absent.
 * Returns false, and appends nothing, unless the text holds such calls. */
bool calls_read(const char *text, json_t *calls);

/* Each argument on a line; or the result, NULL if it is not known. The caller frees the text. */
char *calls_input(const json_t *call);
char *calls_output(const json_t *call);
