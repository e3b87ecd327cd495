#include "fuzz/descriptor/problems.h"

#include "fuzz/descriptor/descriptor.h"
#include "fuzz/descriptor/naming.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

#include <limits.h>
#include <string.h>

static Problem *read_folder(const char *folder, Error *error) {
    OWNED char *path = descriptor_path(folder);
    Problem *problem = descriptor_read(path, error);
    if (!problem || text_equal(problem->format->name, path_name(folder))) return problem;
    error_write(error, "%s: \"name\": it is \"%s\", but must be that of its folder", path,
                problem->format->name);
    problem_free(problem);
    return NULL;
}

static bool has_descriptor(const char *folder) {
    OWNED char *path = descriptor_path(folder);
    return file_exists(path);
}

void problems_add(Problems *problems, Problem *problem) {
    problems->items = memory_reserve(problems->items, &problems->capacity,
                                     (size_t)problems->count + 1, sizeof(Problem *));
    problems->items[problems->count++] = problem;
}

static int compare_problems(const void *a, const void *b) {
    const Problem *left = *(Problem *const *)a;
    const Problem *right = *(Problem *const *)b;
    int left_rank = left->rank ? left->rank : INT_MAX;
    int right_rank = right->rank ? right->rank : INT_MAX;
    if (left_rank != right_rank) return left_rank - right_rank;
    return strverscmp(left->format->name, right->format->name);
}

/* Whether one of the first `count` folders holds a problem with that name. */
static bool has_problem_named(const Strings *folders, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (text_equal(path_name(folders->items[i]), name) && has_descriptor(folders->items[i]))
            return true;
    return false;
}

bool problems_list(const char *chosen, Problems *problems, Error *error) {
    OWNED char *shipped = layout_data("corpus");
    OWNED_STRINGS Strings folders = {0};
    folder_list(chosen ? chosen : "corpus", "", &folders, NULL);
    int own_count = folders.count;
    bool is_whole = folder_list(shipped, "", &folders, error);

    for (int i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i];
        if (!has_descriptor(folder)) continue;

        /* One of the user's problems hides a shipped one of the same name. */
        bool is_shipped = i >= own_count;
        if (is_shipped && has_problem_named(&folders, own_count, path_name(folder))) continue;

        Problem *problem = read_folder(folder, error);
        if (problem)
            problems_add(problems, problem);
        else
            is_whole = false;
    }

    if (!problems->count) return error_set(error, "there is no problem in %s", shipped);
    qsort(problems->items, (size_t)problems->count, sizeof(Problem *), compare_problems);
    return is_whole;
}

void problems_free(Problems *problems) {
    for (int i = 0; i < problems->count; i++) problem_free(problems->items[i]);
    free(problems->items);
    *problems = (Problems){0};
}

Problem *problems_shipped(const char *name) {
    OWNED char *shipped = layout_data("corpus");
    OWNED char *folder = text_format("%s/%s", shipped, name);
    return strchr(name, '/') ? NULL : read_folder(folder, &(Error){0});
}

static Problem *find_among_all(const char *name, const char *chosen, Error *error) {
    OWNED_PROBLEMS Problems all = {0};
    bool is_whole = problems_list(chosen, &all, error);

    /* A descriptor that does not load may be the one that was meant, so its error stays. */
    return naming_take(&all, name, is_whole ? error : &(Error){0});
}

Problem *problems_find(const char *name, const char *chosen, Error *error) {
    if (text_ends_with_any_case(name, ".json")) {
        Problem *problem = descriptor_read(name, error);
        if (!problem) return NULL;
        free(problem->spelling);
        const char *prefix = name[0] == '-' ? "./" : ""; /* or it would be read as an option */
        problem->spelling = text_format("%s%s", prefix, name);
        return problem;
    }

    /* A folder of that name needs only one descriptor to be read. Any other name needs them all. */
    OWNED char *own = text_format("%s/%s", chosen ? chosen : "corpus", name);
    if (has_descriptor(own)) return read_folder(own, error);

    Problem *problem = problems_shipped(name);
    return problem ? problem : find_among_all(name, chosen, error);
}
