#include "fuzz/corpus/inherit.h"

#include "fuzz/corpus/store.h"
#include "fuzz/problem/rules.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <inttypes.h>

static bool adopt(const Problem *problem, const char *stem, const char *note, const Input *input,
                  Corpus *corpus, Error *error) {
    if (!problem_allows(problem->format, input) || corpus_find(corpus, input)) return true;

    /* The translated case is written only if the cache does not have it already. */
    OWNED char *path = text_format("%s.in", stem);
    OWNED char *text = input_text(problem->format, input);
    OWNED char *cached = file_read(path, NULL, NULL);
    if (!cached || !text_equal(cached, text)) {
        OWNED_RULES Rules rules = {problem};
        OWNED char *answers = rules_text(&rules, input, error);
        OWNED char *line = text_format("%s\n", note);
        if (!answers || !store_case(stem, text, answers, "desc", line, error)) return false;
    }
    return corpus_load_file(problem, path, corpus, error);
}

/* An input with more maps than the problem takes becomes one case for each. */
static bool inherit_case(const Problem *problem, const Format *from, const Case *entry,
                         const char *folder, Corpus *corpus, Error *error) {
    OWNED_INPUT Input input = {0};
    int count = entry->input->count;
    int maps_per_case = count <= problem->format->max_cases ? count : 1;

    for (int first = 0; first < count; first += maps_per_case) {
        bool fits = true;
        input.count = 0;
        for (int i = 0; i < maps_per_case; i++) {
            const Map *map = &entry->input->maps[first + i];
            fits &= problem_translate(from, map, problem->format, input_append(&input));
        }

        OWNED char *stem = text_format("%s/%s-%s", folder, from->name, entry->name);
        if (maps_per_case < count) text_append(&stem, "-%d", first + 1);
        if (fits && !adopt(problem, stem, entry->note, &input, corpus, error)) return false;
    }
    return true;
}

/* The cache's folder for inherited cases. Two problems that share a name but not their rules get
 * different ones. */
static char *cache_folder(const Format *format, Error *error) {
    OWNED char *cache = layout_cache(error);
    if (!cache) return NULL;

    uint64_t rules_hash = text_hash(0, (const char *)format, sizeof *format) >> 32;
    return text_format("%s/inherited/%s-%08" PRIx64, cache, format->name, rules_hash);
}

static bool inherit_cases(const Problem *problem, const Strings *roots, Corpus *corpus,
                          Error *error) {
    if (!problem_has_solver(problem)) return true;

    /* Whoever may break one wall on some map shares the cases of the problem with one break. */
    bool may_break = problem->binding.solve_breaking && problem->format->breaks.most;
    const Format *natives[] = {problem->binding.native, may_break ? &WALLBREAK_FORMAT : NULL};

    for (int i = 0; i < COUNT_OF(natives); i++) {
        if (!natives[i] || text_equal(natives[i]->name, problem->format->name)) continue;

        OWNED_CORPUS Corpus cases = {0};
        OWNED char *folder = cache_folder(problem->format, error);
        if (!folder || !folder_make(folder, error)) return false;
        if (!corpus_load_own(&(Problem){natives[i]}, roots, &cases, error)) return false;

        for (const Case *entry = cases.cases; entry < cases.cases + cases.count; entry++)
            if (!inherit_case(problem, natives[i], entry, folder, corpus, error)) return false;
    }
    return true;
}

bool corpus_load_chosen(const Problem *problem, const char *chosen, Corpus *corpus, Error *error) {
    OWNED_STRINGS Strings roots = {0};
    corpus_roots(chosen, &roots);
    return corpus_load_own(problem, &roots, corpus, error) &&
           inherit_cases(problem, &roots, corpus, error);
}
