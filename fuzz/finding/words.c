#include "fuzz/finding/words.h"

#include "fuzz/problem/checker.h"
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

enum { LONGEST_QUOTE = 40 };

static void append_quoted(char **text, const char *before, const char *words) {
    OWNED char *line = text_join_lines(text_copy(words));
    text_append(text, "%s\"%.*s%s\"", before, LONGEST_QUOTE, line,
                strlen(line) > LONGEST_QUOTE ? "..." : "");
}

/* From the first word that differs. */
static char *difference_in_words(const Trial *trial) {
    const char *expected = trial->said, *actual = trial->outcome.output;
    int word = 1;
    for (size_t length; trial->outcome.ending == ENDED_NORMALLY;
         word++, expected += length, actual += length) {
        size_t given = checker_next_word(&actual);
        length = checker_next_word(&expected);
        if (!length || length != given || strncmp(expected, actual, length) != 0) break;
    }
    if (!*expected && !*actual && trial->verdict != VERDICT_AGREE && word > 1)
        return text_copy("the outputs differ in their middle");
    char *text = NULL;
    append_quoted(&text, "expected ", trial->verdict == VERDICT_AGREE ? trial->said : expected);
    if (trial->outcome.ending == ENDED_NORMALLY)
        append_quoted(&text, ", got ",
                      trial->verdict == VERDICT_AGREE ? trial->outcome.output : actual);
    if (word > 1 && trial->verdict != VERDICT_AGREE) text_append(&text, " from word %d on", word);
    return text;
}

char *words_difference(const Format *format, const Trial *trial) {
    if (format->answer_kind == ANSWER_REFERENCE) return difference_in_words(trial);
    int index = trial_first_wrong_case(format, trial), count = trial->expected.count;
    bool is_free =
        format->answer_kind == ANSWER_ANY_ROUTE && trial->expected.values[index] != NO_ROUTE;
    char *text = text_format(
        "expected %s%s", trial_is_comparable(trial) ? "" : format_prefix(format, index).text,
        is_free ? "YES and any route" : format_answer(format, trial->expected.values[index]).text);
    if (trial_is_comparable(trial)) {
        text_append(&text, ", got %s",
                    format_answer(format, trial->outcome.answers.values[index]).text);
        if (trial->outcome.is_flawed && trial->outcome.flawed_map == index)
            text_append(&text, " with a wrong route");
        if (count > 1) text_append(&text, " in case %d of %d", index + 1, count);
        return text;
    }
    for (int i = 1; i < count && i < 4; i++)
        text_append(&text, " %s",
                    i < 3 ? format_answer(format, trial->expected.values[i]).text : "...");
    if (trial->outcome.ending != ENDED_NORMALLY) return text;
    OWNED char *printed = trial_output(format, trial);
    append_quoted(&text, ", got ", printed);
    return text;
}

char *words_line(const Finding *finding) {
    return finding->line && finding->subject->source
               ? text_line(finding->subject->source, finding->line)
               : NULL;
}

void words_add_reasons(const Finding *finding, Strings *sentences) {
    const Mistake *mistake = finding->diagnosis.mistake;
    OWNED char *growth = growth_text(&finding->growth);
    OWNED char *hot = hot_lines_text(&finding->growth.hot);
    OWNED char *line = words_line(finding);
    if (finding->sibling)
        strings_add(sentences, "it passes the samples of %s: is it a solution to that problem?",
                    finding->sibling);
    if (mistake) {
        strings_add(sentences, "behaves like %s: %s", mistake->name, mistake->wrong);
        strings_add(sentences, "fix: %s", mistake->fix);
    }
    if (finding->diagnosis.is_partial)
        strings_add(sentences,
                    "on some other maps it differs from that, so there may be more to mend");
    if (growth) strings_add(sentences, "%s", growth);
    if (hot) strings_add(sentences, "%s", hot);
    if (line) strings_add(sentences, "line %d: %.200s", finding->line, line);
    /* A mistake that accounts for everything leaves them nothing to teach. */
    for (int i = 0; i < finding->clues.count && (!mistake || finding->diagnosis.is_partial); i++)
        strings_add(sentences, "clue: %s", finding->clues.items[i].text);
}
