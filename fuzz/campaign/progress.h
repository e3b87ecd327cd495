/* Live progress on stderr: one line redrawn on a terminal, else a plain line every five seconds,
 * and later on every tenth of the time so far. */
#pragma once

#include <stdint.h>

typedef struct {
    const char *title;
    double began, last_shown;
    double seconds;       /* planned; 0 if unknown */
    uint64_t own_maps;    /* the highest count that progress_show has been given */
    uint64_t engine_maps; /* those that the guided engines have run */
} Progress;

/* Call it as often as you like. `share` is how much of a finite job is done, or 0; `doing` names
 * the stage and the map. */
void progress_show(Progress *progress, uint64_t maps, double share, const char *doing);
void progress_clear(void);
