/* The keys that say where the walker starts and ends, how he moves, and what is asked. */
#include "fuzz/descriptor/reader.h"
#include "grid/answer.h"
#include "grid/memory.h"

#include <string.h>

enum { LONGEST_MOVE = 100 };

static bool add_move(const Reader *reader, Moves *moves, Move move) {
    if (moves->count == MAX_MOVES) return refuse(reader, "at most %d moves in all", MAX_MOVES);
    moves->items[moves->count++] = move;
    return true;
}

/* A set's name, or the offsets of one move. */
static bool add_moves(const Reader *reader, const json_t *value, bool are_limited, Moves *moves) {
    static const Moves sets[] = {
        {6, {SIDE_MOVES, {0, 0, -1}, {0, 0, 1}}},
        {4, {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}},
        {8, {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}},
        {1, {{0, 0}}}};
    bool has_layers = format_has_layers(&reader->format);

    if (json_is_array(value)) {
        int offsets[AXES] = {0};
        if (json_array_size(value) != (has_layers ? 3 : 2))
            return refuse(reader, "a move is [rows, columns%s]", has_layers ? ", layers" : "");

        for (size_t i = 0; i < json_array_size(value); i++)
            if (!as_integer(reader, json_array_get(value, i), -LONGEST_MOVE, LONGEST_MOVE,
                            &offsets[i]))
                return false;
        return add_move(
            reader, moves,
            (Move){(short)offsets[0], (short)offsets[1], (short)offsets[2], are_limited});
    }

    /* A named set. On a flat map, "sides" goes without its moves between layers. */
    int index = 0;
    if (!as_choice(reader, value, "sides diagonals knight wait", &index)) return false;
    for (int i = 0; i < sets[index].count; i++) {
        Move move = sets[index].items[i];
        move.is_limited = are_limited;
        if ((has_layers || !move.layer) && !add_move(reader, moves, move)) return false;
    }
    return true;
}

/* Unlimited moves are the side moves unless the key says otherwise. */
static bool read_moves(Reader *reader, const char *key, bool are_limited, Moves *moves) {
    if (!has(reader, key) && are_limited) return true;
    json_auto_t *sides = json_pack("[s]", "sides");
    const json_t *list = reader->value ? reader->value : sides;
    if (!json_array_size(list))
        return refuse(reader, "expected a list, such as [\"sides\", \"diagonals\"] or [[1, 0]]");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!add_moves(reader, json_array_get(list, i), are_limited, moves)) return false;
    return true;
}

static bool read_allowance(Reader *reader, const char *key, Allowance *allowance) {
    const Format *format = &reader->format;
    if (!has(reader, key)) return true;
    const char *name = json_string_value(reader->value);
    if (!name) return as_integer(reader, reader->value, 0, LARGEST_NUMBER, &allowance->most);

    /* An allowance counts the named numbers from 1. */
    int index = meaning_of(format, name) - FIELD_NUMBER;
    if (index < 0) return refuse(reader, "\"%s\" is not a name from \"numbers\"", name);
    Range range = format->numbers[index].range;
    allowance->number = index + 1;
    allowance->most = range.most;
    return range.least >= 0 || refuse(reader, "that number can be below 0");
}

static bool read_jumps(Reader *reader) {
    Format *format = &reader->format;
    if (has(reader, "jumps") != has(reader, "jump_moves"))
        return refuse(reader, "it goes with \"jumps\", which says how often they may be made");
    int unlimited = format->moves.count;
    if (!read_moves(reader, "jump_moves", true, &format->moves) ||
        !read_allowance(reader, "jumps", &format->jumps))
        return false;

    /* Moves that may never be made would otherwise spend his breaks. */
    while (!format->jumps.most && format->moves.count > unlimited)
        format->moves.items[--format->moves.count] = (Move){0};
    return true;
}

static bool read_movement(Reader *reader) {
    Format *format = &reader->format;
    format->period = 1;
    format->has_deadline = has(reader, "deadline");

    /* Even a wall that has a cost takes a break, where those are counted. */
    if (has(reader, "breaks")) format->symbols[(int)format->wall].blocks = true;
    bool has_moves = read_moves(reader, "moves", false, &format->moves) && read_jumps(reader) &&
                     read_moves(reader, "spreads", false, &format->spreads) &&
                     read_flag(reader, "slides", &format->slides);
    bool has_limits = has_moves && read_allowance(reader, "breaks", &format->breaks) &&
                      read_allowance(reader, "deadline", &format->deadline) &&
                      read_integer(reader, "break_period", 1, 16, &format->period);
    bool is_read = has_limits && read_flag(reader, "tie_on_goal", &format->wins_tie_on_goal);

    /* There could be no tie on a goal that the hazard never enters. */
    format->floods_goal = format->wins_tie_on_goal;
    return is_read;
}

/* What "answer" may be. */
enum {
    MOVES,
    CELLS,
    COST,
    REACHABLE,
    ANY,
    SHORTEST,
    FILL,
    DISTANCES,
    DIAMETER,
    DELAY,
    REFERENCE,
    PAIR
};

static bool read_goal(Reader *reader, int answer) {
    enum { BORDER = GOAL_NONE + 1 };
    Format *format = &reader->format;
    bool has_none = answer == FILL || answer == DISTANCES || answer == DIAMETER;
    bool needs_goal = !has_none && answer != REFERENCE;
    if (has(reader, "goal") && has_none) return refuse(reader, "this kind of answer has no goal");
    if (needs_goal && !format->goal && !needs(reader, "goal")) return false;

    /* The choices are in the order of GoalKind, and "border" follows them. */
    int goal = format->goal ? GOAL_MARKED : GOAL_NONE;
    if (!read_choice(reader, "goal",
                     "marked last-cell outside last-row anywhere other-start none border", &goal))
        return false;
    if ((goal == GOAL_MARKED) != (format->goal != 0) || (has_none && format->goal))
        return refuse(reader, "it is \"marked\" if, and only if, \"cells\" has a \"goal\" or "
                              "coordinates give one");
    if (goal == GOAL_NONE && needs_goal) return refuse(reader, "this kind of answer needs one");

    format->stops_on_border = goal == BORDER;
    format->goal_kind = goal == BORDER ? GOAL_OUTSIDE : (GoalKind)goal;
    format->leaves_start = goal == GOAL_OTHER_START;
    format->collects = goal == GOAL_ANYWHERE;
    return true;
}

static bool read_ends(Reader *reader, int answer) {
    Format *format = &reader->format;
    int start = format->start ? FROM_MARK : FROM_FIRST_CELL;
    if (!read_choice(reader, "start", "marked first-cell first-row", &start)) return false;
    if ((start == FROM_MARK) != (format->start != 0))
        return refuse(reader, "it is \"marked\" if, and only if, \"cells\" has a \"start\" or "
                              "coordinates give one");
    if (answer == DIAMETER && (format->start || reader->value))
        return refuse(reader, "for a diameter, every cell is a start");

    /* A brute force's problem that names neither end has no corner that must stay open. */
    bool has_start = format->start || reader->value;
    bool has_no_ends = answer == REFERENCE && !has_start && !format->goal && !has(reader, "goal");
    format->start_kind = answer == DIAMETER || has_no_ends ? FROM_EACH_CELL : (StartKind)start;

    if (!read_goal(reader, answer) || !read_flag(reader, "walled_ends", &format->may_wall_ends))
        return false;

    /* Some kinds of goal have set these already. */
    if (!format->leaves_start && !read_flag(reader, "leaves_start", &format->leaves_start))
        return false;
    return format->collects || read_flag(reader, "collect", &format->collects);
}

static bool read_cost(Reader *reader, int answer) {
    Format *format = &reader->format;
    int cost = has(reader, "costs") || format->has_values ? COST_CELLS : COST_MOVES;
    int total = 0;
    if (answer == REFERENCE || answer == REACHABLE) cost = COST_MOVES;
    if (!read_choice(reader, "cost", "moves cells difference turns", &cost) ||
        !read_choice(reader, "total", "sum greatest", &total) ||
        !read_flag(reader, "pays_start", &format->pays_start))
        return false;
    format->cost_kind = (CostKind)cost;
    format->takes_greatest = total;

    bool counts_moves = answer == MOVES || answer == CELLS || answer == ANY || answer == SHORTEST;
    reader->key = "answer";
    if (counts_moves && cost != COST_MOVES)
        return refuse(reader, "where moves differ in cost, it is \"cost\"");
    if (cost == COST_MOVES && (answer == COST || format->takes_greatest || format->pays_start))
        return refuse(reader, "\"cost\", \"total\" and \"pays_start\" need \"costs\", \"values\" "
                              "or \"cost\": \"turns\"");
    return true;
}

/* Reads the key that only one kind of answer has, such as "forever" for a delay. */
static bool read_special(Reader *reader, const char *key, bool belongs, int otherwise) {
    if (!belongs) return !has(reader, key) || refuse(reader, "it is for another kind of answer");
    Format *format = &reader->format;
    format->special_answer = otherwise;
    if (!read_integer(reader, key, -1, INT32_MAX, &format->special_answer)) return false;

    bool has_other_words = !text_equal(format->no_route, "-1") || format->found[0];
    if (format->special_answer == -1 && has_other_words) format->special_answer = MINUS_ONE;
    return true;
}

static void choose_usual_words(Format *format) {
    const char *found = "";
    const char *no_route = format_has_routes(format) ? "NO" : "-1";

    if (format->answer_kind == ANSWER_REACHABLE && !format_is_call(format)) {
        found = "YES";
        no_route = "NO";
    } else if (format->answer_kind == ANSWER_REACHABLE) {
        bool is_bool = format->call.result == TYPE_BOOL;
        found = is_bool ? "true" : "1";
        no_route = is_bool ? "false" : "0";
    }
    snprintf(format->found, sizeof format->found, "%s", found);
    snprintf(format->no_route, sizeof format->no_route, "%s", no_route);
}

static bool read_words(Reader *reader) {
    Format *format = &reader->format;
    choose_usual_words(format);
    format->promises_route = has(reader, "no_route") && json_is_null(reader->value);
    if (!format->promises_route &&
        !read_text(reader, "no_route", format->no_route, sizeof format->no_route))
        return false;
    if (!text_matches(format->no_route, "[^ ]")) return refuse(reader, "it cannot be empty");

    if (!read_text(reader, "found", format->found, sizeof format->found)) return false;
    const char *mark = strstr(format->found, ANSWER_MARK);
    if (reader->value && (format_has_routes(format) || format->answer_kind == ANSWER_TABLE))
        return refuse(reader, "a route or a table has no words around it");
    if (reader->value && (format->answer_kind == ANSWER_REACHABLE) == (mark != NULL))
        return refuse(reader, "it holds " ANSWER_MARK " unless the answer is \"reachable\"");
    if (mark && strstr(mark + 1, ANSWER_MARK)) return refuse(reader, ANSWER_MARK " stands twice");
    if (reader->value && !text_matches(format->found, "[^[:space:]]"))
        return refuse(reader, "it cannot be empty");

    /* An output that opens with the words for no route is read as just those. */
    const char *found = format_has_routes(format) ? "YES" : format->found;
    OWNED char *opening = text_format("%s ", format->no_route);
    if (!reader->value) reader->key = "no_route";
    if (text_equal(found, format->no_route) || text_starts_with(found, opening))
        return refuse(reader, "an answer with a route, \"%s\", cannot begin like \"no_route\"",
                      found);
    return read_text(reader, "prefix", format->prefix, sizeof format->prefix);
}

bool read_rules(Reader *reader) {
    static const AnswerKind kinds[] = {ANSWER_NUMBER,    ANSWER_NUMBER,    ANSWER_NUMBER,
                                       ANSWER_REACHABLE, ANSWER_ANY_ROUTE, ANSWER_SHORTEST_ROUTE,
                                       ANSWER_FILL,      ANSWER_TABLE,     ANSWER_DIAMETER,
                                       ANSWER_DELAY,     ANSWER_REFERENCE};
    Format *format = &reader->format;
    int answer = 0;
    if (!needs(reader, "answer") ||
        !as_choice(reader, reader->value,
                   "moves cells cost reachable any-route shortest-route fill distances diameter "
                   "delay reference pair",
                   &answer))
        return false;

    /* For the rest of the rules, a pair is like the user's reference. */
    format->has_pair = answer == PAIR;
    if (format->has_pair) answer = REFERENCE;
    format->answer_kind = kinds[answer];
    if (!read_ends(reader, answer) || !read_movement(reader) || !read_cost(reader, answer))
        return false;

    /* A route has one cell more than it has moves, and one to the border spares the step off. */
    format->answer_offset = answer == CELLS ? 1 : 0;
    if (format->stops_on_border) format->answer_offset--;
    if (answer == CELLS && format_steps_off(format))
        return refuse(reader, "\"cells\" is not supported with the goal \"outside\", which is no "
                              "cell: use \"border\" or \"moves\"");

    return read_words(reader) && read_special(reader, "nothing_to_fill", answer == FILL, 0) &&
           read_special(reader, "wall_distance", answer == DISTANCES, -1) &&
           read_special(reader, "forever", answer == DELAY, LARGEST_NUMBER);
}
