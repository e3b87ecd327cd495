#include "fuzz/cli/output.h"

#include "fuzz/support/text.h"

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

const char *verdict_words(Verdict verdict) {
    if (verdict == VERDICT_AGREE) return "no disagreement";
    return verdict == VERDICT_WRONG_ANSWER ? "wrong answer" : verdict_name(verdict);
}

static bool is_comparable(const Trial *trial) {
    return trial->outcome.well_formed && trial->outcome.answers.count == trial->expected.count;
}

int trial_first_wrong_case(const Trial *trial) {
    for (int i = 0; is_comparable(trial) && i < trial->expected.count; i++)
        if (trial->outcome.answers.values[i] != trial->expected.values[i]) return i;
    return 0;
}

char *trial_difference(const Format *format, const Trial *trial) {
    enum { LONGEST_QUOTE = 40 };
    int index = trial_first_wrong_case(trial), count = trial->expected.count;
    char *text =
        text_format("expected %s", format_answer(format, trial->expected.values[index]).text);
    if (trial->outcome.ending == ENDED_NORMALLY && is_comparable(trial)) {
        text_append(&text, ", got %s",
                    format_answer(format, trial->outcome.answers.values[index]).text);
        if (count > 1) text_append(&text, " in case %d of %d", index + 1, count);
        return text;
    }
    for (int i = 1; i < count && i < 4; i++)
        text_append(&text, " %s",
                    i < 3 ? format_answer(format, trial->expected.values[i]).text : "...");
    if (trial->outcome.ending != ENDED_NORMALLY) return text;
    OWNED char *printed = trial_output(format, trial);
    for (char *end = printed; (end = strpbrk(end, "\r\n"));)
        *end = end[strspn(end, "\r\n")] ? ' ' : '\0';
    text_append(&text, ", got \"%.*s%s\"", LONGEST_QUOTE, printed,
                strlen(printed) > LONGEST_QUOTE ? "..." : "");
    return text;
}

json_t *json_text(const char *text) {
    if (!text) return json_null();
    OWNED char *valid = text_as_utf8(text);
    return json_string(valid);
}

json_t *json_owned(char *text) {
    json_t *string = json_text(text);
    free(text);
    return string;
}

json_t *json_mistake(const Mistake *mistake) {
    if (!mistake) return json_null();
    return json_pack("{ss ss ss}", "name", mistake->name, "wrong", mistake->wrong, "fix",
                     mistake->fix);
}

void output_json(json_t *object) {
    json_dumpf(object, stdout, JSON_REAL_PRECISION(6) | JSON_ENSURE_ASCII);
    putchar('\n');
    json_decref(object);
}
