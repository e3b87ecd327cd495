#include "fuzz/finding/words.h"

#include "fuzz/program/io_hints.h"
#include "fuzz/support/text.h"

#include <string.h>

char *words_cause(const Subject *subject, const Trial *trial) {
    OWNED char *hint = io_hints_describe(subject->problem->format, trial);
    const char *detail = trial->outcome.detail;
    return hint || *detail
               ? text_format("%s%s%s", detail, hint && *detail ? "; " : "", hint ? hint : "")
               : NULL;
}

char *words_difference(const Format *format, const Trial *trial) {
    enum { LONGEST_QUOTE = 40 };
    int index = trial_first_wrong_case(trial), count = trial->expected.count;
    char *text =
        text_format("expected %s", format_answer(format, trial->expected.values[index]).text);
    if (trial_is_comparable(trial)) {
        text_append(&text, ", got %s",
                    format_answer(format, trial->outcome.answers.values[index]).text);
        if (count > 1) text_append(&text, " in case %d of %d", index + 1, count);
        return text;
    }
    for (int i = 1; i < count && i < 4; i++)
        text_append(&text, " %s",
                    i < 3 ? format_answer(format, trial->expected.values[i]).text : "...");
    if (trial->outcome.ending != ENDED_NORMALLY) return text;
    OWNED char *printed = text_join_lines(trial_output(format, trial));
    text_append(&text, ", got \"%.*s%s\"", LONGEST_QUOTE, printed,
                strlen(printed) > LONGEST_QUOTE ? "..." : "");
    return text;
}
