#include "fuzz/corpus/store.h"

#include "fuzz/support/files.h"
#include "grid/print.h"

#include <ctype.h>

#include <glob.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 100 };

bool store_case(const char *stem, const char *input, const char *answers, const char *extension,
                const char *extra, Error *error) {
    const char *texts[] = {answers, extra, input};
    OWNED_STRINGS Strings paths = {0};
    strings_add(&paths, "%s.ans", stem);
    strings_add(&paths, "%s.%s", stem, extension);
    strings_add(&paths, "%s.in", stem);

    /* A case exists once its input does, so that is written last. */
    bool existed = file_exists(paths.items[2]);
    for (int i = 0; i < 3; i++) {
        if (file_write(paths.items[i], texts[i], error)) continue;
        for (int written = 0; written < i && !existed; written++) unlink(paths.items[written]);
        return false;
    }
    return true;
}

bool store_name_is_safe(const char *name, Error *error) {
    bool safe =
        isalnum((unsigned char)name[0]) && strlen(name) <= LONGEST_NAME && !strstr(name, "..");
    for (const char *at = name; *at; at++)
        safe &= isalnum((unsigned char)*at) || strchr("-_.", *at);

    if (safe) return true;
    return error_set(error,
                     "'%s' is not a safe name: use up to %d of A-Z a-z 0-9 - _ . and begin "
                     "with a letter or a digit",
                     name, LONGEST_NAME);
}

/* Names that differ only in case are one file on Windows drives. */
static bool name_is_free(const Corpus *corpus, const char *name, Error *error) {
    for (int i = 0; i < corpus->count; i++)
        if (strcasecmp(corpus->cases[i].name, name) == 0)
            return error_set(
                error, "%s.in already exists and holds a different case: choose another --name",
                corpus->cases[i].stem);
    return true;
}

/* Under the lock, any temporary file is one that a killed writer left. */
static void remove_temporaries(const char *folder) {
    /* Each character of the folder is escaped, so that glob takes none as a wildcard. */
    OWNED char *pattern = text_copy("");
    for (const char *at = folder; *at; at++) text_append(&pattern, *at == '/' ? "%c" : "\\%c", *at);
    text_append(&pattern, "/.*.*.[0-9]*.tmp");

    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++) unlink(found.gl_pathv[i]);
    globfree(&found);
}

static bool place(const Corpus *corpus, const char *folder, Addition *additions, int index,
                  Error *error) {
    Addition *addition = &additions[index];

    /* The corpus, or an earlier addition, may have the same input. */
    const Case *twin = corpus_find(corpus, addition->input);
    addition->path = twin ? text_format("%s.in", twin->stem) : NULL;
    for (int i = 0; i < index && !addition->path; i++)
        if (input_equal(additions[i].input, addition->input))
            addition->path = text_copy(additions[i].path);

    addition->is_new = !addition->path;
    if (!addition->is_new) return true;
    addition->path = text_format("%s/%s.in", folder, addition->name);
    return name_is_free(corpus, addition->name, error);
}

bool store_add(const Problem *problem, const Strings *roots, Addition *additions, int count,
               const char *note, Error *error) {
    OWNED char *folder = text_format("%s/%s", roots->items[0], problem->format->name);
    OWNED char *line = text_format("%s\n", note);
    for (char *at = line; at[1]; at++)
        if (*at == '\n' || *at == '\r') *at = ' ';

    int lock = folder_make(folder, error) ? folder_lock(folder, true, error) : -1;
    if (lock < 0) return false;
    remove_temporaries(folder);

    /* Every name is checked before anything is written. */
    OWNED_CORPUS Corpus corpus = {0};
    bool is_well = corpus_load_own(problem, roots, &corpus, error);
    for (int i = 0; is_well && i < count; i++)
        is_well = place(&corpus, folder, additions, i, error);

    for (int i = 0; is_well && i < count; i++) {
        const Addition *addition = &additions[i];
        if (!addition->is_new) continue;

        OWNED char *stem = text_format("%s/%s", folder, addition->name);
        OWNED char *input = input_text(problem->format, addition->input);
        is_well = store_case(stem, input, addition->answers, "desc", line, error);
    }

    close(lock);
    return is_well;
}
