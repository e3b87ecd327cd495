#include "fuzz/program/notebook.h"

#include "fuzz/program/language.h"
#include "fuzz/support/json.h"
#include "grid/memory.h"

#include <string.h>

/* The code of the cells that have been read so far. */
typedef struct {
    Strings lines;    /* of the program that they make */
    Strings commands; /* the lines that only Jupyter knows */
    bool has_code;
    char *file_name, *file_text; /* of the latest source that a cell writes; or NULL */
    bool writes_several;
} Cells;

static void cells_free(Cells *cells) {
    strings_free(&cells->lines);
    strings_free(&cells->commands);
    free(cells->file_name);
    free(cells->file_text);
}

/* Python writes NaN and Infinity into a cell's output, which JSON does not allow. Outside strings,
 * no other value has a capital letter. */
static void zero_non_numbers(char *text) {
    bool is_in_string = false;
    for (char *at = text; *at; at++) {
        if (is_in_string && *at == '\\' && at[1]) {
            at++;
        } else if (*at == '"') {
            is_in_string = !is_in_string;
        } else if (!is_in_string && (*at == 'N' || *at == 'I')) {
            memset(at, ' ', strspn(at, "NaInfity"));
            *at = '0';
        }
    }
}

/* A cell's source is one string, or a list of its lines. */
static char *cell_text(const json_t *source) {
    if (json_is_string(source)) return text_copy(json_string_value(source));
    OWNED_STRINGS Strings lines = {0};
    for (size_t i = 0; json_is_string(json_array_get(source, i)); i++)
        strings_add(&lines, "%s", json_string_value(json_array_get(source, i)));
    return strings_join(&lines, "");
}

static void add_line(Cells *cells, const char *line) {
    int indent = (int)strspn(line, " \t");
    const char *words = line + indent;

    /* These commands run the statement that follows them. */
    OWNED char *timer = text_match(words, "^(%(time|prun) +)[^-]");
    if (timer) words += strlen(timer);

    /* Jupyter also takes a few commands without their mark. Python may have variables of the same
     * names, which an operator then follows. */
    bool opens_like_command =
        text_matches(words, "^((%%?|! ?)[a-z.]|(pip|conda|cd|ls) +[-a-z./~]|(ls|pwd)$)");
    bool is_expression = text_matches(words, "^[a-z]+ +(in|is|if|and|or|not|[-/]=?) ");
    bool is_command = opens_like_command && !is_expression;

    if (is_command) strings_add(&cells->commands, "%s", words);
    if (!is_command && *words && *words != '#') cells->has_code = true;
    strings_add(&cells->lines, "%.*s%s%s\n", indent, line, is_command ? "pass # " : "", words);
}

static void add_cell(Cells *cells, char *text) {
    const char *opening = text + strspn(text, "\n");
    OWNED char *first = text_line(opening, 1);
    OWNED char *file = text_match(first, "^%%(writefile|file) ");
    if (file) {
        const char *name = strrchr(first, ' ') + 1;
        if (!language_of_file(name)) return; /* it is data, such as a map to try */

        cells->writes_several |= cells->file_name && !text_equal(cells->file_name, name);
        free(cells->file_name);
        free(cells->file_text);
        cells->file_name = text_copy(name);
        cells->file_text = text_format("#%s\n", opening);
        return;
    }

    /* A cell that opens with a command such as %%bash is in another language. */
    if (text_starts_with(first, "%%") && !text_matches(first, "^%%(time|capture|prun)")) return;
    while (text && *text) add_line(cells, strsep(&text, "\n"));
}

static bool runs_file(const Cells *cells) {
    for (int i = 0; i < cells->commands.count; i++)
        if (strstr(cells->commands.items[i], cells->file_name)) return true;
    return false;
}

static char *program_of(const char *path, const Cells *cells, Error *error) {
    if (!cells->file_name) return strings_join(&cells->lines, "");

    bool is_python = language_of_file(cells->file_name) == language_of_file(path);
    if (is_python && !cells->writes_several && (runs_file(cells) || !cells->has_code))
        return text_copy(cells->file_text);
    return error_null(error,
                      "%s writes code to %s with %%%%writefile, so it is not one program that "
                      "gridfuzz can run: hand in its files themselves",
                      path, cells->file_name);
}

static char *code_of(const char *path, json_t *notebook, Error *error) {
    const json_t *list = json_object_get(notebook, "cells");
    const char *language = "python";
    json_unpack(notebook, "{s{s{ss}}}", "metadata", "kernelspec", "language", &language);
    if (!json_is_array(list))
        return error_null(error, "%s is no notebook: it has no \"cells\"", path);
    if (strncasecmp(language, "python", strlen("python")) != 0)
        return error_null(error, "%s is a notebook in %s, and only those in Python are read", path,
                          language);

    __attribute__((cleanup(cells_free))) Cells cells = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *cell = json_array_get(list, i);
        const char *kind = json_string_value(json_object_get(cell, "cell_type"));
        OWNED char *text = cell_text(json_object_get(cell, "source"));
        if (kind && text_equal(kind, "code")) add_cell(&cells, text);
    }
    return program_of(path, &cells, error);
}

char *notebook_code(const char *path, const char *text, Error *error) {
    OWNED char *strict = text_copy(text);
    zero_non_numbers(strict);
    json_error_t fault;
    json_t *notebook = json_loads(strict, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &fault);
    if (!notebook)
        return error_null(error, "%s:%d: it is no notebook: %s", path, fault.line, fault.text);

    char *code = code_of(path, notebook, error);
    json_decref(notebook);
    return code;
}
