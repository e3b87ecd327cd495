#include "fuzz/grade/grade.h"

#include "fuzz/campaign/campaign.h"
#include "fuzz/finding/finding.h"
#include "fuzz/finding/record.h"
#include "fuzz/finding/words.h"
#include "fuzz/program/language.h"
#include "fuzz/run/referee.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define MINIMIZING_SECONDS 3.0

/* CPU seconds for a submission that has already failed, on another's map. */
#define COMPARING_SECONDS 1.0

bool grades_add(Grades *grades, const char *path, Error *error) {
    if (!file_exists(path)) return error_set(error, "cannot read %s: %s", path, strerror(ENOENT));
    OWNED_STRINGS Strings found = {0};
    strings_add(&found, "%s", path);
    for (int i = 0; i < found.count; i++) {
        struct stat status = {0};
        const char *name = found.items[i];
        (i ? lstat : stat)(name, &status); /* a link may lead in a circle */
        if (S_ISDIR(status.st_mode) && !folder_list(name, "", &found, error)) return false;
        if (!file_is_folder(name) && (!i || language_of_source(&(Solution){name})))
            strings_add(&grades->paths, "%s", name);
    }
    return true;
}

typedef struct {
    Grades *grades;
    const Problem *problem;
    const CampaignOptions *options;
    char *scratch;
} Grading;

/* What a worker has open. */
typedef struct {
    const Grading *grading;
    int index;
    Solution solution;
    Subject *subject;
    json_t *row;
    Error error;
} Work;

typedef bool Task(Work *work);

static bool note_failure(Work *work, Failure *failure, const Growth *growth) {
    const CampaignOptions *options = work->grading->options;
    OWNED_FINDING Finding finding = {0};
    OWNED_STRINGS Strings reasons = {0};
    FindingOptions making = {&work->solution,
                             options->out,
                             {MINIMIZING_SECONDS, USUAL_EFFORT / 2, options->seed, options->cap},
                             growth};
    if (!finding_make(work->subject, failure, &making, &finding, &work->error)) return false;
    char *why = words_difference(work->subject->problem->format, &failure->trial);
    if (finding.cause) text_append(&why, "; %s", finding.cause);
    words_add_reasons(&finding, &reasons);
    if (reasons.count) text_append(&why, "; %s", reasons.items[0]);
    json_object_update_new(work->row, json_pack("{ss so so ss}", "verdict",
                                                verdict_name(failure->trial.verdict), "finding",
                                                record_json(&finding), "why", json_owned(why),
                                                "size", input_size_text(&failure->input).text));
    return true;
}

static bool run_campaign(Work *work) {
    CampaignOptions options = *work->grading->options;
    OWNED char *state = text_format("%s/%d", work->grading->scratch, work->index);
    OWNED_CAMPAIGN Campaign campaign = {0};
    options.solution = &work->solution;
    options.out = state;
    options.jobs = MAX_OF(1, options.jobs / work->grading->grades->paths.count);
    if (!campaign_run(work->subject, &options, &campaign, &work->error)) return false;
    const Tally *tally = &campaign.tally;
    double slowest =
        MAX_OF(tally->slowest.value,
               campaign.failure_count ? campaign.failures->trial.outcome.cpu_seconds : 0);
    double peak = MAX_OF(tally->largest.value,
                         campaign.failure_count ? campaign.failures->trial.outcome.peak_mb : 0);
    json_object_update_new(
        work->row,
        json_pack("{ss sf sf so}", "verdict", "agree", "slowest_seconds", slowest, "peak_mb", peak,
                  "extremes_seconds",
                  campaign.failure_count ? json_null() : json_real(tally->extreme_seconds)));
    return !campaign.failure_count ||
           note_failure(work, campaign.failures, campaign.has_growth ? &campaign.growth : NULL);
}

static bool meet_other_maps(Work *work) {
    const Grades *grades = work->grading->grades;
    Subject *subject = work->subject;
    OWNED Failure *failure = memory_zeroed(1, sizeof *failure);
    bool is_sound = true;
    for (int i = 0; i < grades->maps.count && is_sound && !interrupted(); i++) {
        const char *own = row_text(json_object_get(work->row, "finding"), "path");
        bool *fails = &grades->fails[(size_t)work->index * (size_t)grades->maps.count + (size_t)i];
        *fails = own && text_equal(own, grades->maps.items[i]);
        if (*fails || !problem_read_input(subject->problem, grades->maps.items[i], &failure->input,
                                          &work->error))
            continue;
        if (own) subject_limit_runs(subject, COMPARING_SECONDS);
        trial_run(subject, &failure->input, RUN_FAST, &failure->trial);
        *fails = trial_failed(&failure->trial) &&
                 !(own && failure->trial.verdict == VERDICT_TIMEOUT) &&
                 trial_confirm(subject, &failure->input, &failure->trial);
        if (*fails && !own) is_sound = note_failure(work, failure, NULL);
    }
    input_free(&failure->input);
    return is_sound && subject_is_sound(subject, &work->error);
}

static char *row_path(const Grading *grading, int index) {
    return text_format("%s/%d.json", grading->scratch, index);
}

static _Noreturn void work_on(const Grading *grading, int index, Task *task) {
    Work work = {grading, index, *grading->options->solution, NULL,
                 json_array_get(grading->grades->rows, (size_t)index)};
    Solution *solution = &work.solution;
    solution->name = grading->grades->paths.items[index];
    /* A class writes in many languages, and each flag applies where it can. */
    const Language *language = language_of_source(solution);
    solution->pypy &= language && language->runtime == &PYTHON_RUNTIME;
    solution->sanitize &= solution_can_sanitize(solution);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (!freopen("/dev/null", "w", stderr)) _exit(1);
    work.subject = solution_open(grading->problem, solution, &work.error);
    if (!work.subject || !task(&work))
        json_object_update_new(
            work.row, json_pack("{ss so}", "verdict", "error", "why", json_text(work.error.text)));
    subject_close(work.subject);
    OWNED char *path = row_path(grading, index);
    _exit(interrupted() || json_dump_file(work.row, path, 0) != 0);
}

static void take_row(const Grading *grading, int index, int status) {
    OWNED char *path = row_path(grading, index);
    json_t *rows = grading->grades->rows, *row = status ? NULL : json_load_file(path, 0, NULL);
    if (row)
        json_array_set_new(rows, (size_t)index, row);
    else if (!interrupted())
        json_object_update_new(
            json_array_get(rows, (size_t)index),
            json_pack("{ss ss}", "verdict", "error", "why", "the process that judged it has died"));
}

/* The slowest languages start first, so that no core waits for one of them at the end. */
static int *starting_order(const Strings *paths) {
    int *order = memory_zeroed((size_t)paths->count, sizeof *order), placed = 0;
    for (int is_quick = 0; is_quick < 2; is_quick++)
        for (int i = 0; i < paths->count; i++) {
            const Language *language = language_of_source(&(Solution){paths->items[i]});
            if (is_quick == (language && language->time_factor <= 1)) order[placed++] = i;
        }
    return order;
}

static bool has_error(const Grades *grades, int index) {
    return text_equal(row_text(json_array_get(grades->rows, (size_t)index), "verdict"), "error");
}

/* Returns the worker, or 0 if there is none. */
static pid_t start_worker(const Grading *grading, int index, Task *task) {
    if (has_error(grading->grades, index)) return 0;
    fflush(NULL);
    pid_t worker = fork();
    if (!worker) work_on(grading, index, task);
    if (worker < 0) take_row(grading, index, 1);
    return MAX_OF(worker, 0);
}

static void run_all(const Grading *grading, Task *task, const char *doing) {
    const Grades *grades = grading->grades;
    int count = grades->paths.count, jobs = grading->options->jobs;
    OWNED pid_t *workers = memory_zeroed((size_t)count, sizeof *workers);
    OWNED int *order = starting_order(&grades->paths);
    if (grading->problem->referee) subject_rest(grading->problem->referee->program);
    for (int next = 0, running = 0, done = 0; running || (next < count && !interrupted());) {
        if (running < jobs && next < count && !interrupted()) {
            int index = order[next++];
            workers[index] = start_worker(grading, index, task);
            running += workers[index] > 0;
            continue;
        }
        int status = 0;
        for (int i = 0; i < count && interrupted(); i++)
            if (workers[i] > 0) kill(workers[i], SIGKILL);
        pid_t ended = wait(&status);
        for (int i = 0; i < count && ended > 0; i++) {
            if (workers[i] != ended) continue;
            take_row(grading, i, status);
            workers[i] = 0;
            running--;
            if (doing)
                notice("%s %d of %d: %s, %s", doing, ++done, count, grades->paths.items[i],
                       row_text(json_array_get(grades->rows, (size_t)i), "verdict"));
        }
    }
}

static void collect_maps(Grades *grades) {
    for (int i = 0; i < grades->paths.count; i++) {
        const char *path =
            row_text(json_object_get(json_array_get(grades->rows, (size_t)i), "finding"), "path");
        for (int map = 0; path && map < grades->maps.count; map++)
            if (text_equal(grades->maps.items[map], path)) path = NULL;
        if (path) strings_add(&grades->maps, "%s", path);
    }
}

static size_t table_size(const Grades *grades) {
    return (size_t)grades->paths.count * (size_t)grades->maps.count + 1;
}

bool grades_run(Grades *grades, const Problem *problem, const CampaignOptions *options,
                Error *error) {
    OWNED char *scratch = folder_make_scratch("grade", error);
    if (!scratch) return false;
    Grading grading = {grades, problem, options, scratch};
    grades->rows = json_array();
    for (int i = 0; i < grades->paths.count; i++)
        json_array_append_new(grades->rows,
                              json_pack("{so ss sn sn sn sn sn sn sn}", "path",
                                        json_text(grades->paths.items[i]), "verdict",
                                        verdict_name(VERDICT_NONE), "slowest_seconds", "peak_mb",
                                        "extremes_seconds", "size", "why", "group", "finding"));
    run_all(&grading, run_campaign, "judged");
    collect_maps(grades);
    grades->fails = memory_shared(table_size(grades));
    if (grades->maps.count && !interrupted()) {
        notice("running each on the %s that broke another",
               text_count((uint64_t)grades->maps.count, "map").text);
        run_all(&grading, meet_other_maps, NULL);
    }
    folder_remove(scratch);
    return true;
}

void grades_free(Grades *grades) {
    if (grades->fails) memory_unshare(grades->fails, table_size(grades));
    strings_free(&grades->paths);
    strings_free(&grades->maps);
    json_decref(grades->rows);
}
