/* Every share of time that the rig hands out. "Time" in docs/architecture.md explains the whole.
 * The length of a run is its CPU time plus the time that it waited, so a busy machine does not
 * change it. Everything else is on the wall clock. */
#pragma once

/* A command */

/* What follows the search has as long again as --time, and never less than this. */
#define LEAST_SPARE_SECONDS 1.0
/* This much of it is kept for starting up, saving the finding and ending every process. */
#define WRAP_UP_SECONDS 0.4

/* Processes */

/* Each run of a compiler or other tool. */
#define BUILD_SECONDS 25
/* A build that nobody has used for this long is removed from the cache. */
#define CACHED_SECONDS (7 * 24 * 3600)
/* A host that keeps a program loaded must be ready after this long. */
#define SERVER_START_SECONDS 20
/* The time limit of a built-in subject that runs as a program, such as its sanitized build. */
#define BUILT_IN_SECONDS 60
/* A program counts as waiting once none of its threads could run for this long. One that is only
 * kept from the processor never does. */
#define WAITING_SECONDS 0.2
/* Smaller differences between two runs are noise. */
#define CPU_NOISE_SECONDS 0.02
/* A process that is asked to stop is killed after this long. AFL++ frees its shared memory then. */
#define GRACE_SECONDS 1.5

/* The search */

/* A run on a tiny map may take this long before it is suspected of being too slow. */
#define RUN_SECONDS 1.0
/* Each further case adds this, since some right programs clear full-size arrays for every case. */
#define CASE_SECONDS 0.2
/* A subject inside the rig ends its worker after this many times the limit on one batch. */
#define HUNG_LIMITS 4
/* Small maps find most faults, so the extremes wait this long, or for this share of the search. */
#define HEAD_START_SECONDS 0.5
#define HEAD_START_SHARE 0.1
/* Until the planned tiny maps have run, the extremes wait up to this share of the search. */
#define TINY_MAPS_SHARE 0.5
/* After a failure, earlier inputs go on until the small maps have had this many head starts. */
#define HEAD_STARTS_TO_FINISH 3
/* Generated inputs that take longer than this each get only this share of the small maps' time. */
#define COSTLY_SECONDS 0.1
#define COSTLY_SHARE 0.3
/* A search that is at least this long surveys a program's growth unasked, after the head start. */
#define SURVEYING_SEARCH_SECONDS 6.0
/* The search saves its position this often, which is the most that a kill can lose. */
#define CHECKPOINT_SECONDS 1.0
/* A guided engine that the user has named may take this long to start. */
#define ENGINE_START_SECONDS 40
/* The inputs that one guided engine has found are passed to the other this often. */
#define EXCHANGE_SECONDS 1.0
/* A solver that paints a batch of maps is taken to hang after this long. */
#define PAINTING_SECONDS 1
/* A guided engine has the machine to itself for this long, or for this share of the search. */
#define ENGINE_ALONE_SECONDS 20.0
#define ENGINE_ALONE_SHARE 0.3
/* A default campaign starts the guided engines only if its planned inputs leave this long. */
#define LEAST_GUIDED_SECONDS 1.0
/* Pruning the engines' queue and measuring its coverage each get this share of the time left. */
#define TIDYING_SHARE 0.5
/* The user's reference cannot afford an input that takes it longer than this. */
#define REFERENCE_SECONDS 1.0

/* Luck */

/* The search for luck lasts at most this long, or for this share of --time. */
#define LUCK_SECONDS 3.0
#define LUCK_SHARE 0.25
/* The limit on each run of a luck test. A run that passes it shows nothing. */
#define LUCK_RUN_SECONDS 5.0

/* Measuring growth, on a ladder of ever larger maps */

/* The run on the smallest map may take this long, and each further one this long. */
#define LOWEST_RUNG_SECONDS 1.0
#define RUNG_SECONDS 0.5
/* On a quiet machine, the largest map is chosen to take this long. */
#define TOP_RUNG_SECONDS 0.6
/* A run that takes this long is worth a closer look. */
#define HEAVY_RUNG_SECONDS 0.2
/* A shorter run cannot be told from no work at all. */
#define MEASURABLE_SECONDS 0.015
/* In a virtual machine, a shorter run cannot be told from its warming up. */
#define WARM_UP_SECONDS 0.08
/* Choosing the shape of the maps ends once its runs have taken this long together. */
#define CHOOSING_SECONDS 3.0
/* The run that samples where the time goes is stopped after this long. */
#define SAMPLED_RUNG_SECONDS 0.5
/* A run that counts its lines is stopped after this long. */
#define COUNTING_SECONDS 1.5

/* A slow run */

/* Measuring growth and shrinking an endless loop each get this share of the time left. */
#define SLOW_RUN_SHARE 0.5
/* At most this many maps that should fail by the measured growth are run in full. */
#define MOST_FORECASTS 3
/* A program that does not answer an input of up to this many cells may be in an endless loop. */
#define LOOP_CELLS 20000
/* Such an input is shrunk for this long, before any run in full. */
#define LOOP_SHRINKING_SECONDS 3.0
/* Any other timeout is shrunk only while it outlasts the limit by this much, so that it stays one.
 */
#define TIMEOUT_LENIENCY 0.5
/* Without --time, a confirmed timeout is looked into for this long, as each of its runs is costly.
 */
#define TIMEOUT_FINDING_SECONDS 4.0

/* A finding */

/* A run on an input near a failing one gets this long, plus this many times what the failure took.
 */
#define NEIGHBOUR_SECONDS 0.3
#define NEIGHBOUR_FACTOR 3
/* The minimizer gets this share of --time; the rest is for finding the reason. */
#define MINIMIZING_SHARE 0.7
/* Unless asked for more, the minimizer looks this long beyond plain shrinking. */
#define USUAL_EFFORT 1.0
/* A candidate that costs no process counts as this much of the minimizer's effort. */
#define NOMINAL_RUN_SECONDS 1e-6
/* Each run on the sample of another problem, on which a program may well loop. */
#define OTHER_SAMPLE_SECONDS 0.6
/* Naming the mistake gets this share of the time left. */
#define DIAGNOSIS_SHARE 0.7
/* The search for clues may use this many times the minimizer's effort. */
#define CLUE_EFFORTS 3
/* Beside a mistake that explains everything, the search for clues gets only this long. */
#define BRIEF_CLUE_SECONDS 0.5
/* The one run that samples where a program spends its time, on a small and on a large input. */
#define SAMPLING_SECONDS 0.7
#define LONG_SAMPLING_SECONDS 3.0
/* Each run under the sanitizers. */
#define SANITIZED_SECONDS 6.0

/* An edit */

/* New edits are tried for this long. */
#define EDIT_SECONDS 4.0
/* Many edits make a program loop, so while they are screened a run gets only this long. */
#define SCREENING_SECONDS 0.04
/* With a deadline, they get at most this share of the time left. */
#define EDIT_SHARE 0.7
/* An edit that has cured the failing input is then tested for this much longer. */
#define PROOF_SECONDS 6.0
/* An edit is dropped if, on any input, its copy takes this long plus this many times the
 * original's. */
#define NOTICEABLE_SECONDS 0.2
#define SLOWER_FACTOR 3
/* Beside a mistake that explains everything, edits get only this share of those seconds. */
#define BRIEF_EDIT_SHARE 0.25

/* A class */

/* A source that has read nothing after this long is taken for a tool, not for a solution. */
#define SURVEY_RUN_SECONDS 5.0

/* Unless --time says otherwise, each submission gets generated maps for at least this long. */
#define GRADING_SECONDS 1.0
/* Every submission meets the same maps: the small ones among this many inputs after the extremes.
 */
#define OWED_INPUTS 1000
/* Those maps, and the planned tiny maps of any campaign, may keep a search going for this long. */
#define OWED_SECONDS 10.0
/* Each failing submission gets this long for its finding. */
#define GRADED_FINDING_SECONDS 4.0
