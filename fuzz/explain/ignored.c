#include "fuzz/explain/ignored.h"

#include "fuzz/generate/generate.h"
#include "fuzz/generate/legalize.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <string.h>

/* A part counts as ignored after this many pairs of inputs that differ only in it, and that have
 * different right answers. */
enum { PAIRS = 12 };

/* The inputs that are generated to find those pairs. */
enum { MOST_ATTEMPTS = 2000 };

typedef enum { PART_NUMBER, PART_MARKER, PART_SYMBOL, PART_VALUES } PartKind;

typedef struct {
    PartKind kind;
    int which; /* the index of a number, or the code of a symbol */
} Part;

typedef struct {
    Judge *judge;
    Budget budget;
    const Format *format;
    Input pair[2];
    Input witness; /* the input of some pair on which the subject is wrong */
} Trying;

typedef enum { PART_UNDECIDED, PART_HEEDED, PART_IGNORED } Heed;

static void move_marker(const Format *format, char code, Rng *rng, Map *map) {
    int from = map_find(map, code);
    int to = rng_below(rng, map_size(map));
    if (from < 0 || map->cells[to] != format->open) return;
    map->cells[from] = format->open;
    map->cells[to] = code;
}

static void change_part(const Format *format, Part part, Rng *rng, Map *map) {
    int size = map_size(map);
    switch (part.kind) {
    case PART_NUMBER:
        map->numbers[part.which] =
            legalize_pick_number(number_range(format, part.which, size), map->rows, map->cols, rng);
        break;
    case PART_MARKER: move_marker(format, (char)part.which, rng, map); break;
    case PART_SYMBOL:
        for (int cell = 0; cell < size; cell++)
            if (map->cells[cell] == part.which) map->cells[cell] = format->open;
        break;
    case PART_VALUES:
        for (int cell = 0; cell < size; cell++)
            if (map->cells[cell] == format->open)
                map->values[cell] = rng_between(rng, format->values.least, format->values.most);
        break;
    }
}

/* NULL unless the oracle answers. The caller frees it. */
static char *right_output(Trying *self, const Input *input) {
    Expected expected;
    if (oracle_ask(self->judge->oracle, input, self->budget, &expected, &(Error){0}) !=
        ORACLE_ANSWERED)
        return NULL;
    if (expected.tokens) return text_copy(expected.tokens);

    /* A table is told by its checksum, and any route is as good as another. */
    int answer = expected.values.values[0];
    if (self->format->answer_kind == ANSWER_TABLE) return text_format("%d", answer);
    if (self->format->answer_kind == ANSWER_ANY_ROUTE) return text_format("%d", answer != NO_ROUTE);
    return answers_text(self->format, &expected.values);
}

static bool make_telling_pair(Trying *self, Part part, int attempt) {
    Rng rng = rng_for(3, (uint64_t)attempt);
    generate_input(&(Generator){self->format}, (SizeClass)(attempt % 2), 1, &rng, &self->pair[0]);
    input_copy(&self->pair[1], &self->pair[0]);
    change_part(self->format, part, &rng, self->pair[1].maps);
    if (input_equal(&self->pair[0], &self->pair[1])) return false;

    OWNED char *first = right_output(self, &self->pair[0]);
    OWNED char *second = right_output(self, &self->pair[1]);
    return first && second && !text_equal(first, second);
}

/* NULL unless the run ends normally. The caller frees it. */
static char *own_output(Trying *self, const Input *input) {
    Trial trial;
    Verdict verdict = judge_run(self->judge, input, self->budget, &trial);
    if (verdict >= VERDICT_UNFINISHED || trial.outcome.ending != ENDED_NORMALLY) return NULL;
    if (verdict == VERDICT_WRONG_ANSWER) input_copy(&self->witness, input);
    return trial_output(self->format, &trial);
}

static Heed heed_of(Trying *self, Part part) {
    int pairs = 0;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && pairs < PAIRS; attempt++) {
        if (judge_must_stop(self->judge, self->budget.deadline)) break;
        if (!make_telling_pair(self, part, attempt)) continue;

        OWNED char *first = own_output(self, &self->pair[0]);
        OWNED char *second = first ? own_output(self, &self->pair[1]) : NULL;
        if (!second) return PART_UNDECIDED;
        if (!text_equal(first, second)) return PART_HEEDED;
        pairs++;
    }
    return pairs == PAIRS ? PART_IGNORED : PART_UNDECIDED;
}

static void add_part_name(const Format *format, Part part, Strings *names) {
    switch (part.kind) {
    case PART_NUMBER: strings_add(names, "%s", format->numbers[part.which].name); break;
    case PART_MARKER:
        strings_add(names, "the place of the %s", part.which == format->start ? "start" : "goal");
        break;
    case PART_SYMBOL:
        strings_add(names, "the cells '%s'", format_symbol(format, (char)part.which)->text);
        break;
    case PART_VALUES: strings_add(names, "the cells' values"); break;
    }
}

/* Lists the parts of the input that can be changed one at a time, and returns how many there
 * are. */
static int list_parts(const Format *format, Part *parts) {
    int count = 0;
    for (int i = 0; i < format->number_count; i++) parts[count++] = (Part){PART_NUMBER, i};
    if (format->has_values) parts[count++] = (Part){PART_VALUES};

    for (const char *code = format->codes; *code; code++) {
        if (*code == format->open || !format_symbol(format, *code)->count.most) continue;
        parts[count++] = (Part){format_is_marker(format, *code) ? PART_MARKER : PART_SYMBOL, *code};
    }
    return count;
}

/* Whether the subject's output ever changes. It may depend on the map's size alone. */
static bool output_varies(Trying *self) {
    OWNED char *first = NULL;
    for (int attempt = 0; attempt < PAIRS; attempt++) {
        Rng rng = rng_for(4, (uint64_t)attempt);
        generate_input(&(Generator){self->format}, SIZE_SMALL, 1, &rng, &self->pair[0]);
        OWNED char *output = own_output(self, &self->pair[0]);
        if (!output) return false;
        if (first && !text_equal(first, output)) return true;
        if (!first) first = text_copy(output);
    }
    return false;
}

char *ignored_find(Judge *judge, Budget budget, Input *failing) {
    Trying self = {judge, budget, judge_format(judge)};
    Part parts[MAX_NUMBERS + 1 + MAX_SYMBOLS];
    int count = list_parts(self.format, parts);

    OWNED_STRINGS Strings names = {0};
    for (int i = 0; i < count; i++) {
        if (heed_of(&self, parts[i]) != PART_IGNORED) continue;
        add_part_name(self.format, parts[i], &names);
        input_copy(failing, &self.witness);
    }
    bool is_telling = names.count && output_varies(&self);

    input_free(&self.pair[0]);
    input_free(&self.pair[1]);
    input_free(&self.witness);
    if (!is_telling) return NULL;

    OWNED char *list = strings_join(&names, ", or ");
    return text_format(
        "its answer never changes with %s, in %d pairs of inputs%s on which the right one does",
        list, PAIRS, names.count > 1 ? " for each" : "");
}
