/* Splits a source into tokens. That is enough to guess at edits, each of which is then compiled
 * and run. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* How a language is written, as far as the rig needs to know. Lists are parted by blanks. */
typedef struct {
    const char *line_comment;
    bool has_block_comments; /* as this one is */
    bool has_preprocessor;   /* lines that begin with # */
    const char *quotes;      /* each character opens and closes a string within one line */
    const char *long_quotes; /* a list of the marks around strings that may span lines */
    char digit_separator;    /* as in 10_000 */
    const char *operators;   /* a list of those of several characters, longest first */

    const char *imports;     /* a list of the words that open a line which names other code */
    const char *printers;    /* a list of the words that one token parts from what they print */
    const char *truths;      /* a list of the words for true and false */
    const char *idle_line;   /* a pattern for a line that does no work of its own */
    const char *conditional; /* an expression around the words IF, THEN and ELSE */

    /* For a language that is slow to build: an expression for the number in a file, and the code
     * that it needs before and after a source. The word PATH stands for the file. Else NULL. */
    const char *choice, *choice_declaration, *choice_definition;
} Syntax;

/* For a language that is written like C. */
#define C_OPERATORS "=== !== == != <= >= << >> && || ++ -- += -= |= -> => ::"
#define LIKE_C                                                                                     \
    .line_comment = "//", .has_block_comments = true, .operators = C_OPERATORS,                    \
    .idle_line = "^[{}(); \t]*$", .truths = "true false", .conditional = "(IF ? THEN : ELSE)"

typedef enum { TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL } TokenKind;

typedef struct {
    TokenKind kind;
    char *text;
    const char *place; /* in the source */
    int line;          /* on which it begins, from 1 */
    double value;      /* of a number, whose text includes its minus sign */
} Token;

typedef struct {
    Token *items;
    int count;
    size_t capacity;
} Tokens;

/* Leaves out comments, strings that span lines, and all lines for the preprocessor but #define.
 * If `source` is NULL, so may `syntax` be. */
Tokens tokens_of(const char *source, const Syntax *syntax);
void tokens_free(Tokens *tokens);

#define OWNED_TOKENS __attribute__((cleanup(tokens_free)))

/* Whether they have the words of a blank-separated list, one right after the other. */
bool tokens_contain(const Tokens *tokens, const char *sequence);

/* Whether its text is one of a blank-separated list. */
bool token_is(const Token *token, const char *list);
