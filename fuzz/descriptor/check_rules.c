#include "fuzz/descriptor/reader.h"
#include "fuzz/generate/size.h"
#include "fuzz/problem/pair.h"
#include "grid/memory.h"
#include "reference/course.h"

/* The search keeps 20 bytes for each state that it reaches. */
enum { MOST_STATES = 32000000 };

/* A diameter takes a search from each cell. */
enum { MOST_DIAMETER_CELLS = 10000 };

/* Where the rules only shape the maps, more breaks would only add barriers. */
enum { MOST_SHAPING_BREAKS = 14 };

typedef struct {
    bool is_met;
    const char *key, *cause;
} Conflict;

static bool refuse_first(Reader *reader, const Conflict *conflicts, int count, const char *advice) {
    for (int i = 0; i < count; i++) {
        reader->key = conflicts[i].key;
        if (conflicts[i].is_met) return refuse(reader, "%s%s", conflicts[i].cause, advice);
    }
    return true;
}

static bool has_wait(const Moves *moves) {
    for (int i = 0; i < moves->count; i++)
        if (!moves->items[i].row && !moves->items[i].col && !moves->items[i].layer) return true;
    return false;
}

/* Refuses keys that mean nothing together, whether the rules or a reference give the answers. */
static bool check_sense(Reader *reader) {
    const Format *format = &reader->format;
    AnswerKind kind = format->answer_kind;
    Range starts = format_symbol(format, format->start)->count;
    bool is_call = format_is_call(format);
    bool has_rules = kind != ANSWER_REFERENCE;
    bool is_number = text_matches(format->no_route, "^-?[0-9]+$") &&
                     (!format->found[0] || text_matches(format->found, "^-?[0-9]+$"));
    bool has_own_words = has(reader, "found") || has(reader, "no_route");

    const Conflict conflicts[] = {
        {!size_exists(format, (SizeCap){0}), "sides",
         "no map of that size has room for the symbols that it must hold"},
        {format->goal_kind == GOAL_OTHER_START && MAX_OF(starts.least, format->islands.least) < 2,
         "goal", "\"other-start\" needs two starts or more, by \"counts\" or \"islands\""},
        {format->leaves_start && format->goal_kind != GOAL_OTHER_START &&
             (starts.most > 1 || format->start_kind > FROM_FIRST_CELL),
         "leaves_start", "it needs a single start"},
        {format_has_layers(format) &&
             (format->start_kind == FROM_FIRST_ROW || format->goal_kind == GOAL_LAST_ROW),
         "layers", "a map with layers has no one first or last row"},
        {format->collects && !format->key_count, "keys", "there must be some to collect"},
        {format->period > 1 && !format->breaks.most, "break_period", "it needs \"breaks\""},
        {format->breaks.most && !format_has_walls(format), "breaks", "there are no walls"},
        {!format->source && (kind == ANSWER_DELAY || format->wins_tie_on_goal), "cells",
         "a delay or a tie needs a \"source\""},
        {format->parts.border.code == format->wall &&
             (format_opens_first_cell(format) || format_opens_last_cell(format)),
         "border", "a corner that must be open lies on it"},
        {format->has_pair && !pair_named(format->name), "answer",
         "no pair of this name is built in: see docs/adding-a-problem.md, or use \"reference\""},
        {format->slides && has_wait(&format->moves), "slides", "a wait cannot slide"},
        {is_call && has_rules &&
             (format->call.result >= TYPE_STRINGS || format->call.has_free_order),
         "function", "with rules, it returns an int, a bool or a table in its own order"},
        {is_call && has_rules && (format->call.result == TYPE_INTS) != (kind == ANSWER_TABLE),
         "function", "it returns ints if, and only if, the answer is \"distances\""},
        {is_call && has_rules && format->call.result == TYPE_BOOL && kind != ANSWER_REACHABLE,
         "function", "it returns a bool only if the answer is \"reachable\""},
        {is_call && (format->prefix[0] || format_has_routes(format) ||
                     (format->call.result == TYPE_BOOL ? has_own_words : !is_number)),
         "function", "its result is a plain value, with no words, prefix or route"},
    };
    return refuse_first(reader, conflicts, COUNT_OF(conflicts), "");
}

/* The greatest cost that a best route can have. Where nothing blocks, the walker goes straight. */
static double greatest_total(const Format *format) {
    double dearest = MAX_OF(format->values.most, 1);
    bool blocks = !format_steps_sideways(format);
    for (const char *code = format->codes; *code; code++) {
        const Symbol *symbol = format_symbol(format, *code);
        dearest = MAX_OF(dearest, symbol->cost);
        blocks |= symbol->blocks && symbol->count.most;
    }
    if (format->takes_greatest) return dearest;
    int straight = 2 * format_longest_side(format) + format->extents[AXIS_LAYERS].most;
    return dearest * (format->key_count + 1) * ((blocks ? format->area.most : straight) + 1);
}

/* Refuses combinations of rules that the oracle cannot answer. */
static bool check_support(Reader *reader) {
    const Format *format = &reader->format;
    AnswerKind kind = format->answer_kind;
    bool opens_walls = format->breaks.most || format_symbol(format, format->wall)->opened_by;
    bool has_allowance = format->breaks.most || format->jumps.most;
    bool has_goal = format->goal_kind != GOAL_NONE;
    Range open = format_symbol(format, format->open)->count;

    const Conflict conflicts[] = {
        {format_has_parts(format), "answer",
         "lists, counts of cells, \"at_most\", \"border\" and \"fixed\" are supported"},
        {format->framing == CASES_FIXED, "cases_end", "\"fixed\" is supported"},
        {format->has_no_lakes || (format->islands.most && !format->start), "islands",
         "islands of open ground, and \"no-lakes\", are supported"},
        {open.least || open.most < MAX_CELLS, "counts", "a count of open ground is supported"},
        {!format_is_call(format) && format->fields[0].meaning == FIELD_MAP, "header",
         "an input that opens with its map is supported"},
        {reader->unexplained, "others", "further symbols need a key or a cost, or are supported"},
        {opens_walls && format->source, "breaks", "walls that break are supported beside a source"},
        {format->source && (format->cost_kind != COST_MOVES || format->slides || !has_goal ||
                            format->may_wall_ends || format->start_kind > FROM_FIRST_CELL),
         "cells", "a source is supported beside costs, slides or open-ended starts and goals"},
        {format->breaks.most && format->jumps.most, "jumps", "they are supported beside breaks"},
        {format->slides && has_allowance, "slides", "they are supported beside breaks or jumps"},
        {format_steps_off(format) &&
             (!format_steps_sideways(format) || format->cost_kind != COST_MOVES),
         "goal", "\"outside\" is supported beside costs or other moves"},
        {format_has_routes(format) && !format_is_classic(format), "answer",
         "a route is supported beyond one walker's side steps to one goal"},
        {format->values.least < 0, "values", "negative ones are supported"},
        {format->pays_start && (kind == ANSWER_FILL || kind == ANSWER_DIAMETER), "pays_start",
         "it is supported with this kind of answer"},
        {format->has_deadline && (!has_goal || kind == ANSWER_DELAY), "deadline",
         "it is supported with this kind of answer"},
        {greatest_total(format) > INT32_MAX - 2, format->has_values ? "values" : "costs",
         "totals beyond 32 bits are supported"},
    };
    return refuse_first(reader, conflicts, COUNT_OF(conflicts),
                        " only with \"answer\": \"reference\"");
}

/* Refuses a problem whose search has too many states. No route needs more breaks or jumps than
 * there are cells. */
static bool check_affordable(Reader *reader) {
    const Format *format = &reader->format;
    long cells = format->area.most;
    long spendings = 1 + MIN_OF((long)format->breaks.most + format->jumps.most, cells);
    long states = cells * format_memories(format) * spendings;
    reader->key = "sides";
    if (states > MOST_STATES)
        return refuse(reader,
                      "the largest map has %ld states (cells x sets of keys x counts of breaks or "
                      "jumps x headings), and the oracle affords %d: lower the limits, or use "
                      "\"answer\": \"reference\" without \"no_route\": null",
                      states, MOST_STATES);
    return format->answer_kind != ANSWER_DIAMETER || cells <= MOST_DIAMETER_CELLS ||
           refuse(reader, "the oracle affords a diameter on up to %d cells, not %ld",
                  MOST_DIAMETER_CELLS, cells);
}

bool check_rules(Reader *reader) {
    Format *format = &reader->format;
    if (!check_sense(reader)) return false;
    if (format->answer_kind != ANSWER_REFERENCE)
        return check_support(reader) && check_affordable(reader);
    format->breaks.most = MIN_OF(format->breaks.most, MOST_SHAPING_BREAKS);
    return !format->promises_route || check_affordable(reader);
}
