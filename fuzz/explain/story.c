#include "fuzz/explain/story.h"

#include "fuzz/explain/place.h"
#include "grid/memory.h"

static ShortText last_place(const Replay *replay) {
    return place_words(replay->map, replay->path[replay->path_length - 1]);
}

static ShortText ticks(const Replay *replay, int count) {
    return text_count((uint64_t)count, replay->format->tick_noun);
}

/* The walls that the path breaks and the keys that it picks up, in order. */
static void append_events(char **text, const Replay *replay) {
    const Format *format = replay->format;
    unsigned carried = 0;
    int broken = 0;

    for (int minute = 0; minute < replay->path_length; minute++) {
        int cell = replay->path[minute];
        const Symbol *symbol = format_symbol(format, replay->map->cells[cell]);
        bool has_moved = !minute || cell != replay->path[minute - 1];

        if (symbol->gives & ~carried)
            text_append(text, "%s '%s' at %s", carried ? ", then" : ", and picks up", symbol->text,
                        place_words(replay->map, cell).text);
        carried |= symbol->gives;

        if (!has_moved || !replay_breaks(replay, cell) || !format->breaks.most) continue;
        text_append(text, "%s at %s", broken ? ", then" : ", and breaks the wall",
                    place_words(replay->map, cell).text);
        broken++;
    }
    if (format->breaks.most && !broken) text_append(text, ", and breaks no wall");
}

static void append_close_call(char **text, const Replay *replay) {
    for (int minute = replay->path_length - 1; minute >= 0; minute--) {
        if (replay->first[RACER_HAZARD][replay->path[minute]] != minute + 1) continue;
        text_append(text, " The walker is just one %s ahead of %s at %s.",
                    replay->format->tick_noun, replay->format->hazard,
                    place_words(replay->map, replay->path[minute]).text);
        return;
    }
}

static char *story_of_route(const Replay *replay) {
    const Format *format = replay->format;
    int moves = replay->cost + format_steps_off(format);
    char *text = NULL;
    if (format->answer_kind == ANSWER_DELAY && replay->answer == format->special_answer)
        text_append(&text, "Any wait will do. ");
    else if (format->answer_kind == ANSWER_DELAY)
        text_append(&text, "The walker can wait %s. ", ticks(replay, replay->answer).text);

    if (format->cost_kind == COST_MOVES)
        text_append(&text, "A best path takes %s", ticks(replay, moves).text);
    else
        text_append(&text, "A best path costs %d, in %s", replay->cost,
                    ticks(replay, replay->path_length - 1).text);

    if (format->answer_offset + format->stops_on_border)
        text_append(&text, ", over %s", text_count((uint64_t)moves + 1, "cell").text);
    if (format->goal_kind == GOAL_OUTSIDE)
        text_append(&text, "%s at %s",
                    format->stops_on_border ? ", to the border"
                                            : ", the last of them to step off the map",
                    last_place(replay).text);
    append_events(&text, replay);
    text_append(&text, replay->answer == NO_ROUTE ? ", which is past the limit." : ".");
    append_close_call(&text, replay);
    return text;
}

static char *story_of_failure(const Replay *replay) {
    const Format *format = replay->format;
    if (!replay->has_walker) return text_copy("No route: there is no open start.");

    if (replay->closing_minute == NEVER && format->breaks.most && format_is_classic(format))
        return text_format("No route: every way needs more than %s broken.",
                           text_count((uint64_t)map_breaks(format, replay->map), "wall").text);
    if (replay->closing_minute == NEVER)
        return text_copy(format_is_classic(format)
                             ? "No route: walls alone shut the walker in."
                             : "No route: the frames show all that he reaches.");
    if (replay->closing_minute == 0)
        return text_format("No route: %s blocks every way from the start.", format->hazard);

    char *text = text_format("No route: the last one closes at %s %d", format->tick_noun,
                             replay->closing_minute);
    if (replay->closing_cell >= 0)
        text_append(&text, ", when %s reaches %s", format->hazard,
                    place_words(replay->map, replay->closing_cell).text);
    text_append(&text, ".");
    return text;
}

/* For the questions that have no goal. */
static char *story_of_spreading(const Replay *replay) {
    const Format *format = replay->format;
    for (int cell = 0; cell < map_size(replay->map) && format->answer_kind == ANSWER_FILL; cell++)
        if (replay->first[RACER_SPENT][cell] == NEVER &&
            !format_symbol(format, replay->map->cells[cell])->blocks)
            return text_format("The cell at %s is never reached.",
                               place_words(replay->map, cell).text);
    if (replay->path_length == 1)
        return text_copy("No cell is reached but those at which the search begins.");
    if (replay_spreads(replay))
        return text_format(
            "All starts spread at once. The last cell to be reached is at %s, at a distance of %d.",
            last_place(replay).text, replay->cost);
    return text_format("The longest of the best paths runs from %s to %s, a distance of %d.",
                       place_words(replay->map, replay->path[0]).text, last_place(replay).text,
                       replay->cost);
}

char *story_of(const Replay *replay) {
    if (replay->format->goal_kind == GOAL_NONE) return story_of_spreading(replay);
    return replay->arrives ? story_of_route(replay) : story_of_failure(replay);
}
