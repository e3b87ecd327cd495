#include "fuzz/mend/mend.h"

#include "fuzz/mend/diff.h"
#include "fuzz/mend/screen.h"
#include "fuzz/program/language.h"
#include "fuzz/support/child.h"
#include "fuzz/support/files.h"
#include "fuzz/support/scratch.h"
#include "grid/memory.h"

#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORKERS = 16 };

/* One of the processes that try edits. It ends with the first edit that passes its proof. */
typedef struct {
    pid_t pid; /* 0 once it has ended; only the parent writes this */
    int edit;  /* the index of the one in hand */
    Proof proof;
} Worker;

typedef struct {
    Worker workers[MOST_WORKERS];
    _Atomic Prospect prospects[]; /* for each edit */
} Shared;

typedef struct {
    Judge *judge;
    const Solution *solution;
    const Input *input;
    const Trial *failure;
    MendBudget budget;
    const Edits *edits;
    const char *scratch;
    Shared *shared;
} Mending;

bool mend_is_possible(const Subject *subject, const Solution *solution) {
    const Language *language = language_of_source(solution);
    /* A program that runs in place, beside its own modules, has no identity and no copy. */
    return subject->source && language && language->can_edit && subject->identity;
}

static void try_edit(const Mending *mending, Worker *worker) {
    const Subject *original = mending->judge->subject;
    OWNED char *text = edit_apply(original->source, &mending->edits->items[worker->edit]);
    OWNED char *folder = text_format("%s/%d", mending->scratch, worker->edit);
    Solution draft =
        solution_variant(original, mending->solution,
                         (BuildVariant){.is_cold = true, .draft = text, .draft_folder = folder});

    Subject *copy =
        folder_make(folder, NULL) ? solution_open(original->problem, &draft, &(Error){0}) : NULL;
    if (copy)
        proof_seek(mending->judge, copy, mending->input, mending->failure, mending->budget.deadline,
                   &worker->proof);
    subject_close(copy);
    folder_remove(folder);
}

/* Takes the likeliest edit with that prospect, so that no other worker does. -1 if there is none.
 */
static int take_edit(const Mending *mending, Prospect prospect) {
    for (int edit = 0; edit < mending->edits->count; edit++) {
        Prospect expected = prospect;
        if (atomic_compare_exchange_strong(&mending->shared->prospects[edit], &expected,
                                           PROSPECT_NONE))
            return edit;
    }
    return -1;
}

/* The first worker screens all edits, while the others build the likeliest. */
static _Noreturn void work(const Mending *mending, Worker *worker) {
    Shared *shared = mending->shared;
    if (worker == shared->workers) {
        Screening screening = {mending->judge,   mending->solution, mending->input,
                               mending->failure, mending->edits,    shared->prospects};
        OWNED char *folder = path_join(mending->scratch, "all");
        screen_edits(&screening, folder, mending->budget.last_start);
    }

    while (!worker->proof.stands) {
        worker->edit = take_edit(mending, PROSPECT_GOOD);
        worker->proof.cures = worker->edit >= 0;
        if (worker->edit < 0 && !time_is_up(mending->budget.last_start))
            worker->edit = take_edit(mending, PROSPECT_UNKNOWN);
        if (worker->edit < 0) break;
        try_edit(mending, worker);
    }

    subject_rest(mending->judge->subject);
    subject_rest(mending->judge->oracle->reference);
    _exit(0);
}

/* The worker with the likeliest edit that has passed its proof, or NULL. */
static const Worker *best_worker(const Shared *shared) {
    const Worker *best = NULL;
    for (const Worker *it = shared->workers; it < shared->workers + MOST_WORKERS; it++)
        if (it->proof.stands && (!best || it->edit < best->edit)) best = it;
    return best;
}

/* Returns whether the worker is still running. It is stopped once it cannot improve the result. */
static bool tend(const Mending *mending, Worker *worker) {
    const Worker *best = best_worker(mending->shared);
    bool is_beaten = best && best != worker && (best->edit < worker->edit || !worker->proof.cures);
    double end = worker->proof.cures ? mending->budget.deadline : mending->budget.last_start;

    if (worker->pid && waitpid(worker->pid, NULL, WNOHANG) == worker->pid) worker->pid = 0;
    if (is_beaten || time_is_up(end)) {
        child_kill(worker->pid);
        worker->pid = 0;
    }
    return worker->pid;
}

static void run_workers(const Mending *mending) {
    Worker *workers = mending->shared->workers;
    int jobs = MIN_OF(mending->budget.jobs, MOST_WORKERS);
    for (int i = 0; i < jobs; i++) {
        pid_t child = judge_fork(mending->judge);
        if (!child) work(mending, &workers[i]);
        workers[i].pid = MAX_OF(child, 0);
    }

    int running = 0;
    do {
        clock_sleep(0.01);
        running = 0;
        for (int i = 0; i < jobs; i++) running += tend(mending, &workers[i]);
    } while (running);
}

Mend mend_find(Judge *judge, const Solution *solution, const Evidence *evidence,
               const Trial *failure, MendBudget budget) {
    Mend mend = {0};
    OWNED_SCRATCH Scratch scratch = {0};
    if (!scratch_open("edits", &scratch, NULL)) return mend;
    OWNED_EDITS Edits edits = edits_propose(judge->subject->source, evidence);
    size_t size = sizeof(Shared) + (size_t)edits.count * sizeof(_Atomic Prospect);
    Shared *shared = memory_shared(size);
    run_workers(&(Mending){judge, solution, evidence->input, failure, budget, &edits, scratch.path,
                           shared});

    const Worker *best = best_worker(shared);
    if (best) {
        mend = (Mend){edits.items[best->edit], best->proof};
        edits.items[best->edit] = (Edit){0};
        mend.diff = edit_diff(solution->name, judge->subject->source, &mend.edit);
    }
    memory_unshare(shared, size);
    return mend;
}

void mend_free(Mend *mend) {
    free(mend->edit.old);
    free(mend->edit.new);
    free(mend->diff);
}
