#include "fuzz/engines/climb.h"

#include "grid/memory.h"

#include <sched.h>
#include <string.h>

/* Shares of the time. A summit is open while its comparison has never come out that way, which is
 * where a fault hides; the others only ask for ever more. The rest goes to the engine's own
 * choices. */
#define OPEN_SHARE 0.65
#define CLOSED_SHARE 0.12

/* A climber's share of the time halves once it has gained nothing for this many runs. */
enum { PATIENT_RUNS = 100 };

/* A site that this many runs did not reach lies behind some rare condition. */
enum { ORDINARY_RUNS = 150 };

/* An event is a block being run, or the sides of a comparison being equal. It is rare while fewer
 * than one run in RARE_EVENT_RUNS has it. A rare event may be a shortcut that is taken too readily,
 * or a limit that is off by one. Removing the walls and sources that the event does not need
 * exposes that. */
enum { RARE_EVENT_RUNS = 8, LEAN_GAINS = 50 };

enum { MOST_GAINS = 8, RARE_GAINS = 12 };

/* A job may be killed while it holds the lock, so nobody waits for long. */
static bool lock(Climb *climb) {
    for (int attempt = 0; attempt < 200; attempt++) {
        if (!atomic_flag_test_and_set(&climb->lock)) return true;
        sched_yield();
    }
    return false;
}

static bool is_open(const Climb *climb, uint32_t site, Aim aim) {
    const Summit *summits = climb->summits[site];
    if (aim == AIM_LEAN) return climb->events[site] < climb->runs / RARE_EVENT_RUNS;
    if (aim == AIM_EQUAL)
        return summits[aim].height < 0 && summits[AIM_ABOVE].height > 0 &&
               summits[AIM_BELOW].height > 0;
    if (aim == AIM_HITS) return false;

    /* Sides that were equal without any climbing are most likely a counter and its bound. */
    bool has_climbed = summits[aim].gains > 0;
    return summits[aim].height < 0 || (summits[aim].height == 0 && has_climbed);
}

/* How much of its kind's time a climber deserves. */
static double merit_of(const Climb *climb, const Climber *climber) {
    const Summit *summit = &climb->summits[climber->site][climber->aim];
    bool must_be_open = climber->aim == AIM_EQUAL || climber->aim == AIM_LEAN;
    if (!climber->size || (must_be_open && !is_open(climb, climber->site, climber->aim))) return 0;
    if (climber->aim == AIM_LEAN)
        return LEAN_GAINS / (double)(PATIENT_RUNS + climb->events[climber->site]);

    double promise = 0.25 + summit->gains + (summit->is_rare ? RARE_GAINS : 0);
    return promise / (PATIENT_RUNS + climber->stuck_cost / climber->run_cost);
}

/* Replaces the least deserving climber with a new one. A climber towards an open summit counts as
 * far more deserving. */
static Climber *recruit(Climb *climb, uint32_t site, Aim aim) {
    Climber *weakest = NULL;
    double least = 0;
    for (Climber *climber = climb->climbers; climber < climb->climbers + CLIMBERS; climber++) {
        double merit = merit_of(climb, climber);
        if (is_open(climb, climber->site, climber->aim)) merit *= 100;
        if (weakest && merit >= least) continue;
        weakest = climber;
        least = merit;
    }

    if (weakest->size) climb->summits[weakest->site][weakest->aim].climber = 0;
    climb->summits[site][aim].climber = (uint16_t)(weakest - climb->climbers + 1);
    weakest->site = site;
    weakest->aim = aim;
    return weakest;
}

/* Keeps the input if it gets higher than its climber's best. One that is only as high is kept too,
 * unless it is much larger: most gains need several steps on level ground. */
static void record_height(Climb *climb, uint32_t site, Aim aim, int32_t height,
                          const ClimbRun *run) {
    Summit *summit = &climb->summits[site][aim];
    Climber *climber = summit->climber ? &climb->climbers[summit->climber - 1] : NULL;
    bool is_gain = !summit->is_known || height > summit->height;
    if (!is_gain) {
        if (height != summit->height) return;
        bool takes_over =
            climber ? run->size <= climber->size_at_gain * 3 / 2 + 16 : is_open(climb, site, aim);
        if (!takes_over) return;
    }

    /* The summit keeps the record. */
    if (!summit->is_known) summit->is_rare = climb->runs > ORDINARY_RUNS;
    if (is_gain && summit->is_known && summit->gains < MOST_GAINS) summit->gains++;
    summit->is_known = true;
    summit->height = height;

    /* The climber keeps the input, unless nothing is to be won from it. */
    if (!climber) {
        if (aim == AIM_LEAN && !is_open(climb, site, aim)) return;
        if (aim == AIM_EQUAL && height == 0) return;
        climber = recruit(climb, site, aim);
        is_gain = true;
    }
    if (is_gain) {
        climber->stuck_cost = 0;
        climber->size_at_gain = run->size;
    }
    climber->run_cost = is_gain ? run->cost : MIN_OF(run->cost, 1.2 * climber->run_cost);
    climber->size = run->size;
    memcpy(climber->text, run->text, run->size);
}

void climb_record(Climb *climb, const Trace *trace, const ClimbRun *run) {
    if (run->size > ENGINE_MAX_BYTES || !lock(climb)) return;
    climb->runs++;
    climb->cost += run->cost;

    for (uint32_t i = 0; i < MIN_OF(trace->count, TRACE_SITES); i++) {
        uint32_t index = trace->used[i] % TRACE_SITES;
        Site site = trace->sites[index];
        bool is_block = site.least > site.greatest;

        /* A block that has run, or a comparison whose sides were equal, is an event to thin out. */
        if (climb->thins_out && (is_block || !site.nearest)) {
            climb->events[index]++;
            record_height(climb, index, AIM_LEAN, -run->marks, run);
        }

        /* A block is climbed by how often it runs, and a comparison towards each outcome. */
        if (is_block) {
            record_height(climb, index, AIM_HITS, (int32_t)(site.hits & INT32_MAX), run);
            continue;
        }
        record_height(climb, index, AIM_ABOVE, site.greatest, run);
        record_height(climb, index, AIM_BELOW, -MAX_OF(site.least, -INT32_MAX), run);
        record_height(climb, index, AIM_EQUAL, -MAX_OF(site.nearest, 0), run);
    }
    atomic_flag_clear(&climb->lock);
}

/* Draws a climber at random, each with a chance in proportion to its merit for its cost. */
static Climber *draw_climber(Climb *climb, bool wants_open, Rng *rng) {
    Climber *chosen = NULL;
    double total = 0;
    for (Climber *climber = climb->climbers; climber < climb->climbers + CLIMBERS; climber++) {
        if (!climber->size || is_open(climb, climber->site, climber->aim) != wants_open) continue;
        double weight = merit_of(climb, climber) / climber->run_cost;
        total += weight;
        if (weight > total * rng_below(rng, 1 << 30) / (1 << 30)) chosen = climber;
    }
    return chosen;
}

size_t climb_choose(Climb *climb, Rng *rng, char *text, size_t room, Aim *aim) {
    if (climb->runs < ORDINARY_RUNS || !lock(climb)) return 0;

    /* Open and closed summits each get a share of the time. */
    bool wants_open = climb->chosen_cost[true] < OPEN_SHARE * climb->cost;
    Climber *chosen = wants_open ? draw_climber(climb, true, rng) : NULL;
    if (!chosen && climb->chosen_cost[false] < CLOSED_SHARE * climb->cost) {
        wants_open = false;
        chosen = draw_climber(climb, false, rng);
    }

    size_t size = chosen && chosen->size <= room ? chosen->size : 0;
    if (size) {
        memcpy(text, chosen->text, size);
        *aim = chosen->aim;
        chosen->stuck_cost += chosen->run_cost;
        climb->chosen_cost[wants_open] += chosen->run_cost;
    }
    atomic_flag_clear(&climb->lock);
    return size;
}

bool climb_is_promising(const Climb *climb, const Climber *climber) {
    const Summit *summit = &climb->summits[climber->site][climber->aim];
    return climber->size && is_open(climb, climber->site, climber->aim) &&
           (summit->gains || summit->is_rare);
}
