/* A move in words. */
#pragma once

#include "fuzz/support/text.h"
#include "grid/format.h"

/* Such as "up", "2 down and 1 left" or "on the spot". */
ShortText move_words(Move move);

/* The same as part of a name: "up", "2down-left" or "wait". */
ShortText move_name(Move move);
