#include "bench/campaigns.h"

#include "fuzz/corpus/inherit.h"
#include "fuzz/corpus/score.h"
#include "fuzz/support/files.h"

#include <string.h>

Subject *the_solution(const Problem *problem, Solution solution) {
    Error error;
    Subject *subject = solution_open(problem, &solution, &error);
    require(subject, &error);
    return subject;
}

Campaign *campaign_afresh(Subject *subject, CampaignOptions options) {
    static Campaign campaign;
    Error error;
    OWNED char *out = folder_make_scratch("bench", &error);
    require(out, &error);
    options.out = out;
    options.shard = (Shard){0, 1};
    options.has_seed = true;
    campaign_free(&campaign);
    memset(&campaign, 0, sizeof campaign);
    require(campaign_run(subject, &options, &campaign, &error), &error);
    folder_remove(out);
    return &campaign;
}

Corpus the_corpus(const Problem *problem) {
    Corpus corpus = {0};
    Error error;
    require(corpus_load_chosen(problem, GRIDFUZZ_SOURCE "/corpus", &corpus, &error), &error);
    score_sort(problem, &corpus);
    return corpus;
}

const Problem *problem_of_program(const char *path) {
    const char *name = path_name(path);
    OWNED char *prefix = text_format("%.*s", (int)strcspn(name, "-."), name);
    return the_problem(prefix);
}
