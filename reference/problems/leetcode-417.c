#include "reference/kit/naive.h"

/* The rim holds 1 where the ocean is, and has the height 0, so water always runs into it. */
static Sheet find_draining(Naive *naive, Sheet heights, int ocean_row, int ocean_col) {
    Sheet drains = naive_blank(naive);
    for (;;) {
        for (int col = 0; col < naive->cols; col++) drains[ocean_row][col] = 1;
        for (int row = 0; row < naive->rows; row++) drains[row][ocean_col] = 1;

        Sheet next = naive_blank(naive);
        FOR_EACH_CELL(naive, row, col) {
            for (int way = 0; way < 4; way++) {
                Spot to = {row + ROW_STEP[way], col + COL_STEP[way]};
                if (drains[to.row][to.col] && heights[to.row][to.col] <= heights[row][col])
                    next[row][col] = 1;
            }
        }
        if (naive_equal(naive, drains, next)) return next;
        drains = next;
    }
}

void reference_leetcode_417(Naive *naive) {
    Sheet heights = naive_read(naive);
    Sheet pacific = find_draining(naive, heights, -1, -1);
    Sheet atlantic = find_draining(naive, heights, naive->rows, naive->cols);
    naive_show(naive, (Shown){.colours = pacific}, "to the top or left");
    naive_show(naive, (Shown){.colours = atlantic}, "to the bottom or right");

    Sheet both = naive_blank(naive);
    const char *separator = "";
    fprintf(naive->out, "[");
    FOR_EACH_CELL(naive, row, col) {
        both[row][col] = pacific[row][col] && atlantic[row][col];
        if (!both[row][col]) continue;

        fprintf(naive->out, "%s[%d,%d]", separator, row, col);
        separator = ",";
    }
    fprintf(naive->out, "]\n");
    naive_show(naive, (Shown){.colours = both}, "to both");
}
