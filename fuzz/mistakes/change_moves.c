/* Changes to how the walker and the hazard move. */
#include "fuzz/mistakes/listing.h"
#include "fuzz/problem/move_words.h"
#include "grid/memory.h"

/* The walker or the hazard. */
typedef struct {
    const char *noun;
    const char *kind; /* of the mistakes in one of its moves */
    const Moves *right;
    Moves *drafted;
    bool *lacks; /* in the draft, for each move */
} Mover;

static bool go_alike(Move a, Move b) {
    return a.row == b.row && a.col == b.col && a.layer == b.layer;
}

/* Whether `move` would add nothing to the table. */
static bool is_covered(const Moves *moves, Move move) {
    for (int i = 0; i < moves->count; i++)
        if (go_alike(moves->items[i], move) && moves->items[i].is_limited <= move.is_limited)
            return true;
    return go_alike(move, (Move){0});
}

static bool is_flat_side_step(Move move) {
    return abs(move.row) + abs(move.col) == 1 && !move.layer;
}

/* An offset that is one off, or has the other sign. A typo that gives another move of the table is
 * the same as dropping the move. */
static void list_typos(Listing *listing, const Mover *mover, int way) {
    Move right = mover->right->items[way];
    int axes = format_has_layers(listing->format) ? AXES : AXIS_LAYERS;

    for (int axis = 0; axis < axes; axis++) {
        Move typo = right;
        short *const offsets[AXES] = {&typo.row, &typo.col, &typo.layer};
        int offset = *offsets[axis];
        const int others[] = {offset - 1, offset + 1, -offset};

        for (int i = 0; i < COUNT_OF(others); i++) {
            *offsets[axis] = (short)others[i];
            if (is_covered(mover->right, typo)) continue;

            mover->drafted->items[way] = typo;
            ShortText name =
                listing_name(mover->kind, "%s-for-%s", move_name(typo).text, move_name(right).text);
            listing_add(listing, name.text, "%s moves %s instead of %s.", mover->noun,
                        move_words(typo).text, move_words(right).text);
        }
    }
}

static void list_single_moves(Listing *listing, const Mover *mover) {
    for (int way = mover->right->count - 1; way >= 0; way--) {
        Move move = mover->right->items[way];
        listing_rule(listing, "%s can move %s.", mover->noun, move_words(move).text);

        mover->lacks[way] = true;
        listing_add(listing, listing_name(mover->kind, "no-%s", move_name(move).text).text,
                    "%s never moves %s.", mover->noun, move_words(move).text);
        list_typos(listing, mover, way);
    }
}

static void list_added_diagonals(Listing *listing, const Mover *mover, const char *name) {
    static const Move DIAGONALS[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    for (int i = 0; i < COUNT_OF(DIAGONALS); i++)
        if (is_covered(mover->right, DIAGONALS[i])) return;

    Moves *moves = mover->drafted;
    for (int i = 0; i < COUNT_OF(DIAGONALS) && moves->count < MAX_MOVES; i++)
        moves->items[moves->count++] = DIAGONALS[i];
    listing_rule(listing, "%s does not move diagonally.", mover->noun);
    listing_add(listing, name, "%s also moves diagonally.", mover->noun);
}

static void list_only_side_steps(Listing *listing, const Mover *mover, const char *name) {
    int sides = 0;
    for (int way = 0; way < mover->right->count; way++)
        sides += is_flat_side_step(mover->right->items[way]);
    if (sides < 4) return;

    for (int way = 0; way < mover->right->count; way++)
        mover->lacks[way] = !is_flat_side_step(mover->right->items[way]);
    listing_rule(listing, "%s has %d moves, and not just those four.", mover->noun,
                 mover->right->count);
    listing_add(listing, name, "%s only moves up, down, left and right.", mover->noun);
}

static void list_walkers_moves(Listing *listing) {
    Beliefs *draft = &listing->draft;
    const Moves *moves = &listing->format->moves;
    Mover walker = {"the walker", "move-typo", moves, &draft->format.moves, draft->lacks_move};

    for (int way = 0; way < moves->count; way++)
        draft->lacks_move[way] = moves->items[way].row < 0 || moves->items[way].col < 0;
    listing_rule(listing, "A best route may have to go up or left.");
    listing_add(listing, "forward-only", "The walker only moves down and right.");

    draft->format.slides = false;
    listing_rule(listing, "A move goes on in its direction until something stops it.");
    listing_add(listing, "single-steps", "A move ends after one cell.");

    list_only_side_steps(listing, &walker, "four-moves-only");
    list_added_diagonals(listing, &walker, "diagonal-moves");
    list_single_moves(listing, &walker);
}

static void list_hazards_moves(Listing *listing) {
    const Format *format = listing->format;
    Beliefs *draft = &listing->draft;
    Mover hazard = {format->hazard, "spread-typo", &format->spreads, &draft->format.spreads,
                    draft->lacks_spread};

    list_only_side_steps(listing, &hazard, "four-spreads-only");
    list_added_diagonals(listing, &hazard, "diagonal-spread");
    list_single_moves(listing, &hazard);
}

void list_move_changes(Listing *listing) {
    list_walkers_moves(listing);
    if (listing->format->source) list_hazards_moves(listing);
}
