/* The parts of the input that never change a subject's answer. This needs no rules. */
#pragma once

#include "fuzz/run/judge.h"

/* A sentence that names them, for the caller to free; NULL if there are none, or if no part changes
 * its answer. `failing` then gets an input on which the subject fails for that reason. */
char *ignored_find(Judge *judge, Budget budget, Input *failing);
