#include "fuzz/finding/sibling.h"

#include "fuzz/corpus/corpus.h"
#include "fuzz/descriptor/naming.h"
#include "fuzz/descriptor/problems.h"
#include "fuzz/generate/generate.h"
#include "fuzz/run/judge.h"
#include "fuzz/support/layout.h"
#include "fuzz/support/policy.h"

/* A problem may ship few samples or none, and fewer inputs than this could be passed by luck. */
enum { GENERATED_INPUTS = 20 };

static bool passes(Judge *judge, const Input *input, double deadline) {
    Trial trial;
    return judge_run(judge, input, (Budget){RUN_FAST, OTHER_SAMPLE_SECONDS, deadline}, &trial) ==
           VERDICT_AGREE;
}

static bool passes_generated(Judge *judge, double deadline) {
    OWNED_INPUT Input input = {0};
    for (int i = 0; i < GENERATED_INPUTS; i++) {
        Rng rng = rng_for(0, (uint64_t)i);
        generate_input(&(Generator){judge_format(judge)}, SIZE_SMALL, 1, &rng, &input);
        if (!passes(judge, &input, deadline)) return false;
    }
    return true;
}

/* A program's own problem is settled by its samples, if it has any. */
static bool seems_to_solve(Subject *subject, const Problem *problem, double deadline) {
    OWNED_STRINGS Strings roots = {0};
    OWNED char *shipped = layout_data("corpus");
    OWNED_CORPUS Corpus corpus = {0};
    corpus_roots(shipped, &roots);
    if (!corpus_load_own(problem, &roots, &corpus, &(Error){0})) return false;
    corpus_sort_by_size(&corpus);

    OWNED_ORACLE Oracle oracle = oracle_open(problem, NULL);
    Judge judge = {subject, &oracle};
    bool has_samples = false;
    for (int i = corpus.count - 1; i >= 0; i--) {
        if (!text_starts_with(corpus.cases[i].name, "sample")) continue;
        if (!passes(&judge, corpus.cases[i].input, deadline)) return false;
        has_samples = true;
    }
    if (problem == subject->problem) return has_samples || passes_generated(&judge, deadline);
    return has_samples && passes_generated(&judge, deadline);
}

char *sibling_solved_by(Subject *subject, double deadline) {
    const Problem *own = subject->problem;
    if (!subject->launch || !problem_has_rules(own) || format_is_call(own->format)) return NULL;
    if (seems_to_solve(subject, own, deadline)) return NULL;

    OWNED char *shipped = layout_data("corpus");
    OWNED_PROBLEMS Problems problems = {0};
    problems_list(shipped, &problems, &(Error){0});
    for (int i = 0; i < problems.count; i++) {
        const Problem *other = problems.items[i];
        bool is_own = text_equal(other->format->name, own->format->name);
        if (is_own || format_is_call(other->format)) continue;
        if (seems_to_solve(subject, other, deadline)) return naming_label(other);
    }
    return NULL;
}
