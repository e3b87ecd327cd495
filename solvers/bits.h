/* Text straight into bits. Invariant: bit i of a word stands for the i-th column from its first,
 * and bits past the row's end are 0. No load passes the map's last cell. */
#pragma once

#include "solvers/solver.h"

#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>

AVX2_TARGET static inline uint64_t match_avx2(const char *text, char symbol) {
    __m256i wanted = _mm256_set1_epi8(symbol);
    __m256i low = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)text), wanted);
    __m256i high = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(text + 32)), wanted);
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}
#else
#define match_avx2(text, symbol) 0
#endif

/* Eight bytes at a time: mark the equal ones in their top bits, and gather those by multiplying. */
static inline uint64_t match_portable(const char *text, char symbol, int count) {
    const uint64_t ones = 0x0101010101010101;
    const uint64_t low_bits = 0x7f * ones;
    uint64_t matches = 0;

    for (int done = 0; done < count; done += 8) {
        uint64_t bytes;
        memcpy(&bytes, text + done, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        bytes = __builtin_bswap64(bytes);
#endif
        bytes ^= (uint8_t)symbol * ones;
        uint64_t equal = ~(((bytes & low_bits) + low_bits) | bytes | low_bits);
        matches |= (equal * 0x0002040810204081 >> 56) << done;
    }
    return matches;
}

/* Of the 64 cells of a row from `col` on, those that hold `symbol`. Pass `avx2` as a constant. */
ALWAYS_INLINE uint64_t bits_match(const GridfuzzGrid *grid, int row, int col, char symbol,
                                  bool avx2) {
    const char *text = grid_row(grid, row) + col;
    const char *end = grid_end(grid);
    int count = smaller(grid->cols - col, 64);
    uint64_t matches = 0;

    /* Near the end of the map, the load is moved back so that it stays inside. */
    if (end - text >= 64) {
        matches = avx2 ? match_avx2(text, symbol) : match_portable(text, symbol, count);
    } else if (end - grid->cells >= 64) {
        matches = avx2 ? match_avx2(end - 64, symbol) : match_portable(end - 64, symbol, 64);
        matches >>= 64 - (end - text);
    } else {
        for (int i = 0; i < count; i++) matches |= (uint64_t)(text[i] == symbol) << i;
    }
    return matches & ~0ULL >> (64 - count);
}

/* Extends `seeds`, all open, rightwards through `open`. */
ALWAYS_INLINE uint64_t bits_fill_right(uint64_t seeds, uint64_t open) {
    return (~(open + seeds) & open) | seeds;
}
