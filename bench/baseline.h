/* The speed to beat: a tuned queue search, as a strong contestant would submit it. */
#pragma once

#include "grid/map.h"

/* Answers clean judge input that ends with a newline. */
void baseline_solve(const Format *format, const char *text, Answers *answers);
