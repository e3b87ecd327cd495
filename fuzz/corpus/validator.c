/* A strict input validator for a problem package: it exits with 42 if standard input is exactly
 * what the problem allows, and else with 43 and the reason. An export puts RULES above this. */
#include <stdio.h>
#include <stdlib.h>

static const struct {
    int open, wall, source, start, goal;
    int last_cell_is_open, max_side, max_cases, width_first;
} rules = {RULES};

static int line = 1;

static void require(int condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "line %d: expected %s\n", line, what);
    exit(43);
}

static int read_number(int limit, int ending) {
    int value = 0, next = getchar();
    require(next >= '1' && next <= '9', "a number above 0");
    for (; next >= '0' && next <= '9'; next = getchar()) {
        value = value * 10 + next - '0';
        require(value <= limit, "a number within the limit");
    }
    require(next == ending, ending == ' ' ? "one space" : "the end of the line");
    line += ending == '\n';
    return value;
}

static void read_map(void) {
    int first = read_number(rules.max_side, ' '), second = read_number(rules.max_side, '\n');
    int rows = rules.width_first ? second : first, cols = rules.width_first ? first : second;
    int starts = 0, goals = 0;
    for (int row = 0; row < rows; row++, line++) {
        for (int col = 0; col < cols; col++) {
            int cell = getchar();
            require(cell > 0 && (cell == rules.open || cell == rules.wall || cell == rules.source ||
                                 cell == rules.start || cell == rules.goal),
                    "a cell");
            int is_first = row == 0 && col == 0, is_last = row == rows - 1 && col == cols - 1;
            if ((is_first && !rules.start) || (is_last && rules.last_cell_is_open))
                require(cell == rules.open, "an open corner");
            starts += cell == rules.start;
            goals += cell == rules.goal;
        }
        require(getchar() == '\n', "the end of the line");
    }
    require(starts == (rules.start != 0), "exactly one start in the map above");
    require(goals == (rules.goal != 0), "exactly one goal in the map above");
}

int main(void) {
    for (int cases = rules.max_cases > 1 ? read_number(rules.max_cases, '\n') : 1; cases; cases--)
        read_map();
    require(getchar() == EOF, "the end of the input");
    return 42;
}
