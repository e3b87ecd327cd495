/* Where a program reads memory that it never set, if that decides its answer. */
#pragma once

#include "fuzz/finding/types.h"

/* Each returns a sentence for the caller to free, or NULL, and sets the finding's line. */

/* For a program that is right by luck. */
char *luck_reason_find(Judge *judge, Finding *finding);

/* For a wrong answer: the read that makes the answer right once it finds zeros. This takes a build.
 */
char *luck_reason_of_wrong_answer(Judge *judge, Finding *finding);
