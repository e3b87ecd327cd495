/* Strings. Every function that returns `char *` gives a new string for the caller to free. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static inline void free_pointee(void *pointer) {
    free(*(void **)pointer);
}

/* Frees a local pointer when it goes out of scope. */
#define OWNED __attribute__((cleanup(free_pointee)))

char *text_format(const char *pattern, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
char *text_vformat(const char *pattern, va_list arguments) __attribute__((format(printf, 1, 0)));
char *text_copy(const char *text) __attribute__((returns_nonnull));

/* Appends to `*text`, which may be NULL. */
void text_append(char **text, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* A file in memory. It must stay where it is until it is closed, which returns what was written. */
typedef struct {
    FILE *file;
    char *text;
    size_t length;
} TextStream;

void text_stream_open(TextStream *stream);
char *text_stream_close(TextStream *stream);

/* Valid UTF-8 without control characters but LF and tab: other bytes become \xNN. */
char *text_printable(const char *text);

/* Valid UTF-8: only bytes that are not become \xNN. */
char *text_as_utf8(const char *text);

/* Printable, and the same text inside an element or a quoted attribute of XML or HTML. */
char *text_for_markup(const char *text);

/* The same text in a paragraph of LaTeX. */
char *text_for_latex(const char *text);

/* The same text between the quotation marks of a string in C or Java. */
char *text_for_literal(const char *text);

/* One shell word that stands for exactly `text`, and is safe to print. */
char *text_shell_word(const char *text);

/* The first group of the first match of an extended regular expression, or NULL. */
char *text_match(const char *text, const char *pattern);
bool text_matches(const char *text, const char *pattern);

/* Line `number`, from 1, without the blanks around it; or NULL. */
char *text_line(const char *text, int number);

/* How often `part` occurs in `text`, which may be NULL. */
int text_count_of(const char *text, const char *part);

char *text_replace(const char *text, const char *old, const char *replacement);

/* Turns line ends into blanks and drops the last; returns `text`. */
char *text_join_lines(char *text);

/* Bytes as hexadecimal text, and back. */
char *text_of_bytes(const void *bytes, size_t size);
bool text_to_bytes(const char *text, void *bytes, size_t size);

/* The length of the longest start of `text` that has at most `most` bytes and cuts no character. */
size_t text_fitting_bytes(const char *text, size_t most);

bool text_is_utf8(const char *text);
bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
bool text_ends_with_any_case(const char *text, const char *suffix);

/* Chains: pass 0 or an earlier hash as `hash`. The same on every machine. */
uint64_t text_hash(uint64_t hash, const char *bytes, size_t length);

typedef struct {
    char text[64];
} ShortText;

/* "1 map", "12,345 maps". An empty noun gives the number alone. */
ShortText text_count(uint64_t count, const char *noun);

/* The start of `text` on one line, in quotation marks. */
ShortText text_quote(const char *text);

/* A list of strings that owns them and, once it has any, ends with NULL like argv. */
typedef struct {
    char **items;
    int count;
    size_t capacity;
} Strings;

void strings_add(Strings *list, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* Adds each word of a blank-separated list. */
void strings_add_words(Strings *list, const char *words);
/* Adds each line of `text` that is not empty. `text` may be NULL. */
void strings_add_lines(Strings *list, const char *text);

/* The strings with `separator` between them. */
char *strings_join(const Strings *list, const char *separator);
bool strings_has(const Strings *list, const char *text);
void strings_free(Strings *list);

#define OWNED_STRINGS __attribute__((cleanup(strings_free)))
