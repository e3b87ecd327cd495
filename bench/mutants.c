/* Tests the tests: makes mechanical changes to a copy of the solvers, builds each, and runs a short
 * campaign on it; one that survives is tried again under sanitizers. Prints those that are left.
 *
 * Arguments: [COUNT [SEED [NUMBER...]]]. With numbers from an earlier report, only those are tried.
 */
#include "bench/changes.h"
#include "bench/copy.h"
#include "bench/require.h"
#include "fuzz/generate/rng.h"
#include "fuzz/problem/problem.h"
#include "fuzz/support/files.h"

#include <string.h>

/* A technique that one problem alone uses need not be tried on the others. */
static bool concerns(const char *path, const Problem *problem) {
    const char *name = path_name(path);
    if (text_matches(name, "^(race|front)")) return problem->format->source;
    if (text_starts_with(name, "breakthrough")) return problem->binding.solve_breaking;
    return !text_matches(name, "^(wallbreak|breaks)") || problem->format->breaks.most;
}

static const char *copy;

static bool builds(const char *folder) {
    OWNED char *log = copy_run(copy, "cmake --build %s -j2 --target gridfuzz", folder);
    return log;
}

/* The guided engines would need builds of their own for every change, so they are left out. */
static bool passes(const char *folder, const char *path) {
    OWNED_PROBLEMS Problems problems = the_problems(NULL);
    for (int index = 0; index < problems.count; index++) {
        const Problem *problem = problems.items[index];
        if (!concerns(path, problem)) continue;
        OWNED char *log = copy_run(
            copy,
            "rm -rf findings; %s/gridfuzz fuzz %s --engine random --no-corpus --time 2.5 --seed 1",
            folder, problem->format->name);
        if (!log) return false;
    }
    return true;
}

static void make_copy(void) {
    copy = copy_make(NULL);
    copy_require(copy, "cmake -B plain -DGRIDFUZZ_ENGINES=OFF && "
                       "cmake -B checked --preset sanitize -DGRIDFUZZ_TESTS=OFF");
    if (!builds("plain") || !passes("plain", "") || !builds("checked") || !passes("checked", ""))
        errx(EXIT_TROUBLE, "the unchanged copy does not build and pass");
}

/* solver.c holds only tuning, and standalone*.c is input and output. */
static void collect_shuffled(Strings *paths, uint64_t seed, Changes *changes) {
    OWNED char *folder = text_format("%s/solvers", copy);
    folder_list(folder, ".c", paths, NULL);
    folder_list(folder, ".h", paths, NULL);
    for (int i = 0; i < paths->count; i++)
        if (!text_starts_with(path_name(paths->items[i]), "solver.") &&
            !text_starts_with(path_name(paths->items[i]), "standalone"))
            changes_collect(paths->items[i], changes);

    Rng rng = rng_for(seed, 0);
    for (size_t i = 0; i < changes->count; i++) {
        size_t other = (size_t)rng_between(&rng, (int)i, (int)changes->count - 1);
        Change change = changes->items[i];
        changes->items[i] = changes->items[other];
        changes->items[other] = change;
    }
}

static bool is_listed(size_t number, char **list) {
    while (*list && strtoul(*list, NULL, 10) != number) list++;
    return *list;
}

typedef enum { DOES_NOT_COMPILE, IS_KILLED, SURVIVES } Fate;

static Fate fate_of_changed(const char *path) {
    if (!builds("plain")) return DOES_NOT_COMPILE;
    if (!passes("plain", path)) return IS_KILLED;
    return builds("checked") && passes("checked", path) ? SURVIVES : IS_KILLED;
}

/* Makes the change, prints it if it survives, and undoes it. */
static Fate try_change(const Change *change, size_t number) {
    Error failure;
    OWNED char *original = file_read(change->path, NULL, NULL);
    OWNED char *changed = change_apply(change, original);

    require(file_write_in_place(change->path, changed, &failure), &failure);
    Fate fate = fate_of_changed(change->path);
    require(file_write_in_place(change->path, original, &failure), &failure);

    if (fate == SURVIVES) {
        OWNED char *description = change_describe(change, original);
        printf("%zu %s:%d: %s\n", number, path_name(change->path), change->line, description);
        fflush(stdout);
    }
    return fate;
}

int main(int count, char **words) {
    long wanted = count > 1 ? strtol(words[1], NULL, 10) : 210;
    uint64_t seed = count > 2 ? strtoull(words[2], NULL, 10) : 1;

    make_copy();
    OWNED_STRINGS Strings paths = {0};
    Changes changes = {0};
    collect_shuffled(&paths, seed, &changes);

    int built = 0;
    int survivors = 0;
    for (size_t i = 0; i < changes.count && built < wanted; i++) {
        if (count > 3 && !is_listed(i, words + 3)) continue;
        Fate fate = try_change(&changes.items[i], i);
        built += fate != DOES_NOT_COMPILE;
        survivors += fate == SURVIVES;
    }

    printf("%d of %d changes that compile survive; the solvers allow %zu changes\n", survivors,
           built, changes.count);
    free(changes.items);
    return 0;
}
