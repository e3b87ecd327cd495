/* Which further sources a C or C++ program needs. The candidates are compiled into an archive, and
 * the linker takes from that what the program refers to. */
#include "fuzz/program/languages/c.h"

#include "fuzz/program/project.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

/* One round compiles at most this many candidates, so that a link error in a folder of hundreds of
 * solutions is told quickly. */
enum { MOST_HELPERS = 64 };

/* Of those, at most this many may mention main. They serve only if the preprocessor removes it. */
enum { MOST_PROGRAMS = 4 };

typedef enum { UNTRIED, USELESS, COMPILED } State;

typedef struct {
    Native *native;
    Strings paths; /* the neighbours, nearest first */
    State *states; /* for each */
    Error unbuilt; /* why the first helper that failed does not compile; else empty */
    Error *error;
} PartSearch;

static void search_free(PartSearch *search) {
    strings_free(&search->paths);
    free(search->states);
}

static bool defines_main(const Build *build, int index) {
    OWNED_STRINGS Strings command = {0};
    strings_add_words(&command, "nm --portability --defined-only --extern-only");
    strings_add(&command, "part-%d.o", index);
    OWNED char *names = build_run(build, &command, &(Error){0});
    return !names || text_matches(names, "^main ");
}

/* Returns false on trouble that is not the candidate's fault. */
static bool compile_candidate(PartSearch *search, int index, bool may_start) {
    const Build *build = search->native->build;
    OWNED char *name = text_format("part-%d", index);
    Error cause;
    search->states[index] = USELESS;

    if (native_compile(search->native, search->paths.items[index], native_usual_flags(build), name,
                       &cause)) {
        if (!defines_main(build, index)) search->states[index] = COMPILED;
        return true;
    }
    if (!may_start && !search->unbuilt.text[0]) search->unbuilt = cause;
    if (cause.fault == FAULT_OF_RIG) *search->error = cause;
    return cause.fault != FAULT_OF_RIG;
}

/* The words of each name that the linker misses, such as "grid" and "bfs" of "grid::bfs(int)". */
static Strings missing_words(const char *log) {
    static const char mark[] = "undefined reference to ";
    Strings words = {0};
    for (const char *at = strstr(log, mark); at; at = strstr(at, mark)) {
        at += strlen(mark);
        OWNED char *name = text_format("%.*s", (int)strcspn(at, "([\n"), at);

        char *rest = name;
        while (rest) {
            const char *word = strsep(&rest, "`':<>,*&~ ");
            if (*word && !strings_has(&words, word)) strings_add(&words, "%s", word);
        }
    }
    return words;
}

static bool mentions_any(const char *path, const Strings *words) {
    OWNED char *text = source_read(path, &(Error){0});
    for (int i = 0; text && i < words->count; i++)
        if (strstr(text, words->items[i])) return true;
    return false;
}

/* Compiles the candidates that mention one of the `missing` words. If that is NULL, it compiles
 * those that start no program. Returns false on trouble. */
static bool compile_round(PartSearch *search, const Strings *missing) {
    int helpers = 0;
    int programs = 0;
    for (int i = 0; i < search->paths.count && helpers < MOST_HELPERS; i++) {
        const char *path = search->paths.items[i];
        if (search->states[i] != UNTRIED || (missing && !mentions_any(path, missing))) continue;

        bool may_start = language_may_start(path, search->native->build->call);
        if (may_start && (!missing || programs == MOST_PROGRAMS)) continue;

        if (may_start)
            programs++;
        else
            helpers++;
        if (!compile_candidate(search, i, may_start)) return false;
    }
    return true;
}

/* Of two files that define one name, the linker takes the first. So nearer files come first, and
 * `reverses_ties` turns the order of those that are equally near. */
static char *archive_members(const PartSearch *search, bool reverses_ties) {
    const char *source = search->native->build->source;
    char *const *paths = search->paths.items;
    char *members = text_copy("");
    for (int first = 0, end = 0; first < search->paths.count; first = end) {
        int distance = project_distance(source, paths[first]);
        while (end < search->paths.count && project_distance(source, paths[end]) == distance) end++;

        for (int step = 0; step < end - first; step++) {
            int index = reverses_ties ? end - 1 - step : first + step;
            if (search->states[index] == COMPILED) text_append(&members, " part-%d.o", index);
        }
    }
    return members;
}

/* Joins main.o and what it needs into plain.o, and adds the paths of the sources that it took. */
static bool join(const PartSearch *search, bool reverses_ties, Strings *taken) {
    const Build *build = search->native->build;
    OWNED char *members = archive_members(search, reverses_ties);
    OWNED char *archive = text_format("%s/parts.a", build->folder);
    OWNED char *archiving = text_format("rcs parts.a%s", members);
    remove(archive);
    if (*members && !build_run_words(build, "ar", archiving, search->error)) return false;

    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", search->native->dialect->compiler);
    strings_add_words(&command, "-r -nostdlib -Wl,--trace,--trace -o plain.o main.o");
    if (*members) strings_add(&command, "parts.a");
    OWNED char *trace = build_run(build, &command, search->error);

    for (int i = 0; trace && i < search->paths.count; i++) {
        OWNED char *member = text_format("part-%d.o", i);
        if (strstr(trace, member)) strings_add(taken, "%s", search->paths.items[i]);
    }
    return trace;
}

/* NULL if `other` has all that `list` has. */
static const char *first_not_in(const Strings *list, const Strings *other) {
    for (int i = 0; i < list->count; i++)
        if (!strings_has(other, list->items[i])) return list->items[i];
    return NULL;
}

/* To pick one of two versions of a file could be to judge the wrong one. */
static bool check_choice(const PartSearch *search) {
    const Strings *sources = &search->native->sources;
    OWNED_STRINGS Strings otherwise = {0};
    if (!sources->count) return true;
    if (!join(search, true, &otherwise)) return false;

    const char *first = first_not_in(sources, &otherwise);
    const char *second = first_not_in(&otherwise, sources);
    if (!first || !second) return true;
    return error_blame(FAULT_OF_SOURCE, search->error,
                       "%s and %s define the same name, and the program could use either: remove "
                       "the one that is not meant",
                       first, second);
}

static void note_sources(const PartSearch *search) {
    Build *build = search->native->build;
    build_note_rule(build, "main.d");
    for (int i = 0; i < search->paths.count; i++) {
        if (!strings_has(&search->native->sources, search->paths.items[i])) continue;
        OWNED char *rule = text_format("part-%d.d", i);
        build_note_part(build, search->paths.items[i]);
        build_note_rule(build, rule);
    }
}

/* A helper that does not compile is the likeliest reason for a missing name. */
static Linking tell_failure(const PartSearch *search) {
    Error *error = search->error;
    if (strstr(error->text, "undefined reference to `main'")) error->fault = FAULT_NO_START;
    if (error->fault != FAULT_OF_SOURCE || !search->unbuilt.text[0]) return LINK_FAILED;

    OWNED char *linkers = text_copy(error->text);
    (void)error_blame(FAULT_OF_SOURCE, error, "%.4000s%s", search->unbuilt.text, linkers);
    return PART_FAILED;
}

Linking native_link_with_parts(Native *native, Error *error) {
    __attribute__((cleanup(search_free)))
    PartSearch search = {native, build_neighbours(native->build), .error = error};
    search.states = memory_zeroed((size_t)search.paths.count + 1, sizeof(State));
    if (build_is_project(native->build) && !compile_round(&search, NULL)) return LINK_FAILED;

    /* Each round that gains a source may bring further missing names. */
    int known = -1; /* how many sources the round before has taken */
    while (true) {
        strings_free(&native->sources);
        if (!join(&search, false, &native->sources)) return LINK_FAILED;
        if (native->sources.count <= known) return tell_failure(&search);
        known = native->sources.count;

        if (native_link(native, "plain.o -o plain", error)) break;
        if (error->fault != FAULT_OF_SOURCE) return LINK_FAILED;

        OWNED_STRINGS Strings missing = missing_words(error->text);
        if (!compile_round(&search, &missing)) return LINK_FAILED;
    }

    note_sources(&search);
    return check_choice(&search) ? LINKED : LINK_FAILED;
}
