#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/corpus/paste.h"
#include "fuzz/corpus/store.h"
#include "fuzz/corpus/values.h"
#include "fuzz/finding/check.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <string.h>

static void read_paste(const Format *format, const char *path, const char *shown_path,
                       Paste *paste) {
    size_t length = 0;
    Error error;
    OWNED char *text = file_read(path, &length, &error);
    REQUIRE(text, error);

    /* The labels of answers may be Korean. The reader of maps decodes UTF-16, which has NULs. */
    if (strlen(text) == length) {
        OWNED char *bytes = text;
        text = source_decode(bytes, length);
        length = strlen(text);
    }

    ParseError fault;
    if (!paste_read(format, text, length, paste, &fault))
        fail("%s:%d: %s", shown_path, fault.line, fault.cause);
    for (int i = 0; i < paste->count; i++)
        REQUIRE(problem_check_promise(format, shown_path, &paste->items[i].input, &error), error);
    if (paste->title_count)
        notice("%s:%d: passed over as a title (%s of text in all)", shown_path,
               paste->first_title_line, text_count((uint64_t)paste->title_count, "line").text);
}

static _Noreturn void refuse_expectation(const Format *format, const char *expect, char *right) {
    bool is_plain_number = format->answer_kind == ANSWER_NUMBER && !format->prefix[0];
    if (is_plain_number && !values_parse(format, expect, strlen(expect), &(Answers){0}))
        fail("--expect needs a number or %s for each map, not '%s'", format->no_route, expect);
    fail("--expect says %s, but the answer is %.200s; nothing was added", expect,
         text_join_lines(right));
}

/* NULL if nothing is claimed. */
static char *claim_text(const Format *format, const Answers *claimed) {
    char *text = NULL;
    for (int i = 0; i < claimed->count; i++) {
        if (i) text_append(&text, " ");
        if (claimed->values[i] == NO_ROUTE)
            text_append(&text, "%s", format->no_route);
        else
            text_append(&text, "%d", claimed->values[i]);
    }
    return text;
}

static json_t *dispute(const char *path, const Pasted *item, const char *claim, char *right) {
    notice("%s:%d: the claimed answer %s disagrees with the rules, which give %.200s; the map on "
           "line %d was not added",
           path, item->claim_line, claim, text_join_lines(right), item->line);
    return json_pack("{si so so}", "line", item->claim_line, "claimed", json_text(claim),
                     "expected", json_text(right));
}

static json_t *report_addition(const Options *options, const Addition *addition) {
    OWNED char *answers = text_join_lines(text_copy(addition->answers));
    if (!options->json && addition->is_new)
        output(stdout, "added %s (%s, answer %.60s)\n", addition->path,
               input_size_text(addition->input).text, answers);
    else if (!options->json)
        output(stdout, "duplicate: this input is already in the corpus as %s\n", addition->path);
    return json_pack("{so sb so}", "path", json_text(addition->path), "added", addition->is_new,
                     "expected", json_text(addition->answers));
}

int command_corpus_add(const Options *options) {
    SELECT_PROBLEM(options);
    OWNED_ORACLE Oracle oracle = select_oracle(options, problem);
    Error error;
    const char *path = path_shown(options->arguments[1]);
    if (!options->name) fail("corpus add needs --name NAME");
    REQUIRE(store_name_is_safe(options->name, &error), error);

    Paste paste;
    read_paste(problem->format, options->arguments[1], path, &paste);
    if (options->split) paste_split(&paste);
    if (paste.count == 1 && paste.items->input.count > 1)
        notice("these %d maps stay together as one case; --split makes a case of each",
               paste.items->input.count);
    if (options->expect && paste.count > 1)
        fail("--expect fits one input, but the file holds %d", paste.count);

    /* A case whose pasted answer differs from the oracle's is disputed, and not added. */
    OWNED Addition *additions = memory_zeroed((size_t)paste.count, sizeof *additions);
    json_t *cases = json_array();
    json_t *disputes = json_array();
    int count = 0;
    for (int i = 0; i < paste.count; i++) {
        const Pasted *item = &paste.items[i];
        Addition *addition = &additions[count];
        addition->input = &item->input;
        OWNED char *right = oracle_output(&oracle, &item->input, ASK_IN_FULL, &error);
        REQUIRE(right, error);

        if (options->expect && !check_claim(&oracle, &item->input, right, options->expect))
            refuse_expectation(problem->format, options->expect, right);
        OWNED char *claim = claim_text(problem->format, &item->claimed);
        if (claim && !check_claim(&oracle, &item->input, right, claim)) {
            json_array_append_new(disputes, dispute(path, item, claim, right));
            continue;
        }

        addition->answers = text_copy(right);
        addition->name =
            paste.count > 1 ? text_format("%s-%d", options->name, i + 1) : text_copy(options->name);
        count++;
    }

    OWNED_STRINGS Strings roots = {0};
    corpus_roots(options->corpus, &roots);
    const char *note = options->note ? options->note : options->name;
    if (count) REQUIRE(store_add(problem, &roots, additions, count, note, &error), error);

    for (int i = 0; i < count; i++) {
        json_array_append_new(cases, report_addition(options, &additions[i]));
        free(additions[i].name);
        free(additions[i].answers);
        free(additions[i].path);
    }

    int status = count < paste.count ? EXIT_TROUBLE : EXIT_AGREE;
    json_t *result = json_pack("{ss so so}", "problem", problem->format->name, "cases", cases,
                               "disputed", disputes);
    output_json_if(options->json, result);
    paste_free(&paste);
    return status;
}
