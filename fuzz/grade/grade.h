/* Judges many submissions to one problem. Each runs in a process of its own, so that memory does
 * not grow with their number, and comes back as JSON. */
#pragma once

#include "fuzz/campaign/types.h"

#include <jansson.h>

typedef struct {
    Strings paths;
    json_t *rows; /* one for each path, as docs/commands.md describes */
    Strings maps; /* the saved inputs that broke some submission, no two alike */
    bool *fails;  /* [submission * maps.count + map], each confirmed; in shared memory */
} Grades;

/* Adds a file, or the sources in a folder at any depth. */
bool grades_add(Grades *grades, const char *path, Error *error);

/* Each meets a campaign with all extremes, and then every map that broke another. The options'
 * solution gives the flags for all, and findings are saved in their `out`. */
bool grades_run(Grades *grades, const Problem *problem, const CampaignOptions *options,
                Error *error);

void grades_free(Grades *grades);

static inline const char *row_text(const json_t *row, const char *key) {
    return json_string_value(json_object_get(row, key));
}
