/* Changes one cell or number at a time, to see whether the program's answer depends on the same
 * parts of the input as the right one. */
#include "fuzz/explain/locating.h"
#include "fuzz/explain/place.h"
#include "fuzz/generate/edit.h"

/* Runs the subject with the cell made a wall or, if the format has no walls, given the highest
 * cost. */
static Reply ask_with_obstacle(Locating *self, int cell) {
    const Format *format = self->format;
    Map *map = locating_copy(self);
    if (map->cells[cell] != format->open) return (Reply){false};

    if (format_has_walls(format) && edit_is_free(format, map, cell))
        map->cells[cell] = format->wall;
    else if (map->values)
        map->values[cell] = format->values.most;
    return map_equal(map, self->map) ? (Reply){false} : locating_ask(self);
}

/* What ask_with_obstacle or ask_with_open_ground has put on a cell. Without rules, nothing says
 * that a symbol is a wall. */
static ShortText content_words(const Locating *self, int cell) {
    const Map *map = self->changed.maps;
    const char *symbol = format_symbol(self->format, map->cells[cell])->text;
    bool is_open = map->cells[cell] == self->format->open;

    ShortText words;
    if (!locating_has_rules(self) && *symbol)
        snprintf(words.text, sizeof words.text, "'%s'", symbol);
    else if (!locating_has_rules(self))
        snprintf(words.text, sizeof words.text, "%d", map->values[cell]);
    else if (is_open && self->map->cells[cell] != self->format->open)
        snprintf(words.text, sizeof words.text, "open ground");
    else
        snprintf(words.text, sizeof words.text, is_open ? "the greatest value" : "a wall");
    return words;
}

/* The first cell of the best route that the right answer depends on, and the subject's does not. */
Location locate_unused_cell(Locating *self) {
    int length = 0;
    locating_copy(self);
    OWNED int *route = locating_route(self, &length);

    for (int i = 1; i < length; i++) {
        Reply reply = ask_with_obstacle(self, route[i]);
        if (!reply.is_known || reply.right == self->failure.right ||
            reply.given != self->failure.given)
            continue;

        OWNED char *step = locating_step_words(self, route[i - 1], route[i]);
        char *text = text_format("it misses the best route at or before %s: with %s on the second "
                                 "of these the right answer is %s, but its own stays %s",
                                 step, content_words(self, route[i]).text, reply.right_words.text,
                                 reply.given_words.text);
        return (Location){text, .from = route[i - 1], .cell = route[i]};
    }
    return (Location){0};
}

static Reply ask_with_open_ground(Locating *self, int cell) {
    Map *map = locating_copy(self);
    if (map->cells[cell] == self->format->open || !edit_is_free(self->format, map, cell))
        return (Reply){false};

    map->cells[cell] = self->format->open;
    return locating_ask(self);
}

static Reply ask_with_other_cell(Locating *self, int cell) {
    bool is_open = self->map->cells[cell] == self->format->open;
    return is_open ? ask_with_obstacle(self, cell) : ask_with_open_ground(self, cell);
}

/* The first cell whose change alters the right answer, and not the subject's. */
Location locate_unheeded_cell(Locating *self) {
    for (int cell = 0; cell < map_size(self->map); cell++) {
        Reply reply = ask_with_other_cell(self, cell);
        bool is_unheeded = reply.is_known && reply.right != self->failure.right &&
                           reply.given == self->failure.given;
        if (!is_unheeded) continue;

        char *text = text_format("it misses a change at %s: with %s there the right answer goes "
                                 "from %s to %s, but its own stays %s",
                                 place_words(self->map, cell).text, content_words(self, cell).text,
                                 self->failure.right_words.text, reply.right_words.text,
                                 reply.given_words.text);
        return (Location){text, .from = -1, .cell = cell};
    }
    return (Location){0};
}

/* A change that leaves the right answer as it is, and alters the subject's. */
typedef struct {
    Reply reply;
    int cell;     /* -1 for a number */
    char *part;   /* such as "row 1, column 2" */
    char *change; /* such as "a wall there" */
} Misuse;

/* Keeps the first such change, unless a later one makes the subject right. Returns whether the
 * caller is to describe this one. */
static bool takes_misuse(const Locating *self, Reply reply, Misuse *best) {
    if (!reply.is_known || reply.right != self->failure.right || reply.given == self->failure.given)
        return false;
    bool says_more = !locating_is_wrong(self, reply) && locating_is_wrong(self, best->reply);
    if (best->reply.is_known && !says_more) return false;

    free(best->part);
    free(best->change);
    *best = (Misuse){reply, .cell = -1};
    return true;
}

static void try_cells(Locating *self, Misuse *best) {
    for (int cell = 0; cell < map_size(self->map); cell++) {
        if (!takes_misuse(self, ask_with_other_cell(self, cell), best)) continue;

        best->cell = cell;
        best->part = text_copy(place_words(self->map, cell).text);
        best->change = text_format("%s there", content_words(self, cell).text);
    }
}

static void try_numbers(Locating *self, Misuse *best) {
    for (int i = 0; i < self->format->number_count; i++)
        for (int step = -1; step <= 1; step += 2) {
            int value = self->map->numbers[i] + step;
            locating_copy(self)->numbers[i] = value;
            if (!takes_misuse(self, locating_ask(self), best)) continue;

            best->part = text_copy(self->format->numbers[i].name);
            best->change = text_format("%s = %d", best->part, value);
        }
}

Location locate_misused_part(Locating *self) {
    Misuse best = {0};
    try_cells(self, &best);
    try_numbers(self, &best);
    if (!best.reply.is_known) return (Location){0};

    OWNED char *part = best.part;
    OWNED char *change = best.change;
    char *text = text_format("it goes wrong by way of %s: with %s the right answer stays %s, but "
                             "its own goes from %s to %s",
                             part, change, best.reply.right_words.text,
                             self->failure.given_words.text, best.reply.given_words.text);
    return (Location){text, .from = -1, .cell = best.cell};
}
