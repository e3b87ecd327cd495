#include "fuzz/cli/output.h"

#include <unistd.h>

void output(FILE *out, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *text = text_vformat(pattern, arguments);
    va_end(arguments);
    OWNED char *safe = text_printable(text);
    fputs(safe, out);
}

bool output_has_colour(FILE *out) {
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(out)) && !(no_colour && *no_colour) &&
           !(terminal && text_equal(terminal, "dumb"));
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
