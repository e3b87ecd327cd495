#include "fuzz/cli/fail.h"

#include "fuzz/cli/output.h"
#include "fuzz/support/clock.h"

static bool is_json;

void fail_in_json(void) {
    is_json = true;
}

void fail(const char *pattern, ...) {
    if (interrupted()) exit(EXIT_INTERRUPTED);

    va_list arguments;
    va_start(arguments, pattern);
    char *message = text_vformat(pattern, arguments);
    va_end(arguments);

    if (is_json) output_json(json_pack("{so}", "error", json_text(message)));
    notice("gridfuzz: %s", message);
    free(message);
    exit(EXIT_TROUBLE);
}
