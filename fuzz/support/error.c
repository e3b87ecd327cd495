#include "fuzz/support/error.h"

#include "fuzz/support/text.h"

#include <unistd.h>

void error_write(Error *error, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *message = text_vformat(pattern, arguments); /* it may quote the old one */
    va_end(arguments);
    snprintf(error->text, sizeof error->text, "%s", message);
    error->fault = FAULT_OF_RIG;
}

void notice(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *message = text_vformat(pattern, arguments);
    va_end(arguments);
    OWNED char *safe = text_printable(message);
    /* On a terminal, a progress line may stand where the message goes. */
    fprintf(stderr, "%s%s\n", isatty(STDERR_FILENO) ? "\r\033[K" : "", safe);
}
