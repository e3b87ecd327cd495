#include "fuzz/campaign/pool.h"

#include "fuzz/campaign/stuck.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* A subject inside the rig is taken for hung after so many times its limit on one input. */
enum { HUNG_LIMITS = 4 };

/* Returns whether the search goes on. */
static bool run_batch(const Pool *pool, Slot *slot, Input *input) {
    const PoolPlan *plan = pool->plan;
    Rota *rota = &pool->shared->rota;
    Feed *feed = plan->rota.feed;
    Subject *subject = plan->subject;
    double began = clock_now();
    for (slot->position = 0; feed->next(feed, slot->batch, slot->position, input);
         slot->position++) {
        if (feed->has_misfits && !problem_allows(subject->problem->format, input)) continue;
        if (subject->launch && !rota_affords(rota, input)) break;
        if (!slot->position) {
            slot->stage = feed->stage;
            slot->label = feed->label;
            slot->count = input->count;
            slot->size = (Size){input->maps[0].rows, input->maps[0].cols};
        }
        /* The extremes give the figures for time and memory, however small the problem's maps. */
        RunMode mode = subject->launch && feed->stage == STAGE_EXTREMES ? RUN_COLD : RUN_FAST;
        slot->failed = plan->overseer ? stuck_try(pool, slot, input, mode, &began)
                                      : trial_fails(subject, input, mode, &slot->trial);
        tally_trial(&slot->tally, feed->stage, feed->label, input, &slot->trial);
        if (slot->trial.verdict == VERDICT_UNJUDGED) {
            rota_skip(rota, slot->batch, clock_now() - began);
            return true;
        }
        if (slot->trial.verdict != VERDICT_AGREE) return false;
    }
    rota_finish(rota, slot->batch, slot->position == 1 ? input : NULL, clock_now() - began);
    return true;
}

static _Noreturn void work(const Pool *pool, Slot *slot) {
    Rota *rota = &pool->shared->rota;
    Input input = {0};
    /* The parent alone decides what an interrupt means. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    interrupts_shield();
    for (;;) {
        slot->batch = rota_next(rota);
        slot->batch = rota_take(rota);
        if (slot->batch == ENDLESS) break;
        if (run_batch(pool, slot, &input)) continue;
        subject_is_sound(pool->plan->subject, &slot->trouble);
        rota_fail(rota, slot->batch);
        break;
    }
    subject_rest(pool->plan->subject);
    input_free(&input);
    exit(0);
}

static bool is_hung(const Subject *subject, Worker *worker, const Slot *slot) {
    clockid_t clock;
    if (clock_getcpuclockid(worker->pid, &clock) != 0) return false;
    double cpu = clock_read(clock);
    if (tally_runs(&slot->tally) == worker->runs_seen)
        return cpu - worker->cpu_seen > HUNG_LIMITS * subject_time_limit(subject);
    worker->runs_seen = tally_runs(&slot->tally);
    worker->cpu_seen = cpu;
    return false;
}

/* Returns whether the worker is still running. */
static bool tend(const Pool *pool, Worker *worker, Slot *slot) {
    const Subject *subject = pool->plan->subject;
    Rota *rota = &pool->shared->rota;
    int status = 0;
    if (!worker->pid) return false;
    uint64_t batch = slot->batch;
    bool is_outdone = rota->failed_batch != ENDLESS && batch != rota->failed_batch &&
                      (stuck_is(pool, slot) || (batch > rota->failed_batch && batch != ENDLESS));
    bool is_needless = pool->is_called_off || interrupted() || is_outdone;
    if (is_needless || (subject->is_fragile && is_hung(subject, worker, slot)))
        kill(worker->pid, SIGKILL);
    if (waitpid(worker->pid, &status, WNOHANG) != worker->pid) return true;
    worker->pid = 0;
    worker->died = status && !is_needless;
    if (worker->died) rota_fail(rota, slot->batch);
    return false;
}

static Tally total_tally(const Pool *pool, Tally total) {
    for (int i = 0; i < pool->plan->jobs; i++) tally_add(&total, &pool->shared->slots[i].tally);
    return total;
}

static uint64_t lowest_unfinished(const Pool *pool) {
    uint64_t lowest = MIN_OF(rota_next(&pool->shared->rota), pool->plan->rota.feed->batches);
    for (int i = 0; i < pool->plan->jobs; i++) {
        uint64_t batch = pool->shared->slots[i].batch;
        lowest = MIN_OF(lowest, batch);
    }
    return lowest;
}

/* Names the largest input that is running, since that is the one that takes the time. */
void pool_show_progress(const Pool *pool) {
    const RotaPlan *plan = &pool->plan->rota;
    const Slot *shown = NULL;
    for (int i = 0; i < pool->plan->jobs; i++) {
        const Slot *slot = &pool->shared->slots[i];
        if (pool->workers[i].pid && slot->count &&
            (!shown || slot->count * slot->size.rows * slot->size.cols >
                           shown->count * shown->size.rows * shown->size.cols))
            shown = slot;
    }
    if (!shown) return;
    const char *label = shown->label;
    OWNED char *doing =
        text_format("%s %s%s%dx%d", stage_words(shown->stage)->noun, label ? label : "",
                    label ? " " : "", shown->size.rows, shown->size.cols);
    if (shown->count > 1) text_append(&doing, " and %d more", shown->count - 1);
    Tally total = total_tally(pool, *pool->before);
    double share = shown->stage == STAGE_EXHAUSTIVE
                       ? (double)(lowest_unfinished(pool) - plan->first) /
                             (double)(plan->feed->batches - plan->first)
                       : 0;
    progress_show(pool->plan->progress, tally_maps(&total), share, doing);
}

static void supervise(Pool *pool, Failure *failure) {
    const PoolPlan *plan = pool->plan;
    for (int round = 1, running = 1; running; round++) {
        clock_sleep(MIN_OF(round, 100) * 0.0002);
        running = 0;
        for (int i = 0; i < plan->jobs; i++)
            running += tend(pool, &pool->workers[i], &pool->shared->slots[i]);
        pool_show_progress(pool);
        if (running) stuck_attend(pool, failure);
        if (plan->watch && !plan->watch(plan->context, lowest_unfinished(pool)))
            pool->is_called_off = true;
    }
}

/* Makes the worker's last input again, since the worker may have crashed on it. */
static bool recover(const PoolPlan *plan, const Worker *worker, Slot *slot, Failure *failure) {
    Subject *subject = plan->subject;
    Feed *feed = plan->rota.feed;
    if (slot->trouble.text[0]) return error_set(&subject->trouble, "%s", slot->trouble.text);
    if (!slot->failed && !worker->died) return false;
    feed_remake(feed, slot->batch, slot->position, &failure->input);
    failure->stage = feed->stage;
    failure->is_shrunk = false;
    failure->trial = slot->trial;
    if (slot->failed) return true;
    bool fails = trial_fails(subject, &failure->input, RUN_COLD, &failure->trial);
    tally_trial(&slot->tally, feed->stage, feed->label, &failure->input, &failure->trial);
    return fails || (failure->trial.verdict == VERDICT_AGREE &&
                     error_set(&subject->trouble,
                               "a worker died, but its last input passes when run alone"));
}

PoolResult pool_run(const PoolPlan *plan, Tally *tally, Failure *failure) {
    size_t size = sizeof(Shared) + (size_t)plan->jobs * sizeof(Slot);
    Shared *shared = memory_shared(size);
    OWNED Worker *workers = memory_zeroed((size_t)plan->jobs, sizeof *workers);
    Pool pool = {plan, shared, workers, tally};
    rota_begin(&shared->rota, &plan->rota, plan->jobs);
    shared->cleared_batch = ENDLESS;

    for (int i = 0; i < plan->jobs; i++) shared->slots[i].batch = plan->rota.first;
    for (int i = 0; i < plan->jobs && !pool.is_called_off; i++) {
        pid_t child = subject_fork(plan->subject);
        if (child == 0) work(&pool, &shared->slots[i]);
        if (child < 0)
            error_write(&plan->subject->trouble, "cannot start a worker: %s", strerror(errno));
        pool.is_called_off = child < 0;
        workers[i].pid = MAX_OF(child, 0);
    }
    supervise(&pool, failure);

    PoolResult result = {lowest_unfinished(&pool), pool.has_failure,
                         rota_missed(&shared->rota, LANE_MAIN),
                         rota_missed(&shared->rota, LANE_EXTREMES)};
    for (int i = 0; i < plan->jobs && !result.failed; i++)
        if (shared->slots[i].batch == shared->rota.failed_batch &&
            shared->rota.failed_batch != ENDLESS)
            result.failed = recover(plan, &workers[i], &shared->slots[i], failure);
    *tally = total_tally(&pool, *tally);
    memory_unshare(shared, size);
    return result;
}
