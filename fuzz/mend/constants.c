/* Edits of numbers: a size, a limit or an infinity is raised, and a small one is moved by one. */
#include "fuzz/mend/line.h"
#include "grid/memory.h"
#include "reference/course.h"

#include <math.h>

/* A greater number may be a limit. A lesser one is an offset, a step or a mark. */
enum { LEAST_LIMIT = 5 };

/* No search keeps more than this many entries for each cell of the map that it fails on. */
enum { ENTRIES_PER_CELL = 64 };

/* Arrays that count from 1, or have a frame, need a little more than the longest side. */
enum { SPARE_SIDE = 5 };

enum { AMPLE_INFINITY = 1000000000, MOST_ROOM = 20000000 };

/* Equal numbers on a line, as in a[50][50], change together. */
static void raise_to(const Line *line, int score, double value, long raised) {
    const char *replacements[MOST_LINE_TOKENS] = {0};
    OWNED char *text = text_format("%ld", raised);
    for (int i = 0; i < line->count; i++)
        if (line->tokens[i].value == value) replacements[i] = text;
    if ((double)raised > value) line_propose(line, score, replacements);
}

static int longest_side(const Input *input) {
    int side = 0;
    for (const Map *map = input->maps; map < input->maps + input->count; map++)
        side = MAX_OF(side, MAX_OF(map_height(map), map->cols));
    return side;
}

/* A round number above the states of the largest map. */
static long ample_room(const Format *format) {
    double layers = MAX_OF(format->breaks.most + format->jumps.most + 1, 2);
    double states = 2 * layers * format_memories(format) * format->area.most;
    double unit = pow(10, floor(log10(states)));
    return (long)MIN_OF(ceil(states / unit) * unit, MOST_ROOM);
}

/* A limit can only matter if some quantity of the failing input reaches it. */
static void propose_limit(const Line *line, int index) {
    const Evidence *evidence = line->evidence;
    const Format *format = evidence->format;
    double value = line->tokens[index].value;
    double cells = (double)input_cells(evidence->input);
    int side = longest_side(evidence->input);
    bool is_side = fabs(value - format_longest_side(format)) <= SPARE_SIDE;
    bool is_size = line_has_at(line, index - 1, "[ %");

    /* It may be a side that is too short ... */
    if (value <= side + 2) {
        int score = value >= side - 1 ? LIKELY : ODD;
        raise_to(line, score, value, format_longest_side(format) + SPARE_SIDE);
    }

    /* ... an infinity that is too low ... */
    if (value <= evidence->answer + 1 && !is_size) {
        int score = is_side || 2 * value < evidence->answer ? SUSPICIOUS : LIKELY;
        raise_to(line, score, value, AMPLE_INFINITY);
    }

    /* ... or the room in a queue. */
    if (value > side + 2 && value <= ENTRIES_PER_CELL * cells && cells > 2 * side) {
        int score = value > cells ? LIKELY - 1 : LIKELY;
        raise_to(line, is_side ? POSSIBLE : score, value, ample_room(format));
    }

    /* A count of breaks, keys or cases runs up to its limit, and needs one place more. */
    bool is_count = value == evidence->input->count;
    for (int i = 0; i < format->number_count; i++)
        is_count |= fabs(value - evidence->input->maps->numbers[i]) <= 1;
    if (is_count || value == format_memories(format) - 1)
        raise_to(line, LIKELY, value, (long)value + 2);
}

/* A table of moves has small offsets, and each has its opposite. */
static bool has_lopsided_moves(const Line *line) {
    enum { LONGEST_OFFSET = 2 };
    long sum = 0;
    for (int i = 1; i < line->count; i++) {
        const Token *token = &line->tokens[i];
        bool is_size = line_has_at(line, i - 1, "[") && line_has_at(line, i + 1, "]");
        if (token->kind != TOKEN_NUMBER || is_size) continue;

        if (labs((long)token->value) > LONGEST_OFFSET) return false;
        sum += (long)token->value;
    }
    return sum != 0;
}

static void propose_offset(const Line *line, int index) {
    int value = (int)line->tokens[index].value;
    bool is_listed = line_has_at(line, index - 1, "{ [ ( ,") && line_count(line, ",") >= 3;
    bool is_loop = line_count(line, "for");
    bool is_index = line_has_at(line, index - 1, "[");

    /* Such numbers are seldom wrong, unless they are printed or spoil a table of moves. */
    int score = is_loop || is_listed || is_index ? UNLIKELY : POSSIBLE;
    if (line_count(line, "return printf") || line_count(line, line->evidence->syntax->printers))
        score += POSSIBLE;
    if (is_listed && has_lopsided_moves(line)) score = LIKELY;

    /* "+ 1" is dropped, or becomes "+ 2". */
    if (value == 1 && line_has_at(line, index - 1, "+ -")) {
        const char *replacements[MOST_LINE_TOKENS] = {0};
        replacements[index - 1] = replacements[index] = "";
        line_propose(line, score, replacements);
        line_propose_one(line, score - 1, index, "2");
        return;
    }

    /* Any other number moves by one. In a table it may also change its sign. */
    const int others[] = {value + 1, value - 1, -value};
    int count = is_listed && value ? 3 : 2;
    for (int i = 0; i < count; i++) {
        OWNED char *text = text_format("%d", others[i]);
        if (others[i] >= -1 || is_listed) line_propose_one(line, score - 1, index, text);
    }
}

/* A type that is too narrow is a limit too. */
static void propose_wider_type(const Line *line, int index) {
    int most = line_has_at(line, index, "short") ? INT16_MAX : INT8_MAX;
    if (line->evidence->answer > most)
        line_propose_one(line, most == INT16_MAX ? LIKELY : ODD, index, "int");
}

static bool stands_earlier(const Line *line, int index) {
    for (int i = 0; i < index; i++)
        if (line->tokens[i].value == line->tokens[index].value) return true;
    return false;
}

void propose_constants(const Line *line) {
    for (int i = 0; i < line->count; i++) {
        const Token *token = &line->tokens[i];
        if (token_is(token, "short char byte")) propose_wider_type(line, i);
        if (token->kind != TOKEN_NUMBER) continue;
        if (token->value >= LEAST_LIMIT && !stands_earlier(line, i)) propose_limit(line, i);
        if (fabs(token->value) <= 2 * LEAST_LIMIT) propose_offset(line, i);
    }
}
