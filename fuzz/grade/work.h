/* What a worker does with one submission. */
#pragma once

#include "fuzz/campaign/types.h"
#include "fuzz/grade/result.h"
#include "fuzz/roster/roster.h"

typedef struct {
    const Submission *submission;
    Oracle *oracle;
    CampaignOptions options; /* its solution gives the flags, and `out` is a scratch folder */
    bool wants_edit;
    const Corpus *maps; /* that broke other submissions; NULL for the campaign, which comes first */
    const char *page_path; /* gets the replay if it fails */
} WorkOrder;

/* The command's flags for the student's programs, which are built and run in the student's folder.
 * The caller frees `*cache`, which the result points to. */
Solution work_flags(const Student *student, const Solution *flags, char **cache);

/* Moves into the student's folder, and adds what it finds to the grade. */
void work_on(const WorkOrder *task, Grade *grade);
