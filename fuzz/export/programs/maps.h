/* Reads a map strictly, and searches it. An export puts RULES above this. Illegal input exits with
 * 43 and the reason. */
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
    int steps_off, answer_offset, has_routes, takes_any_route;
    const char *no_route, *prefix;
    Range others[OTHERS], header[FIELDS];
    const char *endings; /* of each number in the header */
} rules = {RULES};

static FILE *input;
static int line = 1, fields[FIELDS], start;
static char cells[CELLS];

static void require(int condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "line %d: expected %s\n", line, what);
    exit(43);
}

static int read_number(int least, int most, int ending) {
    char text[16] = "", plain[16];
    int next = getc(input);
    for (size_t length = 0;
         length < sizeof text - 1 && (next == '-' || (next >= '0' && next <= '9'));
         next = getc(input))
        text[length++] = (char)next;
    long long value = strtoll(text, NULL, 10);
    require(value >= least && value <= most, "a number within the limits");
    snprintf(plain, sizeof plain, "%d", (int)value);
    require(strcmp(text, plain) == 0, "a plain number");
    require(next == ending, ending == ' ' ? "one space" : "the end of the line");
    line += ending == '\n';
    return (int)value;
}

/* A place in the search: `left` is 1 + the breaks that the walker still has. */
static struct {
    unsigned cell : 24, left : 8;
    int parent;
} * queue;

static int is_border(int cell) {
    int row = cell / fields[COLS], col = cell % fields[COLS];
    return !row || !col || row == fields[ROWS] - 1 || col == fields[COLS] - 1;
}

static int is_end(int cell) {
    return rules.goal                ? cells[cell] == rules.goal
           : rules.last_cell_is_goal ? cell == fields[ROWS] * fields[COLS] - 1
                                     : is_border(cell);
}

/* The ways are those of "UDLR". Returns -1 off the map. */
static int neighbour(int cell, int way) {
    int row = cell / fields[COLS] + (way == 1) - (way == 0),
        col = cell % fields[COLS] + (way == 3) - (way == 2);
    return row < 0 || col < 0 || row == fields[ROWS] || col == fields[COLS]
               ? -1
               : row * fields[COLS] + col;
}

static int breaks_allowed(void) {
    return rules.breaks_field && fields[rules.breaks_field] < rules.breaks
               ? fields[rules.breaks_field]
               : rules.breaks;
}

/* The place in `queue` at which a shortest route ends, or -1. The hazard moves first in each step.
 */
static int search(void) {
    enum { BURNT = 100 };
    static int most_left[CELLS];
    int tail = 0;
    /* A cell is entered at most once for each number of breaks, and once by the hazard. */
    free(queue);
    queue = malloc(((size_t)fields[ROWS] * fields[COLS] + 1) * ((size_t)breaks_allowed() + 2) *
                   sizeof *queue);
    if (!queue) exit(1);
    for (int cell = 0; cell < fields[ROWS] * fields[COLS]; cell++) {
        most_left[cell] = cells[cell] == rules.source ? BURNT : 0;
        queue[tail].cell = (unsigned)cell;
        queue[tail].left = BURNT;
        tail += cells[cell] == rules.source;
    }
    queue[tail].cell = (unsigned)start;
    queue[tail].left = (unsigned)(most_left[start] = 1 + breaks_allowed());
    queue[tail++].parent = -1;
    for (int head = 0; head < tail; head++) {
        int cell = queue[head].cell, left = queue[head].left;
        if (left != BURNT && is_end(cell)) return head;
        for (int way = 0; way < 4; way++) {
            int next = neighbour(cell, way), is_wall = next >= 0 && cells[next] == rules.wall;
            if (next < 0 || left - is_wall <= most_left[next] ||
                (left == BURNT && (is_wall || cells[next] == rules.goal)))
                continue;
            queue[tail].cell = (unsigned)next;
            queue[tail].left = (unsigned)(most_left[next] = left - is_wall);
            queue[tail++].parent = head;
        }
    }
    return -1;
}

static void read_map(void) {
    for (int i = 0; rules.endings[i]; i++)
        fields[rules.header[i].what] =
            read_number(rules.header[i].least, rules.header[i].most, rules.endings[i]);
    int size = fields[ROWS] * fields[COLS], counts[256] = {0};
    for (int i = 0; i < size; i++) {
        int cell = getc(input), is_known = cell == rules.open || cell == rules.wall ||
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
            require(getc(input) == (ends_row ? '\n' : ' '),
                    ends_row ? "the end of the line" : "one space");
        line += ends_row;
    }
    require(counts[rules.start] == (rules.start != 0), "exactly one start in the map above");
    require(counts[rules.goal] == (rules.goal != 0), "exactly one goal in the map above");
    for (const Range *other = rules.others; other->what; other++)
        require(counts[other->what] >= other->least && counts[other->what] <= other->most,
                "another count of a symbol in the map above");
    require(!rules.promises_route || search() >= 0, "a route in the map above");
}

static int read_count(void) {
    return rules.max_cases > 1 ? read_number(1, rules.max_cases, '\n') : 1;
}

/* What precedes the answer to that case, counted from 1. No number is longer than the mark. */
static inline const char *prefix_of(int number) {
    static const char mark[] = "{case}";
    static char text[256];
    char *end = text;
    for (const char *at = rules.prefix; *at;) {
        int is_mark = strncmp(at, mark, strlen(mark)) == 0;
        end += is_mark ? snprintf(end, sizeof mark, "%d", number) : snprintf(end, 2, "%c", *at);
        at += is_mark ? strlen(mark) : 1;
    }
    return text;
}
