#include "fuzz/problem/outputs.h"

#include "fuzz/problem/results.h"
#include "fuzz/support/text.h"
#include "reference/checker.h"

#include <ctype.h>
#include <string.h>

/* Up to this length, a word is shown whole, and its first wrong character is easy to spot. */
enum { SHORT_WORD = 8 };

bool outputs_agree(const Format *format, const char *right, const char *printed) {
    if (!checker_find_difference(format, &(const char *){right}, &(const char *){printed}))
        return true;
    if (!format_is_call(format)) return false;

    OWNED char *tidy_right = results_tidy(&format->call, right);
    OWNED char *tidy_printed = results_tidy(&format->call, printed);
    return text_equal(tidy_right, tidy_printed);
}

static char *difference_of_words(const Format *format, const char *right, const char *printed) {
    int word = checker_find_difference(format, &right, &printed);
    size_t same = 0;
    if (word && checker_next_token(&right) > SHORT_WORD && !isdigit((unsigned char)*right))
        while (right[same] == printed[same] && isgraph((unsigned char)right[same])) same++;

    char *text = text_format("expected %s, got %s", text_quote(right + same).text,
                             text_quote(printed + same).text);
    if (same)
        text_append(&text, " from character %zu of word %d on", same + 1, word);
    else if (word > 1)
        text_append(&text, " from word %d on", word);
    return text;
}

char *outputs_difference(const Format *format, const char *right, const char *printed) {
    if (format_is_call(format)) return results_difference(&format->call, right, printed);
    if (!printed) return text_format("expected %s", text_quote(right).text);
    return difference_of_words(format, right, printed);
}

int outputs_checksum(const Format *format, const char *output) {
    OWNED char *tidy = format_is_call(format) ? results_tidy(&format->call, output) : NULL;
    if (tidy) output = tidy;

    uint64_t hash = 0;
    FOR_EACH_TOKEN(output, length) {
        hash = text_hash(hash, output, length);
        hash = text_hash(hash, " ", 1);
    }
    return (int)(hash >> 33);
}
