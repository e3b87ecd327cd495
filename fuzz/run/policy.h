/* Every share of time that the rig hands out. "Time" in docs/architecture.md explains the whole.
 * The length of a run is its CPU time plus the time that it waited, so a busy machine does not
 * change it. Everything else is on the wall clock. How long a run must be to measure growth is no
 * share of time, and is settled in fuzz/profile. */
#pragma once

/* A command */

/* What follows the search has as long again as --time, and never less than this. */
#define LEAST_SPARE_SECONDS 1.0
/* This much of it is kept for starting up, saving the finding and ending every process. */
#define WRAP_UP_SECONDS 0.4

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

/* Unless --time says otherwise, each submission gets generated maps for at least this long ... */
#define GRADING_SECONDS 1.0
/* ... and the small ones among this many inputs after the extremes, so that all meet the same ...
 */
#define OWED_INPUTS 1000
/* ... as far as they fit in this long. The same holds for the planned tiny maps of any campaign. */
#define OWED_SECONDS 10.0
/* Each failing submission gets this long for its finding. */
#define GRADED_FINDING_SECONDS 4.0
