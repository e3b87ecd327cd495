/* Times whole commands against what --time T promises: 2T, plus the build, plus the cold runs that
 * confirm a failure. Each command runs once beforehand, so that it is built. Prints Markdown, and
 * exits 1 if one is late. */
#include "bench/require.h"
#include "fuzz/program/process.h"
#include "fuzz/support/files.h"
#include "fuzz/support/scratch.h"
#include "grid/memory.h"

/* A command's words may begin with @ for the folder of the sample programs. */
static const struct {
    const char *kind, *words;
    double confirming_seconds; /* two cold runs, each until it is a timeout; 0 if they are brief */
} COMMANDS[] = {
    {"fast", "fuzz flood @right/flood.c"},
    {"fast, libFuzzer", "fuzz flood @right/flood.c --engine libfuzzer"},
    {"fast, all engines", "fuzz fire --engine all"},
    {"fast, wrong", "fuzz wallbreak @wrong/wallbreak-infinity-9999.c"},
    {"slow", "fuzz wallbreak @right/wallbreak.py"},
    {"slow, Java", "fuzz fire @right/fire.java"},
    {"slow, wrong", "fuzz wallbreak @wrong/wallbreak-never-left.py"},
    {"quadratic", "fuzz fire @wrong/fire-rescans-everything.cpp", 4},
    {"exponential", "fuzz wallbreak @wrong/wallbreak-every-path.c", 8},
    {"endless", "fuzz flood @unruly/endless.c", 4},
    {"endless, minimize", "minimize flood big.in @unruly/endless.c", 8},
    {"endless, explain", "explain flood big.in @unruly/endless.c", 4},
    {"--against, right",
     "fuzz @own-problems/paths.json @own-problems/paths.py --against @own-problems/every-path.py"},
    {"--against, wrong", "fuzz @own-problems/paths.json @own-problems/one-short.py --against "
                         "@own-problems/every-path.py"},
};

static double seconds_of(const char *words, int time, const char *folder) {
    OWNED_STRINGS Strings relative = {0};
    OWNED_STRINGS Strings command = {0};
    strings_add_words(&relative, words);
    strings_add(&command, "%s", GRIDFUZZ_PROGRAM);
    for (int i = 0; i < relative.count; i++) {
        const char *word = relative.items[i];
        if (word[0] == '@')
            strings_add(&command, GRIDFUZZ_SOURCE "/tests/programs/%s", word + 1);
        else
            strings_add(&command, "%s", word);
    }
    strings_add(&command, "--time=%d", time);

    OWNED char *findings = text_format("%s/findings", folder);
    folder_remove(findings);
    Error error;
    double began = clock_now();
    OWNED char *output = process_run_costly(&command, folder, 10, &error);
    require(output || !text_matches(error.text, "^gridfuzz: "), &error);
    return clock_now() - began;
}

int main(void) {
    static const int times[] = {1, 2, 5};
    Error error;
    OWNED_SCRATCH Scratch scratch = {0};
    require(scratch_open("bench", &scratch, &error), &error);
    const char *folder = scratch.path;
    OWNED char *input = text_format("%s/big.in", folder);
    require(file_write(input, "4 6\nS....*\n.XX...\n*...X.\n.....D\n", &error), &error);

    bool is_late = false;
    puts("| Subject | T = 1 | T = 2 | T = 5 | Allowed beyond 2T |\n|---|--:|--:|--:|--:|");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        seconds_of(COMMANDS[i].words, 1, folder);
        printf("| %s |", COMMANDS[i].kind);
        for (int j = 0; j < COUNT_OF(times); j++) {
            double seconds = seconds_of(COMMANDS[i].words, times[j], folder);
            bool is_over = seconds > 2 * times[j] + COMMANDS[i].confirming_seconds;
            printf(" %.1f%s |", seconds, is_over ? " (late)" : "");
            is_late |= is_over;
        }
        printf(" %g |\n", COMMANDS[i].confirming_seconds);
        fflush(stdout);
    }
    return is_late;
}
