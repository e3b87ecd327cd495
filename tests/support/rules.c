#include "tests/support/rules.h"

#include "fuzz/explain/replay.h"
#include "fuzz/generate/mutate.h"
#include "fuzz/mistakes/plain.h"
#include "grid/legal.h"
#include "reference/simulator.h"

#include <limits.h>

static const char *title_of(const Problem *problem) {
    return described_keys() ? described_keys() : problem->format->name;
}

void assert_implementations_agree(const Problem *problem, const Input *input) {
    static Search search;
    const Format *format = problem->format;
    Answers plain;
    plain_answer(&(Beliefs){*format}, 0, input, &plain);
    for (int i = 0; i < input->count; i++) {
        int fast = search_map(&search, format, &input->maps[i]).answer;
        int naive = simulator_answer(format, &input->maps[i], LONG_MAX);
        REQUIRE(fast == naive && fast == plain.values[i],
                "%s: the search says %d, the simulator %d and the plain solver %d on:\n%s",
                title_of(problem), fast, naive, plain.values[i], shown(problem, input));
    }
}

void assert_legal(const Problem *problem, const Input *input) {
    for (int i = 0; i < input->count; i++) {
        Breach breach;
        REQUIRE(map_is_legal(problem->format, &input->maps[i], &breach), "%s: %s in:\n%.3000s",
                title_of(problem), breach.cause, shown(problem, input));
    }
    REQUIRE(problem_allows(problem->format, input), "%s: no route in:\n%.3000s", title_of(problem),
            shown(problem, input));
}

static void assert_replays(const Problem *problem, const Map *map) {
    OWNED_RULES Rules rules = {problem};
    Replay replay;
    Error error;
    REQUIRE(replay_make(&rules, map, &replay, &error), "%s", error.text);
    assert_true(replay.summary[0]);
    for (int i = 0; i < replay.path_length; i++)
        assert_in_range(replay.path[i], 0, map_size(map) - 1);
    replay_free(&replay);
}

void assert_works_on_generated_maps(const Problem *problem, int count, int longest) {
    static Input input;
    Generator generator = {problem->format, {.side = longest}};
    for (int i = 0; i < count; i++) {
        Rng rng = rng_for(7, (uint64_t)i);
        SizeClass size_class = i % 25 ? (SizeClass)(i % 2) : SIZE_MEDIUM;
        REQUIRE(generate_input(&generator, size_class, 1 + i % 2, &rng, &input), "%s: no map",
                title_of(problem));
        assert_legal(problem, &input);

        for (int edits = i % 3 * 4; edits; edits--) mutate_input(&generator, &input, &rng);
        assert_legal(problem, &input);

        assert_true(input_equal(&input, parsed(problem, shown(problem, &input))));
        assert_implementations_agree(problem, &input);
        assert_replays(problem, input.maps);
    }
}
