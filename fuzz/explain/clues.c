#include "fuzz/explain/clues.h"

#include "fuzz/explain/ignored.h"
#include "fuzz/generate/edit.h"
#include "fuzz/generate/generate.h"
#include "fuzz/generate/recipe.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <string.h>

/* A failure is put down to a map's size only if some side is longer than this. */
enum { SMALL_SIDE = 15 };

/* A pattern is sought among PATTERN_MAPS small maps, and needs at least LEAST_IN_PATTERN
 * failures. */
enum { PATTERN_MAPS = 60, LEAST_IN_PATTERN = 8 };

/* The search for a pattern ends once this many runs have given no verdict. */
enum { MOST_CUT_SHORT = 3 };

typedef struct {
    Judge *judge;
    Budget budget; /* for each neighbour */
    const Format *format;
    const Input *input;
    const Trial *trial;
    Input near; /* the latest neighbour ... */
    Trial last; /* ... and its run */
    Clues clues;
} Inquiry;

static bool is_done(const Inquiry *inquiry) {
    return inquiry->clues.count == MOST_CLUES ||
           judge_must_stop(inquiry->judge, inquiry->budget.deadline);
}

/* A fresh copy of the input; returns the map that fails. */
static Map *neighbour(Inquiry *inquiry) {
    input_copy(&inquiry->near, inquiry->input);
    int index = inquiry->input->count - 1;
    if (trial_is_comparable(inquiry->trial))
        index = trial_first_wrong_case(inquiry->format, inquiry->trial);
    return &inquiry->near.maps[index];
}

static void repeat_cold(Inquiry *inquiry) {
    Budget cold = inquiry->budget;
    cold.mode = RUN_COLD;
    if (!inquiry->last.outcome.was_cold)
        judge_run(inquiry->judge, &inquiry->near, cold, &inquiry->last);
}

/* A pass counts only if it is also one as a judge would run it. */
static bool passes(Inquiry *inquiry) {
    if (is_done(inquiry) || input_equal(&inquiry->near, inquiry->input)) return false;
    if (judge_run(inquiry->judge, &inquiry->near, inquiry->budget, &inquiry->last) == VERDICT_AGREE)
        repeat_cold(inquiry);
    return inquiry->last.verdict == VERDICT_AGREE;
}

/* It takes over `text`. */
static void add_clue(Inquiry *inquiry, char *text, const Input *input, bool passes) {
    Clue *clue = &inquiry->clues.items[inquiry->clues.count++];
    clue->text = text;
    clue->input = input_text(inquiry->format, input);
    clue->passes = passes;
}

/* Adds a clue about the latest changed input, which the subject has passed. */
static void add(Inquiry *inquiry, char *text) {
    add_clue(inquiry, text, &inquiry->near, true);
}

static void try_case_alone(Inquiry *inquiry) {
    if (inquiry->input->count == 1) return;
    int index = (int)(neighbour(inquiry) - inquiry->near.maps);
    input_remove(&inquiry->near, 0, index);
    inquiry->near.count = 1;
    if (passes(inquiry))
        add(inquiry, text_format("case %d passes alone, but not with the others", index + 1));
}

/* Whether a plain map of the failing one's size passes, so that the size is not what it fails on.
 */
static bool passes_at_same_size(Inquiry *inquiry) {
    Map *map = neighbour(inquiry);
    Recipe recipe = {.start_percent = 100};
    Rng rng = rng_for(0, 0);
    recipe_resize(&recipe, size_of(map));
    memcpy(recipe.numbers, map->numbers, sizeof recipe.numbers);
    recipe_build(inquiry->format, &recipe, &rng, map);
    return passes(inquiry);
}

static void try_one_line_fewer(Inquiry *inquiry, Axis axis) {
    int extent = map_extent(neighbour(inquiry), axis);
    if (extent <= SMALL_SIDE) return;
    bool is_at_limit = extent >= inquiry->format->extents[axis].most;
    if (!is_at_limit && passes_at_same_size(inquiry)) return;

    const char *lines = axis == AXIS_ROWS ? "rows" : "columns";
    const int cuts[] = {extent / 2, 0, extent - 1};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        if (!edit_cut(inquiry->format, neighbour(inquiry), axis, cuts[i], 1) || !passes(inquiry))
            continue;
        add(inquiry, text_format("passes with %d %s, fails with %d", extent - 1,
                                 inquiry->format->is_square ? "rows and columns" : lines, extent));
        return;
    }
}

/* Tries the map turned and mirrored. Many faults depend on the order of cells, so a pass says
 * nothing about the cause. */
static void try_turning(Inquiry *inquiry) {
    static const struct {
        int orientation;
        const char *how;
    } turns[] = {
        {TRANSPOSE, "transposed"}, {MIRROR_COLS, "mirrored"}, {MIRROR_ROWS, "upside down"}};

    /* With a start or a goal in a corner, a mirrored map is another puzzle. */
    int count = format_has_free_ends(inquiry->format) ? COUNT_OF(turns) : 1;
    for (int i = 0; i < count; i++) {
        edit_orient(inquiry->format, neighbour(inquiry), turns[i].orientation);
        if (!passes(inquiry) || !answers_equal(&inquiry->last.expected, &inquiry->trial->expected))
            continue;
        add(inquiry, text_format("passes when %s", turns[i].how));
        inquiry->clues.passes_transposed = turns[i].orientation == TRANSPOSE;
        return;
    }
}

static void try_ignored_parts(Inquiry *inquiry) {
    if (is_done(inquiry)) return;
    char *text = ignored_find(inquiry->judge, inquiry->budget, &inquiry->near);
    if (text) add_clue(inquiry, text, &inquiry->near, false);
}

/* How a wrong answer errs: by a number, or in one of these ways. */
enum { SAYS_NO_ROUTE = INT32_MAX, SAYS_ROUTE = INT32_MAX - 1, OTHERWISE = 0 };

static int error_of(const Inquiry *inquiry, const Trial *trial) {
    if (!trial_is_comparable(trial) || trial->outcome.flawed_map >= 0) return OTHERWISE;
    int index = trial_first_wrong_case(inquiry->format, trial);
    int right = trial->expected.values[index];
    int given = trial->outcome.answers.values[index];

    if (given == NO_ROUTE) return SAYS_NO_ROUTE;
    if (right == NO_ROUTE) return SAYS_ROUTE;
    return given < 0 ? OTHERWISE : given - right;
}

static void append_error(char **text, int error, bool is_every_route) {
    if (error == OTHERWISE) return;
    if (error >= SAYS_ROUTE) {
        const char *how =
            error == SAYS_ROUTE ? "seeing a route where there is none" : "missing a route";
        text_append(text, ", always by %s", how);
        return;
    }

    if (is_every_route) text_append(text, " (all that have a route)");
    text_append(text, ", always %d too %s", abs(error), error > 0 ? "high" : "low");
}

/* A run that is cut short says nothing. A few of those end the count, and so does a map that the
 * oracle cannot afford, since the later ones are larger. */
static void try_small_maps(Inquiry *inquiry) {
    int error = error_of(inquiry, inquiry->trial);
    int maps = 0;
    int routes = 0;
    int failing = 0;
    int alike = 0;
    OWNED_INPUT Input witness = {0};
    const Outcome *failed = &inquiry->trial->outcome;
    bool is_constant = failed->ending == ENDED_NORMALLY && failed->output[0];

    for (int i = 0; i < PATTERN_MAPS && i - maps < MOST_CUT_SHORT && !is_done(inquiry); i++) {
        Rng rng = rng_for(0, (uint64_t)i);
        generate_input(&(Generator){.format = inquiry->format},
                       i < PATTERN_MAPS / 2 ? SIZE_TINY : SIZE_SMALL, 1, &rng, &inquiry->near);

        judge_run(inquiry->judge, &inquiry->near, inquiry->budget, &inquiry->last);
        if (!witness.count && trial_failed(&inquiry->last)) repeat_cold(inquiry);
        if (inquiry->last.verdict == VERDICT_UNJUDGED) break;
        if (inquiry->last.verdict >= VERDICT_UNFINISHED) continue;

        maps++;
        is_constant &= text_equal(failed->output, inquiry->last.outcome.output);
        routes += inquiry->last.expected.count && inquiry->last.expected.values[0] != NO_ROUTE;
        if (!trial_failed(&inquiry->last)) continue;

        failing++;
        alike += error_of(inquiry, &inquiry->last) == error;
        if (!witness.count) input_copy(&witness, &inquiry->near);
    }

    /* A few failures say little, unless no map passed. */
    bool all_fail = failing && failing == maps;
    if (failing < LEAST_IN_PATTERN && !all_fail) return;
    char *text =
        text_format("fails on %d of %s", failing, text_count((uint64_t)maps, "small map").text);
    if (is_constant)
        text_append(&text, ", and prints %s on all of them", text_quote(failed->output).text);
    else if (alike == failing && failing >= LEAST_IN_PATTERN)
        append_error(&text, error, failing == routes);
    add_clue(inquiry, text, &witness, false);
}

Clues clues_find(Judge *judge, const Input *input, const Trial *trial, double deadline) {
    Inquiry inquiry = {judge, judge_neighbour_budget(judge, trial, deadline), judge_format(judge),
                       input, trial};
    if (trial->verdict == VERDICT_NONDETERMINISTIC) return inquiry.clues;

    if (trial->verdict == VERDICT_WRONG_ANSWER && !judge->subject->is_fragile)
        try_ignored_parts(&inquiry);
    try_case_alone(&inquiry);
    try_one_line_fewer(&inquiry, AXIS_COLS);
    if (!inquiry.format->is_square) try_one_line_fewer(&inquiry, AXIS_ROWS);
    try_turning(&inquiry);
    if (trial->verdict != VERDICT_TIMEOUT && !judge->subject->is_fragile) try_small_maps(&inquiry);

    input_free(&inquiry.near);
    return inquiry.clues;
}

void clues_free(Clues *clues) {
    for (int i = 0; i < clues->count; i++) {
        free(clues->items[i].text);
        free(clues->items[i].input);
    }
    clues->count = 0;
}
