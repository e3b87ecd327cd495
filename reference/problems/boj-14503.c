#include "reference/kit/naive.h"

/* By the number that the input gives for the heading. */
static const char *const NAMES[] = {"north", "east", "south", "west"};
static const Spot STEPS[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

void reference_boj_14503(Naive *naive) {
    Sheet is_wall = naive_read(naive);
    Sheet is_dirty = naive_where(naive, is_wall, 0);
    Sheet is_clean = naive_blank(naive);
    Spot robot = naive_start(naive);
    int heading = naive->map->numbers[0];

    for (;;) {
        is_dirty[robot.row][robot.col] = 0;
        is_clean[robot.row][robot.col] = 1;
        naive_show(naive, (Shown){.numbers = is_wall, .colours = is_clean, .walker = &robot},
                   "facing %s", NAMES[heading]);

        /* Beside dirt it turns left, and steps onto any that is then ahead. Else it backs off. */
        if (naive_around(is_dirty, robot.row, robot.col)) {
            heading = (heading + 3) % 4;
            Spot ahead = {robot.row + STEPS[heading].row, robot.col + STEPS[heading].col};
            if (is_dirty[ahead.row][ahead.col]) robot = ahead;
        } else {
            Spot behind = {robot.row - STEPS[heading].row, robot.col - STEPS[heading].col};
            if (is_wall[behind.row][behind.col]) break;
            robot = behind;
        }
    }
    fprintf(naive->out, "%ld\n", naive_count(naive, is_clean, 1));
}
