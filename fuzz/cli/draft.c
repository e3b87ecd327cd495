#include "fuzz/draft/draft.h"

#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"

int command_draft(const Options *options) {
    Error error;
    OWNED_SAMPLES Samples samples = {.function = options->function};
    for (const char *const *path = options->arguments; *path; path++)
        REQUIRE(samples_add_file(&samples, *path, &error), error);

    OWNED_STRINGS Strings assumptions = {0};
    OWNED_STRINGS Strings ranges = {0};
    OWNED char *text = draft_make(&samples, &assumptions, &ranges, &error);
    REQUIRE(text, error);
    output(stdout, "%s", text);

    if (assumptions.count) notice("Check against the statement what this draft assumes:");
    for (int i = 0; i < assumptions.count; i++)
        output_wrapped(stderr, "  - ", "%s", assumptions.items[i]);

    OWNED char *keys = strings_join(&ranges, ", ");
    output_wrapped(stderr, "",
                   "Its ranges are only those of the samples. Widen these to the statement's: %s",
                   keys);
    return EXIT_AGREE;
}
