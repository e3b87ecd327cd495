/* What the parts of the descriptor's reader share. Each function that returns a bool returns false
 * once it has refused the descriptor, naming the latest key and the cause. */
#pragma once

#include "fuzz/support/error.h"
#include "fuzz/support/text.h"
#include "grid/format.h"

#include <jansson.h>

enum { LARGEST_NUMBER = 1000000000 };

/* The name of a number or a list. */
#define NAME_PATTERN "^[A-Za-z_][A-Za-z0-9_]{0,22}$"

typedef struct {
    const char *path;
    json_t *root;
    json_t *value; /* of the latest key, or NULL */
    const char *key;
    Format format;
    char unexplained; /* a further symbol that no rule speaks of; or 0 */
    Error *error;
} Reader;

void reader_refuse(const Reader *reader, const char *pattern, ...)
    __attribute__((format(printf, 2, 3)));

#define refuse(...) (reader_refuse(__VA_ARGS__), false)

/* Moves on to a key; returns whether it is there. */
bool has(Reader *reader, const char *key);

/* As has(), but refuses the descriptor if the key is missing. */
bool needs(Reader *reader, const char *key);

bool as_integer(const Reader *reader, const json_t *value, int least, int most, int *result);

/* [least, greatest], where null stands for `most`. */
bool as_range(const Reader *reader, const json_t *value, int least, int most, Range *range);

bool as_text(const Reader *reader, const json_t *value, char *text, size_t size);

/* The index of the value among blank-separated choices. */
bool as_choice(const Reader *reader, const json_t *value, const char *choices, int *index);

/* Each of these leaves its result as it is if the key is absent. */
bool read_flag(Reader *reader, const char *key, bool *flag);
bool read_integer(Reader *reader, const char *key, int least, int most, int *result);
bool read_text(Reader *reader, const char *key, char *text, size_t size);
bool read_choice(Reader *reader, const char *key, const char *choices, int *index);

/* The meaning of a name in a header or a signature, or -1. */
int meaning_of(const Format *format, const char *name);

/* The same for a header, which may also name a list, its length or a count of cells. A count that
 * is new is added to the format. */
int part_meaning_of(Format *format, const char *name);

/* The groups of keys, in the order in which they are read. The layout includes the lists. */
bool read_layout(Reader *reader);
bool read_lists(Reader *reader);
bool read_legend(Reader *reader);
bool read_parts(Reader *reader);
bool read_rules(Reader *reader);

/* Refuses rules that do not go together, or that the oracle could not afford. */
bool check_rules(Reader *reader);
