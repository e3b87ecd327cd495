/* Hill climbing beside an engine. An engine keeps an input for covering something new, and so
 * cannot tell a queue of 300 from one of 301. Here each site of a traced program is a summit to
 * climb towards: its block run more often, the two sides of its comparison brought together or past
 * each other, or a rare block or a rare tie reached with fewer walls and sources. The best input
 * for each summit is kept, and most mutations start from one that has lately gained height. */
#pragma once

#include "fuzz/generate/rng.h"
#include "fuzz/hosts/trace.h"

#include <stdatomic.h>
#include <stddef.h>

/* The longest input that an engine keeps. */
enum { ENGINE_MAX_BYTES = 20000 };

typedef enum { AIM_HITS, AIM_LEAN, AIM_ABOVE, AIM_BELOW, AIM_EQUAL, AIMS } Aim;

enum { CLIMBERS = 192 };

typedef struct {
    int32_t height;
    uint16_t climber; /* from 1; 0 if it has none */
    uint8_t gains;
    bool is_known; /* some run has reached it */
    bool is_rare;  /* the first to do so came only after many others */
} Summit;

typedef struct {
    uint32_t site;
    Aim aim;
    double run_cost;           /* of one run of its input */
    double stuck_cost;         /* of all runs since its last gain */
    size_t size, size_at_gain; /* 0 if it is unused */
    char text[ENGINE_MAX_BYTES];
} Climber;

/* It lies in memory that all jobs share. Zero-initialized, it is ready. */
typedef struct {
    atomic_flag lock;
    bool thins_out; /* whether AIM_LEAN is climbed */
    uint64_t runs;
    double cost;                  /* of all runs */
    double chosen_cost[2];        /* of the runs for closed summits, and for open ones */
    uint32_t events[TRACE_SITES]; /* the runs that ran the block, or had equal sides */
    Summit summits[TRACE_SITES][AIMS];
    Climber climbers[CLIMBERS];
} Climb;

typedef struct {
    const char *text;
    size_t size;
    int marks;   /* its walls and sources */
    double cost; /* in any unit, such as seconds */
} ClimbRun;

void climb_record(Climb *climb, const Trace *trace, const ClimbRun *run);

/* Copies an input to mutate into `text`, sets its `aim` and returns its size; or 0 to leave the
 * choice to the engine. */
size_t climb_choose(Climb *climb, Rng *rng, char *text, size_t room, Aim *aim);

/* Whether the climber has gained on a comparison that has yet to come out one of its ways. */
bool climb_is_promising(const Climb *climb, const Climber *climber);
