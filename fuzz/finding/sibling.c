#include "fuzz/finding/sibling.h"

#include "fuzz/corpus/corpus.h"
#include "fuzz/descriptor/problems.h"
#include "fuzz/run/trial.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

/* A program may loop on input that is not meant for it, and samples are tiny. */
#define SAMPLE_SECONDS 0.6

/* Fewer could be passed by luck. */
enum { LEAST_SAMPLES = 3 };

typedef enum { SAMPLES_PASS, SAMPLES_FAIL, SAMPLES_UNKNOWN } Samples;

static Samples try_samples(Subject *subject, const Problem *problem, int least) {
    OWNED_STRINGS Strings roots = {0};
    OWNED char *shipped = layout_data("corpus");
    OWNED_CORPUS Corpus corpus = {0};
    Error error;
    corpus_roots(shipped, &roots);
    if (!corpus_load_own(problem, &roots, &corpus, &error)) return SAMPLES_UNKNOWN;
    corpus_sort_by_size(&corpus);
    const Problem *own = subject->problem;
    subject->problem = subject->oracle.problem = problem;
    int passed = 0;
    Trial trial = {VERDICT_AGREE};
    for (int i = corpus.count - 1; i >= 0 && trial.verdict == VERDICT_AGREE; i--) {
        if (!text_starts_with(corpus.cases[i].name, "sample")) continue;
        trial_run(subject, corpus.cases[i].input, RUN_FAST, &trial);
        passed += trial.verdict == VERDICT_AGREE;
    }
    subject->problem = subject->oracle.problem = own;
    return trial_failed(&trial)                                ? SAMPLES_FAIL
           : trial.verdict == VERDICT_AGREE && passed >= least ? SAMPLES_PASS
                                                               : SAMPLES_UNKNOWN;
}

char *sibling_solved_by(Subject *subject) {
    if (!subject->launch || !problem_has_rules(subject->problem)) return NULL;
    OWNED char *shipped = layout_data("corpus");
    OWNED_PROBLEMS Problems problems = {0};
    char *title = NULL;
    subject_limit_runs(subject, SAMPLE_SECONDS);
    if (try_samples(subject, subject->problem, 1) != SAMPLES_PASS)
        problems_list(shipped, &problems, &(Error){0});
    for (int i = 0; i < problems.count && !title; i++)
        if (!text_equal(problems.items[i]->format->name, subject->problem->format->name) &&
            try_samples(subject, problems.items[i], LEAST_SAMPLES) == SAMPLES_PASS)
            title = problems_title(problems.items[i]);
    subject->patience = 1;
    return title;
}
