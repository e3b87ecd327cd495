/* The commands that read the corpus: check, list and export. */
#include "fuzz/cli/commands.h"
#include "fuzz/cli/finding.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/summary.h"
#include "fuzz/corpus/export.h"
#include "fuzz/corpus/score.h"
#include "fuzz/problem/oracle.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "grid/print.h"

/* Each costs twice the limit, twice. */
enum { MOST_TIMEOUTS = 2 };

static bool stored_answer_is_right(const Format *format, const Case *entry,
                                   const Answers *expected) {
    OWNED char *path = text_format("%s.ans", entry->stem);
    size_t length = 0;
    OWNED char *text = file_read(path, &length);
    Answers stored;
    if (!corpus_parse_answers(format, text, length, &stored))
        fail("%s:1: expected a number or %s for each map", path, format->no_route);
    return answers_equal(&stored, expected);
}

/* Returns whether the case fails, having said so. */
static bool check_case(const Options *options, Subject *subject, const Case *entry, Trial *trial,
                       json_t *failures) {
    const Format *format = subject->problem->format;
    trial_run(subject, entry->input, subject->is_fragile ? RUN_COLD : RUN_FAST, trial);
    bool fails = trial->verdict != VERDICT_AGREE && trial_confirm(subject, entry->input, trial);
    bool is_stale = !stored_answer_is_right(format, entry, &trial->expected);
    if (!fails && !is_stale) return false;
    io_hints_refuse_named_file(subject, trial);
    OWNED char *path = text_format("%s.%s", entry->stem, fails ? "in" : "ans");
    OWNED char *expected = answers_text(format, &trial->expected);
    OWNED char *difference = fails ? trial_difference(format, trial)
                                   : text_copy("the stored answer is not what the rules give");
    OWNED char *cause = fails ? finding_cause(format, trial) : NULL;
    json_array_append_new(
        failures, json_pack("{ss so so ss ss so so}", "problem", format->name, "name",
                            json_text(entry->name), "path", json_text(path), "verdict",
                            fails ? verdict_name(trial->verdict) : "wrong-stored-answer",
                            "expected", expected, "actual", json_owned(trial_output(format, trial)),
                            "cause", json_text(cause)));
    if (options->json) return true;
    output_headline(stdout, fails ? verdict_words(trial->verdict) : "bad case", false);
    output(stdout, "  %s: %s%s%s\n", path, difference, cause ? "; " : "", cause ? cause : "");
    return true;
}

/* Returns how many cases were run. */
static int check_problem(const Options *options, const Problem *problem, json_t *failures) {
    OWNED_CORPUS Corpus corpus = {0};
    options_load_corpus(options, problem, &corpus);
    if (!corpus.count) return 0;
    score_sort(problem, &corpus);
    Solution solution = options_solution(options, 1);
    Subject *subject = solution_open(problem, &solution);
    Tally tally = {0};
    int failed = 0, timeouts = 0;
    for (int i = 0; i < corpus.count && timeouts < MOST_TIMEOUTS && !interrupted(); i++) {
        Trial trial;
        failed += check_case(options, subject, &corpus.cases[i], &trial, failures);
        timeouts += trial.verdict == VERDICT_TIMEOUT;
        tally_trial(&tally, STAGE_CORPUS, corpus.cases[i].name, corpus.cases[i].input, &trial);
    }
    int runs = (int)tally_runs(&tally);
    if (!options->json) {
        output(stdout, "%s  %s: %d passed, %d failed", problem->format->name, subject->name,
               runs - failed, failed);
        printf(runs < corpus.count ? ", %d not run\n" : "\n", corpus.count - runs);
        summary_print_resources(subject, &tally);
    }
    subject_close(subject);
    return runs;
}

int command_corpus_check(const Options *options) {
    ProblemRange problems = options_problems(options);
    json_t *failures = json_array();
    int cases = 0;
    for (const Problem *problem = problems.first; problem < problems.end; problem++)
        cases += check_problem(options, problem, failures);
    if (!cases && !interrupted()) fail("the corpus has no case to check");
    int failed = (int)json_array_size(failures);
    const char *verdict =
        json_string_value(json_object_get(json_array_get(failures, 0), "verdict"));
    if (!verdict) verdict = interrupted() ? "interrupted" : "agree";
    json_t *result = json_pack("{ss si si si so}", "verdict", verdict, "cases", cases, "passed",
                               cases - failed, "failed", failed, "failures", failures);
    options->json ? output_json(result) : json_decref(result);
    return failed ? EXIT_DISAGREE : EXIT_AGREE;
}

int command_corpus_list(const Options *options) {
    ProblemRange problems = options_problems(options);
    json_t *cases = json_array();
    for (const Problem *problem = problems.first; problem < problems.end; problem++) {
        const Format *format = problem->format;
        OWNED_CORPUS Corpus corpus = {0};
        options_load_corpus(options, problem, &corpus);
        for (const Case *entry = corpus.cases; entry < corpus.cases + corpus.count; entry++) {
            Answers answers;
            oracle_input(problem, entry->input, &answers);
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
    const Problem *problem = problem_named(options->arguments[0]);
    const char *folder = options->arguments[1];
    if (!*folder) fail("corpus export needs a folder");
    OWNED_CORPUS Corpus corpus = {0};
    options_load_corpus(options, problem, &corpus);
    Exported exported = export_package(problem, &corpus, folder);
    if (options->json)
        output_json(json_pack("{ss so si si}", "problem", problem->format->name, "path",
                              json_text(folder), "sample", exported.samples, "secret",
                              exported.secrets));
    else
        output(stdout, "exported %d sample and %d secret tests to %s\n", exported.samples,
               exported.secrets, folder);
    return EXIT_AGREE;
}
