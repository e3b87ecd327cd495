#include "fuzz/mend/edits.h"

#include "fuzz/mend/line.h"
#include "grid/memory.h"

#include <string.h>

/* What an edit's score gains on a blamed line, and on a line that declares what a blamed line
 * uses. */
enum { ON_BLAMED = 35, ON_DECLARATION = 15 };

static bool is_blamed(const Evidence *evidence, int number) {
    for (int i = 0; i < MOST_BLAMED; i++)
        if (evidence->blamed_lines[i] == number) return true;
    return false;
}

/* Whether it has a number where the size of an array would stand. */
static bool has_size(const Line *line) {
    for (int i = 1; i < line->count; i++)
        if (line->tokens[i].value > 1 && line_has_at(line, i - 1, "[ * (")) return true;
    return false;
}

/* Whether the line sizes an array that a blamed line indexes. */
static bool declares_for_blamed(const Line *line) {
    if (!has_size(line)) return false;

    const Tokens *source = line->source;
    for (const Token *use = source->items; use + 1 < source->items + source->count; use++) {
        bool is_indexed = use->kind == TOKEN_WORD && token_is(use + 1, "[");
        if (is_indexed && is_blamed(line->evidence, use->line) && line_count(line, use->text))
            return true;
    }
    return false;
}

static bool never_ran(const FileCounts *counts, int number) {
    for (size_t i = 0; counts && i < counts->count; i++)
        if (counts->lines[i].number == number) return !counts->lines[i].count;
    return false;
}

static void propose_for_line(Line *line, const char *source) {
    int number = line->tokens->line;
    bool is_import = line_has_at(line, 0, line->evidence->syntax->imports);
    if (line->count > MOST_LINE_TOKENS || is_import) return;
    if (never_ran(line->evidence->counts, number)) return;

    /* Find its text, without its end. */
    line->text = line->tokens->place;
    while (line->text > source && line->text[-1] != '\n') line->text--;
    line->length = (int)strcspn(line->text, "\n");
    if (line->text[line->length - 1] == '\r') line->length--;

    /* A string that is not closed may run into the end of the line. */
    const Token *last = &line->tokens[line->count - 1];
    if (last->place + strlen(last->text) > line->text + line->length) return;

    line->suspicion = declares_for_blamed(line) ? ON_DECLARATION : 0;
    if (is_blamed(line->evidence, number)) line->suspicion = ON_BLAMED;
    propose_constants(line);
    propose_comparisons(line);
    propose_names(line);
    propose_results(line);
}

Edits edits_propose(const char *source, const Evidence *evidence) {
    Edits edits = {0};
    OWNED_TOKENS Tokens tokens = tokens_of(source, evidence->syntax);

    int end = 0; /* of the tokens of one line */
    for (int first = 0; first < tokens.count; first = end) {
        while (end < tokens.count && tokens.items[end].line == tokens.items[first].line) end++;
        Line line = {evidence, &tokens, tokens.items + first, end - first, .edits = &edits};
        propose_for_line(&line, source);
    }
    return edits;
}

void edits_free(Edits *edits) {
    for (int i = 0; i < edits->count; i++) {
        free(edits->items[i].old);
        free(edits->items[i].new);
    }
    free(edits->items);
}

char *edit_apply(const char *source, const Edit *edit) {
    const char *line = source;
    for (int number = 1; number < edit->line; number++) line = strchr(line, '\n') + 1;
    return text_format("%.*s%s%s", (int)(line - source), source, edit->new,
                       line + strlen(edit->old));
}
