#include "fuzz/corpus/corpus.h"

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
    OWNED char *text = file_try_read(path, &length);
    Lines lines = lines_split(text ? text : "", length);
    char *note = text_copy(lines.count ? lines.items[0].text : "");
    lines_free(&lines);
    return note;
}

void corpus_load_file(const Problem *problem, const char *path, Corpus *corpus) {
    corpus->cases =
        memory_reserve(corpus->cases, &corpus->capacity, (size_t)corpus->count + 1, sizeof(Case));
    Case *added = &corpus->cases[corpus->count++];
    added->stem =
        text_format("%.*s", (int)strlen(path) - (text_ends_with(path, ".in") ? 3 : 0), path);
    added->name = text_copy(path_name(added->stem));
    added->note = read_note(added->stem);
    added->input = memory_zeroed(1, sizeof(Input));
    problem_read_input(problem, path, added->input);
}

void corpus_load(const Problem *problem, const Strings *roots, Corpus *corpus) {
    OWNED_STRINGS Strings paths = {0};
    for (int i = 0; i < roots->count; i++) {
        OWNED char *folder = text_format("%s/%s", roots->items[i], problem->format->name);
        folder_list(folder, ".in", &paths);
    }
    for (int i = 0; i < paths.count; i++) corpus_load_file(problem, paths.items[i], corpus);
}

void corpus_load_chosen(const Problem *problem, const char *chosen, Corpus *corpus) {
    OWNED_STRINGS Strings roots = {0};
    corpus_roots(chosen, &roots);
    corpus_load(problem, &roots, corpus);
}

const Case *corpus_find(const Corpus *corpus, const Input *input) {
    for (int i = 0; i < corpus->count; i++)
        if (input_equal(corpus->cases[i].input, input)) return &corpus->cases[i];
    return NULL;
}

static bool parse_answer(const Format *format, const char *word, int *answer) {
    char *end = NULL;
    long value = strtol(word, &end, 10);
    bool is_number = !*end && value >= 0 && value <= 1000000000;
    *answer = is_number ? (int)value : NO_ROUTE;
    return is_number || strcasecmp(word, format->no_route) == 0;
}

bool corpus_parse_answers(const Format *format, const char *text, size_t length, Answers *answers) {
    Lines lines = lines_split(text, length);
    bool valid = lines.count > 0;
    answers->count = 0;
    for (size_t i = 0; i < lines.count; i++) {
        OWNED char *line = text_copy(lines.items[i].text);
        char *rest = NULL;
        for (char *word = strtok_r(line, " ,", &rest); word && valid;
             word = strtok_r(NULL, " ,", &rest))
            valid = answers->count < MAX_CASES &&
                    parse_answer(format, word, &answers->values[answers->count++]);
    }
    lines_free(&lines);
    return valid && answers->count;
}

void corpus_free(Corpus *corpus) {
    for (int i = 0; i < corpus->count; i++) {
        Case *entry = &corpus->cases[i];
        input_free(entry->input);
        free(entry->input);
        free(entry->name);
        free(entry->note);
        free(entry->stem);
    }
    free(corpus->cases);
    *corpus = (Corpus){0};
}
