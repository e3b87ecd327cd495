#include "fuzz/campaign/rota.h"

#include "fuzz/support/clock.h"
#include "grid/memory.h"

/* Small maps find most faults, so they run alone at first: for so long, or this share of the time.
 */
#define HEAD_START_SECONDS 0.5
#define HEAD_START_SHARE 0.1

/* Once an extreme has failed, the batches before it get at most so many head starts in all. */
enum { HEAD_STARTS_TO_FINISH = 3 };

/* Generated inputs that would each take longer than this get only a share of the main lane's time.
 * A few small maps are always afforded. */
#define COSTLY_SECONDS 0.1
#define COSTLY_SHARE 0.3
enum { FEW_CASES = 3 };

/* How many of the shard's batches lie below `batch`. */
static uint64_t turns_before(const Rota *rota, uint64_t batch) {
    const Shard *shard = &rota->plan.shard;
    return (batch + (uint64_t)(shard->count - 1 - shard->index)) / (uint64_t)shard->count;
}

static uint64_t batch_at(const Rota *rota, uint64_t turn) {
    return turn * (uint64_t)rota->plan.shard.count + (uint64_t)rota->plan.shard.index;
}

static bool is_extreme(const Feed *feed, uint64_t batch) {
    return batch >= feed->extremes_first && batch < feed->extremes_end;
}

void rota_begin(Rota *rota, const RotaPlan *plan, int jobs) {
    rota->plan = *plan;
    rota->head_start =
        jobs * MIN_OF(HEAD_START_SECONDS, (plan->deadline - clock_now()) * HEAD_START_SHARE);
    rota->turns[LANE_MAIN] = turns_before(rota, plan->first);
    rota->turns[LANE_EXTREMES] = turns_before(rota, plan->feed->extremes_first);
    rota->failed_batch = ENDLESS;
}

uint64_t rota_next(const Rota *rota) {
    uint64_t extreme = batch_at(rota, rota->turns[LANE_EXTREMES]),
             next = batch_at(rota, rota->turns[LANE_MAIN]);
    return is_extreme(rota->plan.feed, extreme) ? MIN_OF(extreme, next) : next;
}

static bool may_run(const Rota *rota, Lane lane, uint64_t batch, bool is_late) {
    const Feed *feed = rota->plan.feed;
    if (batch >= (lane == LANE_MAIN ? feed->batches : feed->extremes_end) ||
        batch > rota->failed_batch)
        return false;
    if (lane == LANE_MAIN && is_extreme(feed, rota->failed_batch) &&
        rota->spent[LANE_MAIN] > HEAD_STARTS_TO_FINISH * rota->head_start)
        return false;
    return !is_late ||
           (rota->plan.is_thorough && (lane == LANE_EXTREMES || batch < feed->required));
}

uint64_t rota_take(Rota *rota) {
    const Feed *feed = rota->plan.feed;
    for (bool is_late = clock_now() >= rota->plan.deadline;;) {
        uint64_t turns[LANES] = {rota->turns[LANE_MAIN], rota->turns[LANE_EXTREMES]};
        uint64_t next = batch_at(rota, turns[LANE_MAIN]);
        bool has_main = may_run(rota, LANE_MAIN, next, is_late);
        bool has_extreme =
            may_run(rota, LANE_EXTREMES, batch_at(rota, turns[LANE_EXTREMES]), is_late);
        if (!has_main && !has_extreme) return ENDLESS;
        Lane lane =
            has_extreme && (!has_main || next >= feed->extremes_first ||
                            rota->spent[LANE_EXTREMES] + rota->head_start < rota->spent[LANE_MAIN])
                ? LANE_EXTREMES
                : LANE_MAIN;
        uint64_t turn = turns[lane], batch = batch_at(rota, turn);
        if (atomic_compare_exchange_weak(&rota->turns[lane], &turn, turn + 1) &&
            (lane == LANE_EXTREMES || !is_extreme(feed, batch)))
            return batch;
    }
}

static bool is_slight(const Feed *feed, const Input *input) {
    return feed->size_class <= SIZE_SMALL && input->count <= FEW_CASES;
}

bool rota_affords(const Rota *rota, const Input *input) {
    const Feed *feed = rota->plan.feed;
    if (feed->size_class == SIZE_CLASSES || is_slight(feed, input)) return true;
    double map_seconds = 0;
    for (SizeClass size_class = 0; size_class <= feed->size_class; size_class++)
        map_seconds = MAX_OF(map_seconds, rota->map_seconds[size_class]);
    double seconds = map_seconds * input->count;
    return seconds <= COSTLY_SECONDS ||
           (rota->spent_on_costly + seconds <= COSTLY_SHARE * rota->spent[LANE_MAIN] &&
            clock_now() + seconds < rota->plan.deadline);
}

static void add_seconds(_Atomic double *total, double seconds) {
    for (double old = *total; !atomic_compare_exchange_weak(total, &old, old + seconds);) {
    }
}

void rota_finish(Rota *rota, uint64_t batch, const Input *input, double seconds) {
    const Feed *feed = rota->plan.feed;
    Lane lane = is_extreme(feed, batch) ? LANE_EXTREMES : LANE_MAIN;
    add_seconds(&rota->spent[lane], seconds);
    rota->finished[lane] += lane == LANE_EXTREMES || batch < feed->required;
    if (!input || lane == LANE_EXTREMES) return;
    SizeClass size_class = feed->size_class;
    if (size_class != SIZE_CLASSES && !is_slight(feed, input) && seconds > COSTLY_SECONDS)
        add_seconds(&rota->spent_on_costly, seconds);
    if (size_class == SIZE_CLASSES)
        size_class = input_cells(input) <= 100L * input->count ? SIZE_TINY : SIZE_CLASSES;
    if (size_class == SIZE_CLASSES) return;
    /* It falls at once and rises slowly, so that a start-up or an audit does not count for long. */
    double known = rota->map_seconds[size_class], now = seconds / input->count;
    rota->map_seconds[size_class] =
        known > 0 ? MIN_OF(size_class == SIZE_LARGE ? (known + now) / 2 : now, 1.5 * known) : now;
}

void rota_skip(Rota *rota, uint64_t batch, double seconds) {
    add_seconds(&rota->spent[is_extreme(rota->plan.feed, batch) ? LANE_EXTREMES : LANE_MAIN],
                seconds);
}

void rota_fail(Rota *rota, uint64_t batch) {
    uint64_t lowest = rota->failed_batch;
    while (batch < lowest && !atomic_compare_exchange_weak(&rota->failed_batch, &lowest, batch)) {
    }
}

int rota_missed(const Rota *rota, Lane lane) {
    const Feed *feed = rota->plan.feed;
    uint64_t planned = lane == LANE_MAIN ? turns_before(rota, feed->required)
                                         : turns_before(rota, feed->extremes_end) -
                                               turns_before(rota, feed->extremes_first);
    return (int)planned - rota->finished[lane];
}
