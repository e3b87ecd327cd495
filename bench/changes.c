#include "bench/changes.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

/* The blanks tell these from templates, pointers and signs, since all code is formatted alike. */
static const char *const SWAPS[][2] = {
    {" < ", " <= "},  {" <= ", " < "},  {" > ", " >= "},  {" >= ", " > "}, {" == ", " != "},
    {" != ", " == "}, {" << ", " >> "}, {" >> ", " << "}, {" + ", " - "},  {" - ", " + "},
    {" && ", " || "}, {" || ", " && "}, {" | ", " & "},   {" & ", " | "},  {" |= ", " = "},
};

static void add(Changes *changes, Change place, size_t length, const char *replacement) {
    place.length = length;
    snprintf(place.replacement, sizeof place.replacement, "%s", replacement);
    changes->items =
        memory_reserve(changes->items, &changes->capacity, changes->count + 1, sizeof(Change));
    changes->items[changes->count++] = place;
}

static void add_token_changes(Changes *changes, Change place, const char *at) {
    for (int i = 0; i < COUNT_OF(SWAPS); i++)
        if (text_starts_with(at, SWAPS[i][0]))
            add(changes, place, strlen(SWAPS[i][0]), SWAPS[i][1]);

    /* A decimal constant is raised by one. */
    if (!isdigit((unsigned char)*at)) return;
    bool is_inside_word = isalnum((unsigned char)at[-1]) || at[-1] == '_';
    if (is_inside_word || at[1] == 'x') return;
    char *end = NULL;
    OWNED char *next = text_format("%ld", strtol(at, &end, 10) + 1);
    add(changes, place, (size_t)(end - at), next);
}

/* A declaration qualifies too, but dropping one does not compile. */
static void add_dropped_statement(Changes *changes, Change place, const char *line) {
    size_t indent = strspn(line, " ");
    size_t length = strcspn(line, "\n");
    if (!indent || line[length - 1] != ';' || text_starts_with(line + indent, "return")) return;
    place.offset += indent;
    add(changes, place, length - indent, ";");
}

void changes_collect(const char *path, Changes *changes) {
    OWNED char *text = file_read(path, NULL, NULL);
    Change place = {.path = path, .line = 1};
    bool in_comment = false;
    bool in_directive = false;

    for (const char *at = text; *at; at++) {
        if (at > text && at[-1] == '\n') place.line++;
        place.offset = (size_t)(at - text);
        in_comment = text_starts_with(at, "/*") || (in_comment && !text_starts_with(at, "*/"));
        if (in_comment || at == text) continue;
        if (at[-1] == '\n') {
            in_directive = *at == '#';
            add_dropped_statement(changes, place, at);
        }
        if (!in_directive) add_token_changes(changes, place, at);
    }
}

char *change_apply(const Change *change, const char *text) {
    return text_format("%.*s%s%s", (int)change->offset, text, change->replacement,
                       text + change->offset + change->length);
}

char *change_describe(const Change *change, const char *text) {
    const char *old = text + change->offset;
    const char *rest = old + change->length;
    const char *line = old;
    while (line > text && line[-1] != '\n') line--;
    while (line < old && *line == ' ') line++;
    return text_format("%.*s[%.*s -> %s]%.*s", (int)(old - line), line, (int)change->length, old,
                       change->replacement, (int)strcspn(rest, "\n"), rest);
}
