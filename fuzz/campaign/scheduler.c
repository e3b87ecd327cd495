#include "fuzz/campaign/scheduler.h"

#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <math.h>

/* A small input with at most this many cases is run however slow the program is. */
enum { FEW_CASES = 3 };

/* How many of the shard's batches lie below `batch`. */
static uint64_t turns_before(const Plan *plan, uint64_t batch) {
    uint64_t shards = (uint64_t)plan->shard.count;
    uint64_t later_shards = shards - 1 - (uint64_t)plan->shard.index;
    return (batch + later_shards) / shards;
}

static uint64_t next_batch(const Scheduler *self, Lane lane) {
    const Shard *shard = &self->plan.shard;
    uint64_t batch = self->turns[lane] * (uint64_t)shard->count + (uint64_t)shard->index;
    uint64_t end = lane == LANE_MAIN ? self->plan.batches.end : self->plan.batches.extremes_end;
    return batch < end ? batch : ENDLESS;
}

static Lane lane_of(const Plan *plan, uint64_t batch) {
    bool is_extreme = batch >= plan->batches.extremes_first && batch < plan->batches.extremes_end;
    return is_extreme ? LANE_EXTREMES : LANE_MAIN;
}

static bool is_planned(const Plan *plan, uint64_t batch) {
    return batch < plan->batches.cases_end || lane_of(plan, batch) == LANE_EXTREMES;
}

/* Moves the main lane past the extremes, which their own lane runs. */
static void pass_over_extremes(Scheduler *self) {
    if (lane_of(&self->plan, next_batch(self, LANE_MAIN)) == LANE_EXTREMES)
        self->turns[LANE_MAIN] = turns_before(&self->plan, self->plan.batches.extremes_end);
}

void scheduler_begin(Scheduler *self, const Plan *plan) {
    *self = (Scheduler){*plan, .failed_batch = ENDLESS,
                        .survey = plan->may_survey ? SURVEY_DUE : SURVEY_DONE};
    self->turns[LANE_MAIN] = turns_before(plan, plan->first);
    self->turns[LANE_EXTREMES] =
        turns_before(plan, MAX_OF(plan->first, plan->batches.extremes_first));
    pass_over_extremes(self);
    for (int i = 0; i < plan->jobs; i++) self->workers[i].batch = ENDLESS;
}

/* How long the small maps run before any extreme, in seconds of all workers together. */
static double head_start(const Plan *plan) {
    return plan->jobs *
           MIN_OF(HEAD_START_SECONDS, (plan->last_start - plan->began) * HEAD_START_SHARE);
}

/* The worker with the lowest suspect batch, or -1. */
static int first_suspect(const Scheduler *self) {
    int first = -1;
    for (int i = 0; self->suspects && i < self->plan.jobs; i++) {
        const Assignment *worker = &self->workers[i];
        if (!worker->is_suspect) continue;
        if (first < 0 || worker->batch < self->workers[first].batch) first = i;
    }
    return first;
}

/* Whether a failure makes the batch needless, or the parent needs the machine for a slow run. Lower
 * batches go on, so that the same failure comes back however many jobs there are. */
static bool is_needless(const Scheduler *self, uint64_t batch) {
    if (self->failed_batch != ENDLESS)
        return batch > self->failed_batch && !self->plan.tries_every_case;
    if (self->survey == SURVEY_NOTABLE && batch >= self->plan.batches.cases_end) return true;
    return self->suspects && self->survey != SURVEY_RUNNING &&
           batch > self->workers[first_suspect(self)].batch;
}

/* The generated batches below this may start after the search's time. */
static uint64_t owed_end(const Plan *plan) {
    if (!plan->owed_batches) return plan->batches.tiny_end;
    return plan->batches.extremes_end + (uint64_t)plan->owed_batches;
}

static bool is_owed(const Scheduler *self, uint64_t batch) {
    return batch < owed_end(&self->plan) && self->spent[LANE_MAIN] < OWED_SECONDS;
}

/* A wrong answer on a tiny map is the best finding, so nothing large or slow goes before those. */
static bool are_tiny_maps_due(const Scheduler *self) {
    const Plan *plan = &self->plan;
    double search_seconds = plan->jobs * (plan->last_start - plan->began);
    return next_batch(self, LANE_MAIN) < plan->batches.tiny_end &&
           self->spent[LANE_MAIN] < TINY_MAPS_SHARE * search_seconds;
}

static bool may_start(const Scheduler *self, uint64_t batch, double now) {
    const Plan *plan = &self->plan;
    if (batch == ENDLESS || is_needless(self, batch)) return false;
    if (self->failed_batch != ENDLESS) {
        if (self->spent[LANE_MAIN] > HEAD_STARTS_TO_FINISH * head_start(plan)) return false;
    } else if (self->suspects && self->survey != SURVEY_RUNNING) {
        return false;
    }
    if (now < plan->last_start) return true;

    /* Without --time, what was planned is finished even after the search's time. */
    return plan->end <= 0 && (is_planned(plan, batch) || is_owed(self, batch));
}

/* After the small maps' head start, the two lanes get equal time. A run counts only once it ends,
 * so half of the jobs are also kept from large maps, any of which may take seconds. */
static bool is_extremes_turn(const Scheduler *self) {
    const Plan *plan = &self->plan;
    if (next_batch(self, LANE_MAIN) >= plan->batches.extremes_first) return true;
    if (are_tiny_maps_due(self)) return false;

    int on_large_maps = 0;
    for (int i = 0; i < plan->jobs; i++) {
        const Assignment *worker = &self->workers[i];
        if (worker->is_surveying || lane_of(plan, worker->batch) == LANE_EXTREMES) on_large_maps++;
    }
    if (2 * on_large_maps >= plan->jobs) return false;

    return self->spent[LANE_EXTREMES] + head_start(plan) < self->spent[LANE_MAIN];
}

/* Hands out a new batch, or ENDLESS. */
static uint64_t take_batch(Scheduler *self, double now) {
    bool has_main = may_start(self, next_batch(self, LANE_MAIN), now);
    bool has_extreme = may_start(self, next_batch(self, LANE_EXTREMES), now);
    if (!has_main && !has_extreme) return ENDLESS;

    bool takes_extreme = has_extreme && (!has_main || is_extremes_turn(self));
    Lane lane = takes_extreme ? LANE_EXTREMES : LANE_MAIN;
    uint64_t batch = next_batch(self, lane);
    self->turns[lane]++;
    pass_over_extremes(self);
    return batch;
}

/* The budget for measuring growth or shrinking a loop, as opposed to a run in full. */
static Budget slow_run_budget(const Plan *plan, double now) {
    if (plan->end <= 0) return (Budget){0};
    return (Budget){.deadline = now + (plan->end - now) * SLOW_RUN_SHARE};
}

static bool is_time_to_survey(const Scheduler *self, double now) {
    const Plan *plan = &self->plan;
    if (self->survey != SURVEY_DUE || self->failed_batch != ENDLESS) return false;
    if (self->suspects) return true;

    bool has_passed_a_while = now >= plan->began + HEAD_START_SECONDS && !are_tiny_maps_due(self) &&
                              next_batch(self, LANE_MAIN) >= plan->batches.cases_end;
    return plan->surveys_unasked && has_passed_a_while && now < plan->last_start;
}

static Action next_work(Scheduler *self, Assignment *worker, double now) {
    if (is_time_to_survey(self, now)) {
        self->survey = SURVEY_RUNNING;
        worker->is_surveying = true;
        return (Action){ACTION_SURVEY, .budget = slow_run_budget(&self->plan, now)};
    }

    /* A batch that was broken off by a pause is run again. */
    if (worker->batch == ENDLESS)
        worker->batch = take_batch(self, now);
    else if (worker->is_suspect || !may_start(self, worker->batch, now))
        return (Action){ACTION_STOP};

    *worker = (Assignment){worker->batch, now, SIZE_CLASSES};
    return (Action){worker->batch == ENDLESS ? ACTION_STOP : ACTION_TAKE, worker->batch};
}

static bool is_slight(const Assignment *worker) {
    return worker->size_class <= SIZE_SMALL && worker->maps <= FEW_CASES;
}

/* Whether a program's generated input is worth what it would cost. */
static bool affords(const Scheduler *self, const Assignment *worker, double now) {
    if (worker->size_class == SIZE_CLASSES || is_slight(worker)) return true;

    /* Large batches that are only owed would take most of the extra time. */
    bool is_only_owed =
        now >= self->plan.last_start && worker->batch >= self->plan.batches.extremes_end;
    if (is_only_owed && worker->size_class > SIZE_SMALL) return false;

    /* It costs at least as much as the maps of any smaller class have. */
    double seconds = 0;
    for (SizeClass size_class = 0; size_class <= worker->size_class; size_class++)
        seconds = MAX_OF(seconds, self->map_seconds[size_class] * worker->maps);
    if (seconds <= COSTLY_SECONDS) return true;
    return self->spent_on_costly + seconds <= COSTLY_SHARE * self->spent[LANE_MAIN] &&
           now + seconds < self->plan.last_start;
}

static Action on_offer(Scheduler *self, Assignment *worker, const Event *event) {
    const Plan *plan = &self->plan;
    /* The first comparison is always waited for, since a campaign without one has no result. */
    Action run = {ACTION_RUN, worker->batch, .budget.deadline = self->has_compared ? plan->end : 0};
    if (plan->time_limit <= 0) return run;

    worker->size_class = event->size_class;
    worker->maps = event->maps;
    if (!affords(self, worker, event->now)) {
        worker->batch = ENDLESS;
        return next_work(self, worker, event->now);
    }

    /* Each false alarm doubles the budget, so that a program which is only slowish raises few. */
    double share_of_limit = plan->time_limit * (double)event->cells / (double)plan->full_cells;
    run.budget.seconds =
        ldexp(RUN_SECONDS + CASE_SECONDS * (event->maps - 1) + share_of_limit, self->false_alarms);
    return run;
}

static void learn_cost(Scheduler *self, const Assignment *worker, double seconds) {
    if (worker->size_class == SIZE_CLASSES) return;
    if (!is_slight(worker) && seconds > COSTLY_SECONDS) self->spent_on_costly += seconds;

    /* It falls at once and rises slowly, so that a start-up or an audit does not count for long. */
    double known = self->map_seconds[worker->size_class];
    double latest = seconds / worker->maps;
    if (known > 0) {
        if (worker->size_class == SIZE_LARGE) latest = (known + latest) / 2;
        latest = MIN_OF(latest, 1.5 * known);
    }
    self->map_seconds[worker->size_class] = latest;
}

static void finish_batch(Scheduler *self, Assignment *worker, Verdict verdict) {
    if (verdict == VERDICT_NONE) return;
    if (verdict < VERDICT_UNFINISHED) {
        self->has_compared = true;
        if (is_planned(&self->plan, worker->batch))
            self->finished[lane_of(&self->plan, worker->batch)]++;
        if (verdict != VERDICT_AGREE)
            self->failed_batch = MIN_OF(self->failed_batch, worker->batch);
    }
    worker->batch = ENDLESS;
}

static void suspect(Scheduler *self, Assignment *worker) {
    worker->is_suspect = true;
    self->suspects++;
}

static Action on_judgement(Scheduler *self, Assignment *worker, const Event *event) {
    double seconds = event->now - worker->began;
    self->spent[lane_of(&self->plan, worker->batch)] += seconds;
    if (event->verdict == VERDICT_NONE) return (Action){ACTION_STOP};
    if (event->verdict == VERDICT_AGREE) learn_cost(self, worker, seconds);

    if (event->verdict == VERDICT_UNFINISHED)
        suspect(self, worker);
    else
        finish_batch(self, worker, event->verdict);
    return next_work(self, worker, event->now);
}

/* Chooses what the parent does once all workers have paused. Steep growth is followed first, as it
 * leads to a small map that fails. Then the lowest suspect batch is run in full. The other suspects
 * only run again, with larger budgets. */
static Action on_pause(Scheduler *self, double now) {
    if (self->failed_batch != ENDLESS) return (Action){ACTION_STOP};
    Action action = {ACTION_START_WORKERS, .worker = first_suspect(self),
                     .budget = slow_run_budget(&self->plan, now)};
    if (self->survey == SURVEY_NOTABLE)
        action.kind = ACTION_FOLLOW_GROWTH;
    else if (self->suspects)
        action.kind = ACTION_RUN_IN_FULL;
    else if (self->is_over)
        action.kind = ACTION_STOP;

    if (action.kind == ACTION_RUN_IN_FULL) action.batch = self->workers[action.worker].batch;
    if (self->survey != SURVEY_DUE) self->survey = SURVEY_DONE;
    self->is_over = action.kind == ACTION_START_WORKERS || action.kind == ACTION_STOP;
    return action;
}

/* A program's run keeps to the deadline by itself. The rig's own work on a large map does not. */
static bool may_go_on(const Scheduler *self, const Assignment *worker, const Event *event) {
    if (worker->is_surveying) return self->failed_batch == ENDLESS;
    if (worker->batch == ENDLESS) return true;

    bool is_late = self->plan.end > 0 && event->now > self->plan.end && self->has_compared;
    return !is_needless(self, worker->batch) && (!is_late || event->is_confirming);
}

Action scheduler_step(Scheduler *self, Event event) {
    Assignment *worker = &self->workers[event.worker];
    switch (event.kind) {
    case EVENT_READY: return next_work(self, worker, event.now);
    case EVENT_OFFERED: return on_offer(self, worker, &event);
    case EVENT_JUDGED: return on_judgement(self, worker, &event);

    case EVENT_SURVEYED:
        self->survey = event.is_notable ? SURVEY_NOTABLE : SURVEY_DONE;
        worker->is_surveying = false;
        return next_work(self, worker, event.now);

    case EVENT_STILL_BUSY:
        return (Action){may_go_on(self, worker, &event) ? ACTION_GO_ON : ACTION_STOP};

    case EVENT_DIED:
        if (worker->batch != ENDLESS && !worker->is_suspect) suspect(self, worker);
        return (Action){ACTION_STOP};

    case EVENT_DECIDED:
        finish_batch(self, worker, event.verdict);
        self->false_alarms++;
        self->suspects = 0;
        for (int i = 0; i < self->plan.jobs; i++) self->workers[i].is_suspect = false;
        break;

    case EVENT_PAUSED: break;
    }
    return on_pause(self, event.now);
}

uint64_t scheduler_done(const Scheduler *self) {
    uint64_t done = MIN_OF(self->failed_batch, self->plan.batches.end);
    for (Lane lane = 0; lane < LANES; lane++) done = MIN_OF(done, next_batch(self, lane));
    for (int i = 0; i < self->plan.jobs; i++) done = MIN_OF(done, self->workers[i].batch);
    return done;
}

int scheduler_missed(const Scheduler *self, Lane lane) {
    const Plan *plan = &self->plan;
    uint64_t first = lane == LANE_MAIN ? 0 : plan->batches.extremes_first;
    uint64_t end = lane == LANE_MAIN ? plan->batches.cases_end : plan->batches.extremes_end;
    if (plan->first >= end) return 0;
    return (int)(turns_before(plan, end) - turns_before(plan, first)) - self->finished[lane];
}

int scheduler_missed_owed(const Scheduler *self) {
    const Plan *plan = &self->plan;
    uint64_t next = MAX_OF(next_batch(self, LANE_MAIN), plan->batches.cases_end);
    uint64_t end = owed_end(plan);
    if (next >= end) return 0;

    uint64_t missed = turns_before(plan, end) - turns_before(plan, next);

    /* The extremes that lie between are counted in their own lane. */
    if (next < plan->batches.extremes_first && end > plan->batches.extremes_first)
        missed -= turns_before(plan, plan->batches.extremes_end) -
                  turns_before(plan, plan->batches.extremes_first);
    return (int)missed;
}
