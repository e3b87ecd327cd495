/* What a solver is timed on: many inputs of one kind, as the text that a judge sends. */
#pragma once

#include "bench/shapes.h"
#include "fuzz/problem/problem.h"

typedef struct {
    Strings texts;
    size_t *lengths;
} Workload;

/* At least three square maps of the shape. Small maps come in greater numbers, so that the branch
 * predictor cannot learn one by heart. */
Workload workload_of_shape(const Format *format, const Shape *shape, const Variant *variant,
                           int side);

/* Generated maps of up to 8x8. */
Workload workload_of_tiny_maps(const Format *format);

void workload_free(Workload *workload);

#define OWNED_WORKLOAD __attribute__((cleanup(workload_free)))

/* Answers one text by the binding's solver function. */
void workload_solve(const Workload *workload, int index, const Binding *binding,
                    GridfuzzSolver *solver, Answers *answers);
