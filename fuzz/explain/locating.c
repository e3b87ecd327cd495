#include "fuzz/explain/locating.h"

#include "fuzz/explain/place.h"
#include "fuzz/problem/move_words.h"
#include "grid/memory.h"

#include <string.h>

Map *locating_copy(Locating *self) {
    self->changed.count = 1;
    map_copy(self->changed.maps, self->map);
    return self->changed.maps;
}

static Reply reply_in_numbers(const Format *format, const Trial *trial) {
    if (!trial_is_comparable(trial)) return (Reply){false};

    Reply reply = {true, trial->expected.values[0], trial->outcome.answers.values[0]};
    snprintf(reply.right_words.text, sizeof(ShortText), "%s",
             format_answer(format, reply.right).text);
    snprintf(reply.given_words.text, sizeof(ShortText), "%s",
             format_answer(format, reply.given).text);
    return reply;
}

/* Outputs are of use only if a sentence can quote them whole. */
static Reply reply_in_text(const Locating *self, const Trial *trial) {
    enum { LONGEST_QUOTE = 24 };
    const char *given = trial->outcome.output;
    if (trial->outcome.ending != ENDED_NORMALLY || strlen(given) > LONGEST_QUOTE)
        return (Reply){false};

    OWNED char *right =
        oracle_output(self->judge->oracle, &self->changed, ASK_USUALLY, &(Error){0});
    if (!right || strlen(right) > LONGEST_QUOTE) return (Reply){false};
    return (Reply){true, trial->right_checksum, trial->given_checksum, text_quote(right),
                   text_quote(given)};
}

Reply locating_ask(Locating *self) {
    if (judge_must_stop(self->judge, self->budget.deadline)) return (Reply){false};

    Trial trial;
    if (judge_run(self->judge, &self->changed, self->budget, &trial) >= VERDICT_UNFINISHED)
        return (Reply){false};
    return locating_has_rules(self) ? reply_in_numbers(self->format, &trial)
                                    : reply_in_text(self, &trial);
}

bool locating_is_wrong(const Locating *self, Reply reply) {
    return reply.is_known && !format_answers_agree(self->format, reply.right, reply.given);
}

int *locating_route(Locating *self, int *length) {
    search_map(&self->search, self->format, self->changed.maps);
    OWNED Visit *visits = search_route(&self->search, length);
    int *cells = memory_zeroed((size_t)*length, sizeof *cells);
    for (int i = 0; i < *length; i++) cells[i] = visits[i].state.cell;
    return cells;
}

char *locating_step_words(const Locating *self, int from, int to) {
    Position first = course_position(&self->search.course, from);
    Position second = course_position(&self->search.course, to);
    Move move = {(short)(second.row - first.row), (short)(second.col - first.col),
                 (short)(second.layer - first.layer)};
    return text_format("the move %s from %s to %s", move_words(move).text,
                       place_words(self->map, from).text, place_words(self->map, to).text);
}
