#include "reference/kit/naive.h"

/* Walks step by step, and goes back to where it began if a step is not possible. */
static Spot obey(Sheet park, Spot robot, char direction, int steps) {
    Spot at = robot;
    for (int step = 0; step < steps; step++) {
        at.row += (direction == 'S') - (direction == 'N');
        at.col += (direction == 'E') - (direction == 'W');

        bool is_outside = park[at.row][at.col] == 0;
        if (is_outside || park[at.row][at.col] == 'X') return robot;
    }
    return at;
}

void reference_programmers_172928(Naive *naive) {
    const List *orders = &naive->map->lists[0];
    Sheet park = naive_read(naive);
    Sheet obstacles = naive_where(naive, park, 'X');
    Spot robot = naive_start(naive);

    for (int i = 0; i < orders->count; i++) {
        char direction = naive->format->parts.words[list_item(orders, i)[0]][0];
        int steps = list_item(orders, i)[1];
        robot = obey(park, robot, direction, steps);
        naive_show(naive, (Shown){.symbols = park, .colours = obstacles, .walker = &robot},
                   "after %c %d", direction, steps);
    }
    fprintf(naive->out, "[%d,%d]\n", robot.row, robot.col);
}
