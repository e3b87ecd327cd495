/* Live progress on stderr: one line redrawn on a terminal, else a plain line every 15 seconds. */
#pragma once

#include <stdint.h>

typedef struct {
    const char *title;
    double began, last_shown;
    double seconds; /* planned; 0 if unknown */
} Progress;

/* Call it as often as you like. `share` is how much of a finite job is done, or 0. */
void progress_show(Progress *progress, uint64_t maps, double share);
void progress_clear(void);
