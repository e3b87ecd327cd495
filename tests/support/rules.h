/* What must hold for any problem's rules. */
#pragma once

#include "bench/described.h"
#include "tests/support/maps.h"

/* The search, the simulator and the plain solver. */
void assert_implementations_agree(const Problem *problem, const Input *input);

/* It keeps every promise, that of a route too. */
void assert_legal(const Problem *problem, const Input *input);

/* That many generated and mutated inputs are legal, survive printing, get one answer and replay. */
void assert_works_on_generated_maps(const Problem *problem, int count, int longest);
