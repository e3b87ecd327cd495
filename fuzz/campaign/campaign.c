#include "fuzz/campaign/campaign.h"

#include "fuzz/campaign/engine.h"
#include "fuzz/campaign/state.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "grid/memory.h"

#include <inttypes.h>
#include <math.h>

/* How long a coverage-guided engine has the machine to itself before the extremes run beside it. */
#define ENGINE_HEAD_START 2.0

typedef struct {
    const CampaignOptions *options;
    Campaign *campaign;
    State state;
    Schedule schedule;
    Progress progress;
    PoolPlan plan;
} Search;

const char *engine_name(Engine engine) {
    static const char *const names[] = {"random", "exhaustive", "libfuzzer", "afl"};
    return names[engine];
}

static uint64_t run_feed(Search *search, Feed *feed) {
    Campaign *campaign = search->campaign;
    search->plan.feed = feed;
    PoolResult result = pool_run(&search->plan, &campaign->tally, &campaign->failures[0]);
    campaign->failure_count = result.failed;
    return result.done;
}

/* Each returns the position to resume from. */
static uint64_t search_randomly(Search *search) {
    search->schedule.with_generated = true;
    search->schedule.skip = search->campaign->resumed ? search->state.position : 0;
    OWNED Feed *feed = feed_scheduled(&search->schedule);
    uint64_t done = run_feed(search, feed);
    return search->schedule.skip + (done > feed->required ? done - feed->required : 0);
}

static uint64_t search_exhaustively(Search *search) {
    const CampaignOptions *options = search->options;
    const Subject *subject = search->plan.subject;
    Campaign *campaign = search->campaign;
    OWNED Feed *feed = feed_exhaustive(subject->problem->format, options->cap, subject->pace);
    if (options->cap.cells && !options->has_time) {
        if (feed_cells_before(feed, ENDLESS) < options->cap.cells)
            fail("there are too many maps of %d cells to run them all: lower --max-cells, or give "
                 "--time",
                 options->cap.cells);
        search->plan.deadline = INFINITY;
        search->progress.seconds = 0;
    }
    search->plan.first = campaign->resumed ? search->state.position : 0;
    if (campaign->resumed)
        notice("the first %s passed in an earlier campaign",
               text_count(feed_maps_before(feed, search->plan.first), "map").text);
    uint64_t done = run_feed(search, feed);
    campaign->exhausted = done >= feed->batches;
    if (options->shard.count == 1 && !options->cap.side)
        campaign->cleared_cells = feed_cells_before(feed, done);
    return campaign->exhausted || campaign->failure_count ? 0 : done;
}

static void run_scheduled(Search *search, const Corpus *corpus, bool with_extremes) {
    Schedule schedule = search->schedule;
    schedule.corpus = corpus;
    schedule.with_extremes = with_extremes;
    OWNED Feed *feed = feed_scheduled(&schedule);
    run_feed(search, feed);
}

/* The corpus runs first, as AFL++ would skip a failing seed without a word. Mutation stays on maps
 * of moderate size, so the extremes get a pass of their own. */
static uint64_t search_with_engine(Search *search) {
    Campaign *campaign = search->campaign;
    double deadline = search->plan.deadline;
    run_scheduled(search, search->options->corpus, false);
    if (campaign->failure_count || interrupted()) return 1;
    EngineRun *run =
        engine_start(search->plan.subject, search->options, campaign->seed, search->state.folder);
    double head_start = MIN_OF(ENGINE_HEAD_START, search->options->seconds * 0.4);
    if (engine_wait(run, MIN_OF(clock_now() + head_start, deadline), &search->progress) &&
        search->schedule.with_extremes)
        run_scheduled(search, NULL, true);
    if (!campaign->failure_count) engine_wait(run, deadline, &search->progress);
    engine_finish(run, campaign);
    return 1;
}

void campaign_run(Subject *subject, const CampaignOptions *options, Campaign *campaign) {
    const Format *format = subject->problem->format;
    bool is_guided = options->engine == ENGINE_LIBFUZZER || options->engine == ENGINE_AFL;
    if (is_guided) engine_require(options->engine);
    Search search = {options, campaign, state_open(subject, options)};
    bool is_random = options->engine == ENGINE_RANDOM;
    campaign->resumed = search.state.position && !(is_random && options->has_seed);
    campaign->seed = campaign->resumed && is_random ? search.state.seed : options->seed;
    campaign->tally = (Tally){0};
    campaign->failure_count = campaign->cleared_cells = 0;
    campaign->exhausted = false;
    campaign->witness = NULL;
    bool with_extremes = options->engine != ENGINE_EXHAUSTIVE && !options->family;
    campaign->extremes = with_extremes && options->shard.count == 1 ? extremes_count(format) : 0;
    notice("fuzzing %s: %s, engine %s, seed %" PRIu64 ", %s%s", format->name, subject->name,
           engine_name(options->engine), campaign->seed,
           text_count((uint64_t)options->jobs, "job").text, campaign->resumed ? ", resumed" : "");

    double began = clock_now();
    search.schedule = (Schedule){.generator = {format, options->cap, options->family},
                                 .seed = campaign->seed,
                                 .pace = subject->pace,
                                 .corpus = options->corpus,
                                 .with_extremes = with_extremes};
    search.progress =
        (Progress){.title = format->name, .began = began, .seconds = options->seconds};
    search.plan = (PoolPlan){.subject = subject,
                             .jobs = options->jobs,
                             .shard = options->shard,
                             .deadline = began + options->seconds,
                             .is_thorough = !options->has_time,
                             .progress = &search.progress};
    uint64_t position = is_guided   ? search_with_engine(&search)
                        : is_random ? search_randomly(&search)
                                    : search_exhaustively(&search);
    campaign->seconds = clock_now() - began;
    progress_clear();
    state_close(&search.state, campaign->seed, position);
}
