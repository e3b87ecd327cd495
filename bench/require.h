/* A benchmark that cannot go on says why, and exits with EXIT_TROUBLE. */
#pragma once

#include "fuzz/run/builtin.h"

#include <err.h>

static inline void require(bool success, const Error *error) {
    if (!success) errx(EXIT_TROUBLE, "%s", error->text);
}

static inline const Problem *the_problem(const char *name) {
    Error error;
    const Problem *problem = problem_named(name, &error);
    require(problem, &error);
    return problem;
}
