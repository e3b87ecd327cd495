#include "fuzz/cli/output.h"

#include "grid/memory.h"

#include <string.h>
#include <unistd.h>

void output(FILE *out, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *text = text_vformat(pattern, arguments);
    va_end(arguments);
    OWNED char *safe = text_printable(text);
    fputs(safe, out);
}

void output_wrap(Strings *lines, const char *text, int width, LongWords long_words) {
    OWNED char *safe = text_printable(text);
    const char *rest = safe;
    const char *indent = "";

    while (*rest) {
        size_t length = strcspn(rest, "\n");
        size_t room = (size_t)width - strlen(indent);
        if (length > room) {
            const char *blank = memrchr(rest, ' ', room + 1);
            length = blank ? (size_t)(blank - rest) : strcspn(rest, " \n");
            if (!blank && long_words == WORDS_MAY_BREAK) length = text_fitting_bytes(rest, room);
        }

        strings_add(lines, "%s%.*s", indent, (int)length, rest);
        rest += length + strspn(rest + length, " \n");
        indent = "  ";
    }
}

void output_wrapped(FILE *out, const char *lead, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *text = text_vformat(pattern, arguments);
    va_end(arguments);
    OWNED_STRINGS Strings lines = {0};
    int indent = (int)strlen(lead);
    output_wrap(&lines, text, SCREEN_COLS - indent, WORDS_STAY_WHOLE);
    for (int i = 0; i < lines.count; i++)
        fprintf(out, "%-*s%s\n", indent, i ? "" : lead, lines.items[i]);
}

void output_opening(FILE *out, const char *words, bool is_good, const Subject *subject,
                    const char *figures) {
    output_headline(out, words, is_good);
    size_t used = strlen(words);
    const char *const parts[] = {subject->problem->format->name, subject->name, figures};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        size_t width = 2 + strlen(parts[i]);
        if (used + width > SCREEN_COLS) {
            fputc('\n', out);
            used = 0;
        }
        output(out, "  %s", parts[i]);
        used += width;
    }
    fputc('\n', out);
}

bool output_has_colour(FILE *out) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool is_refused = no_colour && *no_colour;
    bool is_dumb = terminal && text_equal(terminal, "dumb");
    return isatty(fileno(out)) && !is_refused && !is_dumb;
}

void output_headline(FILE *out, const char *words, bool is_good) {
    if (output_has_colour(out))
        fprintf(out, "\033[1;%dm%s\033[0m", is_good ? 32 : 31, words);
    else
        fputs(words, out);
}

void output_json(json_t *object) {
    json_dumpf(object, stdout, JSON_REAL_PRECISION(6) | JSON_ENSURE_ASCII);
    putchar('\n');
    json_decref(object);
}

void output_json_if(bool is_wanted, json_t *result) {
    if (is_wanted)
        output_json(result);
    else
        json_decref(result);
}
