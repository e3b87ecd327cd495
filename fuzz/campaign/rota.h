/* Hands out a feed's batches to workers, by what the runs so far have cost. */
#pragma once

#include "fuzz/campaign/feed.h"

#include <stdatomic.h>

/* Part `index`, from 0, of `count`: the batches with that remainder. */
typedef struct {
    int index, count;
} Shard;

typedef struct {
    Feed *feed;
    Shard shard;
    uint64_t first;   /* the batch to begin with */
    double deadline;  /* after it no run starts ... */
    bool is_thorough; /* ... except, with this, those of the planned batches */
} RotaPlan;

typedef enum { LANE_MAIN, LANE_EXTREMES, LANES } Lane;

/* It lies in memory that all workers share. Times are wall-clock seconds, summed over them. */
typedef struct {
    RotaPlan plan;
    double head_start;             /* of the main lane */
    _Atomic uint64_t turns[LANES]; /* count the shard's batches as they are handed out */
    _Atomic uint64_t failed_batch; /* the lowest so far, or ENDLESS */
    _Atomic int finished[LANES];   /* planned batches that have passed */
    _Atomic double spent[LANES], spent_on_costly;
    _Atomic double map_seconds[SIZE_CLASSES]; /* what a generated map costs; 0 until one has run */
} Rota;

void rota_begin(Rota *rota, const RotaPlan *plan, int jobs);

/* The next batch to run, or ENDLESS if there is none for now or later. */
uint64_t rota_take(Rota *rota);

/* The lowest batch that has not been handed out. */
uint64_t rota_next(const Rota *rota);

/* Whether the input that the feed has just made is worth what it would cost. */
bool rota_affords(const Rota *rota, const Input *input);

/* Takes note of a batch that passed. `input` is its last, and NULL if none ran or it had many. */
void rota_finish(Rota *rota, uint64_t batch, const Input *input, double seconds);

/* The same for one that could not be judged. */
void rota_skip(Rota *rota, uint64_t batch, double seconds);

void rota_fail(Rota *rota, uint64_t batch);

/* The lane's planned batches that have not passed. */
int rota_missed(const Rota *rota, Lane lane);
