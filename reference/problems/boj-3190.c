#include "reference/kit/naive.h"

/* Each part of the snake holds the number of moves that it still lies there. */
static Sheet pull_tail_in(Naive *naive, Sheet snake) {
    Sheet next = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) next[row][col] = MAX_OF(0, snake[row][col] - 1);
    return next;
}

static Spot turned(Naive *naive, Spot step, int second) {
    const List *turns = &naive->map->lists[1];
    for (int i = 0; i < turns->count; i++) {
        if (list_item(turns, i)[0] != second) continue;

        bool goes_left = naive->format->parts.words[list_item(turns, i)[1]][0] == 'L';
        return goes_left ? (Spot){-step.col, step.row} : (Spot){step.col, -step.row};
    }
    return step;
}

static void show(Naive *naive, Sheet apples, Sheet snake, Spot head, int second) {
    Sheet symbols = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        symbols[row][col] = apples[row][col] ? 'A' : '.';
        if (snake[row][col]) symbols[row][col] = 'o';
    }
    naive_show(naive,
               (Shown){.symbols = symbols, .colours = naive_nonzero(naive, snake), .walker = &head},
               "second %d; A is an apple, o the snake", second);
}

void reference_boj_3190(Naive *naive) {
    const List *listed = &naive->map->lists[0];
    Sheet apples = naive_blank(naive);
    for (int i = 0; i < listed->count; i++)
        apples[list_item(listed, i)[0]][list_item(listed, i)[1]] = 1;

    Sheet snake = naive_blank(naive);
    Spot head = {0, 0};
    Spot step = {0, 1};
    long length = 1;

    for (int second = 0;; second++) {
        snake[head.row][head.col] = length;
        show(naive, apples, snake, head, second);

        step = turned(naive, step, second);
        head = (Spot){head.row + step.row, head.col + step.col};
        if (!map_contains(naive->map, head.row, head.col) || snake[head.row][head.col]) {
            fprintf(naive->out, "%d\n", second + 1);
            return;
        }

        /* An apple makes the snake longer, so its tail stays where it is. */
        if (apples[head.row][head.col])
            length++;
        else
            snake = pull_tail_in(naive, snake);
        apples[head.row][head.col] = 0;
    }
}
