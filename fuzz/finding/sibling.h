/* Notices a program that was written for another problem of the family. */
#pragma once

#include "fuzz/run/subject.h"

/* If the program fails a sample of its own problem and passes all those of another shipped one,
 * that one's title, for the caller to free; else NULL. */
char *sibling_solved_by(Subject *subject, double deadline);
