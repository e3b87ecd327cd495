#include "fuzz/campaign/guided.h"

#include "fuzz/campaign/engine_folder.h"
#include "fuzz/campaign/queue.h"
#include "fuzz/engines/driver.h"
#include "fuzz/engines/settings.h"
#include "fuzz/engines/turns.h"
#include "fuzz/program/process.h"
#include "fuzz/program/solution.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"
#include "grid/parse.h"
#include "grid/print.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_SEED = 4096, LOG_TAIL = 1500, MOST_DRIVERS = 2 };

struct Guided {
    const Driver *drivers[MOST_DRIVERS];
    int driver_count;
    Judge *judge;
    Error *trouble;
    Subject *traced;  /* a user's program, built for the engines; else NULL */
    Reach *own_reach; /* the oracle's, while it uses the one that the harnesses share */
    const CampaignOptions *options;
    const char *folder;
    HarnessSettings *settings;
    Queue queue;
    DriverJob job;
    double began, exchanged;
    int process_count;
    Process processes[];
};

static bool is_installed(const Driver *driver, Error *error) {
    OWNED char *harness = layout_helper(driver->harness);
    OWNED char *tool = driver->tool ? path_of_program(driver->tool) : NULL;
    bool has_harness = file_exists(harness);
    bool lacks_tool = driver->tool && !tool;
    if (has_harness && !lacks_tool) return true;

    const char *next_step = has_harness ? "" : ", then configure and build gridfuzz again";
    return error_set(error, "the %s engine is not available: sudo apt-get install %s%s",
                     driver->name, driver->packages, next_step);
}

/* AFL++ schedules its inputs by the clock, so it never repeats a search. */
static int choose_drivers(const CampaignOptions *options, const Driver *drivers[MOST_DRIVERS],
                          Error *error) {
    int count = 0;
    if (options->engine != ENGINE_AFL && is_installed(&LIBFUZZER_DRIVER, error))
        drivers[count++] = &LIBFUZZER_DRIVER;
    if (options->engine != ENGINE_LIBFUZZER && !campaign_is_repeatable(options) &&
        is_installed(&AFL_DRIVER, error))
        drivers[count++] = &AFL_DRIVER;
    return count;
}

bool guided_is_available(const CampaignOptions *options, Error *error) {
    const Driver *drivers[MOST_DRIVERS];
    return choose_drivers(options, drivers, error);
}

static char *inside(const Guided *guided, const char *name) {
    return text_format("%s/%s", guided->folder, name);
}

static void add_seed(const Guided *guided, const Input *input) {
    const Format *format = judge_format(guided->judge);
    if (input_text_bound(format, input) > LONGEST_SEED ||
        !size_allows_input(format, guided->options->cap, input))
        return;
    OWNED char *text = input_text(format, input);
    queue_add(&guided->queue, text);
}

static bool build_traced(Guided *guided, Error *error) {
    const Subject *subject = guided->judge->subject;
    if (!subject->launch || !guided->options->solution) return true;

    if (!solution_can_trace(guided->options->solution)) return true;
    Solution solution =
        solution_variant(subject, guided->options->solution, (BuildVariant){.guided = true});
    guided->traced = solution_open(subject->problem, &solution, error);
    return guided->traced;
}

static bool post_settings(Guided *guided, Error *error) {
    const Subject *subject = guided->traced ? guided->traced : guided->judge->subject;
    Oracle *oracle = guided->judge->oracle;
    const Family *family = guided->options->family;
    const char *feedback = getenv(FEEDBACK_VARIABLE);
    OWNED char *path = inside(guided, "settings");
    HarnessSettings *settings = settings_create(path, error);
    if (!settings) return false;
    guided->settings = settings;

    /* From here on, the oracle shares with the harnesses what it learns of its own limits. */
    settings->reach = *oracle->reach;
    oracle->reach = &settings->reach;

    settings->format = *subject->problem->format;
    if (oracle->reference) settings->reference = *oracle->reference->launch;

    snprintf(settings->family, sizeof settings->family, "%s", family ? family->name : "");
    snprintf(settings->builtin, sizeof settings->builtin, "%s",
             subject->launch ? "" : subject->name);
    if (subject->launch) settings->launch = *subject->launch;
    settings->cap = guided->options->cap;

    /* A program gets too few runs to spare any from climbing its comparisons. */
    settings->climb.thins_out = !subject->launch;
    settings->is_repeatable = guided->job.is_repeatable;
    if (feedback && text_equal(feedback, "coverage")) settings->feedback = FEEDBACK_COVERAGE;
    if (feedback && text_equal(feedback, "none")) settings->feedback = FEEDBACK_NONE;
    return true;
}

/* When all engines run, the random one gets a share of the jobs, and each guided one at least
 * one. */
static int jobs_for_engines(const Guided *guided) {
    int jobs = guided->options->jobs;
    if (guided->job.is_repeatable) return 1;
    if (guided->options->engine != ENGINE_ALL) return jobs;

    int random_jobs = MAX_OF(1, jobs / (guided->driver_count + 1));
    return MAX_OF(guided->driver_count, jobs - random_jobs);
}

int guided_spare_jobs(const Guided *guided) {
    int jobs = guided->options->jobs;
    if (guided->options->engine == ENGINE_ALL) return MAX_OF(1, jobs - jobs_for_engines(guided));

    /* With --time, a slow program's extremes would leave the chosen engine little of it. */
    return guided->options->has_time ? MAX_OF(1, jobs / 2) : jobs;
}

/* Starts a driver's search or, with `prunes`, its pruning. All write to one log. */
static bool start_process(Guided *guided, const Driver *driver, bool prunes, Error *error) {
    OWNED_STRINGS Strings command = {0};
    OWNED_STRINGS Strings environment = {0};
    strings_add(&environment, SETTINGS_VARIABLE "=%s/settings", guided->folder);
    strings_add_words(&environment, driver->environment);
    if (prunes)
        driver->prune(&guided->job, &command);
    else
        driver->search(&guided->job, &command, &environment);

    OWNED char *path = inside(guided, "log");
    int flags = O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC;
    if (!guided->process_count) flags |= O_TRUNC;
    int log = open(path, flags, 0666);
    if (log < 0) return error_set(error, "cannot write %s: %s", path, strerror(errno));

    ProcessSetup setup = {&command, &environment, guided->folder, {0, log, log}};
    bool has_started = process_start(&setup, &guided->processes[guided->process_count], error);
    guided->process_count += has_started;
    close(log);
    return has_started;
}

static void stop_processes(Guided *guided) {
    for (int i = 0; i < guided->process_count; i++) process_stop(&guided->processes[i]);
}

static void guided_free(Guided *guided) {
    stop_processes(guided);
    if (guided->settings) {
        *guided->own_reach = guided->settings->reach;
        guided->judge->oracle->reach = guided->own_reach;
        settings_close(guided->settings);
    }
    engine_folder_clear(guided->folder);
    queue_close(&guided->queue);
    subject_close(guided->traced);
    free(guided);
}

static bool seed_queue(Guided *guided, Error *error) {
    const CampaignOptions *options = guided->options;
    const Format *format = judge_format(guided->judge);
    bool is_open = guided->job.is_repeatable
                       ? queue_open_empty(guided->folder, &guided->queue, error)
                       : queue_open(guided->judge->subject, options, &guided->queue, error);
    if (!is_open) return false;

    /* One open room is always there, so that the engines can start without a corpus. */
    OWNED_INPUT Input room = {0};
    Size size = size_clamp(format, options->cap, (Size){3, 3});
    recipe_build(format,
                 &(Recipe){size.rows, size.cols, .start_percent = 100, .layers = size.layers},
                 &(Rng){0}, input_append(&room));
    add_seed(guided, &room);
    for (int i = 0; options->corpus && i < options->corpus->count; i++)
        add_seed(guided, options->corpus->cases[i].input);
    return true;
}

static bool prepare(Guided *guided, Error *error) {
    if (!build_traced(guided, error)) return false;
    if (!seed_queue(guided, error)) return false;
    if (!engine_folder_prepare(guided->folder, &guided->queue, guided->drivers,
                               guided->driver_count, error))
        return false;
    return post_settings(guided, error);
}

/* The drivers take the jobs in turn. */
static bool start_searches(Guided *guided, Error *error) {
    for (int i = 0; i < jobs_for_engines(guided); i++) {
        const Driver *driver = guided->drivers[i % guided->driver_count];
        guided->job.job = i / guided->driver_count;
        if (!start_process(guided, driver, false, error)) return false;
    }
    return true;
}

Guided *guided_start(Judge *judge, const CampaignOptions *options, const char *folder,
                     Campaign *campaign) {
    const Launch *launch = judge->subject->launch;
    Error *error = options->is_default ? &campaign->engine_trouble : &judge->trouble;

    /* The harness enforces a program's limits itself, and confirming takes several runs. */
    double hang = launch ? MIN_OF(30 * launch->limits.wall_seconds, 86400) : 12;

    size_t most_processes = (size_t)options->jobs + MOST_DRIVERS + 1;
    Guided *guided = memory_zeroed(1, sizeof *guided + most_processes * sizeof(Process));
    *guided = (Guided){.judge = judge,
                       .trouble = error,
                       .own_reach = judge->oracle->reach,
                       .options = options,
                       .folder = folder,
                       .job = {campaign->seed, 0, campaign_is_repeatable(options), (int)hang + 1},
                       .began = clock_now()};
    guided->driver_count = choose_drivers(options, guided->drivers, &(Error){0});

    bool has_started =
        guided->driver_count && prepare(guided, error) && start_searches(guided, error);
    if (!has_started) {
        guided_free(guided);
        return NULL;
    }

    campaign->queue = text_copy(guided->queue.folder);
    campaign->queue_kept = guided->queue.kept.count;
    campaign->resumed |= campaign->queue_kept > 0;
    return guided;
}

static bool has_stopped(Guided *guided) {
    bool stopped = false;
    for (int i = 0; i < guided->process_count; i++)
        stopped |= process_has_ended(&guided->processes[i]);
    return stopped;
}

static void gather_finds(Guided *guided) {
    OWNED_STRINGS Strings paths = {0};
    for (int i = 0; i < guided->driver_count; i++)
        if (guided->drivers[i]->list_finds) guided->drivers[i]->list_finds(guided->folder, &paths);
    queue_gather(&guided->queue, judge_format(guided->judge), &paths);
    guided->exchanged = clock_now();
}

bool guided_is_searching(Guided *guided, Progress *progress) {
    progress->engine_maps = guided->settings->maps;
    OWNED_STRINGS Strings failures = {0};
    /* Stopping an engine that is about to end could cut its file short. */
    for (int i = 0; i < guided->driver_count; i++)
        if (!guided->drivers[i]->ends_at_failure)
            guided->drivers[i]->list_failures(guided->folder, &failures);
    if (clock_now() > guided->exchanged + EXCHANGE_SECONDS) gather_finds(guided);
    return !failures.count && !has_stopped(guided) && !guided->settings->has_failed;
}

uint64_t guided_runs(const Guided *guided) {
    return guided->settings->runs;
}

bool guided_wait(Guided *guided, double deadline, uint64_t runs, Progress *progress) {
    /* An engine that the user named is waited for until it has run its first map. */
    double start_by = deadline;
    if (!guided->options->is_default)
        start_by = MAX_OF(deadline, guided->began + ENGINE_START_SECONDS);

    while (guided_runs(guided) < runs) {
        bool has_started = guided->settings->maps > 0;
        if (clock_now() >= (has_started ? deadline : start_by)) break;
        if (!guided_is_searching(guided, progress) || interrupted()) return false;

        progress_show(progress, 0, 0, "coverage-guided maps");
        clock_sleep(0.02);
    }
    return true;
}

/* The harness may have met the failure in any orientation of the input. */
static void replay(const Guided *guided, const char *text, Campaign *campaign) {
    const Format *format = judge_format(guided->judge);
    OWNED_INPUT Input input = {0};
    if (campaign->failure_count == MOST_FAILURES ||
        !input_parse(format, text, strlen(text), &input, &(ParseError){0}))
        return;

    Failure *failure = &campaign->failures[campaign->failure_count];
    failure->stage = STAGE_ENGINE;
    int orientations = guided->judge->subject->launch ? 1 : ORIENTATIONS;
    bool fails = false;
    for (int orientation = 0; !fails && orientation < orientations; orientation++) {
        turn_input(format, &input, orientation, &failure->input);
        fails = judge_fails(guided->judge, &failure->input,
                            (Budget){RUN_COLD, .asking = ASK_IN_FULL}, &failure->trial);
    }
    campaign->failure_count += fails;
}

static void blame_engine(const Guided *guided, const char *what) {
    OWNED char *path = inside(guided, "log");
    size_t length = 0;
    OWNED char *log = file_read(path, &length, NULL);

    size_t skipped = length > LOG_TAIL ? length - LOG_TAIL : 0;
    error_write(guided->trouble, "%s; %s ends:\n%s", what, path, log ? log + skipped : "");
}

static void replay_failures(const Guided *guided, bool stopped_itself, Campaign *campaign) {
    const HarnessSettings *settings = guided->settings;
    OWNED_STRINGS Strings paths = {0};
    for (int i = 0; i < guided->driver_count; i++)
        guided->drivers[i]->list_failures(guided->folder, &paths);

    bool has_seen_failure = settings->has_failed;
    InterruptShield shield = interrupts_shield();
    for (int i = 0; i < paths.count; i++) {
        OWNED char *text = file_read(paths.items[i], NULL, NULL);
        if (!text || !*text) continue; /* the engine was stopped before it could write */
        replay(guided, text, campaign);
        has_seen_failure = true;
    }
    if (settings->has_failed && !campaign->failure_count)
        replay(guided, settings->failing_input, campaign);
    interrupts_unshield(shield);

    if (campaign->failure_count || judge_must_stop(guided->judge, 0)) return;
    if (settings->trouble.text[0])
        *guided->trouble = settings->trouble;
    else if (has_seen_failure)
        blame_engine(guided, "the engine saw a failure that a replay does not show");
    else if (stopped_itself || (!settings->runs && !guided->options->is_default))
        blame_engine(guided, "the engine did not run to the end");
}

/* Prunes the queue with the engine's own tool. If that does not end in time, the queue stays as it
 * is. */
static void prune_queue(Guided *guided, double deadline) {
    OWNED char *pruned = inside(guided, "pruned");
    Process *process = &guided->processes[guided->process_count];
    if (!folder_make(pruned, NULL) || !start_process(guided, guided->drivers[0], true, &(Error){0}))
        return;
    while (!process_has_ended(process) && !time_is_up(deadline)) clock_sleep(0.02);
    if (!process->pid && process->status == 0) queue_keep_only(&guided->queue, pruned);
}

/* Adds the hill climber's best inputs to the queue. No engine would keep them, and the next
 * campaign should not have to climb again. */
static void keep_climbers(const Guided *guided) {
    const Climb *climb = &guided->settings->climb;
    for (int i = 0; i < CLIMBERS; i++) {
        const Climber *climber = &climb->climbers[i];
        OWNED char *text = text_format("%.*s", (int)climber->size, climber->text);
        if (climb_is_promising(climb, climber)) queue_add(&guided->queue, text);
    }
}

void guided_finish(Guided *guided, Campaign *campaign) {
    const HarnessSettings *settings = guided->settings;
    bool stopped_itself = has_stopped(guided);
    stop_processes(guided);

    /* Bring back what the engines did and found. */
    tally_add(&campaign->tally,
              &(Tally){.runs[STAGE_ENGINE] = settings->runs,
                       .maps[STAGE_ENGINE] = settings->maps,
                       .slowest = {settings->slowest_seconds, "a coverage-guided map"},
                       .largest = {settings->peak_mb, "a coverage-guided map"}});
    replay_failures(guided, stopped_itself, campaign);
    campaign->seconds = clock_now() - campaign->began;

    bool have_run = settings->runs && !guided->trouble->text[0];
    for (int i = 0; have_run && i < guided->driver_count; i++) {
        Engine engine = guided->drivers[i] == &AFL_DRIVER ? ENGINE_AFL : ENGINE_LIBFUZZER;
        campaign->has_run[engine] = true;
    }

    /* Leave the queue ready for the next campaign. */
    gather_finds(guided);
    bool has_passed = !campaign->failure_count && !judge_must_stop(guided->judge, 0);
    if (has_passed && !guided->job.is_repeatable && queue_is_overgrown(&guided->queue)) {
        double most_seconds = TIDYING_SHARE * guided->options->seconds;
        prune_queue(guided, time_share(campaign->end, TIDYING_SHARE, most_seconds));
    }
    keep_climbers(guided);
    campaign->queue_added = queue_count_added(&guided->queue);
    guided_free(guided);
}
