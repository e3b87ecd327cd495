/* A strict input validator for a problem package: it exits with 42 if standard input is exactly
 * what the problem allows, and else with 43 and the reason. An export puts RULES above this. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS, COLS, FIELDS = 6, OTHERS = 9, CELLS = 1000 * 1000 };

typedef struct {
    int what, least, most; /* a symbol, or the meaning of a number in the header */
} Range;

static const struct {
    int open, wall, source, start, goal;
    int last_cell_is_goal, max_cases, is_spaced, promises_route, breaks, breaks_field;
    Range others[OTHERS], header[FIELDS];
    const char *endings; /* of each number in the header */
} rules = {RULES};

static int line = 1, fields[FIELDS];
static char cells[CELLS];

static void require(int condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "line %d: expected %s\n", line, what);
    exit(43);
}

static int read_number(int least, int most, int ending) {
    char text[16] = "", plain[16];
    int next = getchar();
    for (size_t length = 0;
         length < sizeof text - 1 && (next == '-' || (next >= '0' && next <= '9'));
         next = getchar())
        text[length++] = (char)next;
    long long value = strtoll(text, NULL, 10);
    require(value >= least && value <= most, "a number within the limits");
    snprintf(plain, sizeof plain, "%d", (int)value);
    require(strcmp(text, plain) == 0, "a plain number");
    require(next == ending, ending == ' ' ? "one space" : "the end of the line");
    line += ending == '\n';
    return (int)value;
}

/* The hazard claims its cells first in each step. `left` is 1 + the most breaks that a walker had
 * there. */
static int has_route(int start) {
    enum { BURNT = 100 };
    static int queue[CELLS * 16], left[CELLS];
    int rows = fields[ROWS], cols = fields[COLS], tail = 0;
    for (int cell = 0; cell < rows * cols; cell++)
        if ((left[cell] = cells[cell] == rules.source ? BURNT : 0))
            queue[tail++] = cell * 128 + BURNT;
    left[start] = 1 + (rules.breaks_field && fields[rules.breaks_field] < rules.breaks
                           ? fields[rules.breaks_field]
                           : rules.breaks);
    queue[tail++] = start * 128 + left[start];
    for (int head = 0; head < tail; head++) {
        int cell = queue[head] / 128, has = queue[head] % 128, row = cell / cols, col = cell % cols;
        int is_border = !row || !col || row == rows - 1 || col == cols - 1;
        if (has != BURNT && (rules.goal                ? cells[cell] == rules.goal
                             : rules.last_cell_is_goal ? cell == rows * cols - 1
                                                       : is_border))
            return 1;
        const int nexts[] = {row ? cell - cols : -1, col ? cell - 1 : -1,
                             row < rows - 1 ? cell + cols : -1, col < cols - 1 ? cell + 1 : -1};
        for (int way = 0; way < 4; way++) {
            int next = nexts[way], is_wall = next >= 0 && cells[next] == rules.wall;
            if (next < 0 || has - is_wall <= left[next] ||
                (has == BURNT && (is_wall || cells[next] == rules.goal)))
                continue;
            left[next] = has - is_wall;
            queue[tail++] = next * 128 + left[next];
        }
    }
    return 0;
}

static void read_map(void) {
    for (int i = 0; rules.endings[i]; i++)
        fields[rules.header[i].what] =
            read_number(rules.header[i].least, rules.header[i].most, rules.endings[i]);
    int size = fields[ROWS] * fields[COLS], counts[256] = {0}, start = 0;
    for (int i = 0; i < size; i++) {
        int cell = getchar(), is_known = cell == rules.open || cell == rules.wall ||
                                         cell == rules.source || cell == rules.start ||
                                         cell == rules.goal;
        for (const Range *other = rules.others; other->what; other++)
            is_known |= cell == other->what;
        require(cell > 0 && is_known, "a cell");
        if ((!i && !rules.start) || (i == size - 1 && rules.last_cell_is_goal))
            require(cell == rules.open, "an open corner");
        if (cell == rules.start) start = i;
        cells[i] = (char)cell;
        counts[cell]++;
        int ends_row = (i + 1) % fields[COLS] == 0;
        if (ends_row || rules.is_spaced)
            require(getchar() == (ends_row ? '\n' : ' '),
                    ends_row ? "the end of the line" : "one space");
        line += ends_row;
    }
    require(counts[rules.start] == (rules.start != 0), "exactly one start in the map above");
    require(counts[rules.goal] == (rules.goal != 0), "exactly one goal in the map above");
    for (const Range *other = rules.others; other->what; other++)
        require(counts[other->what] >= other->least && counts[other->what] <= other->most,
                "another count of a symbol in the map above");
    require(!rules.promises_route || has_route(start), "a route in the map above");
}

int main(void) {
    for (int cases = rules.max_cases > 1 ? read_number(1, rules.max_cases, '\n') : 1; cases;
         cases--)
        read_map();
    require(getchar() == EOF, "the end of the input");
    return 42;
}
