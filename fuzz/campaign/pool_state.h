/* What a pool's parent and its workers know of each other. */
#pragma once

#include "fuzz/campaign/pool.h"

#include <sys/types.h>

/* A worker's place in shared memory. Aligned, so that workers share no cache line. */
typedef struct {
    _Alignas(128) _Atomic uint64_t batch; /* no higher than the one that it is running */
    int position;
    Stage stage;
    const char *label; /* it lies where it did before the fork */
    int count;
    Size size;                   /* of the batch's first map */
    _Atomic double began, grace; /* of its run, which is overdue after that; 0 between runs */
    _Atomic bool is_held;        /* the parent wants it to drop its run, and wait */
    bool failed;
    Tally tally;
    Trial trial;
    Error trouble; /* why it could not go on */
} Slot;

typedef struct {
    Rota rota;
    _Atomic uint64_t cleared_batch; /* the latest that the parent has seen pass, or ENDLESS ... */
    Trial cleared;                  /* ... and its run */
    Slot slots[];
} Shared;

typedef struct {
    pid_t pid; /* 0 once it has ended */
    bool died; /* in the middle of a run */
    uint64_t runs_seen;
    double cpu_seen;
} Worker;

typedef struct {
    const PoolPlan *plan;
    Shared *shared;
    Worker *workers;
    const Tally *before; /* what the campaign had counted already */
    bool is_called_off, has_measured;
    bool has_failure; /* that the parent found itself */
    int false_alarms; /* stuck runs that were no failure */
    struct {
        uint64_t batch; /* or ENDLESS */
        int position;
    } stuck; /* the first run that is held */
} Pool;

void pool_show_progress(const Pool *pool);
