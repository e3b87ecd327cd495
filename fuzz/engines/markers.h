/* Functions that do nothing but be called. Every engine counts calls to an instrumented function,
 * so this is a way to give feedback that works with all of them. */
#pragma once

enum { MARKER_COUNT = 4096 };

extern void (*const MARKERS[MARKER_COUNT])(void);
