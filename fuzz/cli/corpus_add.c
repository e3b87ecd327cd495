#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/corpus/paste.h"
#include "fuzz/corpus/store.h"
#include "fuzz/problem/oracle.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <string.h>

static char *answers_line(const Format *format, const Answers *answers) {
    return text_join_lines(answers_text(format, answers));
}

static void read_paste(const Format *format, const char *path, const char *shown_path,
                       Paste *paste) {
    size_t length = 0;
    Error error;
    OWNED char *text = file_read(path, &length, &error);
    REQUIRE(text, error);
    ParseError fault;
    if (!paste_read(format, text, length, paste, &fault))
        fail("%s:%d: %s", shown_path, fault.line, fault.cause);
    if (paste->title_count)
        notice("%s:%d: passed over as a title (%s of text in all)", shown_path,
               paste->first_title_line, text_count((uint64_t)paste->title_count, "line").text);
}

static void require_expected(Oracle *oracle, const Paste *paste, const char *expect) {
    const Problem *problem = oracle->problem;
    Error error;
    Answers claimed, answers;
    if (paste->count > 1) fail("--expect fits one input, but the file holds %d", paste->count);
    if (!corpus_parse_answers(problem->format, expect, strlen(expect), &claimed))
        fail("--expect needs a number or %s for each map, not '%s'", problem->format->no_route,
             expect);
    REQUIRE(oracle_input(oracle, &paste->items[0].input, &answers, &error), error);
    if (!answers_equal(&claimed, &answers))
        fail("--expect says %s, but the answer is %s; nothing was added", expect,
             answers_line(problem->format, &answers));
}

static json_t *dispute(const Format *format, const char *path, const Pasted *item,
                       const Answers *answers) {
    OWNED char *claimed = answers_line(format, &item->claimed);
    OWNED char *right = answers_line(format, answers);
    notice("%s:%d: the claimed answer %s disagrees with the rules, which give %s; the map on line "
           "%d was "
           "not added",
           path, item->claim_line, claimed, right, item->line);
    return json_pack("{si ss ss}", "line", item->claim_line, "claimed", claimed, "expected", right);
}

static json_t *report_addition(const Options *options, const Addition *addition) {
    OWNED char *answers = text_join_lines(text_copy(addition->answers));
    if (!options->json && addition->is_new)
        output(stdout, "added %s (%s, answer %s)\n", addition->path,
               input_size_text(addition->input).text, answers);
    else if (!options->json)
        output(stdout, "duplicate: this input is already in the corpus as %s\n", addition->path);
    return json_pack("{so sb so}", "path", json_text(addition->path), "added", addition->is_new,
                     "expected", json_text(addition->answers));
}

int command_corpus_add(const Options *options) {
    const Problem *problem = options_problem(options);
    OWNED_ORACLE Oracle oracle = oracle_for(problem);
    Error error;
    const char *path = text_equal(options->arguments[1], "-") ? "stdin" : options->arguments[1];
    if (!options->name) fail("corpus add needs --name NAME");
    REQUIRE(store_name_is_safe(options->name, &error), error);
    Paste paste;
    read_paste(problem->format, options->arguments[1], path, &paste);
    if (options->expect) require_expected(&oracle, &paste, options->expect);

    OWNED Addition *additions = memory_zeroed((size_t)paste.count, sizeof *additions);
    json_t *cases = json_array(), *disputes = json_array();
    int count = 0;
    for (int i = 0; i < paste.count; i++) {
        const Pasted *item = &paste.items[i];
        Addition *addition = &additions[count];
        addition->input = &item->input;
        Answers answers;
        REQUIRE(oracle_input(&oracle, &item->input, &answers, &error), error);
        if (item->claimed.count && !answers_equal(&item->claimed, &answers)) {
            json_array_append_new(disputes, dispute(problem->format, path, item, &answers));
            continue;
        }
        addition->answers = answers_text(problem->format, &answers);
        addition->name =
            paste.count > 1 ? text_format("%s-%d", options->name, i + 1) : text_copy(options->name);
        count++;
    }
    OWNED_STRINGS Strings roots = {0};
    corpus_roots(options->corpus, &roots);
    if (count)
        REQUIRE(store_add(problem, &roots, additions, count,
                          options->note ? options->note : options->name, &error),
                error);
    for (int i = 0; i < count; i++) {
        json_array_append_new(cases, report_addition(options, &additions[i]));
        free(additions[i].name);
        free(additions[i].answers);
        free(additions[i].path);
    }
    int status = count < paste.count ? EXIT_TROUBLE : EXIT_AGREE;
    json_t *result = json_pack("{ss so so}", "problem", problem->format->name, "cases", cases,
                               "disputed", disputes);
    options->json ? output_json(result) : json_decref(result);
    paste_free(&paste);
    return status;
}
