/* Diagnosis of a program that has more than one quirk. */
#pragma once

#include "fuzz/mistakes/catalogue.h"
#include "fuzz/run/trial.h"

/* The mistake that accounts for the failure on `input` and for those near it, or NULL. `habits`
 * has, for each of `mistakes`, those with which it gives the subject's answers on that input. */
const Mistake *neighbourhood_diagnose(Subject *subject, const Input *input,
                                      const Mistakes *mistakes, const Habits *habits);
