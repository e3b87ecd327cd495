#include "bench/campaigns.h"

#include "fuzz/corpus/inherit.h"
#include "fuzz/corpus/score.h"
#include "fuzz/support/files.h"
#include "fuzz/support/scratch.h"
#include "grid/memory.h"

#include <string.h>

Judge the_solution(const Problem *problem, Solution solution) {
    Error error;
    Subject *subject = solution_open(problem, &solution, &error);
    require(subject, &error);
    Oracle *oracle = memory_zeroed(1, sizeof *oracle);
    *oracle = oracle_open(problem, NULL);
    return (Judge){subject, oracle};
}

Judge the_mistake(const Problem *problem, const char *name) {
    OWNED char *full_name = text_format("mistake:%s", name);
    return the_solution(problem, (Solution){full_name});
}

void close_judge(Judge *judge) {
    subject_close(judge->subject);
    oracle_close(judge->oracle);
    free(judge->oracle);
}

Campaign *campaign_afresh(Judge *judge, CampaignOptions options) {
    static Campaign campaign;
    Error error;
    OWNED_SCRATCH Scratch out = {0};
    require(scratch_open("bench", &out, &error), &error);
    options.out = out.path;
    options.shard = (Shard){0, 1};
    options.has_seed = true;

    campaign_free(&campaign);
    memset(&campaign, 0, sizeof campaign);
    require(campaign_run(judge, &options, &campaign, &error), &error);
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
