#include "fuzz/engines/markers.h"

/* Each marker stores a different value, so that no two can be merged. */
static volatile int last_marker;

/* These apply F to the octal numbers that begin with n. */
#define EACH_8(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7)
#define EACH_32(F, n) EACH_8(F, n##0) EACH_8(F, n##1) EACH_8(F, n##2) EACH_8(F, n##3)
#define EACH_128(F, n) EACH_32(F, n##0) EACH_32(F, n##1) EACH_32(F, n##2) EACH_32(F, n##3)
#define EACH_512(F, n) EACH_128(F, n##0) EACH_128(F, n##1) EACH_128(F, n##2) EACH_128(F, n##3)
#define EACH_4096(F)                                                                               \
    EACH_512(F, 00)                                                                                \
    EACH_512(F, 01)                                                                                \
    EACH_512(F, 02) EACH_512(F, 03) EACH_512(F, 04) EACH_512(F, 05) EACH_512(F, 06) EACH_512(F, 07)

#define DEFINE(n)                                                                                  \
    static void marker_##n(void) {                                                                 \
        last_marker = n;                                                                           \
    }
#define NAME(n) marker_##n,

EACH_4096(DEFINE)

void (*const MARKERS[MARKER_COUNT])(void) = {EACH_4096(NAME)};
