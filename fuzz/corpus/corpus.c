#include "fuzz/corpus/corpus.h"

#include "fuzz/descriptor/descriptor.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/lines.h"
#include "grid/memory.h"

#include <string.h>

void corpus_roots(const char *chosen, Strings *roots) {
    strings_add(roots, "%s", chosen ? chosen : "corpus");
    if (chosen) return;
    OWNED char *shipped = layout_data("corpus");
    if (!file_is_same(shipped, "corpus")) strings_add(roots, "%s", shipped);
}

static char *read_note(const char *stem) {
    OWNED char *path = text_format("%s.desc", stem);
    size_t length = 0;
    OWNED char *text = file_read(path, &length, NULL);
    Lines lines = lines_open(text ? text : "", length);
    char *note = text_copy(lines_at(&lines, 0) ? lines_at(&lines, 0)->text : "");
    lines_free(&lines);
    return note;
}

bool corpus_load_file(const Problem *problem, const char *path, Corpus *corpus, Error *error) {
    Input input = {0};
    if (!problem_read_input(problem, path, &input, error)) {
        input_free(&input);
        return false;
    }

    corpus->cases =
        memory_reserve(corpus->cases, &corpus->capacity, (size_t)corpus->count + 1, sizeof(Case));
    Case *added = &corpus->cases[corpus->count++];

    size_t stem_length = strlen(path) - (text_ends_with(path, ".in") ? strlen(".in") : 0);
    added->stem = text_format("%.*s", (int)stem_length, path);
    added->name = text_copy(path_name(added->stem));
    added->note = read_note(added->stem);
    added->input = memory_zeroed(1, sizeof input);
    *added->input = input;
    return true;
}

/* Whether a folder's cases are for this problem. If it has a descriptor, that may describe another
 * problem of the same name. */
static bool suits(const Problem *problem, const char *folder) {
    OWNED char *path = descriptor_path(folder);
    if (problem->path && file_is_same(path, problem->path)) return true;

    Problem *owner = descriptor_read(path, &(Error){0});
    if (!owner) return true;

    bool is_alike = format_reads_alike(owner->format, problem->format) &&
                    problem_has_rules(owner) == problem_has_rules(problem);
    problem_free(owner);
    return is_alike;
}

static void free_case(Case *entry) {
    input_free(entry->input);
    free(entry->input);
    free(entry->name);
    free(entry->note);
    free(entry->stem);
}

/* A case that an earlier root has too is left out. */
bool corpus_load_own(const Problem *problem, const Strings *roots, Corpus *corpus, Error *error) {
    for (int root = 0; root < roots->count; root++) {
        OWNED char *folder = text_format("%s/%s", roots->items[root], problem->format->name);
        OWNED_STRINGS Strings paths = {0};
        if (suits(problem, folder) && !folder_list(folder, ".in", &paths, error)) return false;

        int earlier_count = corpus->count;
        for (int i = 0; i < paths.count; i++) {
            if (!corpus_load_file(problem, paths.items[i], corpus, error)) return false;

            Case *added = &corpus->cases[corpus->count - 1];
            Corpus earlier = {corpus->cases, earlier_count};
            if (!corpus_find(&earlier, added->input)) continue;
            free_case(added);
            corpus->count--;
        }
    }
    return true;
}

/* Files that end in .in are the tests. If there are none, every file is, but for those that are
 * named like an answer or a note and are indeed no input. */
bool corpus_load_tests(const Problem *problem, const char *folder, Corpus *corpus, Error *error) {
    enum { MOST_PATHS = 100000 };
    if (!file_is_folder(folder)) return error_set(error, "there is no folder %s", folder);

    /* The list of paths grows as each folder in it is opened. */
    OWNED char *own = text_format("%s/%s", folder, problem->format->name);
    OWNED_STRINGS Strings paths = {0};
    bool is_read = folder_list(file_is_folder(own) ? own : folder, "", &paths, error);
    bool has_in_files = false;
    for (int i = 0; is_read && i < paths.count && paths.count < MOST_PATHS; i++) {
        if (!text_equal(path_name(paths.items[i]), "state"))
            is_read = folder_list(paths.items[i], "", &paths, error);
        has_in_files |= text_ends_with(paths.items[i], ".in");
    }

    for (int i = 0; is_read && i < paths.count; i++) {
        const char *path = paths.items[i];
        const char *name = path_name(path);
        if (file_is_folder(path) || (has_in_files && !text_ends_with(name, ".in"))) continue;

        bool is_named_as_other =
            text_matches(name, "ans|out|\\.(desc|json|md)") || strcasestr(name, "readme");
        bool may_be_no_input = !has_in_files && is_named_as_other;
        is_read = corpus_load_file(problem, path, corpus, error) || may_be_no_input;
    }
    return is_read;
}

static int compare_sizes(const void *a, const void *b) {
    const Case *left = a;
    const Case *right = b;
    long difference = input_cells(left->input) - input_cells(right->input);
    if (difference) return difference > 0 ? 1 : -1;
    return strcmp(left->name, right->name);
}

void corpus_sort_by_size(Corpus *corpus) {
    if (corpus->count) qsort(corpus->cases, (size_t)corpus->count, sizeof(Case), compare_sizes);
}

const Case *corpus_find(const Corpus *corpus, const Input *input) {
    for (int i = 0; i < corpus->count; i++)
        if (input_equal(corpus->cases[i].input, input)) return &corpus->cases[i];
    return NULL;
}

void corpus_free(Corpus *corpus) {
    for (int i = 0; i < corpus->count; i++) free_case(&corpus->cases[i]);
    free(corpus->cases);
    *corpus = (Corpus){0};
}
