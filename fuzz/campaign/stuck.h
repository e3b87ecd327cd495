/* A run that takes far too long would hold its worker for four times the limit. The pool's parent
 * takes it over instead, and holds the workers so that it has the machine to itself. */
#pragma once

#include "fuzz/campaign/pool_state.h"

/* For a worker: as trial_fails, into the slot's trial. A run that is held starts again, and moves
 * `*began` on by the time that was lost. */
bool stuck_try(const Pool *pool, Slot *slot, const Input *input, RunMode mode, double *began);

bool stuck_is(const Pool *pool, const Slot *slot);

/* For the parent, now and then: has the plan measure and judge, when it is time to. */
void stuck_attend(Pool *pool, Failure *failure);
