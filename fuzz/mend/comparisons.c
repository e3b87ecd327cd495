/* Edits of operators: a comparison is moved by one, and one operator is taken for another. */
#include "fuzz/mend/line.h"
#include "grid/memory.h"

/* The index of the ">" that closes a "<" of a type such as pair<int, int>; else `index`. */
static int end_of_type(const Line *line, int index) {
    int depth = 0;
    for (int i = index; i < line->count; i++) {
        if (line->tokens[i].kind == TOKEN_SYMBOL && !line_has_at(line, i, "< > >> , :: [ ] *"))
            break;

        if (line_has_at(line, i, "<")) depth++;
        if (line_has_at(line, i, ">")) depth--;
        if (line_has_at(line, i, ">>")) depth -= 2;
        if (depth <= 0) return i;
    }
    return index;
}

/* How likely a comparison is to be wrong. The usual tests of bounds seldom are, and those that
 * compare two times often are. */
static int score_of(const Line *line, int index) {
    /* Those tests are "i < n" and "i >= 0", or "0 <= i" and "0 > i". */
    bool is_usual = line_has_at(line, index, "< >=") != line_has_at(line, index - 1, "0");
    if (line_has_at(line, 0, "for")) return is_usual ? UNLIKELY : POSSIBLE;

    bool has_constant = line_has_at(line, index + 1, "0") || line_has_at(line, index - 1, "0");
    bool has_table = line_has_at(line, index - 1, "]") || line_has_at(line, index + 2, "[");
    if (has_table && !has_constant) return SUSPICIOUS;
    return is_usual ? UNLIKELY : ODD;
}

static void propose_by_one(const Line *line, int index) {
    static const char *const pairs[][2] = {{"<", "<="}, {"<=", "<"}, {">", ">="}, {">=", ">"}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        if (line_has_at(line, index, pairs[i][0]))
            line_propose_one(line, score_of(line, index), index, pairs[i][1]);
}

/* Whether all that comes before the token is a variable or an element of one. */
static bool follows_target(const Line *line, int index) {
    int depth = 0;
    for (int i = 1; i < index; i++) {
        depth += line_has_at(line, i, "[");
        if (!depth && !line_has_at(line, i, ". ->") && !line_has_at(line, i - 1, ". ->"))
            return false;
        depth -= line_has_at(line, i, "]");
    }
    return !depth && line->tokens->kind == TOKEN_WORD;
}

static bool is_in_condition(const Line *line, int index) {
    int depth = 0;
    for (int i = 0; i < index; i++) depth += line_has_at(line, i, "(") - line_has_at(line, i, ")");
    return depth > 0 && line_count(line, "if while") && !line_count(line, "for");
}

void propose_comparisons(const Line *line) {
    for (int i = 1; i < line->count; i++) {
        if (line_has_at(line, i, "<") && end_of_type(line, i) > i)
            i = end_of_type(line, i);
        else
            propose_by_one(line, i);

        if (line_has_at(line, i, "== ===") && follows_target(line, i))
            line_propose_one(line, LIKELY, i, "=");
        if (line_has_at(line, i, "=") && is_in_condition(line, i))
            line_propose_one(line, LIKELY, i, "==");

        /* As in "a = b = 1" for "a = b + 1": the two signs share a key of the keyboard. */
        if (line_has_at(line, i, "=") && line_has_at(line, i - 2, "="))
            line_propose_one(line, ODD, i, "+");
    }
}
