#include "fuzz/problem/results.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <string.h>

/* A result of up to this many bytes is shown whole. */
enum { SHORT_RESULT = 24 };

/* The last byte of the JSON string that opens here, or of the text if it is not closed. */
static const char *string_end(const char *at) {
    while (at[1] && at[1] != '"') {
        bool is_escape = at[1] == '\\' && at[2];
        at += is_escape ? 2 : 1;
    }
    return at[1] ? at + 1 : at;
}

static char *without_blanks(const char *result) {
    char *tidy = text_copy(result);
    char *end = tidy;
    for (const char *at = result; *at; at++) {
        const char *last = *at == '"' ? string_end(at) : at;
        if (!strchr(" \t\r", *at)) end = mempcpy(end, at, (size_t)(last - at) + 1);
        at = last;
    }
    *end = '\0';
    return tidy;
}

static bool is_list(const char *value) {
    return text_starts_with(value, "[") && text_ends_with(value, "]");
}

static void add_items(const char *list, Strings *items) {
    const char *item = list + 1;
    int depth = 0;
    for (const char *at = item; *at; at++) {
        if (*at == '"') at = string_end(at);
        bool closes_list = !at[1] && at > item;
        bool ends_item = depth == 0 && (*at == ',' || closes_list);
        if (*at == '[') depth++;
        if (*at == ']') depth--;
        if (!ends_item) continue;

        strings_add(items, "%.*s", (int)(at - item), item);
        item = at + 1;
    }
}

static int compare_items(const void *a, const void *b) {
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

static char *with_sorted_items(const char *list) {
    OWNED_STRINGS Strings items = {0};
    add_items(list, &items);
    if (!items.count) return text_copy(list);

    qsort(items.items, (size_t)items.count, sizeof(char *), compare_items);
    OWNED char *joined = strings_join(&items, ",");
    return text_format("[%s]", joined);
}

static void add_tidy_results(const Call *call, const char *results, Strings *tidy) {
    OWNED_STRINGS Strings lines = {0};
    strings_add_lines(&lines, results);

    for (int i = 0; i < lines.count; i++) {
        OWNED char *line = without_blanks(lines.items[i]);
        OWNED char *sorted = call->has_free_order && is_list(line) ? with_sorted_items(line) : NULL;
        if (*line) strings_add(tidy, "%s", sorted ? sorted : line);
    }
}

char *results_tidy(const Call *call, const char *results) {
    OWNED_STRINGS Strings tidy = {0};
    add_tidy_results(call, results, &tidy);
    return strings_join(&tidy, "\n");
}

/* The index of the first item that differs, or that only one list has. */
static int first_difference(const Strings *a, const Strings *b) {
    int index = 0;
    while (index < MIN_OF(a->count, b->count) && text_equal(a->items[index], b->items[index]))
        index++;
    return index;
}

static ShortText shortened(const char *value) {
    ShortText text;
    int length = (int)text_fitting_bytes(value, 2 * SHORT_RESULT);
    snprintf(text.text, sizeof text.text, "%.*s%s", length, value, value[length] ? "..." : "");
    return text;
}

static char *difference_in_any_order(const Strings *right, const Strings *given, int index) {
    bool lacks_item =
        index == given->count ||
        (index < right->count && strverscmp(right->items[index], given->items[index]) < 0);
    if (lacks_item) return text_format("its result lacks %s", shortened(right->items[index]).text);
    return text_format("its result has one %s too many", shortened(given->items[index]).text);
}

/* `path` is such as "[2][0]", or empty for the whole result. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the right result's lists are nested
static char *difference_at(const Call *call, const char *right, const char *given,
                           const char *path) {
    const char *at = *path ? " at " : "";
    bool is_short = !*path && strlen(right) <= SHORT_RESULT && strlen(given) <= SHORT_RESULT;
    if (is_short || !is_list(right) || !is_list(given) || text_equal(right, given))
        return text_format("expected %s, got %s%s%s", shortened(right).text, shortened(given).text,
                           at, path);

    /* Two long lists are told apart by their first different item. */
    OWNED_STRINGS Strings right_items = {0};
    OWNED_STRINGS Strings given_items = {0};
    add_items(right, &right_items);
    add_items(given, &given_items);
    int index = first_difference(&right_items, &given_items);

    bool differs_in_an_item = index < MAX_OF(right_items.count, given_items.count);
    if (call->has_free_order && differs_in_an_item)
        return difference_in_any_order(&right_items, &given_items, index);
    if (index >= right_items.count || index >= given_items.count)
        return text_format("expected %s, got %d%s%s",
                           text_count((uint64_t)right_items.count, "item").text, given_items.count,
                           at, path);

    OWNED char *deeper = text_format("%s[%d]", path, index);
    return difference_at(call, right_items.items[index], given_items.items[index], deeper);
}

char *results_difference(const Call *call, const char *right, const char *given) {
    OWNED_STRINGS Strings right_results = {0};
    OWNED_STRINGS Strings given_results = {0};
    add_tidy_results(call, right, &right_results);
    add_tidy_results(call, given, &given_results);

    int index = first_difference(&right_results, &given_results);
    if (index == right_results.count) index = 0;
    const char *expected = right_results.count ? right_results.items[index] : "nothing";
    if (index >= given_results.count) return text_format("expected %s", shortened(expected).text);

    char *text = difference_at(call, expected, given_results.items[index], "");
    if (right_results.count > 1)
        text_append(&text, " in call %d of %d", index + 1, right_results.count);
    return text;
}
