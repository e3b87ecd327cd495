#include "fuzz/campaign/pool.h"

#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "grid/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* CPU seconds that a subject inside the rig may spend on one input before it is taken for hung. */
#define HUNG_SECONDS 4.0

/* A worker's place in shared memory. Aligned, so that workers share no cache line. */
typedef struct {
    _Alignas(128) _Atomic uint64_t batch; /* the lowest that it has not finished */
    int position;
    bool failed;
    Tally tally;
    Trial trial;
    char trouble[4096]; /* why it could not go on */
} Slot;

typedef struct {
    _Atomic uint64_t turn;         /* counts this shard's batches as they are handed out */
    _Atomic uint64_t failed_batch; /* the lowest so far, or ENDLESS */
    Slot slots[];
} Shared;

typedef struct {
    pid_t pid; /* 0 once it has ended */
    bool died; /* in the middle of a run */
    uint64_t runs_seen;
    double cpu_seen;
} Worker;

static Slot *own_slot;

static void pass_trouble_on(const char *message) {
    snprintf(own_slot->trouble, sizeof own_slot->trouble, "%s", message);
    _exit(EXIT_TROUBLE);
}

static void note_failed_batch(Shared *shared, uint64_t batch) {
    uint64_t lowest = shared->failed_batch;
    while (batch < lowest && !atomic_compare_exchange_weak(&shared->failed_batch, &lowest, batch)) {
    }
}

static void run_batches(const PoolPlan *plan, Shared *shared, Slot *slot) {
    static Input input;
    Feed *feed = plan->feed;
    for (;;) {
        uint64_t batch = shared->turn++ * (uint64_t)plan->shard.count + (uint64_t)plan->shard.index;
        slot->batch = batch;
        bool is_late =
            clock_now() >= plan->deadline && !(plan->is_thorough && batch < feed->required);
        if (batch >= feed->batches || batch > shared->failed_batch || is_late) return;
        for (slot->position = 0; feed->next(feed, batch, slot->position, &input);
             slot->position++) {
            slot->failed = trial_fails(plan->subject, &input, &slot->trial);
            tally_trial(&slot->tally, feed->stage, feed->label, &input, &slot->trial);
            if (!slot->failed) continue;
            note_failed_batch(shared, batch);
            return;
        }
    }
}

static pid_t start_worker(const PoolPlan *plan, Shared *shared, Slot *slot) {
    pid_t parent = getpid(), child = fork();
    if (child < 0) fail("cannot start a worker: %s", strerror(errno));
    if (child > 0) return child;
    /* The parent alone decides what an interrupt means. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    interrupts_shield();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    own_slot = slot;
    fail_set_listener(pass_trouble_on);
    if (getppid() == parent) run_batches(plan, shared, slot);
    subject_rest(plan->subject);
    exit(0);
}

static bool is_hung(Worker *worker, const Slot *slot) {
    clockid_t clock;
    if (clock_getcpuclockid(worker->pid, &clock) != 0) return false;
    double cpu = clock_read(clock);
    if (tally_runs(&slot->tally) == worker->runs_seen) return cpu - worker->cpu_seen > HUNG_SECONDS;
    worker->runs_seen = tally_runs(&slot->tally);
    worker->cpu_seen = cpu;
    return false;
}

/* Returns whether the worker is still running. */
static bool tend(const PoolPlan *plan, Shared *shared, Worker *worker, Slot *slot) {
    int status = 0;
    if (!worker->pid) return false;
    bool is_needless = interrupted() || slot->batch > shared->failed_batch;
    if (is_needless || (plan->subject->is_fragile && is_hung(worker, slot)))
        kill(worker->pid, SIGKILL);
    if (waitpid(worker->pid, &status, WNOHANG) != worker->pid) return true;
    worker->pid = 0;
    worker->died = status && !is_needless;
    if (worker->died) note_failed_batch(shared, slot->batch);
    return false;
}

static Tally total_tally(const PoolPlan *plan, const Shared *shared, Tally total) {
    for (int i = 0; i < plan->jobs; i++) tally_add(&total, &shared->slots[i].tally);
    return total;
}

static void supervise(const PoolPlan *plan, Shared *shared, Worker *workers, const Tally *before) {
    for (int round = 1, running = 1; running; round++) {
        clock_sleep(MIN_OF(round, 100) * 0.0002);
        running = 0;
        for (int i = 0; i < plan->jobs; i++)
            running += tend(plan, shared, &workers[i], &shared->slots[i]);
        Tally total = total_tally(plan, shared, *before);
        double handed_out = (double)shared->turn * plan->shard.count - (double)plan->first;
        bool is_finite = plan->feed->batches != ENDLESS && !plan->feed->required;
        progress_show(plan->progress, tally_maps(&total),
                      is_finite ? handed_out / (double)(plan->feed->batches - plan->first) : 0);
    }
}

/* Makes the worker's last input again, since the worker may have crashed on it. */
static bool recover(const PoolPlan *plan, const Worker *worker, Slot *slot, Failure *failure) {
    if (slot->trouble[0]) fail("%s", slot->trouble);
    Feed *feed = plan->feed;
    for (int position = 0; position <= slot->position; position++)
        feed->next(feed, slot->batch, position, &failure->input);
    failure->stage = feed->stage;
    snprintf(failure->label, sizeof failure->label, "%s", feed->label ? feed->label : "");
    failure->trial = slot->trial;
    if (!worker->died) return true;
    trial_run(plan->subject, &failure->input, RUN_COLD, &failure->trial);
    tally_trial(&slot->tally, feed->stage, feed->label, &failure->input, &failure->trial);
    if (failure->trial.verdict != VERDICT_AGREE &&
        trial_confirm(plan->subject, &failure->input, &failure->trial))
        return true;
    if (!interrupted()) fail("a worker died, but its last input passes when run alone");
    return false;
}

PoolResult pool_run(const PoolPlan *plan, Tally *tally, Failure *failure) {
    size_t size = sizeof(Shared) + (size_t)plan->jobs * sizeof(Slot);
    Shared *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) fail("cannot share memory: %s", strerror(errno));
    shared->turn = plan->first / (uint64_t)plan->shard.count;
    shared->failed_batch = ENDLESS;
    OWNED Worker *workers = memory_zeroed((size_t)plan->jobs, sizeof *workers);
    subject_rest(plan->subject);
    fflush(NULL);
    for (int i = 0; i < plan->jobs; i++) {
        shared->slots[i].batch = plan->first;
        workers[i].pid = start_worker(plan, shared, &shared->slots[i]);
    }
    supervise(plan, shared, workers, tally);

    PoolResult result = {.done = plan->feed->batches};
    for (int i = 0; i < plan->jobs; i++) {
        Slot *slot = &shared->slots[i];
        result.done = MIN_OF(result.done, slot->batch);
        if (!result.failed && slot->batch == shared->failed_batch &&
            (slot->failed || workers[i].died))
            result.failed = recover(plan, &workers[i], slot, failure);
    }
    *tally = total_tally(plan, shared, *tally);
    munmap(shared, size);
    return result;
}
