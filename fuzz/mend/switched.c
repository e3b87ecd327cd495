/* An expression such as `x >= n` becomes
 *
 *     (CHOICE == 7 ? (x >= m) :
 *      CHOICE == 8 ? (x > n) :
 *      (x >= n))
 *
 * Expressions are told from other code by their tokens alone. The compiler refuses a wrong guess,
 * and its line says which edit to leave out. */
#include "fuzz/mend/switched.h"

#include "grid/memory.h"

#include <string.h>

typedef struct {
    const char *source;
    const Syntax *syntax;
    const Tokens *tokens;
    const Edits *edits;
    const bool *is_wanted;
    bool *is_held;
    Switched result;
    size_t capacity;
    const char *copied; /* the source is in the text up to here */
} Switching;

/* Appends to the text. A line that this ends belongs to `edit`, which may be -1. */
static void append(Switching *self, const char *text, size_t length, int edit) {
    Switched *result = &self->result;
    text_append(&result->text, "%.*s", (int)length, text);
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '\n') continue;
        result->edit_of_line = memory_reserve(result->edit_of_line, &self->capacity,
                                              (size_t)result->lines + 2, sizeof(int));
        result->edit_of_line[++result->lines] = edit;
    }
}

static void append_words(Switching *self, const char *text, int edit) {
    append(self, text, strlen(text), edit);
}

static void append_code(Switching *self, const char *code, const char *choice_path) {
    OWNED char *escaped = text_for_literal(choice_path);
    OWNED char *filled = text_replace(code, "PATH", escaped);
    append_words(self, filled, -1);
}

static void copy_up_to(Switching *self, const char *place) {
    append(self, self->copied, (size_t)(place - self->copied), -1);
    self->copied = place;
}

/* The token after the expression that begins at `first`; `first` itself if none does. */
static const Token *end_of_expression(const Token *first, const Token *line_end) {
    int depth = 0;
    for (const Token *token = first; token < line_end; token++) {
        if (!depth && token_is(token, ") ] , ;")) return token;
        depth += token_is(token, "( [") - token_is(token, ") ]");

        /* A type, or a keyword that begins no expression, is followed by a name. */
        bool is_declaration = token > first && token->kind == TOKEN_WORD &&
                              token[-1].kind == TOKEN_WORD && !token_is(token - 1, "new");
        bool opens_template =
            token_is(token, "<") && token + 2 < line_end && token_is(token + 2, "> >> ,");
        if (is_declaration || opens_template || token_is(token, "{ } ; = ->")) return first;
    }
    return first;
}

/* What the edit makes of the bytes from `begin` to `end` of its line, for the caller to free; NULL
 * if it changes anything else. */
static char *edited_part(const Edit *edit, size_t begin, size_t end) {
    size_t tail = strlen(edit->old) - end;
    size_t length = strlen(edit->new);
    if (length <= begin + tail || strncmp(edit->old, edit->new, begin) != 0 ||
        !text_equal(edit->old + end, edit->new + length - tail))
        return NULL;
    return text_format("%.*s", (int)(length - tail - begin), edit->new + begin);
}

/* Whether the block that holds the token `use` is still open at `here`. A name in parentheses may
 * be a parameter, so it counts for the block that follows. */
static bool is_in_sight(const Token *use, const Token *here) {
    int braces = 0;
    int parentheses = 0;
    bool is_parameter = false;
    for (const Token *token = use; token < here; token++) {
        parentheses += token_is(token, "(") - token_is(token, ")");
        is_parameter |= parentheses < 0;
        braces += token_is(token, "{") - token_is(token, "}");

        int least_braces = is_parameter ? 1 : 0;
        if (token_is(token, "}") && braces < least_braces) return false;
    }
    return true;
}

/* Each edit with an unknown name would cost a build. */
static bool has_known_names(const Switching *self, const char *part, const Token *here) {
    OWNED_TOKENS Tokens own = tokens_of(part, self->syntax);
    for (const Token *name = own.items; name < own.items + own.count; name++) {
        bool is_known = name->kind != TOKEN_WORD || token_is(name, self->syntax->truths);
        for (const Token *use = self->tokens->items; use <= here && !is_known; use++)
            is_known = text_equal(use->text, name->text) && is_in_sight(use, here);
        if (!is_known) return false;
    }
    return true;
}

static void switch_expression(Switching *self, const Token *first, const Token *last) {
    const char *line = first->place;
    while (line > self->source && line[-1] != '\n') line--;
    const char *end = last->place + strlen(last->text);

    /* Each edit of this expression becomes one branch of a chain of conditions. */
    bool is_open = false;
    for (int i = 0; i < self->edits->count; i++) {
        const Edit *edit = &self->edits->items[i];
        if (!self->is_wanted[i] || edit->line != first->line) continue;
        OWNED char *part = edited_part(edit, (size_t)(first->place - line), (size_t)(end - line));
        if (!part || !has_known_names(self, part, last)) continue;

        if (!is_open) {
            copy_up_to(self, first->place);
            append_words(self, "(\n", -1);
        }
        OWNED char *branch = text_format("%s == %d ? (%s) :\n", self->syntax->choice, i, part);
        append_words(self, branch, i);
        is_open = true;
        self->is_held[i] = true;
    }
    if (!is_open) return;

    /* The original is the last branch. */
    append_words(self, "(", -1);
    copy_up_to(self, end);
    append_words(self, "))", -1);
}

static bool has_any(const Token *first, const Token *end, const char *list) {
    for (const Token *token = first; token < end; token++)
        if (token_is(token, list)) return true;
    return false;
}

static void switch_line(Switching *self, const Token *first, const Token *end) {
    /* These need values that are known when compiling. */
    if (has_any(first, end, "define const constexpr case enum")) return;

    bool is_loop = has_any(first, end, "for");
    for (const Token *token = first; token < end; token++) {
        bool opens_test = is_loop && token_is(token, ";");
        bool opens_loop = token > first && token_is(token - 1, "for");
        if (opens_loop || (!opens_test && !token_is(token, "( [ , = += -= return"))) continue;

        const Token *after = end_of_expression(token + 1, end);
        if (after == token + 1 || (opens_test && !token_is(after, ";"))) continue;
        switch_expression(self, token + 1, after - 1);
        token = after - 1;
    }
}

/* Outside all braces, sizes and first values must be known when compiling. */
static void switch_lines(Switching *self) {
    const Token *last = self->tokens->items + self->tokens->count;
    int depth = 0;

    for (const Token *first = self->tokens->items, *end = first; first < last; first = end) {
        bool is_inside = depth > 0;
        for (; end < last && end->line == first->line; end++)
            depth += token_is(end, "{") - token_is(end, "}");
        if (is_inside) switch_line(self, first, end);
    }
}

Switched switched_make(const char *source, const Syntax *syntax, const Edits *edits, bool *is_held,
                       const char *choice_path) {
    OWNED bool *is_wanted = memory_zeroed((size_t)edits->count, sizeof *is_wanted);
    for (int i = 0; i < edits->count; i++) {
        is_wanted[i] = is_held[i];
        is_held[i] = false;
    }
    OWNED_TOKENS Tokens tokens = tokens_of(source, syntax);
    Switching self = {source, syntax, &tokens, edits, is_wanted, is_held, .copied = source};

    append_code(&self, syntax->choice_declaration, choice_path);
    switch_lines(&self);
    copy_up_to(&self, source + strlen(source));
    append_code(&self, syntax->choice_definition, choice_path);
    return self.result;
}

void switched_free(Switched *switched) {
    free(switched->text);
    free(switched->edit_of_line);
}
