/* A plain solver that follows whatever beliefs it is given. */
#pragma once

#include "fuzz/mistakes/beliefs.h"
#include "grid/map.h"

/* Some wrong answers depend on a program's habits: the order in which it tries the four moves, and
 * one of three manners. What a manner means depends on the mistake:
 *
 *                                 manner 0       manner 1       manner 2
 *   walls to break are tried      as they come   first          last
 *   a slip in a loop is in        the walker's   the hazard's   both
 *   a forgotten source blocks     both           neither        only the walker
 *   an answer past infinity is    no route       that infinity  that infinity
 *   another number is printed     for a route    always         always
 *
 * plain_methods.c has the manners of its methods. */
enum { MOVE_ORDERS = 24, MANNERS = 3, HABITS = MOVE_ORDERS * MANNERS };

/* A set of habits, with one bit for each. */
__extension__ typedef unsigned __int128 Habits;

static inline bool habits_have(Habits habits, int habit) {
    return habits >> habit & 1;
}

/* 0 for an empty set. */
static inline int habits_first(Habits habits) {
    for (int habit = 0; habit < HABITS; habit++)
        if (habits_have(habits, habit)) return habit;
    return 0;
}

/* Whether the manner changes the mistake itself, and not only the order of the search. */
bool plain_has_manners(const Beliefs *beliefs);

/* The habits that can change the answers of a program with these beliefs. */
Habits plain_habits(const Beliefs *beliefs);

/* Answers as a program with those beliefs and that habit would. Where a pair answers, there is one
 * answer for the whole input: the checksum of the output. */
void plain_answer(const Beliefs *beliefs, int habit, const Input *input, Answers *answers);

/* Where answers are tables or come from a pair: such a program's output, for the caller to free. */
char *plain_output(const Beliefs *beliefs, const Input *input);
