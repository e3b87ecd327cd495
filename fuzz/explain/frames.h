/* A replay as frames in the terminal. Every mark is its own character, so colour only adds to it.
 */
#pragma once

#include "fuzz/explain/replay.h"

#include <stdio.h>

/* Long stories are sampled, and large maps cropped to where the walker is. */
void frames_print(FILE *out, const Replay *replay, bool colour);
