/* A built program as a subject. */
#pragma once

#include "fuzz/hosts/trace.h"
#include "fuzz/run/subject.h"

Subject *runner_open(const Problem *problem, const Launch *launch, Error *error);

/* For a program that is only run for its trace, its counts or its sanitizers: every fast run is
 * then served, whatever its size, and none is audited. */
void runner_serve_only(Subject *subject);

/* The trace of the latest served run; empty unless the program is instrumented. NULL before any
 * run. */
const Trace *runner_trace(const Subject *subject);
