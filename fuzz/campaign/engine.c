#include "fuzz/campaign/engine.h"

#include "fuzz/engines/driver.h"
#include "fuzz/engines/settings.h"
#include "fuzz/program/process.h"
#include "fuzz/program/runner.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"
#include "grid/parse.h"
#include "grid/print.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { START_SECONDS = 40, LONGEST_SEED = 4096, LOG_TAIL = 1500 };

struct EngineRun {
    const Driver *driver;
    Subject *subject;
    const char *folder;
    HarnessSettings *settings;
    Input first_seed;
    bool first_seed_fails;
    double began;
    int process_count;
    Process processes[];
};

static const Driver *driver_of(Engine engine) {
    return engine == ENGINE_AFL ? &AFL_DRIVER : &LIBFUZZER_DRIVER;
}

void engine_require(Engine engine) {
    const Driver *driver = driver_of(engine);
    OWNED char *harness = layout_helper(driver->harness);
    OWNED char *tool = driver->tool ? path_of_program(driver->tool) : NULL;
    if (!file_exists(harness) || (driver->tool && !tool))
        fail("the %s engine is not available: sudo apt-get install %s%s", engine_name(engine),
             driver->packages,
             file_exists(harness) ? "" : ", then configure and build gridfuzz again");
}

static char *inside(const EngineRun *run, const char *name) {
    return text_format("%s/%s", run->folder, name);
}

static void write_seed(const EngineRun *run, const Input *input, int number) {
    OWNED char *path = text_format("%s/seeds/%d", run->folder, number);
    OWNED char *text = input_text(run->subject->problem->format, input);
    if (strlen(text) <= LONGEST_SEED) file_write_in_place(path, text);
}

static void prepare_folder(EngineRun *run, const CampaignOptions *options) {
    const Format *format = run->subject->problem->format;
    static const char *const folders[] = {"seeds", "failures", "queue"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        OWNED char *path = inside(run, folders[i]);
        folder_make(path);
        if (!text_equal(folders[i], "queue")) folder_empty(path);
    }
    /* libFuzzer starts its jobs through a shell, so the harness needs a name with nothing odd. */
    OWNED char *harness = layout_helper(run->driver->harness);
    OWNED char *link = inside(run, "harness");
    unlink(link);
    if (symlink(harness, link) != 0) fail("cannot create %s: %s", link, strerror(errno));

    Size size = size_clamp(format, options->cap, (Size){3, 3});
    recipe_build(format, &(Recipe){size.rows, size.cols, .start_percent = 100}, &(Rng){0},
                 input_append(&run->first_seed));
    write_seed(run, &run->first_seed, 0);
    for (int i = 0; i < options->corpus->count; i++)
        if (size_allows_input(format, options->cap, options->corpus->cases[i].input))
            write_seed(run, options->corpus->cases[i].input, i + 1);
}

static void post_settings(EngineRun *run, const CampaignOptions *options) {
    const Subject *subject = run->subject;
    OWNED char *path = inside(run, "settings");
    HarnessSettings *settings = run->settings = settings_create(path);
    snprintf(settings->problem, sizeof settings->problem, "%s", subject->problem->format->name);
    snprintf(settings->family, sizeof settings->family, "%s",
             options->family ? options->family->name : "");
    snprintf(settings->builtin, sizeof settings->builtin, "%s",
             subject->launch ? "" : subject->name);
    if (subject->launch) settings->launch = *subject->launch;
    settings->cap = options->cap;
}

static void start_processes(EngineRun *run, const DriverSettings *driving) {
    OWNED char *log_path = inside(run, "log");
    int log = open(log_path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666);
    if (log < 0) fail("cannot write %s: %s", log_path, strerror(errno));
    for (int job = 0; job < run->process_count; job++) {
        OWNED_STRINGS Strings command = {0};
        OWNED_STRINGS Strings environment = {0};
        strings_add(&environment, SETTINGS_VARIABLE "=%s/settings", run->folder);
        run->driver->command(driving, job, &command, &environment);
        run->processes[job] =
            process_start(&(ProcessSetup){&command, &environment, run->folder, 0, log, log, 0});
    }
    close(log);
}

EngineRun *engine_start(Subject *subject, const CampaignOptions *options, uint64_t seed,
                        const char *folder) {
    const Driver *driver = driver_of(options->engine);
    EngineRun *run = memory_zeroed(1, sizeof *run + (size_t)options->jobs * sizeof(Process));
    *run =
        (EngineRun){.driver = driver, .subject = subject, .folder = folder, .began = clock_now()};
    prepare_folder(run, options);
    post_settings(run, options);
    Trial trial;
    trial_run(subject, &run->first_seed, RUN_COLD, &trial);
    run->first_seed_fails = trial.verdict != VERDICT_AGREE;
    subject_rest(subject);
    if (run->first_seed_fails) return run;
    /* The harness enforces a program's limits itself, and confirming takes several runs. */
    double hang = subject->launch ? 30 * subject->launch->limits.wall_seconds : 3;
    run->process_count = driver->has_process_per_job ? options->jobs : 1;
    start_processes(run, &(DriverSettings){seed, options->jobs, (int)hang + 1});
    return run;
}

static bool has_stopped(EngineRun *run) {
    bool stopped = run->first_seed_fails;
    for (int i = 0; i < run->process_count; i++) stopped |= process_has_ended(&run->processes[i]);
    return stopped;
}

bool engine_wait(EngineRun *run, double deadline, Progress *progress) {
    while (clock_now() < deadline ||
           (!run->settings->runs && clock_now() < run->began + START_SECONDS)) {
        OWNED_STRINGS Strings failures = {0};
        /* An engine that is starting may still hold the failures of the campaign before. */
        if (run->settings->runs) run->driver->list_failures(run->folder, &failures);
        if (failures.count || has_stopped(run) || interrupted()) return false;
        progress_show(progress, run->settings->maps, 0);
        clock_sleep(0.02);
    }
    return true;
}

/* The harness itself as a judge-style program, sanitizers and all. */
static Subject *open_sanitized(const EngineRun *run) {
    static Launch launch;
    launch = (Launch){.limits = {30, 60, 4096, 64, 16, 0}, .pace = 40, .sanitized = true};
    OWNED char *harness = layout_helper(run->driver->harness);
    words_add(&launch.cold, "%s", harness);
    words_add(&launch.environment, SETTINGS_VARIABLE "=%s/settings", run->folder);
    words_add(&launch.environment, ANSWER_VARIABLE "=1");
    words_add(&launch.environment, "ASAN_OPTIONS=detect_leaks=0");
    snprintf(launch.name, sizeof launch.name, "%s", run->subject->name);
    return runner_open(run->subject->problem, &launch);
}

/* Replays the input that is already in the campaign's next free place. */
static void keep_if_failing(Subject *subject, Campaign *campaign) {
    Failure *failure = &campaign->failures[campaign->failure_count];
    failure->stage = STAGE_ENGINE;
    failure->label[0] = '\0';
    trial_run(subject, &failure->input, RUN_COLD, &failure->trial);
    campaign->failure_count += failure->trial.verdict != VERDICT_AGREE &&
                               trial_confirm(subject, &failure->input, &failure->trial);
}

static void replay_files(Subject *subject, const Strings *paths, Campaign *campaign) {
    for (int i = 0; i < paths->count && campaign->failure_count < MOST_FAILURES; i++) {
        size_t length = 0;
        OWNED char *text = file_try_read(paths->items[i], &length);
        ParseError error;
        if (text && input_parse(subject->problem->format, text, length,
                                &campaign->failures[campaign->failure_count].input, &error))
            keep_if_failing(subject, campaign);
    }
}

/* A queue that the engine cannot resume from must not stop the next campaign too. */
static void fail_with_log(const EngineRun *run, const char *what) {
    OWNED char *path = inside(run, "log");
    OWNED char *queue = inside(run, "queue");
    size_t length = 0;
    OWNED char *log = file_exists(path) ? file_read(path, &length) : text_copy("");
    if (!run->settings->runs) folder_empty(queue);
    fail("%s; %s ends:\n%s", what, path, log + (length > LOG_TAIL ? length - LOG_TAIL : 0));
}

void engine_finish(EngineRun *run, Campaign *campaign) {
    bool stopped_itself = has_stopped(run) && !run->first_seed_fails;
    for (int i = 0; i < run->process_count; i++) process_stop(&run->processes[i]);
    campaign->tally.runs[STAGE_ENGINE] += run->settings->runs + 1;
    campaign->tally.maps[STAGE_ENGINE] += run->settings->maps + 1;

    OWNED_STRINGS Strings paths = {0};
    run->driver->list_failures(run->folder, &paths);
    InterruptShield shield = interrupts_shield();
    if (run->first_seed_fails) {
        input_copy(&campaign->failures[campaign->failure_count].input, &run->first_seed);
        keep_if_failing(run->subject, campaign);
    }
    replay_files(run->subject, &paths, campaign);
    if (paths.count && !campaign->failure_count && !run->subject->launch) {
        campaign->witness = open_sanitized(run);
        replay_files(campaign->witness, &paths, campaign);
    }
    interrupts_unshield(shield);
    if (!campaign->failure_count && !interrupted()) {
        if (paths.count || run->first_seed_fails)
            fail_with_log(run, "the engine saw a failure that a replay does not show");
        if (stopped_itself || !run->settings->runs)
            fail_with_log(run, "the engine did not run to the end");
    }
    for (int i = 0; i < paths.count; i++) unlink(paths.items[i]);
    settings_close(run->settings);
    input_free(&run->first_seed);
    free(run);
}
