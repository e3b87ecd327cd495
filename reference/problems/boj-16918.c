#include "reference/kit/naive.h"

/* A bomb holds the second in which it explodes, and an empty cell holds 0. */
static Sheet pass_one_second(Naive *naive, Sheet fuses, int second) {
    Sheet explodes = naive_where(naive, fuses, second);
    Sheet next = naive_copy(naive, fuses);

    FOR_EACH_CELL(naive, row, col) {
        if (second % 2 == 0 && !fuses[row][col]) next[row][col] = second + 3;
        if (explodes[row][col] || naive_around(explodes, row, col)) next[row][col] = 0;
    }
    return next;
}

void reference_boj_16918(Naive *naive) {
    Sheet board = naive_read(naive);
    Sheet fuses = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) fuses[row][col] = board[row][col] == 'O' ? 3 : 0;

    for (int second = 1; second <= naive->map->numbers[0]; second++) {
        fuses = pass_one_second(naive, fuses, second);
        FOR_EACH_CELL(naive, row, col) board[row][col] = fuses[row][col] ? 'O' : '.';
        naive_show(naive, (Shown){.symbols = board, .colours = fuses}, "second %d", second);
    }
    naive_print_map(naive, board);
}
