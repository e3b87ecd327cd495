/* What a result depends on besides the subject's code: the judge whose rules a program ran under,
 * or the build of gridfuzz that holds the solver. */
#pragma once

#include "fuzz/run/subject.h"
#include "fuzz/support/json.h"

/* Such as "CSES" or "UVa (limits assumed)". */
ShortText setting_judge_name(const Problem *problem);

/* One line of a report. A known mistake has none. */
void setting_print(FILE *out, const Subject *subject);

/* Adds "judge" and "solver" to a result. */
void setting_add_json(json_t *result, const Subject *subject);
