#include "fuzz/support/fail.h"

#include "fuzz/support/text.h"

#include <unistd.h>

static void (*fail_listener)(const char *message);

void fail_set_listener(void (*listener)(const char *message)) {
    fail_listener = listener;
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
    print_line("gridfuzz: ", message);
    if (fail_listener) fail_listener(message);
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
