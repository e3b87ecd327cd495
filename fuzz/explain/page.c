#include "fuzz/explain/page.h"

#include "fuzz/descriptor/statement.h"
#include "fuzz/support/files.h"
#include "fuzz/support/json.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <string.h>

/* The cases besides the chosen one get replays as far as they have this many cells in all. */
enum { OTHER_CELLS = 400000 };

/* A larger input is not in the page. */
enum { COPIED_CELLS = 2500000 };

/* Neighbours' times differ by little, so each is stored as the change from the one before, and a
 * cell that is never reached as an empty item. That keeps a full-size page to a few megabytes. */
static json_t *pack_times(const int *times, int count) {
    while (count && times[count - 1] == NEVER) count--;

    TextStream stream;
    text_stream_open(&stream);
    int previous = 0;
    for (int i = 0; i < count; i++) {
        if (i) fputc(',', stream.file);
        if (times[i] == NEVER) continue;
        fprintf(stream.file, "%d", times[i] - previous);
        previous = times[i];
    }
    return json_owned(text_stream_close(&stream));
}

static bool is_labelled(const Format *format, char code) {
    return code != format->wall && code != format->open && format_symbol(format, code)->text[0];
}

/* What is written in each cell, parted by blanks, where colours cannot say it all; else null. */
static json_t *labels_json(const Format *format, const Map *map) {
    if (format_is_classic(format)) return json_null();
    OWNED char *text = memory_zeroed((size_t)map_size(map), CELL_TEXT_BYTES);
    char *end = text;
    for (int cell = 0; cell < map_size(map); cell++) {
        char code = map->cells[cell];
        bool has_value = map->values && code != format->wall;
        if (has_value || is_labelled(format, code)) end = cell_write(format, map, cell, end);
        end = stpcpy(end, " ");
    }
    return json_string(text);
}

static json_t *own_route_json(const Replay *replay, const Flaw *flaw) {
    OWNED int *cells = replay_cells_of(replay, flaw);
    return json_pack("{so ss# so}", "path", pack_times(cells, flaw->steps + 1), "stepOff",
                     flaw->moves + flaw->steps, (int)flaw->leaves_map, "why", json_text(flaw->why));
}

static json_t *goals_json(const Format *format, const Map *map) {
    json_t *goals = json_array();
    if (format->has_pair) return goals;

    bool are_marked = format->goal && map_find(map, format->goal) >= 0;
    for (int cell = 0; are_marked && cell < map_size(map); cell++)
        if (map->cells[cell] == format->goal) json_array_append_new(goals, json_integer(cell));

    int only = map_goal(format, map);
    if (!are_marked && only >= 0) json_array_append_new(goals, json_integer(only));
    return goals;
}

static json_t *frame_json(const NaiveFrame *frame, int size) {
    TextStream labels;
    text_stream_open(&labels);
    OWNED int *colours = memory_zeroed((size_t)size, sizeof *colours);
    for (int cell = 0; cell < size; cell++) {
        fprintf(labels.file, "%s ", frame->cells[cell].text);
        colours[cell] = frame->cells[cell].colour > 0 ? frame->cells[cell].colour : NEVER;
    }

    return json_pack("{so so so si}", "caption", json_text(frame->caption), "labels",
                     json_owned(text_stream_close(&labels)), "colours", pack_times(colours, size),
                     "walker", frame->walker);
}

static json_t *frames_json(const Replay *replay) {
    json_t *frames = json_array();
    for (int i = 0; i < replay->frames.count; i++)
        json_array_append_new(frames, frame_json(&replay->frames.items[i], map_size(replay->map)));
    return frames;
}

static json_t *replay_json(const Replay *replay) {
    const Format *format = replay->format;
    int *const *first = replay->first;
    int size = map_size(replay->map);
    bool has_route = replay->answer != NO_ROUTE;

    json_t *broken = json_array();
    for (int minute = 0; minute < replay->path_length; minute++)
        if (replay_breaks(replay, replay->path[minute]))
            json_array_append_new(broken, json_integer(replay->path[minute]));

    /* The map. */
    json_t *object = json_object();
    json_object_set_new(object, "labels", labels_json(format, replay->map));
    json_object_set_new(object, "height", json_integer(map_height(replay->map)));
    json_object_set_new(object, "cells", json_stringn(replay->map->cells, (size_t)size));
    json_object_set_new(object, "goals", goals_json(format, replay->map));

    /* What happens on it, and when each cell is reached. */
    json_object_set_new(object, "summary", json_text(replay->summary));
    json_object_set_new(object, "lastMinute", json_integer(replay->last_minute));
    json_object_set_new(object, "closingCell", json_integer(replay->closing_cell));
    json_object_set_new(object, "closesAt", json_integer(replay->closing_minute));
    json_object_set_new(object, "hazard", pack_times(first[RACER_HAZARD], size));
    json_object_set_new(object, "walker", pack_times(first[RACER_WALKER], size));
    json_object_set_new(object, "spent", pack_times(first[RACER_SPENT], size));

    /* The path. */
    json_object_set_new(object, "hasWalker", json_boolean(replay->has_walker));
    json_object_set_new(object, "stepsOff", json_boolean(has_route && format_steps_off(format)));
    json_object_set_new(object, "pathName", json_text(has_route ? "best path" : "longest walk"));
    json_object_set_new(object, "broken", broken);
    json_object_set_new(object, "path", pack_times(replay->path, replay->path_length));
    if (replay->frames.count) json_object_set_new(object, "frames", frames_json(replay));
    if (replay->paid)
        json_object_set_new(object, "paid", pack_times(replay->paid, replay->path_length));
    return object;
}

/* Adds what is known of where the program goes wrong on map `index`. */
static void add_faults(const Page *page, int index, const Replay *replay, json_t *object) {
    const Flaw *flaw = page->flaw;
    const Location *location = page->location;
    if (flaw->map == index && flaw->moves)
        json_object_set_new(object, "own", own_route_json(replay, flaw));
    else if (flaw->map == index && flaw->why[0])
        json_object_set_new(
            object, "located",
            json_pack("{si si so}", "from", -1, "cell", flaw->cell, "why", json_text(flaw->why)));
    else if (location->text && location->map == index && location->cell >= 0)
        json_object_set_new(object, "located",
                            json_pack("{si si}", "from", location->from, "cell", location->cell));
}

/* Where the output cannot be split among the cases, the page shows it whole, and marks no case. */
static json_t *case_json(Rules *rules, const Page *page, int index, json_t *replay) {
    const Format *format = rules->problem->format;
    const Map *map = &page->input->maps[index];
    const Trial *trial = page->trial;
    json_t *entry = json_pack("{si si so}", "rows", map->rows, "cols", map->cols, "replay", replay);
    bool has_own_answers = page->input->count > 1 && format->answer_kind != ANSWER_TABLE &&
                           problem_has_rules(rules->problem);
    if (!has_own_answers) return entry;

    int right = trial ? trial->expected.values[index] : 0;
    if (!trial && !rules_answer(rules, map, 0, &right, &(Error){0})) return entry;
    json_object_set_new(entry, "expected", json_text(format_answer(format, right).text));
    if (!trial || !trial_is_comparable(trial)) return entry;

    int given = trial->outcome.answers.values[index];
    bool fails = !format_answers_agree(format, right, given) || trial->outcome.flawed_map == index;
    json_object_set_new(entry, "actual", json_text(format_answer(format, given).text));
    json_object_set_new(entry, "fails", json_boolean(fails));
    return entry;
}

static json_t *cases_json(const Problem *problem, const Page *page) {
    OWNED_RULES Rules rules = {problem};
    json_t *cases = json_array();

    /* The chosen case always gets its replay, and the others as far as there is room. */
    int room = OTHER_CELLS;
    for (int i = 0; i < page->input->count; i++) {
        const Map *map = &page->input->maps[i];
        Replay replay = {0};
        bool fits = (i == page->index || map_size(map) <= room) &&
                    replay_make(&rules, map, &replay, &(Error){0});
        if (fits && i != page->index) room -= map_size(map) * (1 + replay.frames.count);

        json_t *object = fits ? replay_json(&replay) : json_null();
        if (fits) add_faults(page, i, &replay, object);
        json_array_append_new(cases, case_json(&rules, page, i, object));
        replay_free(&replay);
    }
    return cases;
}

static json_t *keys_json(const Format *format) {
    json_t *keys = json_array();
    for (const char *code = format->codes; *code; code++)
        if (format_symbol(format, *code)->gives)
            json_array_append_new(keys, json_text(format_symbol(format, *code)->text));
    return keys;
}

/* What the label of a cell with that code means, for the caller to free. */
static char *meaning_of(const Format *format, char code) {
    const Symbol *symbol = format_symbol(format, code);
    if (code == format->start) return text_copy(format->islands.most ? "land" : "a start");
    if (code == format->goal) return text_copy("a goal");
    if (code == format->source) return text_format("where %s starts", format->hazard);
    if (symbol->gives) return text_copy("a key, or a thing to pick up");
    if (symbol->opened_by) return text_copy("a door, which its key opens");
    if (format->answer_kind == ANSWER_REFERENCE) return text_copy("as in the input");
    return text_format("ground that costs %d", symbol->cost);
}

/* For each code that gets a label: its text, its meaning, and the name of its colour if it has one.
 */
static json_t *symbols_json(const Format *format) {
    json_t *symbols = json_object();
    for (const char *code = format->codes; *code && !format_is_classic(format); code++) {
        const Symbol *symbol = format_symbol(format, *code);
        if (!is_labelled(format, *code)) continue;

        const char *colour = NULL;
        if (*code == format->start && !format_is_marker(format, *code)) colour = "start";
        if (symbol->gives) colour = "key";
        if (symbol->opened_by) colour = "door";
        json_t *entry = json_pack("{so so ss? si}", "text", json_text(symbol->text), "meaning",
                                  json_owned(meaning_of(format, *code)), "colour", colour, "cost",
                                  symbol->cost);
        json_object_set_new(symbols, (char[]){*code, '\0'}, entry);
    }
    return symbols;
}

static const char *wall_words(const Format *format) {
    const Symbol *wall = format_symbol(format, format->wall);
    if (!format_has_walls(format)) return NULL;
    if (!wall->blocks) return "wall, which can be entered at a cost";
    if (wall->opened_by) return "wall, which a key opens";
    return format->breaks.most ? "wall, which can be broken" : "wall";
}

static const char *spent_words(const Format *format) {
    if (format->breaks.most) return "reached with a break";
    return format->jumps.most ? "reached with a jump" : NULL;
}

/* All that is the same for every case. */
static json_t *rules_json(const Problem *problem) {
    const Format *format = problem->format;
    const char *hazard_name = format->source ? format_hazard_noun(format) : NULL;
    bool has_costs = format->has_values || format->cost_kind == COST_CELLS;

    json_t *rules = json_object();
    json_object_set_new(rules, "rules", json_owned(statement_rules(problem)));
    json_object_set_new(rules, "keys", keys_json(format));
    json_object_set_new(rules, "symbols", symbols_json(format));
    json_object_set_new(rules, "wall", json_stringn(&format->wall, 1));

    json_object_set_new(rules, "tick", json_text(format->tick_noun));
    json_object_set_new(rules, "hazardName", json_text(hazard_name));
    json_object_set_new(rules, "spentName", json_text(spent_words(format)));
    json_object_set_new(rules, "wallName", json_text(wall_words(format)));

    json_object_set_new(rules, "hasValues", json_boolean(format->has_values));
    json_object_set_new(rules, "hasCosts", json_boolean(has_costs));
    json_object_set_new(rules, "hasRules", json_boolean(problem_has_rules(problem)));
    json_object_set_new(rules, "hasTables", json_boolean(format->answer_kind == ANSWER_TABLE));
    return rules;
}

static char *page_data(const Problem *problem, const Page *page) {
    static const char *const bulky[] = {"path", "route", "broken_walls", "clues"};
    json_t *facts = json_copy(page->facts);
    for (int i = 0; i < COUNT_OF(bulky); i++) json_object_del(facts, bulky[i]);
    if (input_cells(page->input) > COPIED_CELLS) json_object_del(facts, "input");

    /* The page names the program, but not its folder. */
    const char *subject = json_string_value(json_object_get(facts, "subject"));
    if (subject && file_exists(subject))
        json_object_set_new(facts, "subject", json_text(path_name(subject)));

    json_t *reasons = json_array();
    for (int i = 0; i < page->reasons->count; i++)
        json_array_append_new(reasons, json_text(page->reasons->items[i]));

    json_t *data = rules_json(problem);
    json_object_update_new(data, json_pack("{so so so}", "facts", facts, "reasons", reasons,
                                           "cases", cases_json(problem, page)));
    char *text = memory_checked(json_dumps(data, JSON_COMPACT));
    json_decref(data);
    return text;
}

char *page_render(const Problem *problem, const Page *page, Error *error) {
    static const char marker[] = "<!-- data and script -->";
    static const char *const scripts[] = {"replay_map.js", "replay_text.js", "replay.js"};

    OWNED char *frame_path = layout_data("replay.html");
    OWNED char *frame = file_read(frame_path, NULL, error);
    OWNED char *script = NULL;
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        OWNED char *path = layout_data(scripts[i]);
        OWNED char *part = file_read(path, NULL, error);
        if (!frame || !part) return NULL;
        text_append(&script, "%s", part);
    }

    const char *place = strstr(frame, marker);
    if (!place) return error_null(error, "%s is damaged", frame_path);
    OWNED char *data = page_data(problem, page);

    /* With this escape, no output of a program can end the script. */
    OWNED char *safe = text_replace(data, "<", "\\u003c");
    return text_format(
        "%.*s<script type=\"application/json\" id=\"data\">%s</script>\n<script>\n%s</script>%s",
        (int)(place - frame), frame, safe, script, place + strlen(marker));
}
