#include "fuzz/campaign/campaign.h"

#include "fuzz/campaign/guided.h"
#include "fuzz/campaign/lucky.h"
#include "fuzz/campaign/pool.h"
#include "fuzz/campaign/state.h"
#include "fuzz/program/luck.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <inttypes.h>
#include <math.h>

/* If the user caps maps at this many cells or fewer, time and memory are not worth measuring. */
enum { TINY_CELLS = 400 };

typedef struct {
    Pool pool;
    SavedState state;
    double checkpoint; /* when the position was last saved */
    Guided *guided;    /* NULL unless its engines are running */
} Searching;

/* Saves where to resume, once the batches below `done` have passed. */
static void save_position(Searching *search, uint64_t done) {
    const Feed *feed = &search->pool.feed;
    const Batches *batches = &feed->batches;
    uint64_t position = feed->skip;
    if (done > batches->extremes_end) position += done - batches->extremes_end;
    if (feed->is_exhaustive) position = done < batches->end ? done : 0;

    /* An oracle that has met its limit has left maps out, so they must be run again. */
    if (oracle_reached_cells(search->pool.judge->oracle)) position = 0;
    if (!feed->are_findings) state_save(&search->state, search->pool.campaign->seed, position);
    search->checkpoint = clock_now();
}

/* A repeatable campaign orders the engine's runs among the random batches, so that the same failure
 * comes first however fast either is. This is the number of runs that come before `batch`. */
static uint64_t runs_before(const Feed *feed, uint64_t batch) {
    enum { RUNS_PER_BULK = 24 }; /* they take about as long as one batch in bulk */
    uint64_t first = feed->batches.extremes_end;
    return (MAX_OF(batch, first) - first) * (feed->in_bulk ? RUNS_PER_BULK : 1);
}

static bool watch(Pool *pool, uint64_t done) {
    Searching *search = pool->watcher;
    if (clock_now() > search->checkpoint + CHECKPOINT_SECONDS) save_position(search, done);
    if (!search->guided || guided_is_searching(search->guided, &pool->progress)) return true;

    /* The engine has found something. Batches that come before its run must still be tried. */
    return campaign_is_repeatable(pool->options) &&
           runs_before(&pool->feed, done) < guided_runs(search->guided);
}

static bool is_over(const Searching *search) {
    return search->pool.campaign->failure_count || judge_must_stop(search->pool.judge, 0);
}

/* The caller chooses what `feed` holds, and this fills in its other fields. */
static uint64_t run_feed(Searching *search, Feed feed) {
    Pool *pool = &search->pool;
    const CampaignOptions *options = pool->options;
    const Subject *subject = pool->judge->subject;
    feed.generator = (Generator){judge_format(pool->judge), options->cap, options->family};
    feed.seed = pool->campaign->seed;
    feed.in_bulk = !subject->launch && !subject->is_always_cold && !pool->judge->oracle->reference;
    feed.skip = pool->campaign->resumed && !feed.is_exhaustive ? search->state.position : 0;
    pool->feed = feed;

    /* The ladder's maps are none of a chosen family's. */
    pool->plan.may_survey =
        subject->launch && options->solution && !options->family && !pool->campaign->has_growth;
    pool->plan.tries_every_case = feed.are_findings;
    uint64_t done = pool_run(pool);
    save_position(search, done);
    return done;
}

/* A build does not count against --time, so the deadlines move back by as long as this one
 * takes. */
static bool prepare_luck(Pool *pool) {
    Campaign *campaign = pool->campaign;
    Error error;
    double began = clock_now();
    bool is_prepared = luck_prepare(pool->judge->subject, pool->options->solution, &error);
    if (!is_prepared && error.text[0] && !campaign->luck_notes.count && !interrupted())
        strings_add(&campaign->luck_notes, "it was not tested for being right by luck: %.300s",
                    text_join_lines(error.text));

    double seconds = clock_now() - began;
    campaign->began += seconds;
    pool->plan.began += seconds;
    pool->plan.last_start += seconds;
    pool->progress.began += seconds;
    if (campaign->end > 0) {
        campaign->end += seconds;
        pool->plan.end = campaign->end;
    }
    return is_prepared;
}

/* Runs the luck tests, but only on a program that has passed all planned inputs. */
static void seek_luck(Searching *search) {
    Pool *pool = &search->pool;
    const CampaignOptions *options = pool->options;
    if (is_over(search) || pool->campaign->has_sought_luck || options->shard.index) return;
    pool->campaign->has_sought_luck = true;
    if (!prepare_luck(pool)) return;

    double seconds = LUCK_SECONDS;
    if (options->has_time)
        seconds = MIN_OF(seconds, LUCK_SHARE * MAX_OF(options->seconds, LEAST_SPARE_SECONDS));
    lucky_search(pool->judge, options, clock_now() + seconds, pool->campaign);
}

static void replay_earlier(Searching *search) {
    Pool *pool = &search->pool;
    const Corpus *earlier = pool->options->earlier;
    Campaign *campaign = pool->campaign;
    if (!earlier || !earlier->count || pool->options->shard.index) return;

    campaign->earlier_count = earlier->count;
    campaign->earlier = memory_shared((size_t)earlier->count * sizeof(Verdict));
    for (int i = 0; i < earlier->count; i++) campaign->earlier[i] = VERDICT_NONE;

    /* The first shard replays them all. */
    pool->plan.shard = (Shard){0, 1};
    pool->tests_luck = pool->options->has_lucky_earlier && prepare_luck(pool);
    run_feed(search, (Feed){.cases = earlier, .are_findings = true});
    pool->tests_luck = false;
    pool->plan.shard = pool->options->shard;
}

static void search_exhaustively(Searching *search) {
    Pool *pool = &search->pool;
    const CampaignOptions *options = pool->options;
    Campaign *campaign = pool->campaign;
    Enumeration all;
    enumeration_begin(&all, judge_format(pool->judge), options->cap);
    if (judge_format(pool->judge)->parts.list_count) {
        error_write(&pool->judge->trouble,
                    "inputs with lists cannot be run exhaustively: choose another --engine");
        return;
    }

    /* With --max-cells alone, the search goes on until it has tried every map up to that size. */
    if (options->cap.cells && !options->has_time) {
        if (enumeration_cells_before(&all, enumeration_total(&all)) < options->cap.cells)
            error_write(&pool->judge->trouble,
                        "there are too many maps of %d cells to run them all: lower --max-cells, "
                        "or give --time",
                        options->cap.cells);
        pool->plan.last_start = INFINITY;
        pool->progress.seconds = 0;
    }

    pool->plan.first = campaign->resumed ? search->state.position : 0;
    uint64_t done = run_feed(search, (Feed){.is_exhaustive = true});
    if (campaign->resumed)
        notice("the first %s passed in an earlier campaign",
               text_count(feed_maps_before(&pool->feed, pool->plan.first), "map").text);

    /* What has been shown: no map of up to `cleared` cells fails, as far as the oracle could
     * answer. */
    long reached = oracle_reached_cells(pool->judge->oracle);
    int cleared = enumeration_cells_before(&all, feed_maps_before(&pool->feed, done));
    campaign->exhausted = done >= pool->feed.batches.end && !reached;
    campaign->missed[STAGE_EXHAUSTIVE] = options->cap.cells && !campaign->exhausted;
    if (all.skips_values)
        notice("cells take only the three least values and the greatest, so this proves no size");
    else if (options->shard.count == 1 && !options->cap.side)
        campaign->cleared_cells = reached ? (int)MIN_OF(cleared, reached) : cleared;
}

/* Mutation stays on maps of moderate size, so the extremes get a pass of their own. */
static void search_with_one_engine(Searching *search) {
    Pool *pool = &search->pool;
    double last_start = pool->plan.last_start;
    double alone_until = time_share(last_start, ENGINE_ALONE_SHARE, ENGINE_ALONE_SECONDS);
    if (guided_wait(search->guided, alone_until, ENDLESS, &pool->progress))
        run_feed(search, (Feed){.with_extremes = true});
    if (!is_over(search)) guided_wait(search->guided, last_start, ENDLESS, &pool->progress);
    guided_finish(search->guided, pool->campaign);
}

/* Returns the batch at which the random engine stopped. */
static uint64_t search_with_all(Searching *search, Feed feed) {
    Pool *pool = &search->pool;
    Campaign *campaign = pool->campaign;
    uint64_t done = run_feed(search, feed);

    /* A repeatable campaign waits to see whether the engine fails before the random batch did. */
    bool must_order = campaign->failure_count && campaign_is_repeatable(pool->options);
    uint64_t earlier_runs = must_order ? runs_before(&pool->feed, done) : ENDLESS;
    if (must_order)
        guided_wait(search->guided, pool->plan.last_start, earlier_runs + 1, &pool->progress);
    else if (!is_over(search))
        guided_wait(search->guided, pool->plan.last_start, ENDLESS, &pool->progress);
    bool engine_is_first = guided_runs(search->guided) <= earlier_runs;
    guided_finish(search->guided, campaign);

    /* Of two failures, it keeps the one that comes first. The engine's is the second in the list.
     */
    if (must_order && campaign->failure_count > 1) {
        if (engine_is_first) {
            Failure of_random = campaign->failures[0];
            campaign->failures[0] = campaign->failures[1];
            campaign->failures[1] = of_random;
        }
        campaign->failure_count = 1;
    }
    return done;
}

static bool start_engines(Searching *search) {
    Pool *pool = &search->pool;
    search->guided = guided_start(pool->judge, pool->options, search->state.folder, pool->campaign);
    if (search->guided) pool->plan.jobs = guided_spare_jobs(search->guided);
    return search->guided;
}

/* The corpus runs first, as AFL++ would skip a failing seed without a word. */
static void search_as_asked(Searching *search) {
    const CampaignOptions *options = search->pool.options;
    run_feed(search, (Feed){.cases = options->corpus});
    if (is_over(search) || !start_engines(search)) return;

    if (options->engine == ENGINE_ALL)
        search_with_all(search, (Feed){.with_extremes = true, .with_generated = true});
    else
        search_with_one_engine(search);
}

/* Most faults show by the end of the extremes. So the inputs up to there get every job, and the
 * build for the guided engines waits. If those engines give up, the random engine goes on alone. */
static void search_by_default(Searching *search, Feed feed) {
    Pool *pool = &search->pool;
    Plan *plan = &pool->plan;
    Feed opening = feed;
    opening.ends_with_extremes = true;
    plan->first = run_feed(search, opening);
    if (is_over(search) || plan->first < pool->feed.batches.end) return;
    seek_luck(search);
    if (is_over(search)) return;

    if (clock_now() + LEAST_GUIDED_SECONDS < plan->last_start && start_engines(search))
        plan->first = search_with_all(search, feed);
    if (is_over(search) || time_is_up(plan->last_start)) return;

    search->guided = NULL;
    plan->jobs = pool->options->jobs;
    run_feed(search, feed);
    pool->campaign->seconds = 0;
}

static void plan_search(Pool *pool, bool is_random) {
    const CampaignOptions *options = pool->options;
    const Subject *subject = pool->judge->subject;
    const Format *format = judge_format(pool->judge);
    Campaign *campaign = pool->campaign;

    double began = clock_now();
    campaign->began = began;
    campaign->began_on_calendar = clock_read(CLOCK_REALTIME);
    if (options->has_time) {
        double spare_seconds = MAX_OF(options->seconds, LEAST_SPARE_SECONDS);
        campaign->end = began + options->seconds + spare_seconds - WRAP_UP_SECONDS;
    }

    /* Cold runs of the extremes give the figures for time and memory, however small the problem's
     * maps. */
    long largest = size_cells(size_largest(format, options->cap));
    bool is_capped = largest < size_cells(size_largest(format, (SizeCap){0}));
    pool->runs_extremes_cold = subject->launch && !(is_capped && largest <= TINY_CELLS);

    pool->progress = (Progress){.title = format->name, .began = began, .seconds = options->seconds};
    pool->plan = (Plan){.shard = options->shard,
                        .jobs = options->jobs,
                        .began = began,
                        .last_start = began + options->seconds,
                        .end = campaign->end,
                        .owed_batches = options->owed_inputs,
                        .time_limit = subject->launch ? subject_time_limit(subject) : 0,
                        .full_cells = format->area.most,
                        .surveys_unasked = is_random && pool->runs_extremes_cold &&
                                           options->seconds >= SURVEYING_SEARCH_SECONDS};
}

static const char *why_none_compared(const Judge *judge, const CampaignOptions *options,
                                     const Campaign *campaign) {
    if (oracle_reached_cells(judge->oracle)) return judge->oracle->reach->trouble;
    if (oracle_starves_search(judge->oracle)) return "the reference declared each one illegal";
    if (campaign->exhausted) return "there is none of that size, or in this shard";

    OWNED_MAP Map map = {0};
    if (!generate_map(&(Generator){judge_format(judge), options->cap}, SIZE_TINY, &(Rng){0}, &map))
        return "none was found that keeps the problem's promises";
    return "give a longer --time";
}

bool campaign_run(Judge *judge, const CampaignOptions *options, Campaign *campaign, Error *error) {
    /* Without the guided engines, a campaign goes on if it also has the random one. */
    bool is_random = options->engine == ENGINE_RANDOM || options->engine == ENGINE_ALL;
    bool is_guided = engine_is_guided(options->engine) && guided_is_available(options, error);
    if (engine_is_guided(options->engine) && !is_guided) {
        if (!is_random) return false;
        campaign->engine_trouble = *error;
    }

    /* Go on from an earlier campaign, unless --seed asks for a fresh random search. */
    Searching search = {.checkpoint = clock_now()};
    search.pool = (Pool){judge, options, campaign, .watch = watch, .watcher = &search};
    if (!state_open(judge, options, &search.state, error)) return false;
    campaign->resumed = search.state.position && !(is_random && options->has_seed);
    campaign->seed = campaign->resumed && is_random ? search.state.seed : options->seed;

    notice("fuzzing %s: %s, engine %s, seed %" PRIu64 ", %s%s", judge_format(judge)->name,
           judge->subject->name, engine_name(options->engine), campaign->seed,
           text_count((uint64_t)options->jobs, "job").text, campaign->resumed ? ", resumed" : "");

    /* Earlier findings come first, and end the search if one still fails. */
    plan_search(&search.pool, is_random);
    replay_earlier(&search);
    if (!is_over(&search)) {
        Feed random = {.cases = options->corpus, .with_extremes = true, .with_generated = true};
        campaign->has_run[ENGINE_RANDOM] = is_random;
        campaign->has_run[ENGINE_EXHAUSTIVE] = options->engine == ENGINE_EXHAUSTIVE;
        if (options->engine == ENGINE_EXHAUSTIVE)
            search_exhaustively(&search);
        else if (!is_guided)
            run_feed(&search, random);
        else if (options->is_default)
            search_by_default(&search, random);
        else
            search_as_asked(&search);
    }

    seek_luck(&search);
    if (campaign->seconds <= 0) campaign->seconds = clock_now() - campaign->began;
    progress_clear();
    state_close(&search.state);

    /* A pass is complete only if all that was planned has run. */
    bool has_missed_any = false;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        has_missed_any |= campaign->missed[stage] > 0;
    bool is_cut_short = interrupted() || oracle_starves_search(judge->oracle) || has_missed_any;
    campaign->is_complete = campaign->failure_count > 0 || !is_cut_short;
    if (!judge_is_sound(judge, error)) return false;
    if (tally_maps(&campaign->tally) || interrupted()) return true;

    return error_set(error, "no map was compared: %s", why_none_compared(judge, options, campaign));
}

void campaign_free(Campaign *campaign) {
    for (int i = 0; i < MOST_FAILURES; i++) input_free(&campaign->failures[i].input);
    if (campaign->earlier)
        memory_unshare(campaign->earlier, (size_t)campaign->earlier_count * sizeof(Verdict));
    free(campaign->queue);
    strings_free(&campaign->luck_notes);
}
