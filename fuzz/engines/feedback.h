/* Tells the engine what branch coverage cannot: a search's branches are all taken within a few
 * maps, but its maps go on differing. */
#pragma once

#include "fuzz/hosts/trace.h"
#include "fuzz/problem/rules.h"

/* Reports the sizes of an input, and its answer, detour, race margin and so on if the rules have
 * just answered. */
void feedback_shape(const Rules *rules, const Input *input, const Answers *answers);

/* Reports the blocks and comparisons of a traced subject as if they were the harness's own. */
void feedback_trace(const Trace *trace);
