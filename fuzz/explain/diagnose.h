/* Names the catalogued mistake that a subject behaves like. */
#pragma once

#include "fuzz/mistakes/catalogue.h"
#include "fuzz/run/trial.h"

/* The one mistake that gives the subject's very answers, on the failing input and on maps chosen to
 * tell it from every other; NULL if there is none, or no time to make sure before the subject's
 * deadline. */
const Mistake *diagnose(Subject *subject, const Input *input, const Trial *trial);
