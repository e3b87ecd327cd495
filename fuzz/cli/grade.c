#include "fuzz/cli/commands.h"
#include "fuzz/cli/csv.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/junit.h"
#include "fuzz/cli/output.h"
#include "fuzz/corpus/score.h"
#include "fuzz/grade/separate.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"

#include <string.h>

/* Of generated maps for each submission, beside the corpus and the extremes. */
#define CAMPAIGN_SECONDS 1.0

static double row_number(const json_t *row, const char *key) {
    return json_number_value(json_object_get(row, key));
}

static bool row_agrees(const json_t *row) {
    return text_equal(row_text(row, "verdict"), "agree");
}

static void print_row(const json_t *row) {
    const char *size = row_text(row, "size");
    OWNED char *why = text_join_lines(text_copy(row_text(row, "why") ? row_text(row, "why") : ""));
    OWNED char *path = text_join_lines(text_copy(row_text(row, "path")));
    OWNED char *verdict = text_format("%-16s", row_text(row, "verdict"));
    output_headline(stdout, verdict, row_agrees(row));
    printf(json_is_null(json_object_get(row, "peak_mb")) ? "                  "
                                                         : "%7.2f s %5.0f MB",
           row_number(row, "slowest_seconds"), row_number(row, "peak_mb"));
    printf(row_number(row, "group") > 0 ? "  %5.0f" : "       ", row_number(row, "group"));
    output(stdout, "  %-9s  %s%s%.200s\n", size ? size : "", path, *why ? ": " : "", why);
}

/* The extremes are the same maps for all. */
static void print_speeds(const json_t *rows) {
    const json_t *first = json_array_get(rows, 0), *second = json_array_get(rows, 1);
    if (json_array_size(rows) != 2 || !row_agrees(first) || !row_agrees(second)) return;
    double times[] = {row_number(first, "extremes_seconds"),
                      row_number(second, "extremes_seconds")};
    output(stdout, "on the same extremes, %s takes %.3f s and %s %.3f s: %.2fx as long\n",
           row_text(first, "path"), times[0], row_text(second, "path"), times[1],
           times[1] / times[0]);
}

static void print_table(const json_t *rows, int groups, const Strings *separating) {
    int agreeing = 0;
    puts("verdict           slowest   memory  group  fails on   submission");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        print_row(json_array_get(rows, i));
        agreeing += row_agrees(json_array_get(rows, i));
    }
    printf("\n%d of %zu agree\n", agreeing, json_array_size(rows));
    print_speeds(rows);
    if (!separating->count) return;
    printf("those that fail fall into %s; together these tests fail them all:\n",
           text_count((uint64_t)groups, "group").text);
    for (int i = 0; i < separating->count; i++) output(stdout, "  %s\n", separating->items[i]);
}

static void write_files(const Options *options, const Problem *problem, const json_t *rows) {
    static const char *const columns[] = {
        "path", "verdict", "slowest_seconds", "peak_mb", "extremes_seconds", "group", "size",
        "why",  NULL};
    Junit junit = {0};
    Error error;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i), *finding = json_object_get(row, "finding");
        TestResult result = row_agrees(row)           ? TEST_PASSED
                            : json_is_object(finding) ? TEST_FAILED
                            : row_text(row, "why")    ? TEST_IN_ERROR
                                                      : TEST_SKIPPED;
        junit_add(&junit,
                  &(TestCase){problem->format->name, row_text(row, "path"),
                              row_number(row, "slowest_seconds"), result, row_text(row, "verdict"),
                              row_text(row, "why"), row_text(finding, "input")});
    }
    REQUIRE(junit_finish(&junit, "gridfuzz grade", options->junit, &error) &&
                (!options->csv || csv_write(options->csv, columns, rows, &error)),
            error);
}

int command_grade(const Options *options) {
    SELECT_PROBLEM(options);
    select_require_judge(problem);
    Grades grades = {0};
    Error error;
    for (const char *const *path = options->arguments + 1; *path; path++)
        REQUIRE(grades_add(&grades, *path, &error), error);
    if (!grades.paths.count) fail("there is no source to grade in %s", options->arguments[1]);
    OWNED_CORPUS Corpus corpus = {0};
    select_corpus(options, problem, &corpus);
    score_sort(problem, &corpus);
    CampaignOptions settings = options->campaign;
    select_require_size(problem, settings.cap);
    if (!settings.has_time) settings.seconds = CAMPAIGN_SECONDS;
    if (!settings.has_seed) settings.seed = 1;
    settings.has_time = false; /* no extreme is left out */
    settings.corpus = &corpus;
    settings.solution = &options->solution;
    OWNED char *folder = text_format("%s/%s/separating", settings.out, problem->format->name);
    OWNED_STRINGS Strings separating = {0};
    REQUIRE(grades_run(&grades, problem, &settings, &error) &&
                (interrupted() || separate_tests(&grades, folder, &separating, &error)),
            error);
    int groups = separate_groups(&grades), status = EXIT_AGREE;
    write_files(options, problem, grades.rows);
    json_t *paths = json_array();
    for (int i = 0; i < separating.count; i++)
        json_array_append_new(paths, json_text(separating.items[i]));
    json_t *result = json_pack("{ss sO so sb}", "problem", problem->format->name, "submissions",
                               grades.rows, "separating", paths, "interrupted", interrupted());
    options->json ? output_json(result) : json_decref(result);
    if (!options->json) print_table(grades.rows, groups, &separating);
    for (int i = 0; i < grades.paths.count; i++)
        if (!row_agrees(json_array_get(grades.rows, (size_t)i))) status = EXIT_DISAGREE;
    grades_free(&grades);
    return status;
}
