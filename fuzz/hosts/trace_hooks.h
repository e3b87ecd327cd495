/* The functions that code built with -fsanitize-coverage=trace-pc,trace-cmp calls. Exactly one file
 * of such a program or library includes this, and points `trace` to where the sites are noted. */
#pragma once

#include "trace.h"

static Trace *trace;

/* Calls are at least four bytes apart, so the sites of 64 KB of code all have places of their own.
 * Those do not depend on where the code is loaded. */
static inline Site *hit(const void *address, Site first) {
    uint32_t index = (uint32_t)(((uintptr_t)address - (uintptr_t)&trace) / 4 % TRACE_SITES);
    Site *site = &trace->sites[index];
    if (!site->hits) {
        *site = first;
        trace->used[trace->count++ % TRACE_SITES] = (uint16_t)index;
    }
    site->hits += site->hits < UINT32_MAX;
    return site;
}

static inline void compare(const void *address, int64_t left, int64_t right) {
    if (!trace) return;

    int64_t wide = (int64_t)((uint64_t)left - (uint64_t)right);
    if (wide > INT32_MAX) wide = INT32_MAX;
    if (wide < -INT32_MAX) wide = -INT32_MAX;
    int32_t gap = (int32_t)wide;
    int32_t size = gap < 0 ? -gap : gap;
    Site *site = hit(address, (Site){0, gap, gap, size});
    if (gap < site->least) site->least = gap;
    if (gap > site->greatest) site->greatest = gap;
    if (size < site->nearest) site->nearest = size;
}

// NOLINTBEGIN: the compiler chooses these names, and calls them in an instrumented program
void __sanitizer_cov_trace_pc(void) {
    if (trace) hit(__builtin_return_address(0), (Site){0, 1, 0, 0});
}

#define COMPARISON(name, type)                                                                     \
    void __sanitizer_cov_trace_##name(type left, type right) {                                     \
        compare(__builtin_return_address(0), (int64_t)left, (int64_t)right);                       \
    }
COMPARISON(cmp1, int8_t)
COMPARISON(cmp2, int16_t)
COMPARISON(cmp4, int32_t)
COMPARISON(cmp8, int64_t)
COMPARISON(const_cmp1, int8_t)
COMPARISON(const_cmp2, int16_t)
COMPARISON(const_cmp4, int32_t)
COMPARISON(const_cmp8, int64_t)
COMPARISON(cmpf, float)
COMPARISON(cmpd, double)

/* `cases` holds their number, their width, and then their values. Each is a site of its own, far
 * from its neighbours in the code. */
void __sanitizer_cov_trace_switch(int64_t value, const int64_t *cases) {
    enum { MOST_CASES = 16, APART = 4 * 1021 };
    for (int i = 0; i < cases[0] && i < MOST_CASES; i++)
        compare((const char *)__builtin_return_address(0) + i * APART, value, cases[2 + i]);
}
// NOLINTEND
