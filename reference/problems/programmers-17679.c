#include "reference/kit/naive.h"

enum { EMPTY = '.' };

static Sheet find_matches(Naive *naive, Sheet board) {
    Sheet vanishes = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        long block = board[row][col];
        bool is_square = board[row][col + 1] == block && board[row + 1][col] == block &&
                         board[row + 1][col + 1] == block;
        if (block == EMPTY || !is_square) continue;

        vanishes[row][col] = 1;
        vanishes[row][col + 1] = 1;
        vanishes[row + 1][col] = 1;
        vanishes[row + 1][col + 1] = 1;
    }
    return vanishes;
}

static Sheet fall_one_row(Naive *naive, Sheet board) {
    Sheet next = naive_copy(naive, board);
    FOR_EACH_CELL(naive, row, col) {
        if (board[row][col] == EMPTY || board[row + 1][col] != EMPTY) continue;
        next[row + 1][col] = board[row][col];
        next[row][col] = EMPTY;
    }
    return next;
}

static Sheet let_fall(Naive *naive, Sheet board) {
    for (;;) {
        Sheet next = fall_one_row(naive, board);
        if (naive_equal(naive, board, next)) return board;
        board = next;
    }
}

void reference_programmers_17679(Naive *naive) {
    Sheet board = naive_read(naive);
    for (int round = 1;; round++) {
        Sheet vanishes = find_matches(naive, board);
        long count = naive_count(naive, vanishes, 1);
        naive_show(naive, (Shown){.symbols = board, .colours = vanishes}, "round %d: %ld vanish",
                   round, count);
        if (!count) break;

        FOR_EACH_CELL(naive, row, col) {
            if (vanishes[row][col]) board[row][col] = EMPTY;
        }
        board = let_fall(naive, board);
    }
    fprintf(naive->out, "%ld\n", naive_count(naive, board, EMPTY));
}
