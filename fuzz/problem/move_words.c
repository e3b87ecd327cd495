#include "fuzz/problem/move_words.h"

#include <stdio.h>

/* How far a move goes along one axis, and which way. */
typedef struct {
    int length;
    const char *word, *name;
} Leg;

/* Returns how many axes the move goes along. */
static int legs_of(Move move, Leg legs[AXES]) {
    static const Leg WAYS[AXES][2] = {{{0, "up", "up"}, {0, "down", "down"}},
                                      {{0, "left", "left"}, {0, "right", "right"}},
                                      {{0, "layer back", "back"}, {0, "layer on", "on"}}};
    const int offsets[AXES] = {move.row, move.col, move.layer};

    int count = 0;
    for (Axis axis = 0; axis < AXES; axis++) {
        if (!offsets[axis]) continue;
        legs[count] = WAYS[axis][offsets[axis] > 0];
        legs[count++].length = abs(offsets[axis]);
    }
    return count;
}

static ShortText shortened(const char *text) {
    ShortText result;
    snprintf(result.text, sizeof result.text, "%s", text);
    return result;
}

ShortText move_words(Move move) {
    Leg legs[AXES];
    int count = legs_of(move, legs);
    if (!count) return shortened("on the spot");
    if (count == 1 && legs[0].length == 1 && !move.layer) return shortened(legs[0].word);

    OWNED char *text = NULL;
    for (int i = 0; i < count; i++)
        text_append(&text, "%s%d %s", i ? " and " : "", legs[i].length, legs[i].word);
    return shortened(text);
}

ShortText move_name(Move move) {
    Leg legs[AXES];
    int count = legs_of(move, legs);
    if (!count) return shortened("wait");

    OWNED char *text = NULL;
    for (int i = 0; i < count; i++) {
        if (i) text_append(&text, "-");
        if (legs[i].length > 1) text_append(&text, "%d", legs[i].length);
        text_append(&text, "%s", legs[i].name);
    }
    return shortened(text);
}
