#include "fuzz/grade/separate.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

static const bool *fails_of(const Grades *grades, int submission) {
    return grades->fails + (size_t)submission * (size_t)grades->maps.count;
}

int separate_groups(const Grades *grades) {
    json_t *groups = json_object();
    for (int i = 0; i < grades->paths.count; i++) {
        json_t *row = json_array_get(grades->rows, (size_t)i);
        if (!json_is_object(json_object_get(row, "finding"))) continue;
        OWNED char *key = text_of_bytes(fails_of(grades, i), (size_t)grades->maps.count);
        text_append(&key, "%s", row_text(row, "verdict"));
        if (!json_object_get(groups, key))
            json_object_set_new(groups, key,
                                json_integer((json_int_t)json_object_size(groups) + 1));
        json_object_set(row, "group", json_object_get(groups, key));
    }
    int count = (int)json_object_size(groups);
    json_decref(groups);
    return count;
}

/* The map that fails the most of those not yet caught, or -1. */
static int most_lethal(const Grades *grades, const bool *is_caught) {
    int best = -1;
    for (int map = 0, most = 0; map < grades->maps.count; map++) {
        int count = 0;
        for (int i = 0; i < grades->paths.count; i++)
            count += !is_caught[i] && fails_of(grades, i)[map];
        if (count > most) best = map;
        most = MAX_OF(most, count);
    }
    return best;
}

static bool copy_test(const char *input_path, const char *folder, Strings *paths, Error *error) {
    static const char *const extensions[] = {"ans", "in"};
    OWNED char *stem = text_format("%.*s", (int)strlen(input_path) - 2, input_path);
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        OWNED char *from = text_format("%s%s", stem, extensions[i]);
        OWNED char *to = text_format("%s/%s", folder, path_name(from));
        OWNED char *text = file_read(from, NULL, error);
        if (!text || !folder_make(folder, error) || !file_write(to, text, error)) return false;
    }
    strings_add(paths, "%s/%s", folder, path_name(input_path));
    return true;
}

bool separate_tests(const Grades *grades, const char *folder, Strings *paths, Error *error) {
    OWNED bool *is_caught = memory_zeroed((size_t)grades->paths.count, sizeof(bool));
    OWNED_STRINGS Strings earlier = {0};
    folder_list(folder, "", &earlier, NULL);
    for (int i = 0; i < earlier.count; i++)
        if (text_matches(path_name(earlier.items[i]), "^[0-9a-f]{10}\\.(in|ans)$"))
            remove(earlier.items[i]);
    for (int map; (map = most_lethal(grades, is_caught)) >= 0;) {
        if (!copy_test(grades->maps.items[map], folder, paths, error)) return false;
        for (int i = 0; i < grades->paths.count; i++) is_caught[i] |= fails_of(grades, i)[map];
    }
    return true;
}
