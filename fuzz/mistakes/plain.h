/* A plain solver that can be told to slip. */
#pragma once

#include "fuzz/mistakes/slip.h"
#include "grid/map.h"

/* Some wrong answers depend on the order in which the four moves are tried. */
enum { MOVE_ORDERS = 24 };

/* Answers as a program with this slip would. `move_order` is below MOVE_ORDERS. */
void mistake_answer(const Format *format, Slip slip, int move_order, const Input *input,
                    Answers *answers);
