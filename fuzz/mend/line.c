#include "fuzz/mend/line.h"

#include "grid/memory.h"

#include <string.h>

/* At most this many edits are kept, which is far more than there is ever time to try. */
enum { MOST_EDITS = 5000 };

static const char *token_end(const Token *token) {
    return token->place + strlen(token->text);
}

/* The caller frees it. */
static char *replaced_text(const Line *line, const char *const *replacements) {
    char *text = text_copy("");
    const char *done = line->text;

    for (int i = 0; i < line->count; i++) {
        if (!replacements[i]) continue;
        const Token *token = &line->tokens[i];

        /* A deleted token takes the blanks before it along. */
        const char *kept_until = token->place;
        bool is_deleted = !*replacements[i];
        if (is_deleted) kept_until = i && !replacements[i - 1] ? token_end(token - 1) : done;

        text_append(&text, "%.*s%s", (int)(kept_until - done), done, replacements[i]);
        done = token_end(token);
    }

    text_append(&text, "%.*s", (int)(line->text + line->length - done), done);
    return text;
}

/* Keeps the edits in falling order of score, and equal ones in the order of their proposal. */
static void insert_by_score(Edits *edits, Edit edit) {
    edits->items =
        memory_reserve(edits->items, &edits->capacity, (size_t)edits->count + 1, sizeof(Edit));

    int place = edits->count++;
    for (; place && edits->items[place - 1].score < edit.score; place--)
        edits->items[place] = edits->items[place - 1];
    edits->items[place] = edit;
}

void line_propose(const Line *line, int score, const char *const *replacements) {
    if (line->edits->count == MOST_EDITS) return;

    Edit edit = {.line = line->tokens->line,
                 .old = text_format("%.*s", line->length, line->text),
                 .new = replaced_text(line, replacements),
                 .score = score + line->suspicion};
    insert_by_score(line->edits, edit);
}

void line_propose_one(const Line *line, int score, int index, const char *replacement) {
    const char *replacements[MOST_LINE_TOKENS] = {0};
    replacements[index] = replacement;
    line_propose(line, score, replacements);
}

int line_count(const Line *line, const char *list) {
    int count = 0;
    for (int i = 0; i < line->count; i++) count += line_has_at(line, i, list);
    return count;
}
