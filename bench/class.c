/* class [PROBLEM [SIZE]]: times "gridfuzz grade" on a class made of the sample programs, with an
 * empty build cache, and then once more. A quarter of the class is wrong, and no two submissions
 * have the same text. The default is 40 for wallbreak. Prints Markdown. */
#include "bench/require.h"
#include "fuzz/program/process.h"
#include "fuzz/support/files.h"
#include "fuzz/support/scratch.h"

static void list_samples(const char *kind, const char *problem, Strings *paths) {
    OWNED char *folder = text_format(GRIDFUZZ_SOURCE "/tests/programs/%s", kind);
    OWNED_STRINGS Strings all = {0};
    folder_list(folder, "", &all, NULL);
    for (int i = 0; i < all.count; i++)
        if (text_starts_with(path_name(all.items[i]), problem))
            strings_add(paths, "%s", all.items[i]);
    require(paths->count, &(Error){"there is no sample program for that problem"});
}

/* Every forty submissions are the same forty samples. */
static void write_class(const char *problem, int size, const char *folder) {
    OWNED_STRINGS Strings right = {0};
    OWNED_STRINGS Strings wrong = {0};
    list_samples("right", problem, &right);
    list_samples("wrong", problem, &wrong);

    Error error;
    require(folder_make(folder, &error), &error);

    for (int i = 0; i < size; i++) {
        int place = i % 40;
        const char *sample =
            place < 10 ? wrong.items[place % wrong.count] : right.items[place % right.count];
        OWNED char *text = file_read(sample, NULL, &error);
        require(text, &error);

        /* A closing comment makes its text unique. */
        text_append(&text, "%s %d\n", text_ends_with(sample, ".py") ? "#" : "//", i);
        OWNED char *path = text_format("%s/%03d-%s", folder, i, path_name(sample));
        require(file_write_in_place(path, text, &error), &error);
    }
}

static double seconds_to_grade(const char *problem, const char *folder) {
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", GRIDFUZZ_PROGRAM);
    strings_add(&command, "grade");
    strings_add(&command, "%s", problem);
    strings_add(&command, "class");
    Error error;
    double began = clock_now();
    OWNED char *output = process_run_costly(&command, folder, 1000, &error);
    require(output || !text_matches(error.text, "^gridfuzz: "), &error);
    return clock_now() - began;
}

int main(int count, char **words) {
    const char *problem = count > 1 ? words[1] : "wallbreak";
    int size = count > 2 ? (int)strtol(words[2], NULL, 10) : 40;
    Error error;
    OWNED_SCRATCH Scratch scratch = {0};
    require(scratch_open("bench", &scratch, &error), &error);
    setenv("XDG_CACHE_HOME", scratch.path, 1);
    OWNED char *folder = text_format("%s/class", scratch.path);
    write_class(problem, size, folder);

    double first = seconds_to_grade(problem, scratch.path);
    double again = seconds_to_grade(problem, scratch.path);
    puts("| Class | First grading | Again, unchanged |\n|---|--:|--:|");
    printf("| %d for `%s` | %.0f s | %.1f s |\n", size, problem, first, again);
    return 0;
}
