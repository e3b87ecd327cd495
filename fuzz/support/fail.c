#include "fuzz/support/fail.h"

#include "fuzz/support/text.h"

#include <unistd.h>

static FailListener *fail_listener;

FailListener *fail_set_listener(FailListener *listener) {
    FailListener *before = fail_listener;
    fail_listener = listener;
    return before;
}

/* On a terminal, a progress line may stand where the message goes. */
static void print_line(const char *prefix, const char *message) {
    OWNED char *safe = text_printable(message);
    fprintf(stderr, "%s%s%s\n", isatty(STDERR_FILENO) ? "\r\033[K" : "", prefix, safe);
}

void fail(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *message = text_vformat(pattern, arguments);
    va_end(arguments);
    if (fail_listener) fail_listener(message);
    print_line("gridfuzz: ", message);
    free(message);
    exit(EXIT_TROUBLE);
}

void notice(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *message = text_vformat(pattern, arguments);
    va_end(arguments);
    print_line("", message);
}
