#include "fuzz/descriptor/reader.h"

#include <string.h>

void reader_refuse(const Reader *reader, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *cause = text_vformat(pattern, arguments);
    va_end(arguments);
    error_write(reader->error, "%s: \"%s\": %s", reader->path, reader->key, cause);
}

bool has(Reader *reader, const char *key) {
    reader->key = key;
    reader->value = json_object_get(reader->root, key);
    return reader->value;
}

bool needs(Reader *reader, const char *key) {
    return has(reader, key) || refuse(reader, "this key is missing");
}

bool as_integer(const Reader *reader, const json_t *value, int least, int most, int *result) {
    json_int_t number = json_integer_value(value);
    *result = (int)number;
    return (json_is_integer(value) && number >= least && number <= most) ||
           refuse(reader, "expected a whole number from %d to %d", least, most);
}

bool as_range(const Reader *reader, const json_t *value, int least, int most, Range *range) {
    if (json_array_size(value) != 2)
        return refuse(reader, "expected the least and the greatest, such as [1, 10]");
    if (!as_integer(reader, json_array_get(value, 0), least, most, &range->least)) return false;

    const json_t *greatest = json_array_get(value, 1);
    range->most = most;
    return json_is_null(greatest) || as_integer(reader, greatest, range->least, most, &range->most);
}

bool as_text(const Reader *reader, const json_t *value, char *text, size_t size) {
    const char *string = json_string_value(value);
    if (!string || strlen(string) >= size || text_matches(string, "[\001-\011\013-\037\177]"))
        return refuse(reader, "expected text of at most %zu bytes, without control characters",
                      size - 1);
    snprintf(text, size, "%s", string);
    return true;
}

bool as_choice(const Reader *reader, const json_t *value, const char *choices, int *index) {
    OWNED_STRINGS Strings words = {0};
    strings_add_words(&words, choices);

    for (int i = 0; json_is_string(value) && i < words.count; i++) {
        if (!text_equal(json_string_value(value), words.items[i])) continue;
        *index = i;
        return true;
    }
    return refuse(reader, "expected one of: %s", choices);
}

bool read_flag(Reader *reader, const char *key, bool *flag) {
    if (!has(reader, key)) return true;
    *flag = json_is_true(reader->value);
    return json_is_boolean(reader->value) || refuse(reader, "expected true or false");
}

bool read_integer(Reader *reader, const char *key, int least, int most, int *result) {
    return !has(reader, key) || as_integer(reader, reader->value, least, most, result);
}

bool read_text(Reader *reader, const char *key, char *text, size_t size) {
    return !has(reader, key) || as_text(reader, reader->value, text, size);
}

bool read_choice(Reader *reader, const char *key, const char *choices, int *index) {
    return !has(reader, key) || as_choice(reader, reader->value, choices, index);
}

int meaning_of(const Format *format, const char *name) {
    static const char *const names[FIELD_NUMBER] = {
        "rows", "cols", "layers", "side", "start_row", "start_col", "goal_row", "goal_col", "map"};
    for (int i = 0; i < format->number_count; i++)
        if (text_equal(name, format->numbers[i].name)) return FIELD_NUMBER + i;
    for (int meaning = 0; meaning < FIELD_NUMBER; meaning++)
        if (text_equal(name, names[meaning])) return meaning;
    return -1;
}
