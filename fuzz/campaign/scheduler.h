/* Decides who runs which batch of a feed, for how long, and what a slow run means. It is a pure
 * function of events: it reads no clock and starts nothing, so tests can feed it any history.
 * "Time" in docs/architecture.md explains the policy, and policy.h holds its numbers. */
#pragma once

#include "fuzz/campaign/feed.h"
#include "fuzz/run/judge.h"

enum { MOST_JOBS = 1024 };

/* Part `index`, from 0, of `count`: the batches with that remainder. */
typedef struct {
    int index, count;
} Shard;

typedef struct {
    Batches batches;
    Shard shard;
    uint64_t first; /* the batch to begin with: 0, or one after all that are planned */
    int jobs;
    bool tries_every_case; /* even after one has failed, for as long as time allows */

    double began;
    double last_start; /* after it no run starts, except planned ones if there is no `end` */
    double end;        /* no run goes on beyond it, except to confirm a failure; 0 for none */

    /* Batches after the extremes that may start after `last_start`, as may all before them. */
    int owed_batches;

    double time_limit; /* of a program; 0 for a subject inside the rig, whose runs have no budget */
    long full_cells;   /* of the problem's largest map */
    bool may_survey;   /* the program's growth is yet to be measured */
    bool surveys_unasked;
} Plan;

typedef enum {
    /* From a worker. */
    EVENT_READY,    /* it has started */
    EVENT_OFFERED,  /* it has made its batch's first input, and asks for a budget */
    EVENT_JUDGED,   /* it is done with its batch */
    EVENT_SURVEYED, /* it has measured the program's growth */

    /* From the workers' parent. */
    EVENT_STILL_BUSY, /* a worker is running, and could be stopped */
    EVENT_DIED,       /* a worker has died in the middle of its batch */
    EVENT_PAUSED,     /* no worker is running */
    EVENT_DECIDED     /* the same, after a worker's batch was run in full */
} EventKind;

typedef struct {
    EventKind kind;
    double now;
    int worker;
    Verdict verdict;    /* of the batch */
    bool is_notable;    /* the surveyed growth deserves a closer look */
    bool is_confirming; /* the busy worker is making sure of a failure */

    /* Of the offered input. */
    SizeClass size_class;
    int maps;
    long cells;
} Event;

typedef enum {
    ACTION_STOP,
    ACTION_GO_ON, /* for a busy worker */

    /* For a worker. */
    ACTION_TAKE,   /* make the first input of `batch` */
    ACTION_RUN,    /* judge the batch within `budget` */
    ACTION_SURVEY, /* measure the growth, by the budget's deadline */

    /* For the parent, which has the machine to itself. */
    ACTION_START_WORKERS,
    ACTION_FOLLOW_GROWTH, /* measure again by the budget's deadline, and run a map that should fail
                           */
    ACTION_RUN_IN_FULL    /* decide about the input on which `worker` gave up */
} ActionKind;

typedef struct {
    ActionKind kind;
    uint64_t batch;
    int worker;
    Budget budget;
} Action;

/* The extremes cost so much that they take turns with all other batches. */
typedef enum { LANE_MAIN, LANE_EXTREMES, LANES } Lane;

typedef struct {
    uint64_t batch; /* that it has taken and not finished; or ENDLESS */
    double began;
    SizeClass size_class;
    int maps;
    bool is_suspect; /* the batch's run passed its budget, or killed the worker */
    bool is_surveying;
} Assignment;

/* It holds no pointers, so it can lie in memory that all workers share. */
typedef struct {
    Plan plan;
    uint64_t turns[LANES]; /* count the shard's batches as they are handed out */
    int finished[LANES];   /* planned batches that have been judged */
    uint64_t failed_batch; /* the lowest so far, or ENDLESS */
    bool has_compared;     /* anything at all */

    double spent[LANES], spent_on_costly; /* seconds, summed over the workers */
    double map_seconds[SIZE_CLASSES];     /* what a generated map costs; 0 until one has run */

    enum { SURVEY_DUE, SURVEY_RUNNING, SURVEY_NOTABLE, SURVEY_DONE } survey;
    int suspects;     /* how many workers have a suspect batch */
    int false_alarms; /* suspects that were no failure */
    bool is_over;     /* no reason is left to start the workers again */
    Assignment workers[MOST_JOBS];
} Scheduler;

void scheduler_begin(Scheduler *self, const Plan *plan);
Action scheduler_step(Scheduler *self, Event event);

/* Each batch of the shard below this has passed, or was passed over for its cost. */
uint64_t scheduler_done(const Scheduler *self);

/* The lane's planned batches that have not been judged. */
int scheduler_missed(const Scheduler *self, Lane lane);

/* How many tiny or owed batches have not been handed out. */
int scheduler_missed_owed(const Scheduler *self);
