#include "bench/described.h"

#include "fuzz/descriptor/descriptor.h"
#include "fuzz/generate/rng.h"
#include "grid/memory.h"

#include <stdio.h>
#include <string.h>

static char *latest_keys;
static Error latest_refusal;

Problem *described(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *keys = text_vformat(pattern, arguments);
    va_end(arguments);
    free(latest_keys);
    latest_keys = text_replace(keys, "'", "\"");

    OWNED char *text =
        text_format("{\"name\": \"own\", \"seconds\": 1, \"memory_mb\": 64, %s}", latest_keys);
    return descriptor_parse("own.json", text, &latest_refusal);
}

const char *described_refusal(void) {
    return latest_refusal.text;
}

const char *described_keys(void) {
    return latest_keys;
}

/* A random descriptor takes one entry of each list. */
static const char *const *const PARTS[] = {
    (const char *[]){"'header': '{rows} {cols} {k}'", "'header': '{k}\\n{side}', 'cases': 3",
                     "'header': '{cols} {rows} {layers} {k}', 'layers': [1, 3]",
                     "'function': 'f(grid: ints, k: int) -> int'", NULL},
    (const char *[]){
        DIGITS(MARKS), DIGITS(MARKS ", 'source': '4'"),
        DIGITS(MARKS) ", 'counts': {'start': [1, 3], 'goal': [0, null]}",
        DIGITS(MARKS) ", 'counts': {'wall': [2, null]}",
        DIGITS(MARKS ", 'source': '4'") ", 'counts': {'wall': [2, 9], 'source': [1, 3]}",
        DIGITS(", 'start': '2', 'source': '4'") ", 'goal': 'outside'",
        DIGITS(", 'start': '2'") ", 'goal': 'border'",
        DIGITS(", 'start': '2'") ", 'counts': {'start': [1, null]}",
        DIGITS(
            ", 'start': '2', 'source': '4'") ", 'goal': 'other-start', 'counts': {'start': [2, 3]}",
        DIGITS(", 'start': '2', 'source': '4'") ", 'goal': 'anywhere'",
        DIGITS(", 'source': '4'") ", 'goal': 'last-cell'", DIGITS("") ", 'goal': 'last-cell'",
        DIGITS("") ", 'goal': 'last-cell', 'walled_ends': true",
        DIGITS("") ", 'start': 'first-row', 'goal': 'last-row'", DIGITS(""),
        "'values': [9, 20], 'goal': 'last-cell'",
        "'values': [2, 4], 'cells': {'wall': '-1'}, 'goal': 'last-cell'", NULL},
    (const char *[]){"'tick': 'step'", "'tick': 'step'", "'moves': ['sides', 'diagonals']",
                     "'moves': ['knight']", "'moves': [[1, 0], [0, 1]]", "'slides': true",
                     "'moves': ['sides', 'wait']", "'spreads': ['sides', 'diagonals']", NULL},
    (const char *[]){"'rank': 9", "'rank': 9", "'breaks': 'k'", "'deadline': 'k'",
                     "'jump_moves': ['knight'], 'jumps': 'k'", "'breaks': 'k', 'break_period': 2",
                     "'tie_on_goal': true", "'leaves_start': true", NULL},
    (const char *[]){"'title': 'A'", "'title': 'A'", "'keys': {'5': '6', '7': '8'}",
                     "'keys': {'5': null, '7': null}, 'collect': true", "'keys': {'5': '1'}", NULL},
    (const char *[]){"'credit': 'A'", "'credit': 'A'", "'no_route': null", "'no_route': '-2'",
                     NULL},
    (const char *[]){"'answer': 'moves'", "'answer': 'moves'", "'answer': 'cells'",
                     "'answer': 'reachable'", "'answer': 'fill'", "'answer': 'distances'",
                     "'answer': 'diameter'", "'answer': 'delay', 'forever': 1000000",
                     "'answer': 'shortest-route'", "'answer': 'cost', 'cost': 'turns'",
                     "'answer': 'cost'",
                     "'answer': 'cost', 'pays_start': true, 'total': 'greatest'",
                     "'answer': 'cost', 'cost': 'difference'",
                     "'answer': 'cost', 'costs': {'0': 1, '1': 4}", NULL},
};

char *random_keys(int seed, int first_part) {
    Rng rng = rng_for(11, (uint64_t)seed);
    char *keys = text_copy("'sides': [1, 12], 'numbers': {'k': [0, 3]}");
    for (int part = first_part; part < COUNT_OF(PARTS); part++) {
        int count = 0;
        while (PARTS[part][count]) count++;
        text_append(&keys, ", %s", PARTS[part][rng_below(&rng, count)]);
    }
    if (strstr(keys, "'header'") && strstr(keys, "'values'"))
        text_append(&keys, ", 'spaced': true");
    return keys;
}
