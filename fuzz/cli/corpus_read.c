/* The commands that only read the corpus: list and export. */
#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/corpus/export.h"
#include "grid/print.h"

int command_corpus_list(const Options *options) {
    ProblemRange problems = options_problems(options);
    json_t *cases = json_array();
    for (const Problem *problem = problems.first; problem < problems.end; problem++) {
        const Format *format = problem->format;
        OWNED_CORPUS Corpus corpus = {0};
        OWNED_ORACLE Oracle oracle = oracle_for(problem);
        options_load_corpus(options, problem, &corpus);
        for (const Case *entry = corpus.cases; entry < corpus.cases + corpus.count; entry++) {
            Answers answers;
            Error error;
            REQUIRE(oracle_input(&oracle, entry->input, &answers, &error), error);
            json_array_append_new(cases,
                                  json_pack("{ss so so so si sI so}", "problem", format->name,
                                            "name", json_text(entry->name), "path",
                                            json_owned(text_format("%s.in", entry->stem)), "note",
                                            json_text(entry->note), "maps", answers.count, "cells",
                                            (json_int_t)input_cells(entry->input), "expected",
                                            json_owned(answers_text(format, &answers))));
            if (!options->json)
                output(stdout, "%-10s %-30s %-17s %-10s %s\n", format->name, entry->name,
                       input_size_text(entry->input).text,
                       answers.count > 1 ? "..." : format_answer(format, answers.values[0]).text,
                       entry->note);
        }
    }
    if (!options->json) notice("%s", text_count(json_array_size(cases), "case").text);
    options->json ? output_json(json_pack("{so}", "cases", cases)) : json_decref(cases);
    return EXIT_AGREE;
}

int command_corpus_export(const Options *options) {
    const Problem *problem = options_problem(options);
    const char *folder = options->arguments[1];
    if (!*folder) fail("corpus export needs a folder");
    OWNED_CORPUS Corpus corpus = {0};
    options_load_corpus(options, problem, &corpus);
    Exported exported = {0};
    Error error;
    REQUIRE(export_package(problem, &corpus, folder, &exported, &error), error);
    if (options->json)
        output_json(json_pack("{ss so si si}", "problem", problem->format->name, "path",
                              json_text(folder), "sample", exported.samples, "secret",
                              exported.secrets));
    else
        output(stdout, "exported %d sample and %d secret tests to %s\n", exported.samples,
               exported.secrets, folder);
    return EXIT_AGREE;
}
