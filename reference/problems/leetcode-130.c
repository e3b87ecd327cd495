#include "reference/kit/regions.h"

void reference_leetcode_130(Naive *naive) {
    Sheet board = naive_read(naive);
    NaiveRegions regions = naive_show_regions(naive, naive_where(naive, board, 'O'));
    Sheet is_captured = naive_enclosed(naive, regions);

    FOR_EACH_CELL(naive, row, col) {
        if (is_captured[row][col]) board[row][col] = 'X';
    }
    naive_show(naive, (Shown){.symbols = board, .colours = is_captured}, "after the capture");
    naive_print_map(naive, board);
}
