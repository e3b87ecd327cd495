#include "fuzz/descriptor/statement.h"

#include "fuzz/descriptor/statement_input.h"
#include "fuzz/problem/move_words.h"
#include "fuzz/support/text.h"
#include "grid/answer.h"

#include <stdlib.h>
#include <string.h>

static const char *destination(const Format *format) {
    switch (format->goal_kind) {
    case GOAL_OUTSIDE: return format->stops_on_border ? "to the border" : "off the map";
    case GOAL_LAST_ROW: return "to the last row";
    case GOAL_ANYWHERE: return "to the last key";
    case GOAL_OTHER_START: return format->islands.most ? "to another island" : "to another start";
    default: return "to the goal";
    }
}

/* Such as "2 walls" or "k walls". */
static ShortText allowance_text(const Format *format, Allowance allowance, const char *noun) {
    ShortText text = text_count((uint64_t)allowance.most, noun);
    if (allowance.number)
        snprintf(text.text, sizeof text.text, "%s %ss", format->numbers[allowance.number - 1].name,
                 noun);
    return text;
}

/* Such as " (up; 2 down and 1 left; or on the spot)". */
static void describe_moves(const Moves *moves, bool are_limited, char **text) {
    OWNED_STRINGS Strings words = {0};
    for (const Move *move = moves->items; move < moves->items + moves->count; move++)
        if (move->is_limited == are_limited) strings_add(&words, "%s", move_words(*move).text);

    for (int i = 0; i < words.count; i++) {
        const char *joint = i == words.count - 1 ? "; or " : "; ";
        text_append(text, "%s%s", i ? joint : " (", words.items[i]);
    }
    if (words.count) text_append(text, ")");
}

static void describe_walker(const Format *format, char **text) {
    bool has_blocking_walls =
        format_has_walls(format) && format_symbol(format, format->wall)->blocks;

    text_append(text, " In each %s the walker moves", format->tick_noun);
    if (format_steps_sideways(format)) {
        text_append(text, " to a side neighbour%s",
                    format_has_layers(format) ? ", in his layer or the next," : "");
    } else {
        describe_moves(&format->moves, false, text);
        text_append(text, " to a cell");
    }

    if (format->breaks.most)
        text_append(text, ", and in all he may enter at most %s",
                    allowance_text(format, format->breaks, "wall").text);
    else if (has_blocking_walls)
        text_append(text, " that is not a wall");
    text_append(text, format->slides ? ", and slides on until something stops him." : ".");

    if (format->period > 1)
        text_append(text, " Of every %d moves, only the first can enter a wall.", format->period);
    if (format->jumps.most) {
        text_append(text, " He may also make at most %s",
                    allowance_text(format, format->jumps, "jump").text);
        describe_moves(&format->moves, true, text);
        text_append(text, ".");
    }
}

static void describe_keys(const Format *format, char **text) {
    for (const char *key = format->codes; *key; key++) {
        const Symbol *symbol = format_symbol(format, *key);
        if (!symbol->gives) continue;

        text_append(text, symbol->gives == 1 ? " He picks up a key on entering it: '%s'" : "; '%s'",
                    symbol->text);
        for (const char *door = format->codes; *door; door++)
            if (format_symbol(format, *door)->opened_by & symbol->gives)
                text_append(text, " opens '%s'", format_symbol(format, *door)->text);
    }

    if (format->key_count) text_append(text, ".");
    if (format->collects) text_append(text, " A route ends only once he has picked up every kind.");
    if (format->leaves_start) text_append(text, " A route does not end where it began.");
}

static void describe_hazard(const Format *format, char **text) {
    Format as_walker = *format;
    as_walker.moves = format->spreads;
    bool spreads_sideways = format_steps_sideways(&as_walker);
    bool spares_goal = format->goal && !format->floods_goal;

    text_append(text, " From every source %s spreads as fast,", format->hazard);
    if (!spreads_sideways) describe_moves(&format->spreads, false, text);
    text_append(text, " to each %s but a wall", spreads_sideways ? "side neighbour" : "cell");
    if (spares_goal) text_append(text, " and the goal");

    text_append(
        text, ". The walker may not enter a cell that it has reached, or reaches in that same %s.",
        format->tick_noun);
    if (format->wins_tie_on_goal) text_append(text, " On the goal alone, he wins such a tie.");
}

static void describe_costs(const Format *format, char **text) {
    static const char *const prices[] = {
        [COST_CELLS] = "the value of the cell that it enters",
        [COST_DIFFERENCE] = "the difference between the values of its two cells",
        [COST_TURNS] = "1 if it changes his direction, and else nothing"};

    text_append(text, " A move costs %s", prices[format->cost_kind]);
    for (const char *code = format->codes; *code && format->cost_kind != COST_TURNS; code++) {
        const Symbol *symbol = format_symbol(format, *code);
        if (symbol->text[0] && (!symbol->blocks || symbol->opened_by))
            text_append(text, "; '%s' is worth %d", symbol->text, symbol->cost);
    }

    text_append(text, ". A route costs the %s of its moves' costs%s.",
                format->takes_greatest ? "greatest" : "sum",
                format->pays_start ? " and the start's value" : "");
}

static void describe_question(const Format *format, char **text) {
    const char *measure = format->cost_kind == COST_MOVES ? "distance" : "least cost";
    AnswerText special = format_answer(format, format->special_answer);
    switch (format->answer_kind) {
    case ANSWER_ANY_ROUTE:
    case ANSWER_SHORTEST_ROUTE:
        text_append(text, " YES, the length of %s %s, and its letters U, D, L and R",
                    format->answer_kind == ANSWER_ANY_ROUTE
                        ? "any route of at most height x width moves"
                        : "a shortest route",
                    destination(format));
        return;
    case ANSWER_REACHABLE:
        text_append(text, " %s if there is a route %s", format->found, destination(format));
        return;
    case ANSWER_FILL:
        text_append(text,
                    " the greatest %s of a cell from the nearest start, or %s if each cell "
                    "is a start or a wall",
                    measure, special.text);
        return;
    case ANSWER_TABLE:
        text_append(text, " a table with each cell's %s from the nearest start", measure);
        if (format_has_walls(format) && format_symbol(format, format->wall)->blocks)
            text_append(text, ", and %d for a wall", answer_number(format->special_answer));
        return;
    case ANSWER_DIAMETER:
        text_append(text, " the greatest %s between two cells that a route joins", measure);
        return;
    case ANSWER_DELAY:
        text_append(text,
                    " the most %ss that he can wait at the start and still get %s, or %s if "
                    "any wait will do",
                    format->tick_noun, destination(format), special.text);
        return;
    default: break;
    }

    /* The answer is one number for the best route. */
    if (format->cost_kind != COST_MOVES)
        text_append(text, " the least cost of a route %s", destination(format));
    else if (format->answer_offset + format->stops_on_border)
        text_append(text, " the number of cells on a shortest route %s, both ends counted",
                    destination(format));
    else
        text_append(text, " the fewest %ss that take the walker %s", format->tick_noun,
                    destination(format));
}

static void describe_answer(const Format *format, char **text) {
    text_append(text, format_is_call(format) ? " Return" : " For each map print");
    if (format->prefix[0]) text_append(text, " \"%s\" and", format->prefix);
    describe_question(format, text);
    if (format->found[0] && format->answer_kind != ANSWER_REACHABLE)
        text_append(text, ", as \"%s\"", format->found);

    if (format->promises_route) {
        text_append(text, ". There always is a route.");
        return;
    }

    bool is_per_cell = format->answer_kind == ANSWER_FILL || format->answer_kind == ANSWER_TABLE;
    text_append(text, "; or %s if there is no route%s", format->no_route,
                is_per_cell ? " to a cell" : "");
    if (format->has_deadline)
        text_append(text, " of at most %s",
                    allowance_text(format, format->deadline, format->tick_noun).text);
    text_append(text, ".");
}

static void describe_rules(const Format *format, char **text) {
    describe_walker(format, text);
    describe_keys(format, text);
    if (format->source) describe_hazard(format, text);
    if (format->cost_kind != COST_MOVES) describe_costs(format, text);
    describe_answer(format, text);
}

char *statement_text(const Format *format) {
    char *text = statement_input_text(format);
    if (format->answer_kind != ANSWER_REFERENCE) describe_rules(format, &text);
    return text;
}

char *statement_rules(const Problem *problem) {
    if (!problem_has_rules(problem))
        return text_copy(problem->task ? problem->task
                                       : "The answer is whatever the reference program prints.");

    OWNED char *text = NULL;
    describe_rules(problem->format, &text);
    return text_copy(text + strspn(text, " "));
}

char *statement_whole(const Problem *problem) {
    OWNED char *rules = statement_text(problem->format);
    if (problem->task) return text_format("%s\n\n%s", problem->task, rules);
    if (problem_has_rules(problem)) return text_copy(rules);
    return text_format(
        "%s For each input, print what the reference solution prints, as in the samples.", rules);
}

static char *summary_of_rules(const Format *format) {
    static const char *const questions[] = {[ANSWER_ANY_ROUTE] = "; any route",
                                            [ANSWER_SHORTEST_ROUTE] = "; a shortest route",
                                            [ANSWER_REFERENCE] = "; judged by --against",
                                            [ANSWER_REACHABLE] = "; yes or no",
                                            [ANSWER_FILL] = "time to fill the map",
                                            [ANSWER_TABLE] = "table of distances",
                                            [ANSWER_DIAMETER] = "greatest distance",
                                            [ANSWER_DELAY] = "; the longest wait"};
    static const char *const costs[] = {"", ", cell costs", ", differences", ", fewest turns"};
    if (format->has_pair) return text_copy("");

    const char *question = questions[format->answer_kind];
    char *text = text_copy(format->goal_kind == GOAL_NONE ? "" : destination(format));
    if (question && question[0] != ';') text_append(&text, "%s", question);
    if (format->source) text_append(&text, ", ahead of %s", format->hazard);
    if (format->breaks.most)
        text_append(&text, ", through up to %s",
                    text_count((uint64_t)format->breaks.most, "wall").text);
    if (format->key_count) text_append(&text, ", with keys");
    if (format->jumps.most) text_append(&text, ", with jumps");
    if (format->slides) text_append(&text, ", sliding");
    if (format_has_layers(format)) text_append(&text, ", in layers");
    text_append(&text, "%s", costs[format->cost_kind]);
    if (format->takes_greatest) text_append(&text, ", the greatest counts");

    /* A question that opens with a semicolon goes last, and loses that if it stands alone. */
    if (question && question[0] == ';')
        text_append(&text, "%s", *text ? question : question + strlen("; "));
    return text;
}

char *statement_summary(const Format *format) {
    char *text = summary_of_rules(format);
    text_append(&text, "%ssides %d-%d", *text ? "; " : "", format->extents[AXIS_ROWS].least,
                format_longest_side(format));
    if (format_is_call(format))
        text_append(&text, "; function %s", format->call.name);
    else if (format->max_cases > 1)
        text_append(&text, "; up to %d cases", format->max_cases);
    return text;
}
