#include "grid/lines.h"

#include "grid/decode.h"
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

/* NULL unless the text opens like UTF-16. */
static const char *utf16_encoding(const unsigned char *text, size_t length) {
    if (length < 2) return NULL;

    /* It has a byte order mark, or else one half of its first character is 0. */
    if (text[0] == 0xff && text[1] == 0xfe) return "UTF-16LE";
    if (text[0] == 0xfe && text[1] == 0xff) return "UTF-16BE";
    if (text[0] && !text[1]) return "UTF-16LE";
    return !text[0] && text[1] ? "UTF-16BE" : NULL;
}

Lines lines_open(const char *text, size_t length) {
    const char *encoding = utf16_encoding((const unsigned char *)text, length);
    char *decoded = encoding ? decode_bytes(text, &length, encoding) : NULL;
    char *storage = memory_checked(malloc(length + 1)); /* tidying only shortens */
    if (decoded) text = decoded;
    return (Lines){text, text + length, decoded, storage, storage};
}

/* Consumes one character; returns its tidy form, or -1 if it is invisible. */
static int next_tidy(Lines *lines) {
    unsigned char first = (unsigned char)*lines->rest;
    bool is_plain = first == '\n' || (first >= ' ' && first <= '~');

    for (int i = 0; !is_plain && i < COUNT_OF(TIDYINGS); i++) {
        const Tidying *rule = &TIDYINGS[i];
        size_t length = strlen(rule->bytes);
        bool fits = length <= (size_t)(lines->end - lines->rest);
        if (!fits || memcmp(lines->rest, rule->bytes, length) != 0) continue;

        lines->rest += length;
        return rule->replacement[0] ? rule->replacement[0] : -1;
    }

    lines->rest++;
    return first ? first : 0x7f;
}

static void keep_line(Lines *lines, Line line) {
    size_t block = lines->count / LINES_PER_BLOCK;
    if (lines->count % LINES_PER_BLOCK == 0) {
        lines->blocks =
            memory_reserve(lines->blocks, &lines->block_capacity, block + 1, sizeof(Line *));
        lines->blocks[block] = memory_checked(malloc(LINES_PER_BLOCK * sizeof line));
    }
    lines->blocks[block][lines->count++ % LINES_PER_BLOCK] = line;
}

/* Returns false if only blank lines are left. */
static bool split_line(Lines *lines) {
    for (bool after_blank = false; lines->rest < lines->end; after_blank = true) {
        char *begin = lines->stored_end;
        char *end = begin;
        lines->number++;

        /* Blanks are dropped at both ends, and a run of them becomes one. */
        while (lines->rest < lines->end) {
            int symbol = next_tidy(lines);
            if (symbol == '\n') break;

            bool is_spare_blank = symbol == ' ' && (end == begin || end[-1] == ' ');
            if (symbol > 0 && !is_spare_blank) *end++ = (char)symbol;
        }
        if (end > begin && end[-1] == ' ') end--;
        if (end == begin) continue;

        *end = '\0';
        lines->stored_end = end + 1;
        keep_line(lines, (Line){begin, (size_t)(end - begin), lines->number, after_blank});
        return true;
    }
    return false;
}

const Line *lines_at(Lines *lines, size_t index) {
    if (index >= MOST_LINES) return NULL;
    while (index >= lines->count)
        if (!split_line(lines)) return NULL;
    return &lines->blocks[index / LINES_PER_BLOCK][index % LINES_PER_BLOCK];
}

void lines_free(Lines *lines) {
    for (size_t i = 0; i * LINES_PER_BLOCK < lines->count; i++) free(lines->blocks[i]);
    free(lines->blocks);
    free(lines->storage);
    free(lines->decoded);
    *lines = (Lines){0};
}

int line_numbers(const Line *line, long numbers[MOST_LINE_NUMBERS]) {
    int count = 0;
    for (const char *cursor = line->text; *cursor; count++) {
        char *end = NULL;
        long value = strtol(cursor, &end, 10);
        if (count == MOST_LINE_NUMBERS || end == cursor || (*end && *end != ' ')) return 0;
        numbers[count] = value;
        cursor = end;
    }
    return count;
}
