#include "fuzz/cli/csv.h"

#include "fuzz/support/files.h"

#include <string.h>

/* A list's texts share one cell. NULL for anything that is no text. */
static char *cell_text(const json_t *value) {
    char *text = json_is_string(value) ? text_copy(json_string_value(value)) : NULL;
    for (size_t i = 0; i < json_array_size(value); i++)
        text_append(&text, "%s%s", i ? "; " : "", json_string_value(json_array_get(value, i)));
    return text;
}

static void append_cell(char **line, const json_t *value) {
    if (json_is_integer(value))
        text_append(line, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    if (json_is_real(value)) text_append(line, "%.4g", json_real_value(value));
    if (json_is_boolean(value)) text_append(line, json_is_true(value) ? "true" : "false");

    OWNED char *text = cell_text(value);
    if (!text) return;
    OWNED char *printable = text_printable(text);
    OWNED char *quoted = text_replace(printable, "\"", "\"\"");

    /* A spreadsheet would run such a cell as a formula, unless an apostrophe comes first. */
    const char *first = quoted + strspn(quoted, " \t\n");
    bool is_formula = *first && strchr("=+-@", *first);
    text_append(line, "\"%s%s\"", is_formula ? "'" : "", quoted);
}

bool csv_write(const char *path, const char *const *keys, const json_t *rows, Error *error) {
    OWNED char *text = text_copy("\xef\xbb\xbf"); /* without it, Excel takes a local code page */
    for (const char *const *key = keys; *key; key++)
        text_append(&text, "%s%s", *key, key[1] ? "," : "\r\n");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        OWNED char *line = NULL;
        for (const char *const *key = keys; *key; key++) {
            append_cell(&line, json_object_get(json_array_get(rows, i), *key));
            text_append(&line, key[1] ? "," : "\r\n");
        }
        text_append(&text, "%s", line);
    }
    return file_write_in_place(path, text, error);
}
