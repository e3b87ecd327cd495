/* Writes a descriptor from a problem's samples. */
#pragma once

#include "fuzz/draft/samples.h"

/* The descriptor's text, for the caller to free. It loads, and allows every sample. NULL if the
 * samples cannot be described. `assumptions` gets a phrase for each thing that the samples do not
 * prove, and `ranges` the keys whose ranges are only those that the samples show. */
char *draft_make(const Samples *samples, Strings *assumptions, Strings *ranges, Error *error);
