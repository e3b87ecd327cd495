#include "fuzz/program/source.h"

#include "fuzz/program/notebook.h"
#include "fuzz/support/files.h"
#include "grid/decode.h"
#include "grid/memory.h"

#include <string.h>

char *source_plain_name(const char *path) {
    static const char suffix[] = ".txt";
    char *name = text_copy(path);
    while (text_ends_with_any_case(name, suffix)) name[strlen(name) - strlen(suffix)] = '\0';
    return name;
}

bool source_is_notebook(const char *path) {
    OWNED char *name = source_plain_name(path);
    return text_ends_with_any_case(name, ".ipynb");
}

char *source_decode(const char *bytes, size_t length) {
    OWNED char *text = NULL;
    if (text_starts_with(bytes, "\xff\xfe") || text_starts_with(bytes, "\xfe\xff"))
        text = decode_bytes(bytes, &length, "UTF-16");
    else if (!text_is_utf8(bytes))
        text = decode_bytes(bytes, &length, "CP949");
    if (!text && !text_is_utf8(bytes)) text = decode_bytes(bytes, &length, "ISO-8859-1");

    const char *result = text ? text : bytes;
    return text_copy(text_starts_with(result, "\xef\xbb\xbf") ? result + 3 : result);
}

char *source_read_as(const char *path, const char *name, Error *error) {
    size_t length = 0;
    OWNED char *bytes = file_read(path, &length, error);
    OWNED char *text = bytes ? source_decode(bytes, length) : NULL;
    if (!text) return NULL;
    return source_is_notebook(name) ? notebook_code(name, text, error) : text_copy(text);
}

char *source_read(const char *path, Error *error) {
    return source_read_as(path, path, error);
}

char *source_decoded_name(const char *path) {
    char *name = source_plain_name(path);
    if (source_is_notebook(name)) memcpy(strrchr(name, '.'), ".py", sizeof ".py");
    return name;
}

static const char WORD_ENDS[] = " \t\n;|&<>()";

/* Reads one shell word; returns its length in `command`, and its value without the quotes. */
static size_t read_word(const char *command, char *value) {
    const char *at = command;
    char quote = 0; /* the one that is open */

    for (; *at && (quote || !strchr(WORD_ENDS, *at)); at++) {
        if (*at == '\\' && quote != '\'' && at[1]) {
            at++;
            *value++ = *at;
        } else if (quote && *at == quote) {
            quote = 0;
        } else if (!quote && (*at == '\'' || *at == '"')) {
            quote = *at;
        } else {
            *value++ = *at;
        }
    }
    *value = '\0';
    return (size_t)(at - command);
}

/* A bare name is a program on PATH at the start of a command, and may be a subcommand such as
 * "run" if a folder has that name. */
static bool names_a_file(const char *value, bool starts_command) {
    if (!file_exists(value)) return false;
    return strchr(value, '/') ||
           (!starts_command && (strchr(value, '.') || !file_is_folder(value)));
}

char *source_anchor_command(const char *command, char **first_file) {
    char *anchored = text_copy("");
    OWNED char *value = text_copy(command);
    OWNED char *here = path_absolute("");
    OWNED char *prefix = text_shell_word(here);
    *first_file = NULL;

    char before = ';'; /* the last character that is no blank; 'w' stands for a whole word */
    while (*command) {
        size_t length = read_word(command, value);
        if (!length) {
            /* A blank or an operator is copied as it is. */
            if (!strchr(" \t", *command)) before = *command;
            text_append(&anchored, "%c", *command);
            command++;
            continue;
        }

        bool is_output = before == '>';
        bool starts_command = strchr(";|&(\n", before);
        if (!is_output && names_a_file(value, starts_command)) {
            if (value[0] != '/') text_append(&anchored, "%s", prefix);
            bool is_interpreter = value[0] == '/' && strstr(value, "/bin/");
            if (!*first_file && !is_interpreter && !file_is_folder(value))
                *first_file = text_copy(value);
        }

        text_append(&anchored, "%.*s", (int)length, command);
        command += length;
        before = 'w';
    }
    return anchored;
}
