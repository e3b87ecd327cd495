#include "fuzz/generate/enclosure.h"
#include "fuzz/generate/enumerate.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/generate/mutate.h"
#include "fuzz/generate/seams.h"
#include "fuzz/generate/unpack.h"
#include "grid/memory.h"
#include "tests/support/maps.h"

static Input input;
static Search search;

static void assert_legal(const Generator *generator) {
    const Format *format = generator->format;
    REQUIRE(problem_allows(format, &input) && size_allows_input(format, generator->cap, &input) &&
                input_cells(&input) <= 2100000,
            "illegal:\n%.3000s", shown(the_problem(format->name), &input));
}

TEST(every_family_is_legal_at_every_small_size) {
    Rng rng = rng_for(1, 0);
    FOR_RANKED_PROBLEM(problem)
    for (int i = 0; i < FAMILY_COUNT * 12 * 12 * 4; i++) {
        int shape = i / FAMILY_COUNT;
        Generator generator = {problem->format,
                               {0},
                               &FAMILIES[i % FAMILY_COUNT],
                               {1 + shape % 12, 1 + shape / 12 % 12}};
        if (generator.size.rows * generator.size.cols < size_least_cells(problem->format)) continue;
        generate_input(&generator, SIZE_SMALL, 2, &rng, &input);
        assert_legal(&generator);
        assert_int_equal(input.maps[0].rows, generator.size.rows);
        assert_int_equal(input.maps[0].cols, generator.size.cols);
    }
}

TEST(generating_and_mutating_keep_within_the_cap) {
    Rng rng = rng_for(2, 0);
    FOR_EACH_PROBLEM(problem)
    for (int cells = size_least_cells(problem->format) + 1; cells < 400;
         cells += STRIDE * (problem->rank ? 1 : 5)) {
        int longest_side = MAX_OF(7, problem->format->extents[AXIS_COLS].least);
        Generator generator = {problem->format, {cells, cells % 3 ? 0 : longest_side}};
        generate_input(&generator, (SizeClass)(cells % SIZE_CLASSES), 3, &rng, &input);
        for (int edits = 0; edits < 50; edits++) {
            assert_legal(&generator);
            mutate_input(&generator, &input, &rng);
            if (edits % 5 == 0) mutate_leaner(problem->format, &input, &rng);
        }
        extremes_build(problem->format, generator.cap, cells % extremes_count(problem->format),
                       &input);
        assert_legal(&generator);
    }
}

TEST(the_default_mix_is_hard_and_reaches_the_edges) {
    skip_under_sanitizers();
    enum { MAPS = 800 };
    FOR_RANKED_PROBLEM(problem) {
        const Format *format = problem->format;
        int trivial = 0;
        int unsolvable = 0;
        int widths[SIDE_LIMIT + 1] = {0};
        for (int seed = 0; seed < MAPS; seed++) {
            Rng rng = rng_for((uint64_t)seed, 0);
            SizeClass size_class = generate_size_class(&rng);
            generate_input(&(Generator){.format = format}, size_class, 1, &rng, &input);
            int answer = search_map(&search, format, input.maps).answer;
            trivial += answer == 1 || answer == 2;
            unsolvable += answer == NO_ROUTE;
            widths[input.maps[0].cols]++;
        }
        printf("%s: %d trivial and %d unsolvable of %d\n", format->name, trivial, unsolvable, MAPS);
        assert_in_range(trivial, 0, MAPS / 4);
        assert_in_range(unsolvable, MAPS / 5, MAPS * 3 / 5);
        assert_true(widths[1] && widths[format_longest_side(format)] > MAPS / 100);
        assert_true(format_longest_side(format) < 63 || (widths[63] && widths[64] && widths[65]));
    }
}

TEST(seams_lie_on_both_sides_of_every_word_and_tile) {
    enum { LONGEST = 300 };
    int drawn[LONGEST + 1] = {0};
    Rng rng = rng_for(3, 0);
    for (int i = 0; i < 2000; i++) drawn[seam_length(LONGEST, &rng)]++;
    for (int block = 16; block <= 256; block *= 2)
        assert_true(drawn[block - 1] > 30 && drawn[block] > 30 && drawn[block + 1] > 30);
    for (int length = 0; length <= LONGEST; length++)
        assert_true(!drawn[length] || (length + 1) % 8 <= 2);
}

/* How far from the start, in moves, the nearest wall is; 0 if there is none. */
static int nearest_wall(const Format *format, const Map *map) {
    int start = map_start(format, map);
    int nearest = 0;
    for (int cell = 0; cell < map_size(map); cell++) {
        int moves =
            abs(cell / map->cols - start / map->cols) + abs(cell % map->cols - start % map->cols);
        if (map->cells[cell] == format->wall && (!nearest || moves < nearest)) nearest = moves;
    }
    return nearest;
}

TEST(enclosures_shut_the_walker_in_at_every_radius) {
    enum { RADII = 20, SIDE = 2 * RADII + 1 };
    const Problem *problem = the_problem("fire");
    const Format *format = problem->format;
    int sealed[2 * SIDE] = {0};
    Rng rng = rng_for(4, 0);
    OWNED_MAP Map map = {0};
    for (int i = 0; i < 4000; i++) {
        map_reset(&map, SIDE, SIDE, format->open);
        *map_at(&map, RADII, RADII) = format->start;
        enclosure_draw(format, &map, &rng);
        sealed[nearest_wall(format, &map)] += search_map(&search, format, &map).answer == NO_ROUTE;
    }
    for (int radius = 1; radius <= RADII; radius++) assert_true(sealed[radius] > 0);
}

TEST(barriers_cross_the_whole_map_along_rows_columns_and_diagonals) {
    enum { ROWS = 20, COLS = 30 };
    const Problem *problem = the_problem("wallbreak");
    const Format *format = problem->format;
    int with_walls[COLS + 1] = {0};
    Rng rng = rng_for(5, 0);
    OWNED_MAP Map map = {0};
    for (int i = 0; i < 200; i++) {
        map_reset(&map, ROWS, COLS, format->open);
        enclosure_draw_barriers(format, &map, 1, &rng);
        int walls = 0;
        for (int cell = 0; cell < map_size(&map); cell++) walls += map.cells[cell] == format->wall;
        assert_in_range(walls, 2, COLS);
        with_walls[walls]++;

        /* Ten more do not all lie on the first, and the walker breaks only one. */
        enclosure_draw_barriers(format, &map, 10, &rng);
        assert_int_equal(search_map(&search, format, &map).answer, NO_ROUTE);
    }
    assert_true(with_walls[COLS] && with_walls[ROWS] && with_walls[16]);
}

/* A change to the generator changes this number; a change of compiler or machine must not. */
TEST(a_seed_gives_the_same_maps_everywhere) {
    uint64_t hash = 0;
    FOR_RANKED_PROBLEM(problem)
    for (int i = 0; i < 500; i++) {
        const char *text = shown(problem, generated(problem, (SizeClass)(i % 7 % 3), i));
        hash = text_hash(hash, text, strlen(text));
    }
    assert_int_equal(hash, 0x9bcf5703aa61bb98);
}

TEST(the_enumeration_has_the_known_counts) {
    Enumeration all;
    enumeration_begin(&all, &FLOOD_FORMAT, (SizeCap){.cells = 12});
    assert_int_equal(enumeration_total(&all), 54126292);
    enumeration_begin(&all, &FIRE_FORMAT, (SizeCap){.cells = 12});
    assert_int_equal(enumeration_total(&all), 15105352);
    enumeration_begin(&all, &WALLBREAK_FORMAT, (SizeCap){.cells = 25});
    assert_int_equal(enumeration_total(&all), 71643939);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

TEST(enumerated_maps_are_legal_distinct_and_in_order_of_size) {
    FOR_RANKED_PROBLEM(problem) {
        Generator generator = {problem->format, {.cells = problem->format->source ? 7 : 12}};
        Enumeration all;
        OWNED_STRINGS Strings texts = {0};
        enumeration_begin(&all, problem->format, generator.cap);
        input.count = 1;
        for (uint64_t i = 0, cells = 0; i < enumeration_total(&all); i++) {
            enumeration_map(&all, i, input.maps);
            assert_legal(&generator);
            assert_in_range(input_cells(&input), cells, generator.cap.cells);
            cells = (uint64_t)input_cells(&input);
            strings_add(&texts, "%s", shown(problem, &input));
        }
        REQUIRE(texts.count > 1000, "only %d maps", texts.count);
        qsort(texts.items, (size_t)texts.count, sizeof(char *), compare_texts);
        for (int i = 1; i < texts.count; i++)
            assert_string_not_equal(texts.items[i - 1], texts.items[i]);
    }
}

TEST(the_extremes_are_legal_and_extreme) {
    skip_under_sanitizers();
    FOR_RANKED_PROBLEM(problem) {
        const Format *format = problem->format;
        int longest = 0;
        int most_cases = 0;
        int most_sources = 0;
        int full = format_longest_side(format) * format_longest_side(format);
        for (int i = 0; i < extremes_count(format); i++) {
            const char *name = extremes_build(format, (SizeCap){0}, i, &input);
            assert_legal(&(Generator){.format = format});
            int answer = search_map(&search, format, input.maps).answer;
            int sources = 0;
            for (int cell = 0; cell < map_size(input.maps); cell++)
                sources += input.maps[0].cells[cell] == format->source;
            REQUIRE(!text_ends_with(name, "-won") || answer != NO_ROUTE, "%s", name);
            REQUIRE(!text_ends_with(name, "-lost") || answer == NO_ROUTE, "%s", name);
            longest = MAX_OF(longest, answer);
            most_cases = MAX_OF(most_cases, input.count);
            most_sources = MAX_OF(most_sources, sources);
        }
        assert_true(longest > full * 6 / 10);
        assert_int_equal(most_cases, format->max_cases);
        assert_true(!format->source || most_sources > full * 9 / 10);
    }
}

/* How many cells the racer reaches in one and the same minute, at the most. */
static int widest_front(const int *minutes) {
    int size = map_size(input.maps);
    int widest = 0;
    OWNED int *counts = memory_zeroed((size_t)size + 1, sizeof(int));
    for (int cell = 0; cell < size; cell++) {
        int minute = minutes[cell];
        counts[minute + 1]++;
        if (minute != NEVER) widest = MAX_OF(widest, counts[minute + 1]);
    }
    return widest;
}

TEST(the_answer_hangs_on_one_tip_of_the_widest_front) {
    skip_under_sanitizers();
    FOR_RANKED_PROBLEM(problem) {
        const Format *format = problem->format;
        int fronts = 0;
        int side = format_longest_side(format);
        for (int i = 0; i < extremes_count(format); i++) {
            const char *name = extremes_build(format, (SizeCap){0}, i, &input);
            if (!strstr(name, "front-")) continue;
            int answer = search_map(&search, format, input.maps).answer;
            OWNED int *walker = search_costs(&search, 1);
            int widest = widest_front(strstr(name, "hazard") ? search.hazard : walker);
            REQUIRE(widest > side * side / 21, "%s has %d", name, widest);
            *map_at(input.maps, strstr(name, "top") ? 5 : side - 6,
                    strstr(name, "left") ? 5 : side - 6) = format->wall;
            assert_int_not_equal(search_map(&search, format, input.maps).answer, answer);
            fronts++;
        }
        assert_int_equal(fronts, format->source ? 8 : 4);
    }
}

TEST(the_answer_hangs_on_every_cell_of_the_border) {
    enum { SIDE = 24 };
    FOR_RANKED_PROBLEM(problem)
    for (int cell = 1; cell < SIDE * SIDE - 1; cell++) {
        const Format *format = problem->format;
        bool decides[2] = {format->goal_kind == GOAL_OUTSIDE,
                           !format->source}; /* for the walker, the hazard */
        if (!map_on_border(&(Map){SIDE, SIDE}, cell / SIDE, cell % SIDE)) continue;
        for (int i = 0; i < extremes_count(format); i++) {
            const char *name = extremes_build(format, (SizeCap){.side = SIDE}, i, &input);
            if (!text_matches(name, "^(lap|walker|by)-") ||
                input.maps[0].cells[cell] != format->open)
                continue;
            int answer = search_map(&search, format, input.maps).answer;
            input.maps[0].cells[cell] = format->wall;
            decides[text_starts_with(name, "lap")] |=
                search_map(&search, format, input.maps).answer != answer;
        }
        REQUIRE(decides[0] && decides[1], "%s: cell %d", format->name, cell);
    }
}

TEST(any_bytes_are_read_as_a_legal_input) {
    Rng rng = rng_for(3, 0);
    char bytes[3000];
    FOR_EACH_PROBLEM(problem)
    for (size_t length = 0; length < sizeof bytes; length += STRIDE * (1 + length / 50)) {
        for (size_t i = 0; i < length; i++) bytes[i] = (char)rng_below(&rng, 256);
        unpack_input(problem->format, bytes, length, &input);
        assert_legal(&(Generator){.format = problem->format});
    }
}

TEST(a_tiny_map_is_far_from_full_size_even_where_all_maps_are_small) {
    const Format *format = the_problem("boj-14502")->format; /* its sides are 3 to 8 */
    Rng rng = rng_for(1, 0);
    int most_cells = 0;
    for (int i = 0; i < 300; i++) {
        Size size = size_pick(format, (SizeCap){0}, SIZE_TINY, &rng);
        most_cells = MAX_OF(most_cells, size.rows * size.cols);
    }
    assert_int_equal(most_cells, 5 * 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_family_is_legal_at_every_small_size),
        cmocka_unit_test(generating_and_mutating_keep_within_the_cap),
        cmocka_unit_test(the_default_mix_is_hard_and_reaches_the_edges),
        cmocka_unit_test(seams_lie_on_both_sides_of_every_word_and_tile),
        cmocka_unit_test(enclosures_shut_the_walker_in_at_every_radius),
        cmocka_unit_test(barriers_cross_the_whole_map_along_rows_columns_and_diagonals),
        cmocka_unit_test(a_seed_gives_the_same_maps_everywhere),
        cmocka_unit_test(the_enumeration_has_the_known_counts),
        cmocka_unit_test(enumerated_maps_are_legal_distinct_and_in_order_of_size),
        cmocka_unit_test(the_extremes_are_legal_and_extreme),
        cmocka_unit_test(the_answer_hangs_on_one_tip_of_the_widest_front),
        cmocka_unit_test(the_answer_hangs_on_every_cell_of_the_border),
        cmocka_unit_test(any_bytes_are_read_as_a_legal_input),
        cmocka_unit_test(a_tiny_map_is_far_from_full_size_even_where_all_maps_are_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
