/* The output validator, where answers are routes. It is called with the input, the jury's answer
 * and a folder for feedback, and exits with 42 if standard input is a right output, and else
 * with 43. */
#include "maps.h"

static FILE *feedback;

static void demand(int condition, const char *complaint) {
    if (condition) return;
    fprintf(feedback, "%s\n", complaint);
    exit(43);
}

static int next_visible(void) {
    int next = getchar();
    while (next > 0 && strchr(" \t\r\n", next)) next = getchar();
    return next;
}

/* Blanks do not count. */
static void expect_text(const char *text) {
    for (; *text; text++)
        demand(*text == ' ' || *text == '\n' || next_visible() == (unsigned char)*text,
               "unexpected text, or the wrong one of a route and none");
}

/* For each cell, 1 + the step in which the hazard reaches it; or 0. */
static const int *hazard_steps(void) {
    static int steps[CELLS], order[CELLS];
    int tail = 0;
    for (int cell = 0; cell < fields[ROWS] * fields[COLS]; cell++) {
        steps[cell] = cells[cell] == rules.source;
        if (steps[cell]) order[tail++] = cell;
    }
    for (int head = 0; head < 4 * tail; head++) {
        int next = neighbour(order[head / 4], head % 4);
        if (next < 0 || steps[next] || cells[next] == rules.wall || cells[next] == rules.goal)
            continue;
        steps[next] = steps[order[head / 4]] + 1;
        order[tail++] = next;
    }
    return steps;
}

static void follow_route(int end) {
    static const char letters[] = "UDLR";
    const int *hazard = hazard_steps();
    char word[16] = "", *rest = NULL;
    int shortest = rules.steps_off, cell = start, broken = 0;
    for (int at = end; queue[at].parent >= 0; at = queue[at].parent) shortest++;
    demand(scanf("%15s", word) == 1, "no length");
    long length = strtol(word, &rest, 10);
    demand(!*rest && length >= shortest &&
               length <= (rules.takes_any_route ? fields[ROWS] * fields[COLS] : shortest),
           "the route has the wrong length");
    for (int step = 1; step <= length; step++) {
        const char *letter = strchr(letters, next_visible());
        demand(letter && *letter && cell >= 0,
               "a step is no letter of UDLR, or is taken off the map");
        cell = neighbour(cell, (int)(letter - letters));
        if (cell < 0) continue;
        broken += cells[cell] == rules.wall;
        demand(broken <= breaks_allowed(), "the route enters a wall");
        demand(!hazard[cell] || hazard[cell] > step + 1, "the route enters a cell too late");
    }
    demand(rules.steps_off ? cell < 0 : cell >= 0 && is_end(cell),
           "the route ends in the wrong place");
}

int main(int count, char **words) {
    char path[4096];
    if (count < 4) return 1;
    snprintf(path, sizeof path, "%s/judgemessage.txt", words[3]);
    input = fopen(words[1], "r");
    feedback = fopen(path, "w");
    if (!input || !feedback) return 1;
    for (int cases = read_count(), number = 1; number <= cases; number++) {
        read_map();
        expect_text(prefix_of(number));
        int end = search();
        expect_text(end < 0 ? rules.no_route : "YES");
        if (end >= 0) follow_route(end);
    }
    demand(next_visible() == EOF, "there is more after the last answer");
    return 42;
}
