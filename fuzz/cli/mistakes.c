/* The commands about mistakes: mistakes and corpus score. */
#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/corpus/score.h"
#include "fuzz/finding/record.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <string.h>

static void list_mistakes(const Options *options, const Problem *problem, json_t *list) {
    /* The witnesses come from the shipped corpus, whichever the user has chosen. */
    Options shipped = *options;
    OWNED char *root = layout_data("corpus");
    OWNED_CORPUS Corpus corpus = {0};
    shipped.corpus = root;
    select_corpus(&shipped, problem, &corpus);

    OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
    OWNED const Case **witnesses = score_witnesses(problem->format, &mistakes, &corpus);
    if (!options->json) printf("%s: %d mistakes\n\n", problem->format->name, mistakes.count);

    for (int i = 0; i < mistakes.count; i++) {
        const MistakeWords *mistake = &mistakes.items[i].words;
        const Case *witness = witnesses[i];
        char *text = NULL;
        char *path = NULL;
        if (witness) {
            text = input_text(problem->format, witness->input);
            path = text_format("%s.in", witness->stem);
        }

        json_t *entry = record_mistake(mistake);
        json_object_update_new(entry,
                               json_pack("{ss so so}", "problem", problem->format->name, "witness",
                                         json_owned(text), "witness_path", json_owned(path)));
        json_array_append_new(list, entry);

        if (options->json) continue;
        output(stdout, "  mistake:%s\n      %s\n      fix: %s\n", mistake->name, mistake->wrong,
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
    output_json_if(options->json, json_pack("{so}", "mistakes", list));
    return EXIT_AGREE;
}

typedef enum { SURVIVES, IS_CAUGHT, IS_HARMLESS, FATES } Fate;

static const char *const FATE_WORDS[FATES] = {"survives", "caught", "harmless"};

/* The caller frees the list. */
static Fate *fates_of(const Format *format, const Mistakes *mistakes, const Case **witnesses) {
    OWNED bool *can_show = memory_zeroed((size_t)mistakes->count, sizeof *can_show);
    for (int i = 0; i < mistakes->count; i++) can_show[i] = witnesses[i];
    score_by_search(format, mistakes, can_show);

    Fate *fates = memory_zeroed((size_t)mistakes->count, sizeof *fates);
    for (int i = 0; i < mistakes->count; i++) {
        if (witnesses[i]) fates[i] = IS_CAUGHT;
        if (!can_show[i]) fates[i] = IS_HARMLESS;
    }
    return fates;
}

static void print_fates(const Mistakes *mistakes, const Fate *fates, const Case **witnesses) {
    int width = 0;
    for (int i = 0; i < mistakes->count; i++)
        width = MAX_OF(width, (int)strlen(mistakes->items[i].words.name));

    static const Fate ORDER[] = {SURVIVES, IS_HARMLESS, IS_CAUGHT};
    for (int turn = 0; turn < COUNT_OF(ORDER); turn++)
        for (int i = 0; i < mistakes->count; i++) {
            const MistakeWords *words = &mistakes->items[i].words;
            if (fates[i] != ORDER[turn]) continue;

            output(stdout, "  %-9s %-*s  ", FATE_WORDS[fates[i]], width, words->name);
            if (fates[i] == IS_CAUGHT) output(stdout, "by %s\n", witnesses[i]->name);
            if (fates[i] == SURVIVES) output(stdout, "%s\n", words->wrong);
            if (fates[i] == IS_HARMLESS) puts("a search found no map on which it is wrong");
        }
}

int command_corpus_score(const Options *options) {
    SELECT_PROBLEM(options);
    if (!problem_has_oracle(problem))
        fail("the rules of %s are not known, so it has no mistakes to score",
             problem->format->name);

    /* The tests are those in the named folder, or else the corpus. */
    Error error;
    OWNED_CORPUS Corpus corpus = {0};
    if (options->arguments[1])
        REQUIRE(corpus_load_tests(problem, options->arguments[1], &corpus, &error), error);
    else
        select_corpus(options, problem, &corpus);
    if (!corpus.count) fail("there are no %s inputs to score", problem->format->name);

    OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
    OWNED const Case **witnesses = score_witnesses(problem->format, &mistakes, &corpus);
    OWNED Fate *fates = fates_of(problem->format, &mistakes, witnesses);

    json_t *names[FATES] = {json_array(), json_array(), json_array()};
    for (int i = 0; i < mistakes.count; i++)
        json_array_append_new(names[fates[i]], json_string(mistakes.items[i].words.name));
    int survivors = (int)json_array_size(names[SURVIVES]);
    int caught = (int)json_array_size(names[IS_CAUGHT]);

    json_t *result =
        json_pack("{ss si si so so so}", "problem", problem->format->name, "inputs", corpus.count,
                  "mistakes", caught + survivors, "caught", names[IS_CAUGHT], "survivors",
                  names[SURVIVES], "harmless", names[IS_HARMLESS]);
    output_json_if(options->json, result);

    if (!options->json) {
        printf("%s: %d of %d mistakes caught by %s\n", problem->format->name, caught,
               caught + survivors, text_count((uint64_t)corpus.count, "input").text);
        print_fates(&mistakes, fates, witnesses);
    }
    return survivors ? EXIT_DISAGREE : EXIT_AGREE;
}
