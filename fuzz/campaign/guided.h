/* Runs libFuzzer, AFL++ or both on the harness, and brings back what they find. */
#pragma once

#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/types.h"

typedef struct Guided Guided;

/* Whether the engine is installed; for ENGINE_ALL, whether either guided one is. The error names
 * the packages to install. */
bool guided_is_available(const CampaignOptions *options, Error *error);

/* The engines work in `folder`, and go on from the subject's queue. NULL if they cannot start. Here
 * and below, trouble is left with the judge or, in a default campaign, with the campaign. */
Guided *guided_start(Judge *judge, const CampaignOptions *options, const char *folder,
                     Campaign *campaign);

/* How many jobs may run beside the engines; at least 1. */
int guided_spare_jobs(const Guided *guided);

/* False once an engine has found something or has stopped. Call it now and then: it also passes
 * inputs from one engine to the other, and counts their maps. */
bool guided_is_searching(Guided *guided, Progress *progress);

/* Inputs that the engines have started so far, a failing one included. */
uint64_t guided_runs(const Guided *guided);

/* Waits until `deadline`, or until there have been `runs`, which may be ENDLESS. Engines that the
 * user asked for get the time to start, too. Returns false early if the search is over, or the user
 * interrupts. */
bool guided_wait(Guided *guided, double deadline, uint64_t runs, Progress *progress);

/* Stops the engines, counts their runs, adds the failures that a replay confirms, and tidies the
 * queue. Frees `guided`. */
void guided_finish(Guided *guided, Campaign *campaign);
