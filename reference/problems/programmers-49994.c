#include "reference/kit/naive.h"

static bool is_same_spot(Spot a, Spot b) {
    return a.row == b.row && a.col == b.col;
}

/* Whether the last step of the trail joins two points that an earlier step has joined. */
static bool repeats_a_step(const Spot *trail, int steps) {
    Spot from = trail[steps - 1];
    Spot to = trail[steps];
    for (int i = 1; i < steps; i++) {
        if (is_same_spot(trail[i - 1], from) && is_same_spot(trail[i], to)) return true;
        if (is_same_spot(trail[i - 1], to) && is_same_spot(trail[i], from)) return true;
    }
    return false;
}

/* Each point of the board is a cell here. */
void reference_programmers_49994(Naive *naive) {
    const List *orders = &naive->map->lists[0];
    Spot *trail = arena_zeroed(&naive->arena, (size_t)orders->count + 1, sizeof(Spot));
    trail[0] = (Spot){naive->rows / 2, naive->cols / 2};

    Sheet is_visited = naive_blank(naive);
    is_visited[trail[0].row][trail[0].col] = 1;
    int steps = 0;
    int new_steps = 0;

    for (int i = 0; i < orders->count; i++) {
        const char *order = naive->format->parts.words[*list_item(orders, i)];
        Spot to = trail[steps];
        to.row += (*order == 'D') - (*order == 'U');
        to.col += (*order == 'R') - (*order == 'L');

        if (map_contains(naive->map, to.row, to.col)) {
            trail[++steps] = to;
            is_visited[to.row][to.col] = 1;
            new_steps += !repeats_a_step(trail, steps);
        }
        naive_show(naive, (Shown){.colours = is_visited, .walker = &trail[steps]}, "after %s: %d",
                   order, new_steps);
    }
    fprintf(naive->out, "%d\n", new_steps);
}
