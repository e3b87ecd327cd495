#include "fuzz/campaign/feed.h"

#include "fuzz/corpus/score.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/generate/mutate.h"
#include "grid/memory.h"

/* Before the extremes come the very smallest maps, then batches of tiny ones, of mostly small ones,
 * and of medium ones. The medium ones wait, since each can cost as much as a hundred small ones. */
enum { SMALLEST_MAPS = 8, TINY_BATCHES = 200, SMALL_BATCHES = 850, MEDIUM_BATCHES = 100 };

/* For a subject inside the rig, one batch of many inputs stands for this many of those. */
enum { BATCHES_PER_BULK = 36 };

/* Inside the rig, building a map costs as much as solving it, so each is followed by near copies.
 * Those are good tests too, as one cell can turn a race. */
enum { VARIATIONS = 7 };

/* A map with keys, costs or layers takes about this many times as long as a classic one. */
enum { DEARNESS_OF_VARIANTS = 16 };

static uint64_t scaled(const Feed *feed, uint64_t batches) {
    return feed->in_bulk ? batches / BATCHES_PER_BULK : batches;
}

/* The large stored cases, which score_sort has put at the end of the list. Where there are
 * generated maps, the tiny ones go before those. */
static int count_large_cases(const Feed *feed) {
    if (!feed->cases || !feed->with_generated) return 0;
    int first = feed->cases->count;
    while (first && input_cells(feed->cases->cases[first - 1].input) > SCORED_CELLS) first--;
    return feed->cases->count - first;
}

void feed_begin(Feed *feed) {
    static const int bulk_inputs[SIZE_CLASSES] = {1024, 512, 64, 1};
    const Generator *generator = &feed->generator;
    int dearness = format_is_classic(generator->format) ? 1 : DEARNESS_OF_VARIANTS;
    for (SizeClass size_class = 0; size_class < SIZE_CLASSES; size_class++)
        feed->bulk_inputs[size_class] = feed->in_bulk ? bulk_inputs[size_class] / dearness : 1;

    /* An exhaustive search takes every map in order of size, and a random one only a few. */
    enumeration_begin(&feed->all, generator->format, generator->cap);
    feed->maps_per_batch = feed->is_exhaustive && feed->in_bulk ? 1001 : 1;
    uint64_t enumerated =
        (enumeration_total(&feed->all) + feed->maps_per_batch - 1) / feed->maps_per_batch;
    bool mixes_families = feed->with_generated && !generator->family;
    if (!feed->is_exhaustive) enumerated = mixes_families ? MIN_OF(SMALLEST_MAPS, enumerated) : 0;

    /* The batches are numbered: small cases, enumerated maps, generated ones by size, large cases,
     * extremes, and the endless rest. */
    Batches *batches = &feed->batches;
    feed->large_cases = count_large_cases(feed);
    batches->cases_end = feed->cases ? (uint64_t)(feed->cases->count - feed->large_cases) : 0;
    batches->enumerated_end = batches->cases_end + enumerated;
    batches->extremes_first = batches->enumerated_end;
    batches->tiny_end = batches->cases_end;
    if (feed->with_generated) {
        batches->tiny_end = batches->enumerated_end + scaled(feed, TINY_BATCHES);
        batches->extremes_first =
            batches->tiny_end + scaled(feed, SMALL_BATCHES) + scaled(feed, MEDIUM_BATCHES);
    }

    batches->extremes_end = batches->extremes_first + (uint64_t)feed->large_cases;
    if (feed->with_extremes && !generator->family)
        batches->extremes_end += (uint64_t)extremes_count(generator->format);

    bool is_endless = feed->with_generated && !feed->ends_with_extremes;
    batches->end = is_endless ? ENDLESS : batches->extremes_end;
}

/* Whether a full-size map costs no more than a medium one. */
static bool has_cheap_limit(const Feed *feed) {
    return feed->generator.format->area.most <= MEDIUM_SIDE * MEDIUM_SIDE;
}

/* How many of a thousand batches have each size class. The others are large. */
typedef struct {
    int tiny, small, medium;
} Mix;

static SizeClass draw_size_class(Rng *rng, Mix mix) {
    int roll = rng_below(rng, 1000);
    if (roll < mix.tiny) return SIZE_TINY;
    if (roll < mix.tiny + mix.small) return SIZE_SMALL;
    return roll < mix.tiny + mix.small + mix.medium ? SIZE_MEDIUM : SIZE_LARGE;
}

static SizeClass pick_size_class(Feed *feed, uint64_t batch) {
    if (batch < feed->batches.tiny_end) return SIZE_TINY;
    if (batch < feed->batches.tiny_end + scaled(feed, SMALL_BATCHES))
        return draw_size_class(&feed->rng, (Mix){350, 630, 20});
    if (batch < feed->batches.extremes_first) return SIZE_MEDIUM;

    if (has_cheap_limit(feed)) return draw_size_class(&feed->rng, (Mix){250, 400, 200});
    if (feed->in_bulk) return draw_size_class(&feed->rng, (Mix){200, 450, 300});
    /* One large map costs a program as much as a thousand small ones. */
    return draw_size_class(&feed->rng, (Mix){300, 500, 195});
}

static int pick_case_count(Feed *feed) {
    Rng *rng = &feed->rng;
    if (feed->generator.format->max_cases == 1) return 1;
    if (feed->in_bulk) return rng_percent(rng, 75) ? 1 : rng_between(rng, 2, 4);
    if (feed->size_class == SIZE_LARGE || rng_percent(rng, 20)) return rng_between(rng, 1, 3);
    return rng_between(rng, 4, feed->size_class == SIZE_MEDIUM ? 8 : 40);
}

static bool next_generated(Feed *feed, uint64_t batch, int position, Input *input) {
    const Batches *batches = &feed->batches;

    /* Each batch has random numbers of its own. Those after the extremes are numbered apart, so
     * that a resumed campaign can skip some. */
    if (position == 0) {
        uint64_t stream = batch - batches->enumerated_end;
        if (batch >= batches->extremes_end)
            stream = (1ULL << 32) + batch - batches->extremes_end + feed->skip;
        feed->rng = rng_for(feed->seed, stream);
        feed->size_class = pick_size_class(feed, batch);
    }

    SizeClass cost = MIN_OF(feed->size_class, has_cheap_limit(feed) ? SIZE_MEDIUM : SIZE_LARGE);
    if (position && position >= feed->bulk_inputs[cost]) return false;

    feed->stage = feed->size_class == SIZE_TINY ? STAGE_TINY : STAGE_HARD;
    bool has_variations = feed->size_class <= SIZE_SMALL && !feed->generator.family;
    if (has_variations && position % (VARIATIONS + 1)) {
        for (int i = 0; i < input->count; i++)
            mutate_cell(feed->generator.format, &input->maps[i], &feed->rng);
        return true;
    }

    generate_input(&feed->generator, feed->size_class, pick_case_count(feed), &feed->rng, input);
    return true;
}

static bool next_enumerated(Feed *feed, uint64_t batch, int position, Input *input) {
    uint64_t index = (batch - feed->batches.cases_end) * feed->maps_per_batch + (uint64_t)position;
    if ((uint64_t)position == feed->maps_per_batch || index >= enumeration_total(&feed->all))
        return false;

    feed->stage = feed->is_exhaustive ? STAGE_EXHAUSTIVE : STAGE_TINY;
    input->count = 1;
    enumeration_map(&feed->all, index, input->maps);
    return true;
}

bool feed_next(Feed *feed, uint64_t batch, int position, Input *input) {
    const Generator *generator = &feed->generator;
    const Batches *batches = &feed->batches;
    bool is_extreme = batch >= batches->extremes_first && batch < batches->extremes_end;
    feed->label = NULL;
    if (batch >= batches->enumerated_end && !is_extreme)
        return next_generated(feed, batch, position, input);

    feed->size_class = SIZE_CLASSES;
    if (batch >= batches->cases_end && !is_extreme)
        return next_enumerated(feed, batch, position, input);
    if (position) return false;

    /* What is left is one input: a stored case, or else an extreme. */
    uint64_t index = batch;
    if (is_extreme) index = batches->cases_end + batch - batches->extremes_first;
    uint64_t cases = batches->cases_end + (uint64_t)feed->large_cases;
    if (index >= cases) {
        feed->stage = STAGE_EXTREMES;
        feed->label =
            extremes_build(generator->format, generator->cap, (int)(index - cases), input);
        return true;
    }

    feed->stage = feed->are_findings ? STAGE_FINDINGS : STAGE_CORPUS;
    feed->label = feed->cases->cases[index].name;
    input_copy(input, feed->cases->cases[index].input);
    return size_allows_input(generator->format, generator->cap, input);
}

uint64_t feed_maps_before(const Feed *feed, uint64_t batch) {
    return batch < feed->batches.end ? batch * feed->maps_per_batch : enumeration_total(&feed->all);
}
