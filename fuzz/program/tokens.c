#include "fuzz/program/tokens.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

bool token_is(const Token *token, const char *list) {
    size_t length = strlen(token->text);
    for (const char *at = strstr(list, token->text); at; at = strstr(at + 1, token->text)) {
        bool opens_word = at == list || at[-1] == ' ';
        bool ends_word = !at[length] || at[length] == ' ';
        if (opens_word && ends_word) return true;
    }
    return false;
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || byte & 0x80;
}

static const char *past(const char *text, const char *mark) {
    const char *found = strstr(text, mark);
    return found ? found + strlen(mark) : text + strlen(text);
}

/* The length of the first word of a blank-separated list that `text` begins with, or 0. */
static size_t listed_prefix(const char *text, const char *list) {
    while (list && *list) {
        size_t length = strcspn(list, " ");
        if (length && strncmp(text, list, length) == 0) return length;
        list += length + strspn(list + length, " ");
    }
    return 0;
}

/* The end of what gives no token at `at`; or `at`, if a token begins there. */
static const char *end_of_gap(const char *at, const Syntax *syntax) {
    if (syntax->has_block_comments && text_starts_with(at, "/*")) return past(at + 2, "*/");

    bool is_directive = syntax->has_preprocessor && *at == '#' && !text_starts_with(at, "#define");
    if (is_directive || text_starts_with(at, syntax->line_comment)) return strchrnul(at, '\n');

    size_t length = listed_prefix(at, syntax->long_quotes);
    if (!length) return isspace((unsigned char)*at) ? at + 1 : at;

    /* A quote of one character that closes on its own line is an ordinary string. */
    OWNED char *mark = text_format("%.*s", (int)length, at);
    const char *end = past(at + length, mark);
    bool spans_lines = memchr(at, '\n', (size_t)(end - at));
    return length > 1 || spans_lines ? end : at;
}

/* A string that is not closed ends with its line. */
static const char *end_of_string(const char *at) {
    char quote = *at;
    const char *end = at + 1;
    while (*end && *end != quote && *end != '\n') {
        bool escapes_next = *end == '\\' && end[1] > '\r'; /* but never the end of the line */
        end += escapes_next ? 2 : 1;
    }
    return *end == quote ? end + 1 : end;
}

static const char *end_of_word(const char *at) {
    while (is_in_word(*at)) at++;
    return at;
}

/* After an operand, a minus subtracts. */
static bool expects_operand(const Tokens *tokens) {
    if (!tokens->count) return true;
    const Token *last = &tokens->items[tokens->count - 1];
    return last->kind == TOKEN_SYMBOL ? !token_is(last, ") ] ++ --")
                                      : token_is(last, "return else");
}

static const char *read_number(const Syntax *syntax, Token *token) {
    const char *end = end_of_word(token->place + 1);
    while (*end == syntax->digit_separator && isdigit((unsigned char)end[1]))
        end = end_of_word(end + 1);

    OWNED char *word = text_format("%.*s", (int)(end - token->place), token->place);
    OWNED char *digits = text_replace(word, (char[]){syntax->digit_separator, '\0'}, "");
    token->kind = TOKEN_NUMBER;
    token->value = strtod(digits, NULL);
    return end;
}

/* Sets the kind and the value, and returns the end. */
static const char *read_token(const Tokens *before, const Syntax *syntax, Token *token) {
    const char *at = token->place;
    bool has_sign = *at == '-' && expects_operand(before);
    const char *digits = has_sign ? at + 1 : at;
    if (isdigit((unsigned char)*digits)) return read_number(syntax, token);

    if (strchr(syntax->quotes, *at)) {
        token->kind = TOKEN_STRING;
        return end_of_string(at);
    }

    if (is_in_word(*at)) {
        token->kind = TOKEN_WORD;
        return end_of_word(at);
    }

    token->kind = TOKEN_SYMBOL;
    return at + MAX_OF(listed_prefix(at, syntax->operators), 1);
}

Tokens tokens_of(const char *source, const Syntax *syntax) {
    Tokens tokens = {0};

    int line = 1;
    while (source && *source) {
        const char *end = end_of_gap(source, syntax);
        if (end == source) {
            Token token = {.place = source, .line = line};
            end = read_token(&tokens, syntax, &token);
            token.text = text_format("%.*s", (int)(end - source), source);
            tokens.items = memory_reserve(tokens.items, &tokens.capacity, (size_t)tokens.count + 1,
                                          sizeof token);
            tokens.items[tokens.count++] = token;
        }

        for (; source < end; source++)
            if (*source == '\n') line++;
    }
    return tokens;
}

bool tokens_contain(const Tokens *tokens, const char *sequence) {
    OWNED_STRINGS Strings words = {0};
    strings_add_words(&words, sequence);
    for (int first = 0; first + words.count <= tokens->count; first++) {
        int same = 0;
        while (same < words.count &&
               text_equal(tokens->items[first + same].text, words.items[same]))
            same++;
        if (same == words.count) return true;
    }
    return false;
}

void tokens_free(Tokens *tokens) {
    for (int i = 0; i < tokens->count; i++) free(tokens->items[i].text);
    free(tokens->items);
}
