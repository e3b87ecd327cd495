#include "fuzz/program/warning.h"

#include "fuzz/program/build.h"
#include "fuzz/support/files.h"

#include <string.h>

/* The group holds the words of a warning about the source itself, up to the name of its flag. */
#define WARNING_THAT(words) "^Main\\.[a-z]+:[0-9]+:[0-9]+: warning: ((" words ")[^[]*)"

static const char SERIOUS[] = WARNING_THAT(
    "suggest parentheses around assignment|"
    ".* no effect|value computed is not used|no return statement|.*is used uninitialized|"
    "suggest braces around empty body|this .* clause does not guard|self-comparison|"
    "comparison .*is always|overflow in conversion|multi-character|.memset. used with");

static const char UNSET[] = WARNING_THAT(".* used uninitialized");

/* `is_wanted` may be NULL. */
static Warning first_warning(const Subject *built, const char *pattern,
                             bool (*is_wanted)(const void *, int), const void *context) {
    OWNED char *path = text_format("%s/" WARNINGS_RECORD, built->launch->build_folder);
    OWNED char *log = file_read(path, NULL, NULL);
    OWNED_STRINGS Strings lines = {0};
    strings_add_lines(&lines, log);

    for (int i = 0; i < lines.count; i++) {
        OWNED char *words = text_match(lines.items[i], pattern);
        if (!words) continue;

        /* The line opens with FILE:NUMBER. */
        int number = (int)strtol(strchr(lines.items[i], ':') + 1, NULL, 10);
        if (number && (!is_wanted || is_wanted(context, number)))
            return (Warning){text_line(words, 1), number};
    }
    return (Warning){0};
}

Warning warning_on_run_line(const Subject *counted, bool (*has_run)(const void *context, int line),
                            const void *context) {
    return first_warning(counted, SERIOUS, has_run, context);
}

Warning warning_of_unset(const Subject *subject, const Solution *solution) {
    Solution warning =
        solution_variant(subject, solution, (BuildVariant){.warns = true, .is_cold = true});
    OWNED_SUBJECT Subject *built = solution_open(subject->problem, &warning, &(Error){0});
    return built ? first_warning(built, UNSET, NULL, NULL) : (Warning){0};
}
