/* The commands about the catalogue: mistakes and corpus score. */
#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/corpus/score.h"

#include "fuzz/finding/record.h"
#include "fuzz/support/layout.h"
#include "grid/print.h"

static void list_mistakes(const Options *options, const Problem *problem, json_t *list) {
    Options shipped = *options;
    OWNED char *root = layout_data("corpus");
    OWNED_CORPUS Corpus corpus = {0};
    shipped.corpus = root;
    select_corpus(&shipped, problem, &corpus);
    Mistakes mistakes = mistakes_for(problem->format);
    const Case *witnesses[MAX_MISTAKES];
    score_witnesses(problem, &mistakes, &corpus, witnesses);
    if (!options->json) printf("%s: %d mistakes\n\n", problem->format->name, mistakes.count);
    for (int i = 0; i < mistakes.count; i++) {
        const Mistake *mistake = mistakes.items[i];
        const Case *witness = witnesses[i];
        json_t *entry = record_mistake(mistake);
        json_object_update_new(
            entry,
            json_pack("{ss so so}", "problem", problem->format->name, "witness",
                      json_owned(witness ? input_text(problem->format, witness->input) : NULL),
                      "witness_path",
                      json_owned(witness ? text_format("%s.in", witness->stem) : NULL)));
        json_array_append_new(list, entry);
        if (options->json) continue;
        printf("  mistake:%s\n      %s\n      fix: %s\n", mistake->name, mistake->wrong,
               mistake->fix);
        if (witness)
            output(stdout, "      witness: %s (%s)\n", witness->name,
                   input_size_text(witness->input).text);
    }
    if (!options->json) putchar('\n');
}

int command_mistakes(const Options *options) {
    OWNED_PROBLEMS Problems problems = select_problems(options, WITHOUT_NAME_RANKED);
    json_t *list = json_array();
    for (int i = 0; i < problems.count; i++) list_mistakes(options, problems.items[i], list);
    options->json ? output_json(json_pack("{so}", "mistakes", list)) : json_decref(list);
    return EXIT_AGREE;
}

int command_corpus_score(const Options *options) {
    SELECT_PROBLEM(options);
    if (!problem_has_rules(problem))
        fail("the rules of %s are not known, so it has no mistakes to score",
             problem->format->name);
    Error error;
    OWNED_CORPUS Corpus corpus = {0};
    if (options->arguments[1])
        REQUIRE(corpus_load_tests(problem, options->arguments[1], &corpus, &error), error);
    else
        select_corpus(options, problem, &corpus);
    if (!corpus.count) fail("there are no %s inputs to score", problem->format->name);
    Mistakes mistakes = mistakes_for(problem->format);
    const Case *witnesses[MAX_MISTAKES];
    score_witnesses(problem, &mistakes, &corpus, witnesses);
    json_t *caught = json_array(), *survivors = json_array();
    for (int i = 0; i < mistakes.count; i++)
        json_array_append_new(witnesses[i] ? caught : survivors,
                              json_string(mistakes.items[i]->name));
    if (!options->json) {
        printf("%s: %zu of %d mistakes caught by %s\n", problem->format->name,
               json_array_size(caught), mistakes.count,
               text_count((uint64_t)corpus.count, "input").text);
        for (int i = 0; i < mistakes.count; i++)
            if (!witnesses[i])
                printf("  survives  %-22s %s\n", mistakes.items[i]->name, mistakes.items[i]->wrong);
        for (int i = 0; i < mistakes.count; i++)
            if (witnesses[i])
                output(stdout, "  caught    %-22s by %s\n", mistakes.items[i]->name,
                       witnesses[i]->name);
    }
    int status = json_array_size(survivors) ? EXIT_DISAGREE : EXIT_AGREE;
    json_t *result =
        json_pack("{ss si si so so}", "problem", problem->format->name, "inputs", corpus.count,
                  "mistakes", mistakes.count, "caught", caught, "survivors", survivors);
    options->json ? output_json(result) : json_decref(result);
    return status;
}
