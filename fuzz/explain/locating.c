#include "fuzz/explain/locating.h"

#include "fuzz/explain/place.h"
#include "fuzz/problem/move_words.h"
#include "grid/memory.h"

Map *locating_copy(Locating *self) {
    self->changed.count = 1;
    map_copy(self->changed.maps, self->map);
    return self->changed.maps;
}

Reply locating_ask(Locating *self) {
    Trial trial;
    if (judge_must_stop(self->judge, self->budget.deadline)) return (Reply){false};
    Verdict verdict = judge_run(self->judge, &self->changed, self->budget, &trial);
    if (verdict >= VERDICT_UNFINISHED || !trial_is_comparable(&trial)) return (Reply){false};
    return (Reply){true, trial.expected.values[0], trial.outcome.answers.values[0]};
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
