/* The accepted submission. */
#include "maps.h"

static char way_between(int from, int to) {
    int way = 0;
    while (way < 3 && neighbour(from, way) != to) way++;
    return "UDLR"[way];
}

static void print_answer(int end) {
    static char letters[CELLS + 2];
    char *first = letters + CELLS + 1;
    int moves = 0;
    if (rules.steps_off) *--first = way_between(queue[end].cell, -1);
    for (int at = end; queue[at].parent >= 0; at = queue[at].parent, moves++)
        *--first = way_between(queue[queue[at].parent].cell, queue[at].cell);
    if (rules.has_routes)
        printf("YES\n%d\n%s\n", moves + rules.steps_off, first);
    else
        printf("%d\n", moves + rules.answer_offset);
}

int main(void) {
    input = stdin;
    for (int cases = read_count(), number = 1; number <= cases; number++) {
        read_map();
        fputs(prefix_of(number), stdout);
        int end = search();
        end < 0 ? (void)puts(rules.no_route) : print_answer(end);
    }
    return 0;
}
