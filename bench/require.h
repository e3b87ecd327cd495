/* A benchmark that cannot go on says why, and exits with EXIT_TROUBLE. */
#pragma once

#include "fuzz/descriptor/problems.h"
#include "fuzz/run/builtin.h"

#include <err.h>

static inline void require(bool success, const Error *error) {
    if (!success) errx(EXIT_TROUBLE, "%s", error->text);
}

static inline const Problem *the_problem(const char *name) {
    Error error;
    const Problem *problem = problems_find(name, GRIDFUZZ_SOURCE "/corpus", &error);
    require(problem, &error);
    return problem;
}

/* Those that `name` selects; without one, those that have a solver of their own. */
static inline Problems the_problems(const char *name) {
    Problems all = {0};
    Problems chosen = {0};
    Error error;
    require(problems_list(GRIDFUZZ_SOURCE "/corpus", &all, &error), &error);
    for (int i = 0; i < all.count; i++) {
        const char *own = all.items[i]->format->name;
        bool is_chosen = name ? text_equal(own, the_problem(name)->format->name)
                              : problem_native_format(own) != NULL;
        if (!is_chosen) continue;
        problems_add(&chosen, all.items[i]);
        all.items[i] = NULL;
    }
    problems_free(&all);
    return chosen;
}
