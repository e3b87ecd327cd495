/* Where on the failing map a subject first goes wrong, found by changing the map and running it. */
#pragma once

#include "fuzz/explain/location.h"
#include "fuzz/run/judge.h"

/* `trial` is a confirmed failure on `input`. The caller frees the text. */
Location locate(Judge *judge, const Input *input, const Trial *trial, double deadline);
