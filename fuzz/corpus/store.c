#include "fuzz/corpus/store.h"

#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "grid/print.h"

#include <ctype.h>
#include <errno.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 100 };

void store_case(const Format *format, const char *stem, const Input *input, const Answers *answers,
                const char *extension, const char *extra) {
    OWNED char *input_words = input_text(format, input);
    OWNED char *answer_words = answers_text(format, answers);
    const char *texts[] = {answer_words, extra, input_words};
    OWNED_STRINGS Strings paths = {0};
    strings_add(&paths, "%s.ans", stem);
    strings_add(&paths, "%s.%s", stem, extension);
    strings_add(&paths, "%s.in", stem);
    bool existed = file_exists(paths.items[2]);
    for (int i = 0; i < 3; i++) {
        if (file_try_write(paths.items[i], texts[i])) continue;
        const char *cause = strerror(errno);
        for (int written = 0; written < i && !existed; written++) unlink(paths.items[written]);
        fail("cannot write %s: %s", paths.items[i], cause);
    }
}

void store_require_safe_name(const char *name) {
    bool safe =
        isalnum((unsigned char)name[0]) && strlen(name) <= LONGEST_NAME && !strstr(name, "..");
    for (const char *at = name; *at; at++)
        safe &= isalnum((unsigned char)*at) || strchr("-_.", *at);
    if (!safe)
        fail(
            "'%s' is not a safe name: use up to %d of A-Z a-z 0-9 - _ . and begin with a letter or "
            "a digit",
            name, LONGEST_NAME);
}

/* Names that differ only in case are one file on Windows drives. */
static void require_free_name(const Corpus *corpus, const char *name) {
    for (int i = 0; i < corpus->count; i++)
        if (strcasecmp(corpus->cases[i].name, name) == 0)
            fail("%s.in already exists and holds a different case: choose another --name",
                 corpus->cases[i].stem);
}

/* Under the lock, any temporary file is one that a killed writer left. */
static void remove_temporaries(const char *folder) {
    OWNED char *pattern = text_copy("");
    for (const char *at = folder; *at; at++) text_append(&pattern, *at == '/' ? "%c" : "\\%c", *at);
    text_append(&pattern, "/.*.*.[0-9]*.tmp");
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++) unlink(found.gl_pathv[i]);
    globfree(&found);
}

static void place(const Corpus *corpus, const char *folder, Addition *additions, int index) {
    Addition *addition = &additions[index];
    const Case *twin = corpus_find(corpus, addition->input);
    addition->path = twin ? text_format("%s.in", twin->stem) : NULL;
    for (int i = 0; i < index && !addition->path; i++)
        if (input_equal(additions[i].input, addition->input))
            addition->path = text_copy(additions[i].path);
    addition->is_new = !addition->path;
    if (!addition->is_new) return;
    require_free_name(corpus, addition->name);
    addition->path = text_format("%s/%s.in", folder, addition->name);
}

void store_add(const Problem *problem, const Strings *roots, Addition *additions, int count,
               const char *note) {
    OWNED char *folder = text_format("%s/%s", roots->items[0], problem->format->name);
    OWNED char *line = text_format("%s\n", note);
    for (char *at = line; at[1]; at++)
        if (*at == '\n' || *at == '\r') *at = ' ';
    folder_make(folder);
    int lock = folder_lock(folder, true);
    remove_temporaries(folder);
    OWNED_CORPUS Corpus corpus = {0};
    corpus_load(problem, roots, &corpus);
    for (int i = 0; i < count; i++) place(&corpus, folder, additions, i);
    for (const Addition *addition = additions; addition < additions + count; addition++) {
        OWNED char *stem = text_format("%s/%s", folder, addition->name);
        if (addition->is_new)
            store_case(problem->format, stem, addition->input, &addition->answers, "desc", line);
    }
    close(lock);
}
