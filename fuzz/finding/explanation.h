/* An input with its replay and, if a program has failed on it, the reasons: as JSON and as a page.
 */
#pragma once

#include "fuzz/explain/replay.h"
#include "fuzz/finding/types.h"
#include "fuzz/support/json.h"

typedef struct {
    /* What the caller gives. */
    const Failure *failure; /* its trial counts only if there is a subject */
    const Subject *subject; /* may be NULL */
    const Finding *finding; /* all zeros unless the subject fails */
    const char *printed;    /* the subject's whole output, with any route or table; may be NULL */
    int index;              /* of the map to replay */

    /* What explanation_make adds. */
    char *expected;
    Flaw flaw;
    Replay replay;
} Explanation;

/* `explanation` is to be freed whatever the result. */
bool explanation_make(Oracle *oracle, Explanation *explanation, Error *error);
void explanation_free(Explanation *explanation);

#define OWNED_EXPLANATION __attribute__((cleanup(explanation_free)))

/* What `explain --json` prints. */
json_t *explanation_facts(const Explanation *explanation);

/* A self-contained web page with `facts` and `reasons`, for the caller to free; or NULL. */
char *explanation_page(const Problem *problem, const Explanation *explanation, json_t *facts,
                       const Strings *reasons, Error *error);
