#include "reference/simulator.h"

#include "grid/memory.h"
#include "grid/print.h"
#include "reference/board.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { NOBODY = INT_MAX };

typedef struct {
    int layer, row, col, cell;
    int used, keys, facing, clock; /* `facing` is 1 + the number of his last move, or 0 */
    int paid;
} Walker;

typedef struct {
    Walker *items;
    size_t count, capacity;
} Crowd;

typedef struct {
    const Format *format;
    Board board;
    int most_used, facings, kinds; /* a kind is all of a walker but his place and what he paid */
    int all_keys;                  /* that lie on the map */
    long budget;

    int tick;
    Crowd walkers, flames; /* those who have just come to their cells */
    int best;              /* the least that a walker has paid to a goal */

    /* For each cell. */
    int *paid;     /* and each kind: the least so far, or NOBODY */
    int *least;    /* that a walker of any kind has paid */
    int *lit_at;   /* the tick in which the hazard came, or NOBODY */
    bool *is_home; /* the walkers set out there */
} Simulation;

static void join(Crowd *crowd, const Walker *walker) {
    if (crowd->count == crowd->capacity)
        crowd->items =
            memory_reserve(crowd->items, &crowd->capacity, crowd->count + 24, sizeof *walker);
    crowd->items[crowd->count++] = *walker;
}

/* Removes the first `count` walkers, who have had their turn. */
static void dismiss(Crowd *crowd, size_t count) {
    crowd->count -= count;
    if (count) memmove(crowd->items, crowd->items + count, crowd->count * sizeof(Walker));
}

static const Square *square_at(const Simulation *self, int cell) {
    return &self->board.squares[cell];
}

static Walker walker_on(const Simulation *self, int cell) {
    int row = cell / self->board.cols;
    return (Walker){row / self->board.rows, row % self->board.rows, cell % self->board.cols, cell};
}

/* Returns false if the move leads off the map. */
static inline bool shift(const Board *board, Walker *walker, Move move) {
    walker->layer += move.layer;
    walker->row += move.row;
    walker->col += move.col;
    walker->cell = (walker->layer * board->rows + walker->row) * board->cols + walker->col;

    bool has_layer = walker->layer >= 0 && walker->layer < board->layers;
    bool has_row = walker->row >= 0 && walker->row < board->rows;
    return has_layer && has_row && walker->col >= 0 && walker->col < board->cols;
}

static inline int *paid_by_his_kind(const Simulation *self, const Walker *walker) {
    int rest = (walker->keys * self->format->period + walker->clock) * self->facings;
    int kind = (rest + walker->facing) * (self->most_used + 1) + walker->used;
    return &self->paid[walker->cell * self->kinds + kind];
}

static bool is_on_border(const Simulation *self, const Walker *walker) {
    const Board *board = &self->board;
    bool is_outer_layer = walker->layer == 0 || walker->layer == board->layers - 1;
    bool is_outer_row = walker->row == 0 || walker->row == board->rows - 1;
    bool is_outer_col = walker->col == 0 || walker->col == board->cols - 1;
    return is_outer_row || is_outer_col || (format_has_layers(self->format) && is_outer_layer);
}

static inline bool has_arrived(const Simulation *self, const Walker *walker) {
    const Format *format = self->format;
    const Square *square = square_at(self, walker->cell);
    if (format->leaves_start && self->is_home[walker->cell]) return false;
    if (format->collects && walker->keys != self->all_keys) return false;

    switch (format->goal_kind) {
    case GOAL_MARKED: return square->is_goal;
    case GOAL_LAST_CELL: return walker->cell == self->board.count - 1 && !square->blocks;
    case GOAL_LAST_ROW: return walker->row == self->board.rows - 1;
    case GOAL_OTHER_START: return square->is_start;
    case GOAL_OUTSIDE: return is_on_border(self, walker);
    case GOAL_ANYWHERE: return true;
    default: return false;
    }
}

static inline bool is_caught(const Simulation *self, const Walker *walker) {
    int lit_at = self->lit_at[walker->cell];
    if (lit_at == self->tick && self->format->wins_tie_on_goal) return !has_arrived(self, walker);
    return lit_at != NOBODY;
}

static void light(Simulation *self, const Walker *flame) {
    self->lit_at[flame->cell] = self->tick;
    join(&self->flames, flame);
}

/* Begins the next tick. */
static void spread_once(Simulation *self) {
    const Format *format = self->format;
    size_t count = self->flames.count;
    self->tick++;
    self->budget -= (long)count * format->spreads.count;

    for (size_t i = 0; i < count; i++)
        for (int way = 0; way < format->spreads.count; way++) {
            Walker flame = self->flames.items[i];
            if (!shift(&self->board, &flame, format->spreads.items[way])) continue;

            const Square *square = square_at(self, flame.cell);
            bool is_shelter = square->is_wall || (square->is_goal && !format->floods_goal);
            if (!is_shelter && self->lit_at[flame.cell] == NOBODY) light(self, &flame);
        }
    dismiss(&self->flames, count);
}

static inline int toll_of(const Simulation *self, const Walker *from, int way, const Square *to) {
    switch (self->format->cost_kind) {
    case COST_CELLS: return to->worth;
    case COST_DIFFERENCE: return abs(to->worth - square_at(self, from->cell)->worth);
    case COST_TURNS: return from->facing != 0 && from->facing != way + 1;
    default: return 0;
    }
}

/* Takes the walker one cell on by move number `way`, if he can go there. */
static inline bool advance(const Simulation *self, Walker *walker, int way) {
    const Format *format = self->format;
    Move move = format->moves.items[way];
    Walker after = *walker;
    if (!shift(&self->board, &after, move)) return false;

    /* A wall takes a break, and a jump counts against the same allowance. */
    const Square *ground = square_at(self, after.cell);
    bool is_shut = ground->blocks && !(ground->opened_by & walker->keys);
    if (is_shut && after.cell != walker->cell) {
        if (!format->breaks.most || !ground->is_wall || walker->clock) return false;
        after.used++;
    }
    after.used += move.is_limited;
    if (after.used > self->most_used) return false;

    int toll = toll_of(self, walker, way, ground);
    after.paid = format->takes_greatest ? MAX_OF(walker->paid, toll) : walker->paid + toll;
    if (format->cost_kind == COST_TURNS) after.facing = way + 1;
    after.keys |= ground->gives;
    after.clock++;
    if (after.clock == format->period) after.clock = 0;
    *walker = after;
    return true;
}

/* Keeps a walker for the next tick, but only if he is the first in his state on that cell, or has
 * paid less. Otherwise an earlier walker can do all that he can. */
static inline void put(Simulation *self, const Walker *walker) {
    int *paid = paid_by_his_kind(self, walker);
    if (walker->paid >= *paid || is_caught(self, walker)) return;

    *paid = walker->paid;
    self->least[walker->cell] = MIN_OF(self->least[walker->cell], walker->paid);
    if (has_arrived(self, walker)) self->best = MIN_OF(self->best, walker->paid);
    join(&self->walkers, walker);
}

/* Every walker tries every move. */
static void step_walkers(Simulation *self) {
    const Format *format = self->format;
    size_t count = self->walkers.count;
    self->budget -= (long)count * format->moves.count;

    for (size_t i = 0; i < count; i++)
        for (int way = 0; way < format->moves.count; way++) {
            Walker walker = self->walkers.items[i];
            if (!advance(self, &walker, way)) continue;
            while (format->slides && advance(self, &walker, way)) self->budget--;
            walker.paid += format->cost_kind == COST_MOVES;
            put(self, &walker);
        }
    dismiss(&self->walkers, count);
}

static void begin_world(Simulation *self) {
    int cells = self->board.count;
    self->tick = 0;
    self->best = NOBODY;
    self->walkers.count = 0;
    self->flames.count = 0;
    self->budget -= cells;

    for (int i = 0; i < cells * self->kinds; i++) self->paid[i] = NOBODY;
    for (int cell = 0; cell < cells; cell++) {
        self->least[cell] = NOBODY;
        self->lit_at[cell] = NOBODY;
    }
    for (int cell = 0; cell < cells && self->format->source; cell++) {
        if (!square_at(self, cell)->is_source) continue;
        Walker flame = walker_on(self, cell);
        light(self, &flame);
    }
}

/* The least that a walker from home pays to a goal, or NOBODY, after the hazard has had that many
 * ticks. */
static int run_world(Simulation *self, int head_start) {
    const Format *format = self->format;
    begin_world(self);
    while (self->tick < head_start) spread_once(self);

    for (int cell = 0; cell < self->board.count; cell++) {
        if (!self->is_home[cell]) continue;
        Walker walker = walker_on(self, cell);
        walker.paid = format->pays_start ? square_at(self, cell)->worth : 0;
        walker.keys = square_at(self, cell)->gives;
        put(self, &walker);
    }

    /* Where every move costs 1, nobody can do better than the first to arrive. */
    while (self->walkers.count && self->budget >= 0) {
        if (self->best != NOBODY && format->cost_kind == COST_MOVES) break;
        spread_once(self);
        step_walkers(self);
    }
    return self->best;
}

static bool may_set_out(const Simulation *self, int cell) {
    if (square_at(self, cell)->blocks) return false;
    switch (self->format->start_kind) {
    case FROM_MARK: return square_at(self, cell)->is_start;
    case FROM_FIRST_CELL: return cell == 0;
    case FROM_FIRST_ROW: return cell < self->board.cols;
    default: return true;
    }
}

/* Home becomes that cell alone or, where starts form islands, its island. */
static void move_home(Simulation *self, int first) {
    static const Move sides[] = {SIDE_MOVES};
    Crowd *land = &self->walkers;
    Walker founder = walker_on(self, first);
    memset(self->is_home, false, (size_t)self->board.count);
    self->is_home[first] = true;
    land->count = 0;
    join(land, &founder);

    for (size_t i = 0; i < land->count && self->format->islands.most; i++)
        for (int way = 0; way < COUNT_OF(sides); way++) {
            Walker beside = land->items[i];
            if (!shift(&self->board, &beside, sides[way])) continue;
            if (self->is_home[beside.cell] || !may_set_out(self, beside.cell)) continue;
            self->is_home[beside.cell] = true;
            join(land, &beside);
        }
}

static bool is_first_of_home(const Simulation *self, int cell) {
    return memchr(self->is_home, true, (size_t)cell) == NULL;
}

/* The most that is paid on open ground away from home, or NO_ROUTE if nobody got to any. */
static int furthest(const Simulation *self) {
    int most = NO_ROUTE;
    for (int cell = 0; cell < self->board.count; cell++)
        if (!self->is_home[cell] && !square_at(self, cell)->blocks && self->least[cell] != NOBODY)
            most = MAX_OF(most, self->least[cell]);
    return most;
}

static int diameter(Simulation *self) {
    int most = NO_ROUTE;
    for (int cell = 0; cell < self->board.count && self->budget >= 0; cell++) {
        if (!may_set_out(self, cell)) continue;
        move_home(self, cell);
        run_world(self, 0);
        int far = furthest(self);
        most = MAX_OF(most, far);
    }
    return most;
}

/* As run_world, from whichever home is best. Only where a route must leave its start is each a home
 * of its own. */
static int run_from_starts(Simulation *self, int head_start) {
    if (!self->format->leaves_start) {
        for (int cell = 0; cell < self->board.count; cell++)
            self->is_home[cell] = may_set_out(self, cell);
        return run_world(self, head_start);
    }

    int least = NOBODY;
    for (int cell = 0; cell < self->board.count && self->budget >= 0; cell++) {
        if (!may_set_out(self, cell)) continue;
        move_home(self, cell);
        self->budget -= (long)self->walkers.count;
        if (!is_first_of_home(self, cell)) continue;
        int paid = run_world(self, head_start);
        least = MIN_OF(least, paid);
    }
    return least;
}

static int when_filled(const Simulation *self) {
    bool has_work = false;
    for (int cell = 0; cell < self->board.count; cell++) {
        if (square_at(self, cell)->blocks || self->is_home[cell]) continue;
        if (self->least[cell] == NOBODY) return NO_ROUTE;
        has_work = true;
    }
    return has_work ? furthest(self) : self->format->special_answer;
}

static int tabulate(Simulation *self) {
    for (int cell = 0; cell < self->board.count; cell++) {
        const Square *square = square_at(self, cell);
        if (self->least[cell] == NOBODY) self->least[cell] = NO_ROUTE;
        if (square->is_wall && square->blocks) self->least[cell] = self->format->special_answer;
    }
    return table_checksum(self->least, self->board.count);
}

/* Once the hazard has come to rest, a longer wait changes nothing. */
static int longest_wait(Simulation *self) {
    begin_world(self);
    while (self->flames.count) spread_once(self);

    int rest = self->tick;
    int delay = 0;
    while (delay <= rest && self->budget >= 0 && run_from_starts(self, delay) != NOBODY) delay++;
    return delay > rest ? self->format->special_answer : delay - 1;
}

static int allowed(const Simulation *self, Allowance allowance) {
    if (!allowance.number) return allowance.most;
    return MIN_OF(self->board.numbers[allowance.number - 1], allowance.most);
}

static int answer_question(Simulation *self) {
    const Format *format = self->format;
    if (format->answer_kind == ANSWER_DELAY) return longest_wait(self);
    if (format->answer_kind == ANSWER_DIAMETER) return diameter(self);

    int paid = run_from_starts(self, 0);
    if (format->answer_kind == ANSWER_FILL) return when_filled(self);
    if (format->answer_kind == ANSWER_TABLE) return tabulate(self);
    if (paid == NOBODY) return NO_ROUTE;

    paid += (format->goal_kind == GOAL_OUTSIDE) + format->answer_offset;
    if (format->has_deadline && paid > allowed(self, format->deadline)) return NO_ROUTE;
    return format->answer_kind == ANSWER_REACHABLE ? 1 : paid;
}

/* Answers the question, once the simulation has read its board. */
static int simulate(Simulation *self) {
    const Format *format = self->format;
    int cells = self->board.count;

    /* No best route breaks or jumps more often than it has moves. */
    long most_moves = (long)cells * format->period << format->key_count;
    int most_used = allowed(self, format->breaks) + allowed(self, format->jumps);
    self->most_used = (int)MIN_OF(most_used, most_moves);
    self->facings = format->cost_kind == COST_TURNS ? format->moves.count + 1 : 1;
    long kinds = ((self->most_used + 1L) * self->facings * format->period) << format->key_count;
    if (kinds > MIN_OF(self->budget, INT_MAX / 4) / cells) return TOO_COSTLY;

    self->kinds = (int)kinds;
    for (int cell = 0; cell < cells; cell++) self->all_keys |= square_at(self, cell)->gives;

    /* One allocation holds the four arrays that have an entry for each cell. */
    self->paid = memory_checked(malloc((size_t)cells * ((size_t)kinds + 3) * sizeof(int)));
    self->least = self->paid + cells * kinds;
    self->lit_at = self->least + cells;
    self->is_home = (bool *)(self->lit_at + cells);

    int answer = answer_question(self);
    free(self->paid);
    free(self->walkers.items);
    free(self->flames.items);
    return self->budget < 0 ? TOO_COSTLY : answer;
}

int simulator_answer(const Format *format, const Map *map, long budget) {
    if ((long)map_size(map) * format->moves.count > budget) return TOO_COSTLY;
    char *text = map_text(format, map);
    Simulation self = {format, .budget = budget};
    board_read(format, text, &self.board);
    free(text);

    int answer = simulate(&self);
    board_free(&self.board);
    return answer;
}
