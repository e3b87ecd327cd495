#include "reference/kit/naive.h"

void reference_leetcode_463(Naive *naive) {
    Sheet land = naive_read(naive);
    Sheet shores = naive_blank(naive);
    long perimeter = 0;

    FOR_EACH_CELL(naive, row, col) {
        if (land[row][col]) shores[row][col] = 4 - naive_around(land, row, col);
        perimeter += shores[row][col];
    }
    naive_show(naive, (Shown){.numbers = shores, .colours = land}, "sides on the water");
    fprintf(naive->out, "%ld\n", perimeter);
}
