/* Notices a program that was written for another problem of the family. */
#pragma once

#include "fuzz/run/subject.h"

/* If the program fails the samples of its own problem, and passes those of another shipped one and
 * small maps of it too, that one's title, for the caller to free; else NULL. */
char *sibling_solved_by(Subject *subject, double deadline);
