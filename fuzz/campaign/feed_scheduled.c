#include "fuzz/campaign/feed.h"
#include "fuzz/generate/enumerate.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/generate/mutate.h"
#include "grid/memory.h"

/* A subject this fast runs inside the rig, and gets batches of about a millisecond. */
enum { BULK_PACE = 100000 };

/* Inside the rig, building a map costs as much as solving it, so each is followed by near copies.
 * Those are good tests too, as one cell can turn a race. */
enum { VARIATIONS = 7 };

typedef struct {
    Feed feed;
    Schedule schedule;
    uint64_t corpus_end, smallest_end, tiny_end, hard_end;
    Enumeration smallest;
    Rng rng;
    SizeClass size_class;
} Scheduled;

/* Whether a full-size map costs no more than a medium one. */
static bool has_cheap_limit(const Scheduled *self) {
    return self->schedule.generator.format->max_side <= MEDIUM_SIDE;
}

static SizeClass pick_size_class(Scheduled *self, uint64_t batch) {
    if (batch < self->tiny_end) return SIZE_TINY;
    if (batch < self->hard_end) return batch % 4 ? SIZE_SMALL : SIZE_MEDIUM;
    int draw = rng_below(&self->rng, 1000);
    if (has_cheap_limit(self)) return (SizeClass)((draw >= 250) + (draw >= 650) + (draw >= 850));
    if (self->schedule.pace >= BULK_PACE)
        return (SizeClass)((draw >= 200) + (draw >= 650) + (draw >= 950));
    /* One large map costs a slow program as much as a thousand small ones. */
    return (SizeClass)((draw >= 300) + (draw >= 800) +
                       (draw >= (self->schedule.pace > 1000 ? 995 : 999)));
}

static int pick_case_count(Scheduled *self) {
    Rng *rng = &self->rng;
    if (self->schedule.generator.format->max_cases == 1) return 1;
    if (self->schedule.pace >= BULK_PACE) return rng_percent(rng, 75) ? 1 : rng_between(rng, 2, 4);
    if (self->size_class == SIZE_LARGE || rng_percent(rng, 20)) return rng_between(rng, 1, 3);
    return rng_between(rng, 4, self->size_class == SIZE_MEDIUM ? 8 : 40);
}

static bool next_generated(Scheduled *self, uint64_t batch, int position, Input *input) {
    static const int bulk_inputs[SIZE_CLASSES] = {2048, 1024, 16, 1};
    const Schedule *schedule = &self->schedule;
    if (position == 0) {
        self->rng = rng_for(schedule->seed,
                            batch < self->hard_end
                                ? batch - self->smallest_end
                                : (1ULL << 32) + batch - self->feed.required + schedule->skip);
        self->size_class = pick_size_class(self, batch);
    }
    SizeClass cost = MIN_OF(self->size_class, has_cheap_limit(self) ? SIZE_MEDIUM : SIZE_LARGE);
    if (position >= (schedule->pace >= BULK_PACE ? bulk_inputs[cost] : 1)) return false;
    self->feed.stage = self->size_class == SIZE_TINY ? STAGE_TINY : STAGE_HARD;
    if (self->size_class <= SIZE_SMALL && !schedule->generator.family &&
        position % (VARIATIONS + 1))
        for (int i = 0; i < input->count; i++)
            mutate_cell(schedule->generator.format, &input->maps[i], &self->rng);
    else
        generate_input(&schedule->generator, self->size_class, pick_case_count(self), &self->rng,
                       input);
    return true;
}

static bool next(Feed *feed, uint64_t batch, int position, Input *input) {
    Scheduled *self = (Scheduled *)feed;
    const Generator *generator = &self->schedule.generator;
    feed->label = NULL;
    if (batch >= feed->required || (batch >= self->smallest_end && batch < self->hard_end))
        return next_generated(self, batch, position, input);
    if (position) return false;
    if (batch < self->corpus_end) {
        const Case *entry = &self->schedule.corpus->cases[batch];
        feed->stage = STAGE_CORPUS;
        feed->label = entry->name;
        input_copy(input, entry->input);
        return size_allows_input(generator->format, generator->cap, input);
    }
    if (batch < self->smallest_end) {
        feed->stage = STAGE_TINY;
        input->count = 1;
        enumeration_map(&self->smallest, batch - self->corpus_end, &input->maps[0]);
        return true;
    }
    feed->stage = STAGE_EXTREMES;
    feed->label =
        extremes_build(generator->format, generator->cap, (int)(batch - self->hard_end), input);
    return true;
}

Feed *feed_scheduled(const Schedule *schedule) {
    enum { SMALLEST_MAPS = 8, SLOW_PACE = 500 };
    Scheduled *self = memory_zeroed(1, sizeof *self);
    const Generator *generator = &schedule->generator;
    self->schedule = *schedule;
    enumeration_begin(&self->smallest, generator->format, generator->cap);
    /* Tiny and hard maps each get about a quarter of a second before the extremes, and a whole one
     * in a slow language, where the extremes may use up all the time that is left. */
    int pace = schedule->pace;
    int warm_up = pace >= BULK_PACE ? 12 : MAX_OF(pace / 4, MIN_OF(pace, SLOW_PACE));
    if (!schedule->with_generated) warm_up = 0;
    self->corpus_end = schedule->corpus ? (uint64_t)schedule->corpus->count : 0;
    self->smallest_end = self->corpus_end;
    if (warm_up && !generator->family)
        self->smallest_end += MIN_OF(SMALLEST_MAPS, enumeration_total(&self->smallest));
    self->tiny_end = self->smallest_end + (uint64_t)warm_up;
    self->hard_end = self->tiny_end + (uint64_t)warm_up;
    self->feed.required =
        self->hard_end +
        (schedule->with_extremes ? (uint64_t)extremes_count(generator->format) : 0);
    self->feed.batches = schedule->with_generated ? ENDLESS : self->feed.required;
    self->feed.next = next;
    return &self->feed;
}
