#include "fuzz/export/programs.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <string.h>

typedef struct {
    char *text;
    Strings headers; /* that it already holds */
    Error *error;
} Joined;

static bool is_first_include(Joined *joined, const char *header) {
    if (strings_has(&joined->headers, header)) return false;
    strings_add(&joined->headers, "%s", header);
    return true;
}

/* `name` is the file's path in the project. */
static char *installed_path(const char *name) {
    static const char folder[] = "fuzz/export/";
    return layout_data(name + (text_starts_with(name, folder) ? strlen(folder) : 0));
}

/* Adds the file, with each of the project's headers in the place of its first #include. */
static bool add_file(Joined *joined, const char *name) { // NOLINT(misc-no-recursion)
    OWNED char *path = installed_path(name);
    OWNED char *source = file_read(path, NULL, joined->error);
    if (!source) return false;

    char *rest = source;
    while (rest) {
        const char *line = strsep(&rest, "\n");
        if (text_starts_with(line, "#include \"")) {
            OWNED char *header = text_match(line, "\"(.*)\"");
            if (is_first_include(joined, header) && !add_file(joined, header)) return false;
        } else if (!text_equal(line, "#pragma once")) {
            text_append(&joined->text, "%s\n", line);
        }
    }
    return true;
}

static void add_rules(Joined *joined, const Format *format) {
    const unsigned char *bytes = (const unsigned char *)format;
    text_append(&joined->text,
                "/* Exported by gridfuzz: its own code, in one file, with the rules of %s as\n"
                " * the bytes of a Format. problem.txt states them in words. */\n"
                "#define _GNU_SOURCE 1\n#define RULES",
                format->name);

    /* Only the bytes that are not 0 are written, eight to a line. */
    int written = 0;
    for (size_t i = 0; i < sizeof *format; i++) {
        if (!bytes[i]) continue;
        const char *gap = written % 8 ? " " : " \\\n    ";
        text_append(&joined->text, "%s[%zu] = %d,", gap, i, bytes[i]);
        written++;
    }
    text_append(&joined->text, "\n\n");
}

/* Adds the pair's solver, under the name PAIR_SOLVER. */
static bool add_pair_solver(Joined *joined, const Format *format) {
    if (!format->has_pair) return true;

    OWNED char *identifier = text_replace(format->name, "-", "_");
    OWNED char *path = text_format("solvers/problems/%s.c", format->name);
    text_append(&joined->text, "#define PAIR_SOLVER solver_%s\n\n", identifier);
    return add_file(joined, path);
}

char *programs_source(const Format *format, const char *name, Error *error) {
    Joined joined = {.error = error};
    OWNED char *path = text_format("fuzz/export/programs/%s", name);
    add_rules(&joined, format);
    bool is_whole = add_pair_solver(&joined, format) && add_file(&joined, path);

    /* Each header brings its source, and with that perhaps further headers. */
    for (int i = 0; is_whole && i < joined.headers.count; i++) {
        OWNED char *source = text_replace(joined.headers.items[i], ".h", ".c");
        OWNED char *installed = installed_path(source);
        is_whole = !file_exists(installed) || add_file(&joined, source);
    }

    strings_free(&joined.headers);
    if (is_whole) return joined.text;
    free(joined.text);
    return NULL;
}
