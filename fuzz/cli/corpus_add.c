#include "fuzz/cli/commands.h"
#include "fuzz/cli/output.h"
#include "fuzz/corpus/paste.h"
#include "fuzz/corpus/store.h"
#include "fuzz/problem/oracle.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <string.h>

static char *answers_line(const Format *format, const Answers *answers) {
    char *text = answers_text(format, answers);
    for (char *end = text; (end = strchr(end, '\n'));) *end = end[1] ? ' ' : '\0';
    return text;
}

static void read_paste(const Format *format, const char *path, const char *shown_path,
                       Paste *paste) {
    size_t length = 0;
    OWNED char *text = file_read(path, &length);
    ParseError error;
    if (!paste_read(format, text, length, paste, &error))
        fail("%s:%d: %s", shown_path, error.line, error.cause);
    if (paste->title_count)
        notice("%s:%d: passed over as a title (%s of text in all)", shown_path,
               paste->first_title_line, text_count((uint64_t)paste->title_count, "line").text);
}

static void require_expected(const Problem *problem, const Paste *paste, const char *expect) {
    Answers claimed, answers;
    if (paste->count > 1) fail("--expect fits one input, but the file holds %d", paste->count);
    if (!corpus_parse_answers(problem->format, expect, strlen(expect), &claimed))
        fail("--expect needs a number or %s for each map, not '%s'", problem->format->no_route,
             expect);
    oracle_input(problem, &paste->items[0].input, &answers);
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

static json_t *report_addition(const Options *options, const Format *format,
                               const Addition *addition) {
    OWNED char *answers = answers_line(format, &addition->answers);
    if (!options->json && addition->is_new)
        output(stdout, "added %s (%s, answer %s)\n", addition->path,
               input_size_text(addition->input).text, answers);
    else if (!options->json)
        output(stdout, "duplicate: this input is already in the corpus as %s\n", addition->path);
    return json_pack("{so sb so}", "path", json_text(addition->path), "added", addition->is_new,
                     "expected", json_owned(answers_text(format, &addition->answers)));
}

int command_corpus_add(const Options *options) {
    const Problem *problem = problem_named(options->arguments[0]);
    const char *path = text_equal(options->arguments[1], "-") ? "stdin" : options->arguments[1];
    if (!options->name) fail("corpus add needs --name NAME");
    store_require_safe_name(options->name);
    Paste paste;
    read_paste(problem->format, options->arguments[1], path, &paste);
    if (options->expect) require_expected(problem, &paste, options->expect);

    OWNED Addition *additions = memory_zeroed((size_t)paste.count, sizeof *additions);
    json_t *cases = json_array(), *disputes = json_array();
    int count = 0;
    for (int i = 0; i < paste.count; i++) {
        const Pasted *item = &paste.items[i];
        Addition *addition = &additions[count];
        addition->input = &item->input;
        oracle_input(problem, &item->input, &addition->answers);
        if (item->claimed.count && !answers_equal(&item->claimed, &addition->answers)) {
            json_array_append_new(disputes,
                                  dispute(problem->format, path, item, &addition->answers));
            continue;
        }
        addition->name =
            paste.count > 1 ? text_format("%s-%d", options->name, i + 1) : text_copy(options->name);
        count++;
    }
    OWNED_STRINGS Strings roots = {0};
    corpus_roots(options->corpus, &roots);
    if (count)
        store_add(problem, &roots, additions, count, options->note ? options->note : options->name);
    for (int i = 0; i < count; i++) {
        json_array_append_new(cases, report_addition(options, problem->format, &additions[i]));
        free(additions[i].name);
        free(additions[i].path);
    }
    int status = count < paste.count ? EXIT_TROUBLE : EXIT_AGREE;
    json_t *result = json_pack("{ss so so}", "problem", problem->format->name, "cases", cases,
                               "disputed", disputes);
    options->json ? output_json(result) : json_decref(result);
    paste_free(&paste);
    return status;
}
