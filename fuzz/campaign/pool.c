#include "fuzz/campaign/pool.h"

#include "fuzz/campaign/slow.h"
#include "fuzz/support/child.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <errno.h>
#include <semaphore.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

/* A worker's own place in shared memory. Aligned, so that workers share no cache line. */
typedef struct {
    _Alignas(128) Tally tally;
    int position;    /* in its batch */
    char doing[128]; /* such as "extreme maze 301x301" */
    long cells;      /* of that input */
    _Atomic bool is_confirming;
    pid_t pid; /* 0 once it has ended; only the parent writes these two */
    bool has_died;
} Slot;

/* The lock guards all but the slots. */
typedef struct {
    sem_t lock;
    Scheduler scheduler;
    Trial failure; /* of the scheduler's failed batch */
    int failed_position;
    bool has_growth;
    Growth growth;
    Error trouble; /* why some worker could not go on */
    Slot slots[];
} Shared;

static void lock(Shared *shared) {
    while (sem_wait(&shared->lock) != 0) continue; /* a signal has cut the wait short */
}

static void unlock(Shared *shared) {
    sem_post(&shared->lock);
}

static Action step(Shared *shared, Event event) {
    lock(shared);
    event.now = clock_now();
    Action action = scheduler_step(&shared->scheduler, event);
    unlock(shared);
    return action;
}

typedef struct {
    Pool *pool;
    Shared *shared;
    int index;
    Input input;
    Trial trial;
} Worker;

static Action offer_batch(Worker *worker, uint64_t batch) {
    Feed *feed = &worker->pool->feed;
    Input *input = &worker->input;
    Slot *slot = &worker->shared->slots[worker->index];
    slot->position = 0;
    slot->is_confirming = false;
    if (!feed_next(feed, batch, 0, input)) /* a case above the user's cap */
        return step(worker->shared, (Event){EVENT_JUDGED, .worker = worker->index});

    slot->cells = input_cells(input);
    OWNED char *label = feed->label ? text_format("%.50s ", feed->label) : text_copy("");
    snprintf(slot->doing, sizeof slot->doing, "%s %s%s", stage_words(feed->stage)->noun, label,
             input_size_text(input).text);
    return step(worker->shared,
                (Event){EVENT_OFFERED, .worker = worker->index, .size_class = feed->size_class,
                        .maps = input->count, .cells = slot->cells});
}

static Action run_batch(Worker *worker, uint64_t batch, Budget budget) {
    Pool *pool = worker->pool;
    Feed *feed = &pool->feed;
    Shared *shared = worker->shared;
    Slot *slot = &shared->slots[worker->index];
    Trial *trial = &worker->trial;

    bool is_measured = feed->stage == STAGE_EXTREMES && pool->runs_extremes_cold;
    if (is_measured || feed->stage == STAGE_FINDINGS) budget.mode = RUN_COLD;
    budget.tests_luck = pool->tests_luck;
    if (pool->judge->subject->is_fragile)
        child_limit_cpu(HUNG_LIMITS * subject_time_limit(pool->judge->subject));

    do {
        /* A slow run is never confirmed here, where it shares the machine. */
        if (judge_run(pool->judge, &worker->input, budget, trial) == VERDICT_TIMEOUT)
            trial->verdict = VERDICT_UNFINISHED;
        if (trial_failed(trial)) {
            slot->is_confirming = true;
            judge_confirm(pool->judge, &worker->input, trial);
        }
        /* On a large map the naive reference costs more than all else, so it checks one a batch. */
        budget.asking = ASK_QUICKLY;
        tally_trial(&slot->tally, feed->stage, feed->label, &worker->input, trial);
        if (trial->verdict == VERDICT_ILLEGAL) trial->verdict = VERDICT_AGREE;
    } while (trial->verdict == VERDICT_AGREE &&
             feed_next(feed, batch, ++slot->position, &worker->input));
    if (feed->stage == STAGE_FINDINGS) pool->campaign->earlier[batch] = trial->verdict;

    /* Tell the others. Of several failures, the one in the lowest batch is kept. */
    lock(shared);
    judge_is_sound(pool->judge, &shared->trouble);
    if (trial_failed(trial) && batch < shared->scheduler.failed_batch) {
        shared->failure = *trial;
        shared->failed_position = slot->position;
    }
    Action next = scheduler_step(&shared->scheduler,
                                 (Event){EVENT_JUDGED, clock_now(), worker->index, trial->verdict});
    unlock(shared);
    return next;
}

static Action survey(Worker *worker, double deadline) {
    Shared *shared = worker->shared;
    shared->growth =
        growth_survey(worker->pool->judge->subject, worker->pool->options->cap, deadline);
    shared->has_growth = true;
    return step(shared, (Event){EVENT_SURVEYED, .worker = worker->index,
                                .is_notable = growth_is_known(&shared->growth)});
}

static _Noreturn void work(Worker *worker) {
    /* The parent alone decides what an interrupt means. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    interrupts_shield();

    Action action = step(worker->shared, (Event){EVENT_READY, .worker = worker->index});
    while (action.kind != ACTION_STOP) {
        if (action.kind == ACTION_TAKE)
            action = offer_batch(worker, action.batch);
        else if (action.kind == ACTION_RUN)
            action = run_batch(worker, action.batch, action.budget);
        else
            action = survey(worker, action.budget.deadline);
    }

    subject_rest(worker->pool->judge->subject);
    subject_rest(worker->pool->judge->oracle->reference);
    input_free(&worker->input);
    exit(0);
}

/* Looks after one worker, and returns whether it is still running. A worker is only killed while
 * the lock is held, so that it is never in the middle of a scheduler's step. */
static bool tend(Shared *shared, int index, bool is_called_off) {
    Slot *slot = &shared->slots[index];
    int status = 0;
    if (!slot->pid) return false;

    lock(shared);
    bool has_ended = waitpid(slot->pid, &status, WNOHANG) == slot->pid;
    slot->has_died = status != 0;
    Event event = {slot->has_died ? EVENT_DIED : EVENT_STILL_BUSY, clock_now(), index,
                   .is_confirming = slot->is_confirming};
    bool must_stop = scheduler_step(&shared->scheduler, event).kind == ACTION_STOP || is_called_off;
    if (must_stop && !has_ended) child_kill(slot->pid);
    if (must_stop || has_ended) slot->pid = 0;
    unlock(shared);
    return slot->pid;
}

static Tally total_tally(const Pool *pool, const Shared *shared) {
    Tally total = pool->campaign->tally;
    for (int i = 0; i < pool->plan.jobs; i++) tally_add(&total, &shared->slots[i].tally);
    return total;
}

/* Names the largest input that is running, since that is the one that takes the time. */
static void show_progress(Pool *pool, const Shared *shared, uint64_t done) {
    const Slot *shown = &shared->slots[0];
    for (int i = 0; i < pool->plan.jobs; i++) {
        const Slot *slot = &shared->slots[i];
        if (slot->pid && (!shown->pid || slot->cells > shown->cells)) shown = slot;
    }

    const Plan *plan = &pool->plan;
    double share = 0;
    if (pool->feed.is_exhaustive)
        share = (double)(done - plan->first) / (double)(plan->batches.end - plan->first);
    Tally total = total_tally(pool, shared);
    progress_show(&pool->progress, tally_maps(&total), share, shown->doing);
}

/* Returns false if the search is called off. */
static bool run_workers(Pool *pool, Shared *shared) {
    for (int i = 0; i < pool->plan.jobs; i++) {
        pid_t child = judge_fork(pool->judge);
        if (child == 0) work(&(Worker){pool, shared, i});
        if (child < 0)
            error_write(&pool->judge->trouble, "cannot start a worker: %s", strerror(errno));
        shared->slots[i].pid = MAX_OF(child, 0);
    }

    /* Watch them until all have ended. Looking often at first keeps a short search short. */
    bool is_called_off = false;
    int running = pool->plan.jobs;
    for (int round = 1; running; round++) {
        clock_sleep(MIN_OF(round, 100) * 0.0002);
        lock(shared);
        uint64_t done = scheduler_done(&shared->scheduler);
        unlock(shared);
        show_progress(pool, shared, done);

        bool has_trouble = judge_must_stop(pool->judge, 0) || shared->trouble.text[0];
        if (has_trouble || (pool->watch && !pool->watch(pool, done))) is_called_off = true;
        running = 0;
        for (int i = 0; i < pool->plan.jobs; i++) running += tend(shared, i, is_called_off);
    }
    if (shared->trouble.text[0]) pool->judge->trouble = shared->trouble;
    return !is_called_off;
}

/* Generates a worker's input again, and stores it as the campaign's first failure. */
static Failure *remake(Pool *pool, uint64_t batch, int position) {
    Failure *failure = pool->campaign->failures;
    for (int i = 0; i <= position; i++) feed_next(&pool->feed, batch, i, &failure->input);
    failure->stage = pool->feed.stage;
    failure->is_shrunk = false;
    return failure;
}

/* Decides about a suspect batch, and returns the scheduler's next action. */
static Action run_in_full(Pool *pool, Shared *shared, Action action) {
    Campaign *campaign = pool->campaign;
    const Slot *slot = &shared->slots[action.worker];
    Failure *failure = remake(pool, action.batch, slot->position);
    if (!slot->has_died) notice("no answer in time; %s is looked into", slot->doing);
    campaign->failure_count = slow_decide(pool->judge, pool->options, campaign, !slot->has_died);

    Verdict verdict = failure->trial.verdict;
    tally_trial(&campaign->tally, failure->stage, pool->feed.label, &failure->input,
                &failure->trial);
    if (failure->stage == STAGE_FINDINGS) campaign->earlier[action.batch] = verdict;
    if (slot->has_died && verdict == VERDICT_AGREE)
        error_write(&pool->judge->trouble,
                    "a worker died, but its last input passes when run alone");
    return step(shared, (Event){EVENT_DECIDED, .worker = action.worker, .verdict = verdict});
}

uint64_t pool_run(Pool *pool) {
    Campaign *campaign = pool->campaign;
    size_t size = sizeof(Shared) + (size_t)pool->plan.jobs * sizeof(Slot);
    Shared *shared = memory_shared(size);
    sem_init(&shared->lock, true, 1);

    feed_begin(&pool->feed);
    pool->plan.batches = pool->feed.batches;
    scheduler_begin(&shared->scheduler, &pool->plan);

    /* The workers run until the scheduler pauses them, to have something done with the machine at
     * rest. */
    Action action = step(shared, (Event){EVENT_PAUSED});
    while (action.kind != ACTION_STOP && !campaign->failure_count &&
           !judge_must_stop(pool->judge, 0)) {
        if (action.kind == ACTION_RUN_IN_FULL) {
            action = run_in_full(pool, shared, action);
            continue;
        }
        if (action.kind == ACTION_FOLLOW_GROWTH) {
            campaign->failure_count =
                slow_follow_growth(pool->judge, pool->options, campaign, action.budget.deadline);
        } else if (!run_workers(pool, shared)) {
            break;
        } else if (shared->has_growth && !campaign->has_growth) {
            campaign->growth = shared->growth;
            campaign->has_growth = true;
        }
        action = step(shared, (Event){EVENT_PAUSED});
    }

    const Scheduler *scheduler = &shared->scheduler;
    if (scheduler->failed_batch != ENDLESS && !campaign->failure_count) {
        Failure *failure = remake(pool, scheduler->failed_batch, shared->failed_position);
        failure->trial = shared->failure;
        campaign->failure_count = 1;
    }

    campaign->tally = total_tally(pool, shared);
    Stage of_cases = pool->feed.are_findings ? STAGE_FINDINGS : STAGE_CORPUS;
    Stage of_owed = pool->plan.owed_batches ? STAGE_HARD : STAGE_TINY;
    campaign->missed[of_cases] += scheduler_missed(scheduler, LANE_MAIN);
    campaign->missed[STAGE_EXTREMES] += scheduler_missed(scheduler, LANE_EXTREMES);
    campaign->missed[of_owed] += scheduler_missed_owed(scheduler);

    uint64_t done = scheduler_done(scheduler);
    memory_unshare(shared, size);
    return done;
}
