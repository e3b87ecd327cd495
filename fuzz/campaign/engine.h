/* Runs libFuzzer or AFL++ on the harness, and brings back what it finds. */
#pragma once

#include "fuzz/campaign/campaign.h"

typedef struct EngineRun EngineRun;

/* Ends the rig, naming the packages to install, unless the engine can run. */
void engine_require(Engine engine);

/* The engine keeps its queue in `folder`, and resumes from it. */
EngineRun *engine_start(Subject *subject, const CampaignOptions *options, uint64_t seed,
                        const char *folder);

/* Waits until `deadline`, but at least for the engine's first run. Returns false early if the
 * engine has found something or has stopped, or the user interrupts. */
bool engine_wait(EngineRun *run, double deadline, Progress *progress);

/* Stops the engine, counts its runs, and adds the failures that a replay confirms. Frees `run`. */
void engine_finish(EngineRun *run, Campaign *campaign);
