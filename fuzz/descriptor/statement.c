#include "fuzz/descriptor/statement.h"

#include "fuzz/support/text.h"

static void describe_input(const Format *format, char **text) {
    if (format->max_cases > 1)
        text_append(text, "The input opens with the number of maps, 1 to %d. ", format->max_cases);
    text_append(text, "A map opens with");
    for (int i = 0; i < format_field_count(format); i++) {
        int meaning = format->header[i].meaning;
        Range range = format_field_range(format, meaning);
        text_append(text, "%s %s%s (%d to %d)",
                    !i                                ? ""
                    : format->header[i - 1].ends_line ? ", on a new line"
                                                      : ", then",
                    meaning == FIELD_ROWS   ? "its height"
                    : meaning == FIELD_COLS ? "its width"
                                            : "",
                    range.name, range.least, range.most);
    }
    text_append(text, ". Its rows follow%s: '%c' is open and '%c' a wall",
                format->is_spaced ? ", with a blank between cells" : "", format->open,
                format->wall);
    if (format->source) text_append(text, ", '%c' a source", format->source);
    if (format->start) text_append(text, ", one '%c' the start", format->start);
    if (format->goal) text_append(text, ", one '%c' the goal", format->goal);
    for (int i = 0; i < format->other_count; i++)
        text_append(text, ", and there are %d to %d of '%s'", format->others[i].least,
                    format->others[i].most, format->others[i].name);
    text_append(text, ".%s",
                format->start ? "" : " The start is the top left cell, which is open.");
    if (format->goal_kind == GOAL_LAST_CELL)
        text_append(text, " The goal is the bottom right cell, which is open.");
}

static const char *destination(const Format *format) {
    return format->goal_kind != GOAL_OUTSIDE ? "to the goal"
           : format->stops_on_border         ? "to the border"
                                             : "off the map";
}

static void describe_answer(const Format *format, char **text) {
    text_append(text, " For each map print");
    if (format->prefix[0]) text_append(text, " \"%s\" and", format->prefix);
    if (format_has_routes(format))
        text_append(text, " YES, the length of %s %s, and its letters U, D, L and R",
                    format->answer_kind == ANSWER_ANY_ROUTE
                        ? "any route of at most height x width moves"
                        : "a shortest route",
                    destination(format));
    else if (format->answer_offset + format->stops_on_border)
        text_append(text, " the number of cells on a shortest route %s, both ends counted",
                    destination(format));
    else
        text_append(text, " the fewest %ss that take the walker %s", format->tick_noun,
                    destination(format));
    if (format->promises_route)
        text_append(text, ". There always is a route.");
    else
        text_append(text, "; or %s if there is no route.", format->no_route);
}

char *statement_text(const Format *format) {
    char *text = NULL;
    describe_input(format, &text);
    if (format->answer_kind == ANSWER_REFERENCE) return text;
    text_append(&text, " In each %s the walker moves to a side neighbour", format->tick_noun);
    if (format->breaks_number)
        text_append(&text, ", and in all he may enter at most %s walls.",
                    format->numbers[format->breaks_number - 1].name);
    else if (format->breaks)
        text_append(&text, ", and in all he may enter at most %s.",
                    text_count((uint64_t)format->breaks, "wall").text);
    else
        text_append(&text, " that is not a wall.");
    if (format->source)
        text_append(
            &text,
            " From every source %s spreads as fast, to each side neighbour but a wall%s. The "
            "walker may not enter a cell that it has reached, or reaches in that same %s.",
            format->hazard, format->goal ? " and the goal" : "", format->tick_noun);
    describe_answer(format, &text);
    return text;
}

char *statement_summary(const Format *format) {
    static const char *const answers[] = {"", "; any route", "; a shortest route",
                                          "; judged by --against"};
    char *text = text_format("%s", destination(format));
    if (format->source) text_append(&text, ", ahead of %s", format->hazard);
    if (format->breaks)
        text_append(&text, ", through up to %s", text_count((uint64_t)format->breaks, "wall").text);
    text_append(&text, "%s; sides %d-%d", answers[format->answer_kind], format->min_side,
                format->max_side);
    if (format->max_cases > 1) text_append(&text, "; up to %d cases", format->max_cases);
    return text;
}
