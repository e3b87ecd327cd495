#include "fuzz/cli/csv.h"

#include "fuzz/support/files.h"

#include <string.h>

static void append_cell(char **line, const json_t *value) {
    if (json_is_number(value)) text_append(line, "%.4g", json_number_value(value));
    if (!json_is_string(value)) return;
    OWNED char *printable = text_printable(json_string_value(value));
    OWNED char *quoted = text_replace(printable, "\"", "\"\"");
    const char *first = quoted + strspn(quoted, " \t\n");
    text_append(line, "\"%s%s\"", *first && strchr("=+-@", *first) ? "'" : "", quoted);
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
