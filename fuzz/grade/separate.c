#include "fuzz/grade/separate.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>
#include <unistd.h>

static bool fail_alike(const Grades *grades, int first, int second) {
    for (int map = 0; map < grades->compared; map++)
        if (grades_fails(grades, first, map) != grades_fails(grades, second, map)) return false;
    return grades->items[first].verdict == grades->items[second].verdict;
}

int separate_groups(const Grades *grades) {
    int count = 0;
    for (int i = 0; i < grades_count(grades); i++) {
        Grade *grade = &grades->items[i];
        if (!grade->finding) continue;

        /* It joins the group of the first that fails alike, or else founds one. */
        for (int other = 0; !grade->group && other < i; other++)
            if (fail_alike(grades, other, i)) grade->group = grades->items[other].group;
        if (!grade->group) grade->group = ++count;
    }
    return count;
}

/* The map that fails the most of those not yet caught, or -1. */
static int most_lethal(const Grades *grades, const bool *is_caught) {
    int best = -1;
    int most = 0;
    for (int map = 0; map < grades->compared; map++) {
        int count = 0;
        for (int i = 0; i < grades_count(grades); i++)
            count += !is_caught[i] && grades_fails(grades, i, map);
        if (count > most) best = map;
        most = MAX_OF(most, count);
    }
    return best;
}

static bool copy_test(const Case *test, const char *folder, Error *error) {
    static const char *const extensions[] = {"ans", "in"};
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        OWNED char *from = text_format("%s.%s", test->stem, extensions[i]);
        OWNED char *to = text_format("%s/%s", folder, path_name(from));
        OWNED char *text = file_read(from, NULL, error);
        if (!text || !file_write(to, text, error)) return false;
    }
    return true;
}

/* Each class has a list in `lists` with the names of its tests. */
static void remove_unlisted(const char *folder, const char *lists) {
    OWNED_STRINGS Strings paths = {0};
    OWNED char *listed = text_copy("");
    folder_list(lists, "", &paths, NULL);
    for (int i = 0; i < paths.count; i++) {
        OWNED char *names = file_read(paths.items[i], NULL, NULL);
        if (names) text_append(&listed, "%s", names);
    }

    strings_free(&paths);
    folder_list(folder, "", &paths, NULL);
    for (int i = 0; i < paths.count; i++) {
        OWNED char *name = text_match(path_name(paths.items[i]), "^([0-9a-f]{10})\\.(in|ans)$");
        if (name && !strstr(listed, name)) unlink(paths.items[i]);
    }
}

bool separate_tests(const Grades *grades, const char *class_name, const char *folder,
                    Strings *paths, Error *error) {
    if (!grades->compared && !file_exists(folder)) return true;
    OWNED char *lists = text_format("%s/.classes", folder);
    int lock = folder_make(lists, error) ? folder_lock(folder, true, error) : -1;
    if (lock < 0) return false;

    /* Take the map that fails the most submissions, again and again until all are caught. */
    OWNED bool *is_caught = memory_zeroed((size_t)grades_count(grades), sizeof(bool));
    OWNED char *names = text_copy("");
    bool is_well = true;
    while (is_well) {
        int map = most_lethal(grades, is_caught);
        if (map < 0) break;
        const Case *test = &grades->maps.cases[map];
        is_well = copy_test(test, folder, error);
        strings_add(paths, "%s/%s.in", folder, test->name);
        text_append(&names, "%s\n", test->name);
        for (int i = 0; i < grades_count(grades); i++) is_caught[i] |= grades_fails(grades, i, map);
    }

    OWNED char *list = text_format("%s/%s", lists, class_name);
    is_well = is_well && file_write(list, names, error);
    if (is_well) remove_unlisted(folder, lists);
    close(lock);
    return is_well;
}
