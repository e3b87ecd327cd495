/* Edits of what is printed or returned. */
#include "fuzz/mend/line.h"
#include "grid/memory.h"

#include <string.h>

static bool is_number(const char *answer) {
    return text_matches(answer, "^-?[0-9]+$");
}

/* The right answer as a source would write it; the caller frees it. */
static char *expected_literal(const Evidence *evidence) {
    return text_format(is_number(evidence->expected) ? "%s" : "\"%s\"", evidence->expected);
}

/* A literal that is the wrong answer becomes the right one. */
static void propose_literal(const Line *line, int index) {
    const Token *token = &line->tokens[index];
    const Evidence *evidence = line->evidence;
    if (token->kind == TOKEN_STRING && strstr(token->text, evidence->printed)) {
        OWNED char *text = text_replace(token->text, evidence->printed, evidence->expected);
        line_propose_one(line, LIKELY, index, text);
    } else if (text_equal(token->text, evidence->printed) &&
               line_has_at(line, index - 1, "return ( << = ? : else")) {
        OWNED char *text = expected_literal(evidence);
        line_propose_one(line, line_has_at(line, index - 1, "=") ? POSSIBLE : SUSPICIOUS, index,
                         text);
    }
}

/* The first token of what the token at `index` prints or returns; else 0. */
static int start_of_result(const Line *line, int index) {
    if (line_has_at(line, index, "return")) return index + 1;
    if (line_has_at(line, index, line->evidence->syntax->printers)) return index + 2;
    return line_has_at(line, index, "printf") && line_has_at(line, index + 3, ",") ? index + 4 : 0;
}

static int end_of_result(const Line *line, int first) {
    int end = first;
    for (int depth = 0; end < line->count; end++) {
        if (!depth && line_has_at(line, end, ") ; , << }")) break;
        depth += line_has_at(line, end, "( [") - line_has_at(line, end, ") ]");
    }
    return end;
}

static void propose_expression(const Line *line, int first, int end, int score, const char *text) {
    const char *replacements[MOST_LINE_TOKENS] = {0};
    for (int i = first; i < end; i++) replacements[i] = i == first ? text : "";
    line_propose(line, score, replacements);
}

/* The caller frees it. */
static char *conditional(const Syntax *syntax, const char *test, const char *then,
                         const char *otherwise) {
    const char *const words[][2] = {{"IF", test}, {"THEN", then}, {"ELSE", otherwise}};
    char *text = text_copy("");

    for (const char *at = syntax->conditional; *at;) {
        int word = 0;
        while (word < COUNT_OF(words) && !text_starts_with(at, words[word][0])) word++;
        if (word == COUNT_OF(words)) {
            text_append(&text, "%c", *at++);
            continue;
        }
        text_append(&text, "%s", words[word][1]);
        at += strlen(words[word][0]);
    }
    return text;
}

/* A computed result is moved by one, or gets a case for the value that stands for no route. */
static void propose_computed(const Line *line, int first) {
    const Evidence *evidence = line->evidence;
    int end = end_of_result(line, first);
    if (end <= first || line->tokens[first].kind != TOKEN_WORD ||
        line_has_at(line, first, evidence->syntax->truths) || !is_number(evidence->printed))
        return;
    const Token *last = &line->tokens[end - 1];
    const char *place = line->tokens[first].place;
    OWNED char *result =
        text_format("%.*s", (int)(last->place + strlen(last->text) - place), place);

    long error = strtol(evidence->printed, NULL, 10) - evidence->answer;
    if (evidence->answer != NO_ROUTE && labs(error) == 1 && last->kind != TOKEN_NUMBER) {
        OWNED char *moved = text_format("%s %c 1", result, error > 0 ? '-' : '+');
        propose_expression(line, first, end, ODD, moved);
    } else if (evidence->answer == NO_ROUTE) {
        OWNED char *none = expected_literal(evidence);
        OWNED char *test = text_format("%s == %s", result, evidence->printed);
        OWNED char *choice = conditional(evidence->syntax, test, none, result);
        propose_expression(line, first, end, ODD, choice);
    }
}

void propose_results(const Line *line) {
    for (int index = 0; index < line->count && line->evidence->printed; index++) {
        propose_literal(line, index);
        if (start_of_result(line, index)) propose_computed(line, start_of_result(line, index));
    }
}
