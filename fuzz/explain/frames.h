/* A replay as frames in the terminal. Every mark is its own character, so colour only adds to it.
 */
#pragma once

#include "fuzz/explain/replay.h"

#include <stdio.h>

/* Of a long replay only some frames are shown, and a large map is cropped to where the walker
 * is. */
void frames_print(FILE *out, const Replay *replay, bool colour);
