/* Findings as JSON, and as the files OUT/PROBLEM/HASH.in, .ans and .json. */
#pragma once

#include "fuzz/finding/types.h"
#include "fuzz/support/json.h"

json_t *record_json(const Finding *finding);
json_t *record_mistake(const MistakeWords *mistake);

/* Its row and column, and its layer if the map has several; each from 1. Null for cell -1. */
json_t *record_cell(const Map *map, int cell);

/* The fields that say why: "location", "edit", "cause", "diagnosis", "where", "growth", "profile"
 * and "clues". */
json_t *record_reasons(const Finding *finding);

/* Saves a finding's JSON, and returns the path of its input for the caller to free. The name is a
 * hash of the input and then `suffix`, so equal findings fall together, also when folders are
 * merged. If it cannot be saved, the input is printed on stderr. */
char *record_save(json_t *finding, const Problem *problem, const Solution *solution,
                  const char *out, const char *suffix, Error *error);

/* `path` is that of the input. */
void record_remove(const char *path);

/* Adds the findings in `out`, smallest first. Each note holds the flags that it was found with. One
 * that cannot be read is named on stderr, and left as it is. Returns whether any of them was a
 * finding of luck. */
bool record_load_earlier(const Problem *problem, const char *out, Corpus *earlier);
