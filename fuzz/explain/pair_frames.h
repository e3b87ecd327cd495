/* The frames of a pair's reference in the terminal. */
#pragma once

#include "fuzz/explain/replay.h"

#include <stdio.h>

/* Of a long replay only some frames are shown, and a large map is cropped to its top left
 * corner. */
void pair_frames_print(FILE *out, const Replay *replay, bool colour);
