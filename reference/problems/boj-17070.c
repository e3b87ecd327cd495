#include "reference/kit/naive.h"

/* For each way that a pipe can lie, how many have their front end on each cell. */
typedef struct {
    Sheet across, down, slanting;
} Pipes;

static Pipes push_once(Naive *naive, Sheet is_free, Pipes now) {
    Pipes next = {naive_blank(naive), naive_blank(naive), naive_blank(naive)};

    FOR_EACH_CELL(naive, row, col) {
        long across = now.across[row][col];
        long down = now.down[row][col];
        long slanting = now.slanting[row][col];
        bool has_room_right = is_free[row][col + 1];
        bool has_room_below = is_free[row + 1][col];

        if (has_room_right) next.across[row][col + 1] = across + slanting;
        if (has_room_below) next.down[row + 1][col] = down + slanting;
        if (has_room_right && has_room_below && is_free[row + 1][col + 1])
            next.slanting[row + 1][col + 1] = across + down + slanting;
    }
    return next;
}

void reference_boj_17070(Naive *naive) {
    Sheet is_free = naive_where(naive, naive_read(naive), 0);
    Pipes pipes = {naive_blank(naive), naive_blank(naive), naive_blank(naive)};
    pipes.across[0][1] = 1;

    Sheet ways = naive_blank(naive);
    for (int push = 0; push <= naive->rows + naive->cols - 3; push++) {
        FOR_EACH_CELL(naive, row, col) {
            ways[row][col] +=
                pipes.across[row][col] + pipes.down[row][col] + pipes.slanting[row][col];
        }
        naive_show(naive, (Shown){.numbers = ways, .colours = is_free},
                   "push %d: ways to each cell", push);
        pipes = push_once(naive, is_free, pipes);
    }
    fprintf(naive->out, "%ld\n", ways[naive->rows - 1][naive->cols - 1]);
}
