/* What one run of an instrumented program did, in memory that it shares with the rig. A site is a
 * block of code or a comparison of two integers. python_trace.py repeats this layout. */
#pragma once

#include <stdint.h>

enum { TRACE_SITES = 1 << 14 };

typedef struct {
    uint32_t hits; /* the rest is valid only above 0 */
    /* Of a comparison: the least and the greatest difference between its two sides, and the least
     * in size. A block has `least` above `greatest`. */
    int32_t least, greatest, nearest;
} Site;

typedef struct {
    uint32_t count;
    uint16_t used[TRACE_SITES]; /* the first `count` name the sites that were hit */
    Site sites[TRACE_SITES];
} Trace;

static inline void trace_clear(Trace *trace) {
    for (uint32_t i = 0; i < trace->count && i < TRACE_SITES; i++)
        trace->sites[trace->used[i] % TRACE_SITES].hits = 0;
    trace->count = 0;
}
