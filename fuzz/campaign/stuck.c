#include "fuzz/campaign/stuck.h"

#include "fuzz/campaign/overdue.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"

#include <math.h>

/* An overdue run is stuck after this much more. Each false alarm doubles the whole wait, so that a
 * busy machine raises few. */
#define STUCK_SECONDS 1.0

typedef struct {
    const Slot *slot;
    bool was_held;
} Attempt;

static bool is_held(void *context) {
    Attempt *attempt = context;
    return attempt->was_held |= attempt->slot->is_held;
}

bool stuck_try(const Pool *pool, Slot *slot, const Input *input, RunMode mode, double *began) {
    Subject *subject = pool->plan->subject;
    for (;;) {
        if (pool->shared->cleared_batch == slot->batch) {
            slot->trial = pool->shared->cleared;
            return false;
        }
        Attempt attempt = {slot};
        double start = clock_now();
        subject->on_wait = is_held;
        subject->context = &attempt;
        slot->grace = overdue_seconds(subject, input->count, input_cells(input));
        slot->began = start;
        bool fails = trial_fails(subject, input, mode, &slot->trial);
        slot->began = 0;
        subject->on_wait = NULL;
        if (slot->trial.verdict != VERDICT_NONE || !attempt.was_held) return fails;
        while (slot->is_held) clock_sleep(0.005);
        *began += clock_now() - start;
    }
}

static bool has_run_for(const Slot *slot, double seconds) {
    double began = slot->began;
    return began > 0 && clock_now() > began + seconds;
}

bool stuck_is(const Pool *pool, const Slot *slot) {
    return has_run_for(slot, ldexp(slot->grace + STUCK_SECONDS, pool->false_alarms));
}

static void hold_stuck(Pool *pool) {
    for (Slot *slot = pool->shared->slots; slot < pool->shared->slots + pool->plan->jobs; slot++) {
        uint64_t batch = slot->batch;
        if (!stuck_is(pool, slot)) continue;
        slot->is_held = true;
        if (batch >= pool->stuck.batch) continue;
        pool->stuck.batch = batch;
        pool->stuck.position = slot->position;
    }
}

static void hold_all(const Pool *pool, bool is_held) {
    for (int i = 0; i < pool->plan->jobs; i++) pool->shared->slots[i].is_held = is_held;
}

static bool has_failed(const Pool *pool) {
    return pool->shared->rota.failed_batch != ENDLESS;
}

/* While the parent is busy. A worker's failure makes that needless. */
static bool keep_watch(void *context) {
    pool_show_progress(context);
    hold_stuck(context);
    return has_failed(context);
}

static bool is_time_to_measure(const Pool *pool) {
    const PoolPlan *plan = pool->plan;
    bool is_time = plan->ladder_time > 0 && clock_now() > plan->ladder_time;
    for (int i = 0; i < plan->jobs; i++)
        is_time |= has_run_for(&pool->shared->slots[i], pool->shared->slots[i].grace);
    return is_time && !pool->has_measured;
}

static void judge_stuck(Pool *pool, Failure *failure) {
    const PoolPlan *plan = pool->plan;
    OWNED_INPUT Input input = {0};
    feed_remake(plan->rota.feed, pool->stuck.batch, pool->stuck.position, &input);
    hold_all(pool, true);
    pool->has_failure = plan->overseer->judge(plan->context, &input);
    failure->stage = plan->rota.feed->stage;
    pool->false_alarms++;
    if (pool->has_failure || failure->trial.verdict != VERDICT_AGREE ||
        !input_equal(&failure->input, &input))
        return;
    pool->shared->cleared = failure->trial;
    pool->shared->cleared_batch = pool->stuck.batch;
}

void stuck_attend(Pool *pool, Failure *failure) {
    const PoolPlan *plan = pool->plan;
    if (!plan->overseer || pool->is_called_off || interrupted() || has_failed(pool)) return;
    pool->stuck.batch = ENDLESS;
    plan->subject->on_wait = keep_watch;
    plan->subject->context = pool;
    if (is_time_to_measure(pool)) {
        pool->has_measured = true;
        if (plan->overseer->measure(plan->context)) {
            hold_all(pool, true);
            pool->has_failure = plan->overseer->follow_up(plan->context);
        }
    }
    hold_stuck(pool);
    if (pool->stuck.batch != ENDLESS && !pool->has_failure && !subject_must_stop(plan->subject))
        judge_stuck(pool, failure);
    plan->subject->on_wait = NULL;
    pool->is_called_off = pool->has_failure;
    hold_all(pool, pool->has_failure);
}
