/* The frames of a pair's reference in the terminal. */
#pragma once

#include "fuzz/explain/replay.h"

#include <stdio.h>

/* Long stories are sampled, and large maps cropped to their top left corner. */
void pair_frames_print(FILE *out, const Replay *replay, bool colour);
