/* Judges many submissions to one problem. Each runs in a process of its own, so that memory does
 * not grow with their number. Only the parent writes findings. */
#pragma once

#include "fuzz/campaign/types.h"
#include "fuzz/grade/result.h"
#include "fuzz/roster/roster.h"

typedef struct {
    Roster *roster;   /* as it was read; grading finds its submissions */
    bool wants_edits; /* that mend the failing ones */

    Grade *items;  /* one for each submission */
    Strings stems; /* for each: plus ".json" its kept result, plus ".html" its failure's replay */
    Corpus maps;   /* the saved inputs that broke some submission, no two alike */
    int compared;  /* how many of those every submission has met: all, unless interrupted */
} Grades;

static inline int grades_count(const Grades *grades) {
    return grades->roster->count;
}

/* Whether a submission fails on one of the compared maps; each failure is confirmed. */
static inline bool grades_fails(const Grades *grades, int submission, int map) {
    return json_is_true(
        json_object_get(grades->items[submission].fails_on, grades->maps.cases[map].name));
}

/* Each meets a campaign with all extremes, and then every map that broke another, until no new one
 * turns up. The options' solution gives the flags for all. Findings and results are saved in their
 * `out`, and a result that is there already is used again. It fails on any trouble that is no
 * submission's fault, such as a full disk or a broken reference. */
bool grades_run(Grades *grades, Oracle *oracle, const CampaignOptions *options, const char *scratch,
                Error *error);

void grades_free(Grades *grades);

#define OWNED_GRADES __attribute__((cleanup(grades_free)))
