#include "fuzz/support/text.h"

#include "grid/memory.h"

#include <inttypes.h>
#include <regex.h>
#include <string.h>

char *text_vformat(const char *pattern, va_list arguments) {
    char *text = NULL;
    return memory_checked(vasprintf(&text, pattern, arguments) < 0 ? NULL : text);
}

char *text_format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_vformat(pattern, arguments);
    va_end(arguments);
    return text;
}

char *text_copy(const char *text) {
    return text_format("%s", text);
}

void text_stream_open(TextStream *stream) {
    stream->file = memory_checked(open_memstream(&stream->text, &stream->length));
}

char *text_stream_close(TextStream *stream) {
    fclose(stream->file);
    return memory_checked(stream->text);
}

void text_append(char **text, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *more = text_vformat(pattern, arguments);
    va_end(arguments);
    OWNED char *old = *text;
    *text = text_format("%s%s", old ? old : "", more);
}

/* The length of the well-formed UTF-8 character at `text`, or 0. */
static int character_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) return 1;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) return 0;

    int length = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    unsigned code = bytes[0] & 0x7fU >> length;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }

    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < least[length] || code > 0x10ffff || surrogate ? 0 : length;
}

static bool is_control(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    bool is_c0 = bytes[0] < ' ' && bytes[0] != '\n' && bytes[0] != '\t';
    bool is_c1 = bytes[0] == 0xc2 && bytes[1] < 0xa0;
    return is_c0 || is_c1 || bytes[0] == 0x7f;
}

static char *escape(const char *text, bool controls_too) {
    char *safe = memory_zeroed(strlen(text) + 1, 4);
    char *end = safe;
    while (*text) {
        int length = character_length(text);
        if (!length || (controls_too && is_control(text))) {
            end += snprintf(end, 5, "\\x%02x", (unsigned char)*text);
            text++;
        } else {
            end = mempcpy(end, text, (size_t)length);
            text += length;
        }
    }
    return safe;
}

char *text_printable(const char *text) {
    return escape(text, true);
}

char *text_as_utf8(const char *text) {
    return escape(text, false);
}

char *text_for_markup(const char *text) {
    /* XML has no place at all for the last two. */
    static const char *const escapes[][2] = {{"&", "&amp;"},
                                             {"<", "&lt;"},
                                             {">", "&gt;"},
                                             {"\"", "&quot;"},
                                             {"\xef\xbf\xbe", "\\ufffe"},
                                             {"\xef\xbf\xbf", "\\uffff"}};
    char *safe = text_printable(text);
    for (int i = 0; i < COUNT_OF(escapes); i++) {
        OWNED char *before = safe;
        safe = text_replace(before, escapes[i][0], escapes[i][1]);
    }
    return safe;
}

size_t text_fitting_bytes(const char *text, size_t most) {
    size_t length = strnlen(text, most);
    while (length && (text[length] & 0xc0) == 0x80) length--;
    return length;
}

bool text_is_utf8(const char *text) {
    OWNED char *valid = text_as_utf8(text);
    return text_equal(valid, text);
}

char *text_for_literal(const char *text) {
    OWNED char *doubled = text_replace(text, "\\", "\\\\");
    OWNED char *quoted = text_replace(doubled, "\"", "\\\"");
    return text_replace(quoted, "\n", "\\n");
}

char *text_for_latex(const char *text) {
    char *safe = text_copy("");
    for (const char *at = text; *at; at++) {
        if (*at == '\\')
            text_append(&safe, "\\textbackslash{}");
        else if (*at == '^')
            text_append(&safe, "\\textasciicircum{}");
        else if (*at == '~')
            text_append(&safe, "\\textasciitilde{}");
        else if (strchr("#$%&_{}", *at))
            text_append(&safe, "\\%c", *at);
        else
            text_append(&safe, "%c", *at);

        /* TeX would set such a pair as one sign, as it does "--". */
        bool would_join = strchr("-'`,<>!?", *at) && (at[1] == *at || at[1] == '`');
        if (would_join) text_append(&safe, "\\mbox{}");
    }
    return safe;
}

char *text_shell_word(const char *text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+./:,@%";
    if (*text && !text[strspn(text, plain)]) return text_copy(text);

    /* Control characters can be written only inside $'...'. */
    OWNED char *printable = text_printable(text);
    bool needs_escapes = !text_equal(printable, text);
    char *word = text_copy(needs_escapes ? "$'" : "'");
    for (; *text; text++) {
        if (needs_escapes && !strchr(plain, *text))
            text_append(&word, "\\x%02x", (unsigned char)*text);
        else if (*text == '\'')
            text_append(&word, "'\\''");
        else
            text_append(&word, "%c", *text);
    }
    text_append(&word, "'");
    return word;
}

/* Compiling a pattern costs far more than matching it, so the latest patterns are kept. The result
 * is valid until the next call. */
static const regex_t *compiled_pattern(const char *pattern) {
    enum { SLOTS = 256 };
    static struct {
        char *pattern;
        regex_t compiled;
    } kept[SLOTS];

    uint64_t slot = text_hash(0, pattern, strlen(pattern)) % SLOTS;
    regex_t *compiled = &kept[slot].compiled;
    if (kept[slot].pattern && text_equal(kept[slot].pattern, pattern)) return compiled;

    if (kept[slot].pattern) regfree(compiled);
    free(kept[slot].pattern);
    kept[slot].pattern = text_copy(pattern);
    if (regcomp(compiled, pattern, REG_EXTENDED | REG_NEWLINE) != 0) abort();
    return compiled;
}

char *text_match(const char *text, const char *pattern) {
    regmatch_t groups[2];
    if (!*text || regexec(compiled_pattern(pattern), text, 2, groups, 0) != 0) return NULL;

    bool has_group = groups[1].rm_so >= 0;
    regmatch_t group = has_group ? groups[1] : groups[0];
    return text_format("%.*s", (int)(group.rm_eo - group.rm_so), text + group.rm_so);
}

bool text_matches(const char *text, const char *pattern) {
    OWNED char *found = text_match(text, pattern);
    return found;
}

char *text_line(const char *text, int number) {
    if (number < 1) return NULL;
    for (int line = 1; text && line < number; line++) {
        text = strchr(text, '\n');
        if (text) text++;
    }
    if (!text) return NULL;
    text += strspn(text, " \t");
    size_t length = strcspn(text, "\n");
    while (length && strchr(" \t\r", text[length - 1])) length--;
    return text_format("%.*s", (int)length, text);
}

char *text_replace(const char *text, const char *old, const char *replacement) {
    TextStream stream;
    text_stream_open(&stream);

    while (*old) {
        const char *found = strstr(text, old);
        if (!found) break;
        fprintf(stream.file, "%.*s%s", (int)(found - text), text, replacement);
        text = found + strlen(old);
    }
    fputs(text, stream.file);
    return text_stream_close(&stream);
}

int text_count_of(const char *text, const char *part) {
    if (!text) return 0;

    int count = 0;
    for (const char *found = strstr(text, part); found; found = strstr(found + 1, part)) count++;
    return count;
}

char *text_join_lines(char *text) {
    for (char *end = strpbrk(text, "\r\n"); end; end = strpbrk(end, "\r\n")) {
        bool is_last = end[strspn(end, "\r\n")] == '\0';
        *end = is_last ? '\0' : ' ';
    }
    return text;
}

char *text_of_bytes(const void *bytes, size_t size) {
    char *text = memory_zeroed(2 * size + 1, 1);
    for (size_t i = 0; i < size; i++)
        snprintf(text + 2 * i, 3, "%02x", ((const unsigned char *)bytes)[i]);
    return text;
}

bool text_to_bytes(const char *text, void *bytes, size_t size) {
    if (strlen(text) != 2 * size) return false;
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)bytes)[i] =
            (unsigned char)strtoul((char[]){text[2 * i], text[2 * i + 1], 0}, NULL, 16);
    return true;
}

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

bool text_ends_with_any_case(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(text + length - suffix_length, suffix) == 0;
}

uint64_t text_hash(uint64_t hash, const char *bytes, size_t length) {
    hash += length + 1;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ (unsigned char)bytes[i]) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 29;
    }
    return hash;
}

ShortText text_count(uint64_t count, const char *noun) {
    char digits[24];
    ShortText result;
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    int used = 0;
    for (int i = 0; i < length; i++) {
        if (i && (length - i) % 3 == 0) result.text[used++] = ',';
        result.text[used++] = digits[i];
    }

    const char *blank = *noun ? " " : "";
    const char *plural = *noun && count != 1 ? "s" : "";
    snprintf(result.text + used, sizeof result.text - (size_t)used, "%s%s%s", blank, noun, plural);
    return result;
}

ShortText text_quote(const char *text) {
    enum { LONGEST = 40 };
    OWNED char *line = text_join_lines(text_format("%.*s", 2 * LONGEST, text));
    ShortText quote;
    snprintf(quote.text, sizeof quote.text, "\"%.*s%s\"", LONGEST, line,
             strlen(line) > LONGEST ? "..." : "");
    return quote;
}

void strings_add(Strings *list, const char *pattern, ...) {
    list->items =
        memory_reserve(list->items, &list->capacity, (size_t)list->count + 2, sizeof(char *));
    va_list arguments;
    va_start(arguments, pattern);
    list->items[list->count++] = text_vformat(pattern, arguments);
    va_end(arguments);
    list->items[list->count] = NULL;
}

/* Adds the pieces of `text` between separators, and leaves out empty ones. */
static void add_pieces(Strings *list, const char *text, const char *separator) {
    text += strspn(text, separator);
    while (*text) {
        size_t length = strcspn(text, separator);
        strings_add(list, "%.*s", (int)length, text);
        text += length + strspn(text + length, separator);
    }
}

void strings_add_words(Strings *list, const char *words) {
    add_pieces(list, words, " ");
}

void strings_add_lines(Strings *list, const char *text) {
    if (text) add_pieces(list, text, "\n");
}

char *strings_join(const Strings *list, const char *separator) {
    TextStream stream;
    text_stream_open(&stream);
    for (int i = 0; i < list->count; i++)
        fprintf(stream.file, "%s%s", i ? separator : "", list->items[i]);
    return text_stream_close(&stream);
}

bool strings_has(const Strings *list, const char *text) {
    for (int i = 0; i < list->count; i++)
        if (text_equal(list->items[i], text)) return true;
    return false;
}

void strings_free(Strings *list) {
    for (int i = 0; i < list->count; i++) free(list->items[i]);
    free(list->items);
    *list = (Strings){0};
}
