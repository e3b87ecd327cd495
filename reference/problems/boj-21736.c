#include "reference/kit/regions.h"

void reference_boj_21736(Naive *naive) {
    Sheet campus = naive_read(naive);
    Sheet is_open = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) is_open[row][col] = campus[row][col] != 'X';

    Spot start = naive_start(naive);
    Sheet regions = naive_regions(naive, is_open).numbers;
    Sheet is_reached = naive_where(naive, regions, regions[start.row][start.col]);

    long people = 0;
    FOR_EACH_CELL(naive, row, col) people += is_reached[row][col] && campus[row][col] == 'P';
    naive_show(naive, (Shown){.symbols = campus, .colours = is_reached}, "people met: %ld", people);

    if (people)
        fprintf(naive->out, "%ld\n", people);
    else
        fprintf(naive->out, "TT\n");
}
