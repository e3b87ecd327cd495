/* Plants each shortcut of bench/shortcuts in a copy of the solvers, as someone tuning them would,
 * and gives the default campaign a minute to find its slip. Prints Markdown.
 *
 * Arguments: [SEEDS [PATTERN OF NAMES [COMMIT]]]. SEEDS is from 1 to 5, or a minus sign and such a
 * number for as many campaigns without --seed. With a COMMIT, that commit's rig is measured. */
#include "bench/copy.h"
#include "bench/median.h"
#include "bench/require.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <jansson.h>
#include <string.h>

enum { MOST_SEEDS = 5 };

/* Calls the shortcut at the top of the problem's public function, wherever that is defined. */
static void plant(const char *copy, const char *source, const char *problem) {
    OWNED char *word = text_shell_word(source);
    OWNED char *command = text_format(
        "cp original/*.c solvers && cp %s solvers/shortcut.c && cp \"$(dirname %s)/shortcut.h\" "
        "solvers && sed -i '/^int gridfuzz_solve_%s(.*{$/a int shortcut(const GridfuzzGrid *), "
        "early = shortcut(grid); if (early != UNSETTLED) return early;' solvers/*.c && "
        "cmake --build build --parallel $(nproc)",
        word, word, problem);
    copy_require(copy, command);
}

static void require_witness(const char *copy, const char *source, const char *problem) {
    OWNED char *path = text_format("%.*s.in", (int)strlen(source) - 2, source);
    OWNED char *word = text_shell_word(path);
    OWNED char *planted = copy_run(copy, "build/gridfuzz-%s < %s", problem, word);
    OWNED char *right = copy_run(copy, "build/gridfuzz solve %s %s --reference", problem, word);
    if (!planted || !right || text_equal(planted, right))
        errx(EXIT_TROUBLE, "%s does not show its shortcut's slip", path);
}

static void measure(const char *copy, const char *source, int seeds) {
    const char *name = path_name(source);
    OWNED char *problem = text_format("%.*s", (int)strcspn(name, "-"), name);
    plant(copy, source, problem);
    require_witness(copy, source, problem);

    double times[MOST_SEEDS];
    int found = 0;
    int by_engines = 0;
    for (int seed = 1; seed <= abs(seeds); seed++) {
        OWNED char *flag = seeds > 0 ? text_format("--seed %d", seed) : text_copy("");
        OWNED char *output = copy_run(copy,
                                      "rm -rf findings; build/gridfuzz fuzz %s --time 60 %s --json "
                                      "2> log; [[ $? == [01] ]]",
                                      problem, flag);
        json_t *result = output ? json_loads(output, 0, NULL) : NULL;
        const char *verdict = NULL;
        if (json_unpack(result, "{ss sF}", "verdict", &verdict, "seconds", &times[seed - 1]) != 0)
            errx(EXIT_TROUBLE, "the campaign on %s ended in trouble", name);

        found += text_equal(verdict, "wrong-answer");
        const char *stage = json_string_value(json_object_get(result, "found_in"));
        by_engines += stage && text_equal(stage, "engine");
        json_decref(result);
    }
    printf("| %.*s | %d of %d | %d | %.1f |\n", (int)strlen(name) - 2, name, found, abs(seeds),
           by_engines, median(times, abs(seeds)));
    fflush(stdout);
}

int main(int count, char **words) {
    int seeds = count > 1 ? (int)strtol(words[1], NULL, 10) : MOST_SEEDS;
    if (!seeds || abs(seeds) > MOST_SEEDS) errx(EXIT_TROUBLE, "SEEDS is from 1 to %d", MOST_SEEDS);
    const char *copy = copy_make(count > 3 ? words[3] : NULL);
    copy_require(copy, "cp -R solvers original && cmake -B build");

    OWNED_STRINGS Strings sources = {0};
    folder_list(GRIDFUZZ_SOURCE "/bench/shortcuts", ".c", &sources, NULL);
    puts("| Shortcut | Found | By a guided engine | Median, s |\n|---|--:|--:|--:|");
    for (int i = 0; i < sources.count; i++)
        if (count < 3 || text_matches(path_name(sources.items[i]), words[2]))
            measure(copy, sources.items[i], seeds);
    return 0;
}
