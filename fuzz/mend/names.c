/* Edits that swap a name for its partner, such as nx for ny or min for max. */
#include "fuzz/mend/line.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

/* Two names are partners if they differ in one of these pairs, and the source has both. */
static const char *const AXES_IN_NAMES[][2] = {
    {"x", "y"}, {"y", "z"}, {"x", "z"},     {"r", "c"},          {"n", "m"},
    {"h", "w"}, {"i", "j"}, {"row", "col"}, {"height", "width"}, {"first", "second"}};

static const struct {
    const char *word, *partner;
    int score;
} WORDS[] = {
    {"pop", "popleft", SUSPICIOUS},
    {"pop", "shift", ODD},
    {"appendleft", "append", POSSIBLE},
    {"append", "appendleft", UNLIKELY},
    {"back", "front", ODD},
    {"break", "continue", POSSIBLE},
    {"continue", "break", UNLIKELY},
    {"return", "continue", UNLIKELY},
    {"min", "max", POSSIBLE},
    {"max", "min", POSSIBLE},
    {"elif", "if", POSSIBLE},
    {"true", "false", UNLIKELY},
    {"false", "true", POSSIBLE},
    {"True", "False", UNLIKELY},
    {"False", "True", POSSIBLE},
    {"and", "or", UNLIKELY},
    {"or", "and", UNLIKELY},
    {"&&", "||", UNLIKELY},
    {"||", "&&", UNLIKELY},
    {"==", "!=", UNLIKELY},
    {"!=", "==", UNLIKELY},
};

/* Whether `other` is `name` with `to` in the place of `from`, at its start or after a prefix. */
static bool differs_in(const char *name, const char *other, const char *from, const char *to) {
    for (size_t same = 0;; same++) {
        const char *own = name + same;
        const char *others = other + same;
        bool has_both_words =
            strncasecmp(own, from, strlen(from)) == 0 && strncasecmp(others, to, strlen(to)) == 0;
        bool has_same_case = !isupper((unsigned char)*own) == !isupper((unsigned char)*others);
        if (has_both_words && has_same_case && text_equal(own + strlen(from), others + strlen(to)))
            return true;

        if (!*own || *own != *others) return false;
    }
}

static bool are_partners(const char *name, const char *other) {
    for (int i = 0; i < COUNT_OF(AXES_IN_NAMES); i++)
        if (differs_in(name, other, AXES_IN_NAMES[i][0], AXES_IN_NAMES[i][1]) ||
            differs_in(other, name, AXES_IN_NAMES[i][0], AXES_IN_NAMES[i][1]))
            return true;
    return false;
}

static bool is_first_use(const Token *first, const Token *token) {
    while (!text_equal(first->text, token->text)) first++;
    return first == token;
}

static void propose_exchange(const Line *line, const char *name, const char *partner) {
    const char *replacements[MOST_LINE_TOKENS] = {0};
    for (int i = 0; i < line->count; i++) {
        if (line_has_at(line, i, name)) replacements[i] = partner;
        if (line_has_at(line, i, partner)) replacements[i] = name;
    }
    line_propose(line, line->evidence->mixes_axes ? ODD : UNLIKELY, replacements);
}

/* Partners usually stand equally often on a line, so one that outnumbers the other is odd. */
static void propose_partners(const Line *line, int index) {
    const Token *token = &line->tokens[index];
    const Token *first = line->source->items;
    for (const Token *other = first; other < first + line->source->count; other++) {
        if (other->kind != TOKEN_WORD || !are_partners(token->text, other->text) ||
            !is_first_use(first, other))
            continue;

        int partners = line_count(line, other->text);
        int excess = line_count(line, token->text) - partners;
        bool is_loop = line_count(line, "for") && line_count(line, token->text) > 2;
        int score = excess > 1 ? SUSPICIOUS : UNLIKELY;
        if (line->evidence->mixes_axes) score += POSSIBLE;
        if (excess > 0 && !is_loop && !line_has_at(line, index + 1, "( ="))
            line_propose_one(line, score, index, other->text);

        /* The exchange of the two is proposed just once, for the one that sorts first. */
        if (partners && is_first_use(line->tokens, token) && strcmp(token->text, other->text) < 0)
            propose_exchange(line, token->text, other->text);
    }
}

void propose_names(const Line *line) {
    for (int index = 0; index < line->count; index++) {
        if (line->tokens[index].kind == TOKEN_WORD) propose_partners(line, index);
        for (int i = 0; i < COUNT_OF(WORDS); i++)
            if (line_has_at(line, index, WORDS[i].word))
                line_propose_one(line, WORDS[i].score - 1, index, WORDS[i].partner);
    }
}
