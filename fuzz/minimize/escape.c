#include "fuzz/minimize/escape.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/legalize.h"
#include "fuzz/generate/mutate.h"
#include "fuzz/minimize/tactics.h"
#include "grid/memory.h"

/* A sweep looks at no more maps than this. Most maps of the best input's own size are skipped
 * without a run, but building them takes time too. */
enum { MOST_MAPS_TO_SIFT = 50000000 };

/* Of the maps of that size, about one in this many is expected to need a run. */
enum { SIFTED_PER_RUN = 30 };

/* The most cells of a fresh map to restart from, and the steps of one walk among failing inputs. */
enum { RESTART_CELLS = 400, WALK_STEPS = 60 };

/* While the best has more cells than this, fresh maps are also stretched to one of its sides. */
enum { STRETCHED_CELLS = 100 };

static bool sweep_size(Shrinker *shrinker, int cells, double until) {
    Input *candidate = &shrinker->candidate;
    candidate->count = 1;
    long best_weight = input_weight(shrinker->format, &shrinker->best);

    /* Among maps of the best one's own size, only lighter ones are worth a run. */
    for (; shrinker->swept < shrinker->all.up_to[cells]; shrinker->swept++) {
        bool is_level = cells == input_cells(&shrinker->best);
        if (is_level && best_weight == 0) break;
        enumeration_map(&shrinker->all, shrinker->swept, candidate->maps);
        if (is_level && input_weight(shrinker->format, candidate) >= best_weight) continue;

        if (shrinker->work >= until) return false;
        if (shrinker_try(shrinker, candidate))
            best_weight = input_weight(shrinker->format, &shrinker->best);
        else if (shrinker_must_stop(shrinker))
            return false;
        else
            shrinker->fails_otherwise |= shrinker->last.verdict != VERDICT_AGREE &&
                                         shrinker->last.verdict != VERDICT_ILLEGAL;
    }
    return true;
}

bool escape_can_sweep_all(const Shrinker *shrinker, double seconds) {
    long cells = input_cells(&shrinker->best);
    if (cells > shrinker->all.max_cells) return false;

    double maps_left = (double)shrinker->all.up_to[cells - 1] - (double)shrinker->swept;
    return maps_left <= seconds / shrinker->run_seconds;
}

bool escape_by_sweep(Shrinker *shrinker, double seconds) {
    const Enumeration *all = &shrinker->all;
    double until = shrinker->work + seconds;
    for (int cells = enumeration_cells_before(all, shrinker->swept) + 1;; cells++) {
        long best_cells = input_cells(&shrinker->best);
        if (cells > best_cells) return true;
        if (cells == best_cells && !input_weight(shrinker->format, &shrinker->best)) return true;
        if (cells > all->max_cells) return false;

        double left = (double)(all->up_to[cells] - shrinker->swept);
        double affordable = (until - shrinker->work) / shrinker->run_seconds;
        if (cells == best_cells)
            affordable = MIN_OF(affordable * SIFTED_PER_RUN, MOST_MAPS_TO_SIFT);
        if (left > affordable || !sweep_size(shrinker, cells, until)) return false;

        if (cells < input_cells(&shrinker->best) && !shrinker->fails_otherwise &&
            !all->skips_values)
            shrinker->cleared_cells = cells;
    }
}

/* Wanders among failing inputs of about the same size. Returns whether it moved at all. */
static bool wander(Shrinker *shrinker, const Generator *generator, double until, Input *input) {
    OWNED_INPUT Input next = {0};
    bool moved = false;

    for (int step = 0; step < WALK_STEPS && shrinker->work < until; step++) {
        input_copy(&next, input);
        for (int edits = rng_between(&shrinker->rng, 1, 3); edits; edits--)
            mutate_input(generator, &next, &shrinker->rng);

        if (input_cells(&next) > generator->cap.cells || input_equal(&next, input) ||
            !shrinker_try(shrinker, &next))
            continue;
        input_copy(input, &next);
        moved = true;
    }
    return moved;
}

/* A fault may need one side as long as it is, most likely the longer, and the other hardly at all.
 * Deleting lines cannot show that where the map's race depends on them, but a tiny map that is
 * stretched can. */
static void stretch_like_best(Shrinker *shrinker, Map *map) {
    Rng *rng = &shrinker->rng;
    const Map *best = shrinker->best.maps;
    Axis axis = rng_below(rng, best->rows + best->cols) < best->rows ? AXIS_ROWS : AXIS_COLS;
    int extent = map_extent(map, axis);
    int wanted = map_extent(best, axis);
    Size size = size_changed(shrinker->format, size_of(map), axis, wanted - extent);
    if (wanted <= extent || size_cells(size) >= input_cells(&shrinker->best)) return;

    /* The line that is copied is usually one at an end, which keeps the rest of the map together.
     */
    int line = rng_percent(rng, 30) ? rng_below(rng, extent) : (extent - 1) * rng_below(rng, 2);
    edit_stretch(shrinker->format, map, axis, line, wanted - extent);
    legalize(shrinker->format, map, rng);
}

static bool find_fresh(Shrinker *shrinker, const Generator *generator, double until, Input *input) {
    Rng *rng = &shrinker->rng;
    for (int attempt = 0; attempt < WALK_STEPS && shrinker->work < until; attempt++) {
        SizeClass size_class = rng_percent(rng, 70) ? SIZE_TINY : SIZE_SMALL;
        generate_input(generator, size_class, MIN_OF(shrinker->best.count, 2), rng, input);

        for (int edits = rng_below(rng, 4); edits; edits--)
            mutate_cell(shrinker->format, &input->maps[0], rng);

        if (input_cells(&shrinker->best) > STRETCHED_CELLS)
            stretch_like_best(shrinker, input->maps);
        if (shrinker_try(shrinker, input)) return true;
    }
    return false;
}

/* Cuts a line out of a failing input, and makes a change or two so that it may fail again. */
static bool cut_and_mutate(Shrinker *shrinker, double until, Input *input) {
    Rng *rng = &shrinker->rng;
    Input *next = &shrinker->candidate;

    for (int step = 0; step < WALK_STEPS && shrinker->work < until; step++) {
        input_copy(next, input);
        Map *map = &next->maps[rng_below(rng, next->count)];
        const Format *format = shrinker->format;
        Axis axis = (Axis)rng_below(rng, (int)format_axes(format));

        Size smaller = size_changed(format, size_of(map), axis, -1);
        if (!size_is_allowed(format, (SizeCap){0}, smaller)) continue;
        int line = rng_below(rng, map_extent(map, axis));
        if (!edit_cut(format, map, axis, line, 1)) continue;

        for (int edits = rng_between(rng, 1, 3); edits; edits--)
            mutate_cell(shrinker->format, map, rng);
        if (!shrinker_try(shrinker, next)) continue;
        input_copy(input, next);
        return true;
    }
    return false;
}

bool escape_by_restarts(Shrinker *shrinker, double seconds) {
    OWNED_INPUT Input current = {0};
    long cells = input_cells(&shrinker->best);
    Generator generator = {.format = shrinker->format, .cap = shrinker->cap};

    /* Fresh maps may be somewhat larger than the best, since they are shrunk afterwards. */
    int roomy = (int)MIN_OF(cells * 3 / 2 + 8,
                            MAX_OF(RESTART_CELLS, 2 * size_least_cells(shrinker->format)));
    generator.cap.cells = shrinker->cap.cells ? MIN_OF(shrinker->cap.cells, roomy) : roomy;

    bool has_current = false;
    double until = shrinker->work + seconds;
    while (shrinker->work < until && !shrinker_must_stop(shrinker)) {
        /* One round in ten goes back to the best, and two look for a fresh failure. */
        int roll = rng_below(&shrinker->rng, 10);
        if ((roll == 0 || !has_current) && cells <= roomy) {
            input_copy(&current, &shrinker->best);
            has_current = true;
        }

        bool moved = false;
        if (!has_current || roll >= 8) {
            has_current = find_fresh(shrinker, &generator, until, &current);
            moved = has_current;
        } else if (roll % 2) {
            moved = wander(shrinker, &generator, until, &current);
        } else {
            moved = cut_and_mutate(shrinker, until, &current);
        }
        if (moved) tactics_shrink(shrinker, &current);
        if (input_cells(&shrinker->best) < cells) return true;
    }
    return false;
}
