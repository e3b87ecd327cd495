#include "fuzz/grade/grade.h"

#include "fuzz/finding/record.h"
#include "fuzz/grade/fingerprint.h"
#include "fuzz/grade/surveys.h"
#include "fuzz/grade/workers.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <inttypes.h>
#include <sys/wait.h>

typedef struct {
    Grades *grades;
    Oracle *oracle;
    const CampaignOptions *options;
    const char *scratch; /* has a folder for each submission's state, and files for its result */
    const Corpus *maps;  /* that the workers are to meet; NULL while they run their campaigns */

    /* Of the round in hand. */
    int *order; /* the indexes of the submissions that have work left */
    int count, done;
} Grading;

static char *scratch_path(const Grading *grading, int index, const char *extension) {
    return text_format("%s/%d%s", grading->scratch, index, extension);
}

static int run_worker(void *context, int number) {
    const Grading *grading = context;
    int index = grading->order[number];
    const Grades *grades = grading->grades;
    OWNED char *state = scratch_path(grading, index, "");
    OWNED char *page = scratch_path(grading, index, ".html");
    OWNED char *result = scratch_path(grading, index, ".json");
    WorkOrder task = {&grades->roster->items[index], grading->oracle, *grading->options,
                      grades->wants_edits,           grading->maps,   page};
    task.options.out = state;
    task.options.jobs = MAX_OF(1, task.options.jobs / grading->count);

    work_on(&task, &grades->items[index]);
    if (interrupted()) return EXIT_INTERRUPTED;
    return grade_save(&grades->items[index], result, NULL) ? 0 : EXIT_TROUBLE;
}

/* Saves a submission's finding, and adds its input to the maps. */
static bool keep_finding(const Grading *grading, int index, Error *error) {
    Grades *grades = grading->grades;
    Grade *grade = &grades->items[index];
    if (!grade->finding) return true;

    const Problem *problem = grading->oracle->rules.problem;
    const Submission *submission = &grades->roster->items[index];
    Solution flags = *grading->options->solution;
    flags.folder = ".";
    OWNED char *own = NULL;
    Solution solution = survey_solution(problem, &flags, submission->entry->own, &own);
    solution.name = submission_path(submission);

    OWNED char *path =
        record_save(grade->finding, problem, &solution, grading->options->out, "", error);
    if (!path) return false;
    json_object_set_new(grade->finding, "path", json_text(path));

    /* Another submission may have failed on the same map. */
    int map = 0;
    while (map < grades->maps.count && !text_starts_with(path, grades->maps.cases[map].stem)) map++;
    if (map == grades->maps.count && !corpus_load_file(problem, path, &grades->maps, error))
        return false;
    json_object_set_new(grade->fails_on, grades->maps.cases[map].name, json_true());
    return true;
}

/* Whether the result is kept for the next grading. An error is not, since it may be gone once a
 * tool is installed, nor is one that depends on how large an input the reference could answer. */
static bool is_worth_keeping(const Grading *grading, const Grade *grade) {
    const Subject *reference = grading->oracle->reference;
    return !grade->has_error && !oracle_reached_cells(grading->oracle) &&
           (!reference || reference->identity);
}

static bool keep_result(const Grading *grading, int index, Error *error) {
    const char *stem = grading->grades->stems.items[index];
    const Grade *grade = &grading->grades->items[index];
    OWNED char *left = scratch_path(grading, index, ".html");
    OWNED char *page = file_read(left, NULL, NULL);
    OWNED char *page_path = text_format("%s.html", stem);
    OWNED char *result_path = text_format("%s.json", stem);

    if (page && !file_write_in_place(page_path, page, error)) return false;
    if (!is_worth_keeping(grading, grade)) return true;
    return grade_save(grade, result_path, error);
}

/* Returns false if the worker met trouble that is not its submission's fault. */
static bool take_result(const Grading *grading, int index, int status, Error *error) {
    Grade *grade = &grading->grades->items[index];
    OWNED char *path = scratch_path(grading, index, ".json");
    bool had_finding = grade->finding;

    if (status || !grade_load(path, grade)) {
        if (interrupted()) return true;
        if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_TROUBLE)
            return error_set(error, "cannot write a result, since %s is full", path_temporary());
        grade_set_error(grade, &(Error){"the process that judged it has died", FAULT_OF_SOURCE});
    }

    if (grade->has_error && grade->fault == FAULT_OF_RIG) return error_set(error, "%s", grade->why);
    if (!had_finding && !keep_finding(grading, index, error)) return false;
    return keep_result(grading, index, error);
}

static bool has_work_left(const Grading *grading, const Grade *grade) {
    if (grade->has_error) return false;
    for (int i = 0; grading->maps && i < grading->maps->count; i++)
        if (!json_object_get(grade->fails_on, grading->maps->cases[i].name)) return true;
    return grade->verdict == VERDICT_NONE;
}

/* The slowest languages start first, so that no core waits for one of them at the end. */
static int *starting_order(const Grading *grading, int *count) {
    const Grades *grades = grading->grades;
    int *order = memory_zeroed((size_t)grades_count(grades) + 1, sizeof *order);
    for (int is_quick = 0; is_quick < 2; is_quick++)
        for (int i = 0; i < grades_count(grades); i++) {
            const Language *language = language_of_file(grades->roster->items[i].entry->own);
            bool gets_no_extra = language && language_extra(language, USUAL_JUDGE).time_factor <= 1;
            if (is_quick == gets_no_extra && has_work_left(grading, &grades->items[i]))
                order[(*count)++] = i;
        }
    return order;
}

static bool take_worker(void *context, int number, int status, Error *error) {
    Grading *grading = context;
    const Grades *grades = grading->grades;
    int index = grading->order[number];
    if (!take_result(grading, index, status, error)) return false;

    if (grading->maps || interrupted()) return true;

    grading->done++;
    notice("judged %d of %d: %s, %s", grading->done, grading->count,
           grades->roster->items[index].label, grade_verdict_words(&grades->items[index]).text);
    return true;
}

static bool run_round(Grading *grading, Error *error) {
    grading->count = 0;
    grading->done = 0;
    OWNED int *order = starting_order(grading, &grading->count);
    grading->order = order;
    if (grading->count && grading->maps)
        notice("running each on the %s that broke another",
               text_count((uint64_t)grading->maps->count, "map").text);

    Workers workers = {grading, grading->count, grading->options->jobs, run_worker, take_worker};
    return workers_run(&workers, error);
}

/* A submission that fails only on another's map adds a map of its own, which all must meet in turn.
 * Otherwise the next grading would begin with it, and could come to another table. */
static bool exchange_maps(Grading *grading, Error *error) {
    Grades *grades = grading->grades;
    while (grades->compared < grades->maps.count && !interrupted()) {
        /* A round may add maps and so move their list. It works on a copy. */
        int count = grades->maps.count;
        OWNED Case *cases = memory_zeroed((size_t)count, sizeof(Case));
        for (int i = 0; i < count; i++) cases[i] = grades->maps.cases[i];

        grading->maps = &(Corpus){cases, count};
        bool is_well = run_round(grading, error);
        grading->maps = NULL;
        if (!is_well) return false;
        grades->compared = count;
    }
    return true;
}

/* Loads the result of an earlier grading. A failure is only taken together with its replay. */
static void load_earlier(const char *stem, Grade *grade) {
    OWNED char *result = text_format("%s.json", stem);
    OWNED char *page = text_format("%s.html", stem);
    grade->is_reused = grade_load(result, grade) && (!grade->finding || file_exists(page));
    if (grade->is_reused) return;
    grade_free(grade);
    *grade = (Grade){VERDICT_NONE, .fails_on = json_object()};
}

static bool begin(const Grading *grading, Error *error) {
    Grades *grades = grading->grades;
    const Problem *problem = grading->oracle->rules.problem;
    OWNED char *folder =
        text_format("%s/%s/state/graded", grading->options->out, problem->format->name);
    uint64_t shared = fingerprint_grading(grading->oracle, grading->options, grades->wants_edits);
    if (!folder_make(folder, error)) return false;
    if (!surveys_run(problem, grading->options, folder, shared, grades->roster, error))
        return false;
    grades->items = memory_zeroed((size_t)grades_count(grades) + 1, sizeof(Grade));

    for (int i = 0; i < grades_count(grades); i++) {
        const Submission *submission = &grades->roster->items[i];
        uint64_t student =
            fingerprint_student(shared, problem, submission->student, grading->options->solution);
        strings_add(&grades->stems, "%s/%016" PRIx64, folder,
                    fingerprint_submission(student, submission));
        load_earlier(grades->stems.items[i], &grades->items[i]);
        if (!keep_finding(grading, i, error)) return false;
    }
    return true;
}

/* Notes up to which size the reference answered, which is known only at the end. */
static void note_reach(const Grading *grading) {
    long cells = oracle_reached_cells(grading->oracle);
    for (int i = 0; cells && i < grades_count(grading->grades); i++) {
        Grade *grade = &grading->grades->items[i];
        if (!grade_agrees(grade)) continue;
        grade->is_partial = true;
        grade->why = text_format("compared only up to %s, as far as the reference reached",
                                 text_count((uint64_t)cells, "cell").text);
    }
}

bool grades_run(Grades *grades, Oracle *oracle, const CampaignOptions *options, const char *scratch,
                Error *error) {
    Grading grading = {grades, oracle, options, scratch};
    if (!begin(&grading, error) || !run_round(&grading, error)) return false;
    if (!exchange_maps(&grading, error)) return false;
    note_reach(&grading);
    return true;
}

void grades_free(Grades *grades) {
    for (int i = 0; grades->items && i < grades_count(grades); i++) grade_free(&grades->items[i]);
    free(grades->items);
    strings_free(&grades->stems);
    corpus_free(&grades->maps);
}
