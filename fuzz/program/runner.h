/* A built program as a subject. */
#pragma once

#include "fuzz/run/subject.h"

Subject *runner_open(const Problem *problem, const Launch *launch);

/* The COVERAGE_BYTES counters of the latest run; all 0 unless the program is instrumented. */
const unsigned char *runner_coverage(const Subject *subject);

void words_add(Words *words, const char *pattern, ...) __attribute__((format(printf, 2, 3)));
