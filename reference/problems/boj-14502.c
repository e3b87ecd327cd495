#include "reference/kit/naive.h"

enum { FREE, WALL, VIRUS };

static Sheet spread_one_minute(Naive *naive, Sheet lab) {
    Sheet is_infected = naive_where(naive, lab, VIRUS);
    Sheet next = naive_copy(naive, lab);
    FOR_EACH_CELL(naive, row, col) {
        if (lab[row][col] == FREE && naive_around(is_infected, row, col)) next[row][col] = VIRUS;
    }
    return next;
}

static long count_safe_cells(Naive *naive, Sheet lab, bool is_shown) {
    for (int minute = 0;; minute++) {
        if (is_shown)
            naive_show(naive, (Shown){.numbers = lab, .colours = lab}, "best walls, minute %d",
                       minute);

        Sheet next = spread_one_minute(naive, lab);
        if (naive_equal(naive, lab, next)) return naive_count(naive, lab, FREE);
        lab = next;
    }
}

/* NULL unless all three cells are free. */
static Sheet with_walls(Naive *naive, Sheet lab, const int cells[3]) {
    for (int i = 0; i < 3; i++)
        if (lab[cells[i] / naive->cols][cells[i] % naive->cols] != FREE) return NULL;

    Sheet walled = naive_copy(naive, lab);
    for (int i = 0; i < 3; i++) walled[cells[i] / naive->cols][cells[i] % naive->cols] = WALL;
    return walled;
}

void reference_boj_14502(Naive *naive) {
    Sheet lab = naive_read(naive);
    Sheet best = lab;
    long most = -1;

    for (int third = 0; third < map_size(naive->map); third++)
        for (int second = 0; second < third; second++)
            for (int first = 0; first < second; first++) {
                Sheet walled = with_walls(naive, lab, (int[]){first, second, third});
                long safe = walled ? count_safe_cells(naive, walled, false) : -1;
                if (safe > most) best = walled;
                most = MAX_OF(most, safe);
            }

    fprintf(naive->out, "%ld\n", count_safe_cells(naive, best, true));
}
