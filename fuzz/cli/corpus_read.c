/* The commands that only read the corpus: list and export. */
#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/export/export.h"
#include "fuzz/finding/record.h"
#include "fuzz/support/files.h"

/* The case's right answer or, where the rules are not known, its stored one. */
static char *answer_of(Rules *rules, const Case *entry) {
    Error error;
    OWNED char *path = text_format("%s.ans", entry->stem);
    char *text = problem_has_rules(rules->problem) ? rules_text(rules, entry->input, &error)
                                                   : file_read(path, NULL, &error);
    REQUIRE(text, error);
    return text;
}

static void list_cases(const Options *options, const Problem *problem, json_t *cases) {
    const char *name = problem->format->name;
    OWNED_CORPUS Corpus corpus = {0};
    OWNED_RULES Rules rules = {problem};
    select_corpus(options, problem, &corpus);

    for (int i = 0; i < corpus.count; i++) {
        const Case *entry = &corpus.cases[i];
        OWNED char *answer = answer_of(&rules, entry);
        json_array_append_new(
            cases,
            json_pack("{ss so so so si sI so}", "problem", name, "name", json_text(entry->name),
                      "path", json_owned(text_format("%s.in", entry->stem)), "note",
                      json_text(entry->note), "maps", entry->input->count, "cells",
                      (json_int_t)input_cells(entry->input), "expected", json_text(answer)));
        if (options->json) continue;

        const char *shown_answer = entry->input->count > 1 ? "..." : text_join_lines(answer);
        output(stdout, "%-10s %-30s %-17s %-10.10s %s\n", name, entry->name,
               input_size_text(entry->input).text, shown_answer, entry->note);
    }
}

int command_corpus_list(const Options *options) {
    OWNED_PROBLEMS Problems problems = select_problems(options, WITHOUT_NAME_ALL);
    json_t *cases = json_array();
    for (int i = 0; i < problems.count; i++) list_cases(options, problems.items[i], cases);
    if (!options->json) notice("%s", text_count(json_array_size(cases), "case").text);
    output_json_if(options->json, json_pack("{so}", "cases", cases));
    return EXIT_AGREE;
}

int command_corpus_export(const Options *options) {
    SELECT_PROBLEM(options);
    OWNED_ORACLE Oracle oracle = select_oracle(options, problem);
    const char *folder = options->arguments[1];
    if (!*folder) fail("corpus export needs a folder");

    Error error;
    OWNED_CORPUS Corpus corpus = {0};
    select_corpus(options, problem, &corpus);
    if (options->tests) REQUIRE(corpus_load_tests(problem, options->tests, &corpus, &error), error);

    /* --corpus means that corpus alone, unless --out names findings too. */
    OWNED_CORPUS Corpus findings = {0};
    if (!options->corpus || options->campaign.has_out)
        record_load_earlier(problem, options->campaign.out, &findings);

    Exported exported = {0};
    ExportedTests tests = {&corpus, &findings};
    REQUIRE(export_package(&oracle, &tests, folder, &exported, &error), error);

    if (options->json)
        output_json(json_pack("{ss so si si}", "problem", problem->format->name, "path",
                              json_text(folder), "sample", exported.samples, "secret",
                              exported.secrets));
    else
        output(stdout, "exported %d sample and %d secret tests to %s\n", exported.samples,
               exported.secrets, folder);
    return EXIT_AGREE;
}
