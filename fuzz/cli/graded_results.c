#include "fuzz/cli/graded.h"

#include "fuzz/cli/csv.h"
#include "fuzz/cli/junit.h"
#include "fuzz/support/files.h"

static json_t *real_or_null(bool is_known, double value) {
    return is_known ? json_real(value) : json_null();
}

static json_t *count_or_null(long count) {
    return count ? json_integer(count) : json_null();
}

static json_t *text_or_null(const char *text) {
    return json_text(*text ? text : NULL);
}

static json_t *row_json(const Graded *graded, int index) {
    const Submission *submission = &graded->grades->roster->items[index];
    const Grade *grade = &graded->grades->items[index];
    bool is_measured = grade->verdict != VERDICT_NONE;
    json_t *row = json_pack(
        "{so so so ss so so sO? sO? so sb}", "student", json_text(submission->student->name),
        "path", json_text(submission_path(submission)), "files", json_texts(&submission->files),
        "verdict", grade_verdict_name(grade), "why", json_text(grade->why), "size",
        text_or_null(grade->size.text), "finding", grade->finding, "input_path",
        json_object_get(grade->finding, "path"), "page",
        json_text(pages_of(graded->pages, graded->grades->roster, submission->student)), "reused",
        grade->is_reused);

    json_object_update_new(
        row,
        json_pack("{so so so so so so sb sb so so so}", "slowest_seconds",
                  real_or_null(is_measured, grade->slowest_seconds), "time_limit",
                  real_or_null(is_measured, grade->time_limit), "peak_mb",
                  real_or_null(is_measured, grade->peak_mb), "extremes_seconds",
                  real_or_null(grade_agrees(grade), grade->extremes_seconds), "maps",
                  count_or_null(grade->maps), "group", count_or_null(grade->group), "slow",
                  grade->is_slow, "partial", grade->is_partial, "notes", json_texts(&grade->notes),
                  "reference_cells", count_or_null(oracle_reached_cells(graded->oracle)),
                  "reference_input", text_or_null(graded->oracle->reach->input)));
    return row;
}

static json_t *skipped_json(const Graded *graded, int index) {
    const Roster *roster = graded->grades->roster;
    const Skipped *skipped = &roster->skipped[index];
    const char *page = skipped->is_all ? pages_of(graded->pages, roster, skipped->student) : NULL;
    return json_pack("{so so so so}", "student", json_text(skipped->student->name), "path",
                     json_text(skipped->file->shown), "reason", json_text(skipped->reason), "page",
                     json_text(page));
}

/* A skipped file is a row too, after those of the submissions. */
static bool write_csv(const char *path, json_t *rows, json_t *skipped, Error *error) {
    static const char *const columns[] = {"path",
                                          "verdict",
                                          "slowest_seconds",
                                          "peak_mb",
                                          "extremes_seconds",
                                          "group",
                                          "size",
                                          "why",
                                          "reference_cells",
                                          "reference_input",
                                          "student",
                                          "input_path",
                                          "page",
                                          "maps",
                                          "time_limit",
                                          "slow",
                                          "partial",
                                          "notes",
                                          NULL};
    json_t *all = json_copy(rows);
    for (size_t i = 0; i < json_array_size(skipped); i++) {
        json_t *row = json_copy(json_array_get(skipped, i));
        json_object_update_new(
            row, json_pack("{ss sO}", "verdict", "skipped", "why", json_object_get(row, "reason")));
        json_array_append_new(all, row);
    }
    bool is_written = csv_write(path, columns, all, error);
    json_decref(all);
    return is_written;
}

static bool write_junit(const char *path, const Graded *graded, Error *error) {
    const Roster *roster = graded->grades->roster;
    const char *problem = graded->oracle->rules.problem->format->name;
    Junit junit = {0};

    for (int i = 0; i < roster->count; i++) {
        const Grade *grade = &graded->grades->items[i];
        TestResult result = grade_agrees(grade) ? TEST_PASSED : TEST_SKIPPED;
        if (grade->finding) result = TEST_FAILED;
        if (grade->has_error) result = TEST_IN_ERROR;

        junit_add(&junit,
                  &(TestCase){problem, submission_path(&roster->items[i]), grade->slowest_seconds,
                              result, grade_verdict_name(grade), grade->why,
                              json_string_value(json_object_get(grade->finding, "input"))});
    }

    for (int i = 0; i < roster->skipped_count; i++) {
        const Skipped *skipped = &roster->skipped[i];
        if (!skipped->is_all) continue;
        junit_add(&junit, &(TestCase){problem, skipped->file->shown, .result = TEST_SKIPPED,
                                      .message = skipped->reason});
    }

    /* Sizes that the reference could not answer count as one skipped test. */
    OWNED char *reach = oracle_reach_text(graded->oracle);
    if (reach)
        junit_add(&junit, &(TestCase){problem, "not reached", .result = TEST_SKIPPED,
                                      .message = reach, .details = graded->oracle->reach->input});
    return junit_finish(&junit, "gridfuzz grade", path, error);
}

/* An interrupted grading replaces no file. */
static const char *unless_kept(const char *path) {
    bool is_kept = path && interrupted() && file_is_regular(path);
    return is_kept ? NULL : path;
}

json_t *graded_write_results(const Graded *graded, const Options *options, Error *error) {
    const Roster *roster = graded->grades->roster;
    const Problem *problem = graded->oracle->rules.problem;
    json_t *rows = json_array();
    json_t *skipped = json_array();
    for (int i = 0; i < roster->count; i++) json_array_append_new(rows, row_json(graded, i));
    for (int i = 0; i < roster->skipped_count; i++)
        json_array_append_new(skipped, skipped_json(graded, i));

    json_t *result = json_pack("{ss ss so so so so sb so}", "problem", problem->format->name,
                               "judge", problem->judge->key, "submissions", rows, "skipped",
                               skipped, "separating", json_texts(graded->separating), "index",
                               json_text(graded->pages->index), "interrupted", interrupted(),
                               "reference_trouble", json_owned(oracle_reach_text(graded->oracle)));
    json_object_set_new(result, "notes", json_texts(&roster->students.notes));

    const char *csv = unless_kept(options->csv);
    bool is_written = write_junit(unless_kept(options->junit), graded, error);
    if (is_written && csv) is_written = write_csv(csv, rows, skipped, error);
    if (is_written) return result;
    json_decref(result);
    return NULL;
}
