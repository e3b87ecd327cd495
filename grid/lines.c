#include "grid/lines.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *bytes, *replacement;
} Tidying;

static const Tidying TIDYINGS[] = {
    {"\r\r\n", "\n"}, /* CRLF that was converted twice */
    {"\r\n", "\n"},        {"\r", "\n"},          {"\xe2\x80\xa8", "\n"}, {"\t", " "},
    {"\f", " "},           {"\v", " "},           {"\xc2\xa0", " "},      {"\xe3\x80\x80", " "},
    {"\xe2\x80\x82", " "}, {"\xe2\x80\x83", " "}, {"\xe2\x80\x87", " "},  {"\xe2\x80\x89", " "},
    {"\xe2\x80\xaf", " "}, {"\xe2\x80\x8b", ""},  {"\xef\xbb\xbf", ""},   {"\x1a", ""},
};

/* Whether the text is UTF-16, and if so which byte of a pair is the high one; else -1. */
static int utf16_high_byte(const unsigned char *text, size_t length) {
    if (length < 2 || length % 2) return -1;
    if ((text[0] == 0xff && text[1] == 0xfe) || (text[0] && !text[1])) return 1;
    return (text[0] == 0xfe && text[1] == 0xff) || (!text[0] && text[1]) ? 0 : -1;
}

/* Copies the text as UTF-8 with a closing NUL and none inside. */
static char *decode(const unsigned char *text, size_t length) {
    char *copy = memory_zeroed(length / 2 * 3 + 2, 1), *end = copy;
    int high = utf16_high_byte(text, length);
    for (size_t i = 0; i < length; i += high < 0 ? 1 : 2) {
        unsigned code = high < 0 ? text[i] : (unsigned)text[i + high] << 8 | text[i + 1 - high];
        if (high < 0 || code < 0x80) {
            *end++ = (char)(code ? code : 0x7f);
            continue;
        }
        if (code >= 0x800) *end++ = (char)(0xe0 | code >> 12);
        *end++ = (char)(code >= 0x800 ? 0x80 | (code >> 6 & 0x3f) : 0xc0 | code >> 6);
        *end++ = (char)(0x80 | (code & 0x3f));
    }
    return copy;
}

/* Consumes one character; returns its tidy form, or -1 if it is invisible. */
static int next_tidy(const char **cursor) {
    unsigned char first = (unsigned char)**cursor;
    if (first != '\n' && (first < ' ' || first > '~'))
        for (const Tidying *rule = TIDYINGS; rule < TIDYINGS + COUNT_OF(TIDYINGS); rule++) {
            size_t length = strlen(rule->bytes);
            if (strncmp(*cursor, rule->bytes, length) != 0) continue;
            *cursor += length;
            return rule->replacement[0] ? rule->replacement[0] : -1;
        }
    ++*cursor;
    return first;
}

Lines lines_split(const char *text, size_t length) {
    Lines lines = {.storage = decode((const unsigned char *)text, length)};
    size_t capacity = 0;
    const char *cursor = lines.storage;
    char *end = lines.storage; /* tidying only shortens, so it is done in place */
    bool after_blank = false, more = true;
    for (int number = 1; more; number++) {
        char *begin = end;
        int symbol = 0;
        while (*cursor && (symbol = next_tidy(&cursor)) != '\n')
            if (symbol > 0 && (symbol != ' ' || (end > begin && end[-1] != ' ')))
                *end++ = (char)symbol;
        more = *cursor != '\0';
        if (end > begin && end[-1] == ' ') end--;
        if (end > begin) {
            lines.items = memory_reserve(lines.items, &capacity, lines.count + 1, sizeof(Line));
            lines.items[lines.count++] = (Line){begin, (size_t)(end - begin), number, after_blank};
            *end++ = '\0';
        }
        after_blank = end == begin;
    }
    return lines;
}

void lines_free(Lines *lines) {
    free(lines->items);
    free(lines->storage);
    *lines = (Lines){0};
}

int line_numbers(const Line *line, long numbers[2]) {
    int count = 0;
    for (const char *cursor = line->text; *cursor; count++) {
        char *end = NULL;
        long value = strtol(cursor, &end, 10);
        if (count == 2 || end == cursor || (*end && *end != ' ')) return 0;
        numbers[count] = value;
        cursor = end;
    }
    return count;
}
