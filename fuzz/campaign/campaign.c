#include "fuzz/campaign/campaign.h"

#include "fuzz/campaign/guided.h"
#include "fuzz/campaign/overdue.h"
#include "fuzz/campaign/pool.h"
#include "fuzz/campaign/state.h"
#include "fuzz/run/referee.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A guided engine has the machine to itself for this share of the time, up to so many seconds. Then
 * the extremes run beside it. */
#define ENGINE_HEAD_SHARE 0.3
#define ENGINE_HEAD_START 20.0

/* A campaign that has at least so long measures a program's growth once it has passed for a moment.
 */
#define LADDER_CAMPAIGN_SECONDS 6.0
#define LADDER_SECONDS 0.5

/* The most that a kill can lose. */
#define CHECKPOINT_SECONDS 1.0

/* Once one earlier finding has failed, the others get this long to show that they now pass. */
#define OTHER_FINDINGS_SECONDS 1.0

typedef struct {
    Subject *subject;
    const CampaignOptions *options;
    Campaign *campaign;
    State state;
    double checkpoint; /* when the position was last saved */
    Guided *guided;    /* NULL unless its engines are running */

    Schedule schedule;
    Progress progress;
    PoolPlan plan;
} Searching;

static void replay_earlier(Searching *search) {
    const CampaignOptions *options = search->options;
    Campaign *campaign = search->campaign;
    Subject *subject = search->subject;
    campaign->earlier = memory_zeroed((size_t)options->earlier->count, sizeof(Verdict));
    for (int i = 0; i < options->earlier->count; i++) {
        const Case *entry = &options->earlier->cases[i];
        campaign->earlier[i] = VERDICT_NONE;
        if (options->shard.index ||
            !size_allows_input(subject->problem->format, options->cap, entry->input))
            continue;
        if (subject_must_stop(subject) ||
            (options->has_time && clock_now() >= search->plan.rota.deadline)) {
            campaign->missed[STAGE_FINDINGS]++;
            continue;
        }
        OWNED char *doing =
            text_format("earlier finding %s %s", entry->name, input_size_text(entry->input).text);
        progress_show(&search->progress, tally_maps(&campaign->tally), 0, doing);
        Trial trial;
        bool fails = trial_fails(subject, entry->input, RUN_COLD, &trial);
        tally_trial(&campaign->tally, STAGE_FINDINGS, entry->name, entry->input, &trial);
        campaign->earlier[i] = trial.verdict == VERDICT_UNJUDGED ? VERDICT_NONE : trial.verdict;
        if (!fails || campaign->failure_count) continue;
        Failure *failure = &campaign->failures[campaign->failure_count++];
        *failure = (Failure){.trial = trial, .stage = STAGE_FINDINGS};
        input_copy(&failure->input, entry->input);
        subject->deadline = clock_now() + OTHER_FINDINGS_SECONDS;
    }
    subject->deadline = 0;
}

/* The position to resume from, once the batches below `done` have passed. */
static uint64_t position_after(const Searching *search, uint64_t done) {
    const Feed *feed = search->plan.rota.feed;
    if (search->options->engine == ENGINE_EXHAUSTIVE) return done < feed->batches ? done : 0;
    return search->schedule.skip + (done > feed->extremes_end ? done - feed->extremes_end : 0);
}

static bool watch(void *context, uint64_t done) {
    Searching *search = context;
    if (clock_now() > search->checkpoint + CHECKPOINT_SECONDS) {
        search->checkpoint = clock_now();
        state_save(&search->state, search->campaign->seed, position_after(search, done));
    }
    return !search->guided || guided_is_searching(search->guided, &search->progress);
}

static bool measure(void *context) {
    Searching *search = context;
    return overdue_measure(search->subject, search->options, search->campaign);
}

static bool follow_up(void *context) {
    Searching *search = context;
    return overdue_follow_growth(search->subject, search->options, search->campaign);
}

static bool judge(void *context, const Input *input) {
    Searching *search = context;
    return overdue_judge(search->subject, search->options, input, search->campaign);
}

static const Overseer OVERSEER = {measure, follow_up, judge};

static uint64_t run_feed(Searching *search, Feed *feed) {
    Campaign *campaign = search->campaign;
    search->plan.rota.feed = feed;
    PoolResult result = pool_run(&search->plan, &campaign->tally, campaign->failures);
    campaign->failure_count = result.failed;
    campaign->missed[STAGE_CORPUS] += result.missed_cases;
    campaign->missed[STAGE_EXTREMES] += result.missed_extremes;
    state_save(&search->state, campaign->seed, position_after(search, result.done));
    return result.done;
}

static void run_scheduled(Searching *search, const Corpus *corpus, bool with_extremes,
                          bool with_generated) {
    Schedule schedule = search->schedule;
    schedule.corpus = corpus;
    schedule.with_extremes = with_extremes && !search->options->family;
    schedule.with_generated = with_generated;
    OWNED Feed *feed = feed_scheduled(&schedule);
    run_feed(search, feed);
}

static bool search_exhaustively(Searching *search, Error *error) {
    const CampaignOptions *options = search->options;
    Campaign *campaign = search->campaign;
    OWNED Feed *feed =
        feed_exhaustive(search->subject->problem->format, options->cap, search->schedule.in_bulk);
    if (options->cap.cells && !options->has_time) {
        if (feed_cells_before(feed, ENDLESS) < options->cap.cells)
            return error_set(error,
                             "there are too many maps of %d cells to run them all: lower "
                             "--max-cells, or give --time",
                             options->cap.cells);
        search->plan.rota.deadline = INFINITY;
        search->progress.seconds = 0;
    }
    search->plan.rota.first = campaign->resumed ? search->state.position : 0;
    if (campaign->resumed)
        notice("the first %s passed in an earlier campaign",
               text_count(feed_maps_before(feed, search->plan.rota.first), "map").text);
    uint64_t done = run_feed(search, feed);
    campaign->exhausted = done >= feed->batches;
    campaign->missed[STAGE_EXHAUSTIVE] = options->cap.cells && !campaign->exhausted;
    if (options->shard.count == 1 && !options->cap.side)
        campaign->cleared_cells = feed_cells_before(feed, done);
    return true;
}

/* The corpus runs first, as AFL++ would skip a failing seed without a word. Mutation stays on maps
 * of moderate size, so the extremes get a pass of their own. */
static bool search_guided(Searching *search, Error *error) {
    const CampaignOptions *options = search->options;
    Campaign *campaign = search->campaign;
    double deadline = search->plan.rota.deadline;
    bool with_random = options->engine == ENGINE_ALL;
    run_scheduled(search, options->corpus, false, false);
    if (campaign->failure_count || subject_must_stop(search->subject)) return true;
    search->guided = guided_start(search->subject, options, search->state.folder, campaign, error);
    if (!search->guided) return false;
    search->plan.jobs = guided_spare_jobs(search->guided);
    double head_start =
        with_random ? 0 : MIN_OF(ENGINE_HEAD_START, options->seconds * ENGINE_HEAD_SHARE);
    if (with_random ||
        guided_wait(search->guided, MIN_OF(clock_now() + head_start, deadline), &search->progress))
        run_scheduled(search, NULL, true, with_random);
    if (!campaign->failure_count && !subject_must_stop(search->subject))
        guided_wait(search->guided, deadline, &search->progress);
    return guided_finish(search->guided, campaign, error);
}

static bool run_engine(Searching *search, Error *error) {
    Engine engine = search->options->engine;
    if (search->options->earlier) replay_earlier(search);
    if (search->campaign->failure_count || subject_must_stop(search->subject)) return true;
    if (engine == ENGINE_EXHAUSTIVE) return search_exhaustively(search, error);
    if (engine_is_guided(engine) && guided_is_available(engine, error))
        return search_guided(search, error);
    run_scheduled(search, search->options->corpus, true, true);
    return true;
}

static bool run_within_reach(Searching *search, Error *error) {
    Referee *referee = search->subject->problem->referee;
    if (!referee) return run_engine(search, error);
    Reach *reach = memory_shared(sizeof *reach);
    referee_begin_search(referee, reach);
    bool is_run = run_engine(search, error);
    referee_end_search(referee);
    Campaign *campaign = search->campaign;
    campaign->reference_cells = reach->most_cells;
    memcpy(campaign->reference_trouble, reach->first_trouble, sizeof reach->first_trouble);
    if (reach->most_cells && !problem_has_rules(search->subject->problem)) {
        campaign->cleared_cells = (int)MIN_OF(campaign->cleared_cells, reach->most_cells);
        campaign->missed[STAGE_EXHAUSTIVE] |= campaign->exhausted;
        campaign->exhausted = false;
        state_save(&search->state, campaign->seed, 0);
    }
    memory_unshare(reach, sizeof *reach);
    return is_run;
}

bool campaign_run(Subject *subject, const CampaignOptions *options, Campaign *campaign,
                  Error *error) {
    const Format *format = subject->problem->format;
    bool is_random = options->engine == ENGINE_RANDOM || options->engine == ENGINE_ALL;
    if (engine_is_guided(options->engine) && !guided_is_available(options->engine, error)) {
        if (!is_random) return false;
        notice("%s", error->text);
    }
    Searching search = {subject, options, campaign};
    if (!state_open(subject, options, &search.state, error)) return false;
    campaign->resumed = search.state.position && !(is_random && options->has_seed);
    campaign->seed = campaign->resumed && is_random ? search.state.seed : options->seed;
    notice("fuzzing %s: %s, engine %s, seed %" PRIu64 ", %s%s", format->name, subject->name,
           engine_name(options->engine), campaign->seed,
           text_count((uint64_t)options->jobs, "job").text, campaign->resumed ? ", resumed" : "");

    double began = campaign->began = search.checkpoint = clock_now();
    campaign->began_on_calendar = clock_read(CLOCK_REALTIME);
    search.schedule = (Schedule){
        .generator = {format, options->cap, options->family},
        .seed = campaign->seed,
        .in_bulk = !subject->launch && !subject->is_always_cold && !subject->problem->referee,
        .skip = campaign->resumed && is_random ? search.state.position : 0};
    search.progress =
        (Progress){.title = format->name, .began = began, .seconds = options->seconds};

    search.plan = (PoolPlan){.subject = subject,
                             .rota = {.shard = options->shard,
                                      .deadline = began + options->seconds,
                                      .is_thorough = !options->has_time},
                             .jobs = options->jobs,
                             .progress = &search.progress,
                             .watch = watch,
                             .overseer = subject->launch && options->solution ? &OVERSEER : NULL,
                             .ladder_time = options->seconds >= LADDER_CAMPAIGN_SECONDS && is_random
                                                ? began + LADDER_SECONDS
                                                : 0,
                             .context = &search};
    bool is_run = run_within_reach(&search, error);
    if (campaign->seconds <= 0) campaign->seconds = clock_now() - began;
    progress_clear();
    state_close(&search.state);
    campaign->is_complete = !interrupted();
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        campaign->is_complete &= !campaign->missed[stage];
    campaign->is_complete |= campaign->failure_count > 0;
    if (!subject_is_sound(subject, error) || !is_run) return false;
    return tally_maps(&campaign->tally) || interrupted() ||
           error_set(error, "no map was compared: %s",
                     campaign->reference_cells ? campaign->reference_trouble
                     : campaign->exhausted     ? "there is none of that size, or in this shard"
                                               : "give a longer --time");
}

void campaign_free(Campaign *campaign) {
    for (int i = 0; i < MOST_FAILURES; i++) input_free(&campaign->failures[i].input);
    free(campaign->earlier);
    free(campaign->queue);
}
