/* cmocka, and what the tests add to it. */
#pragma once

#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <setjmp.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails with a message in the manner of printf. Unlike cmocka's own, it is known not to return. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (condition) break;                                                                      \
        fprintf(stderr, __VA_ARGS__);                                                              \
        fputc('\n', stderr);                                                                       \
        _fail(__FILE__, __LINE__);                                                                 \
        abort();                                                                                   \
    } while (0)

#define assert_contains(text, part) REQUIRE(strstr(text, part), "no \"%s\" in:\n%s", part, text)
#define assert_lacks(text, part) REQUIRE(!strstr(text, part), "\"%s\" in:\n%s", part, text)

/* A long loop over like cases takes them all, but under the sanitizers only every fifth. */
#ifdef __SANITIZE_ADDRESS__
enum { STRIDE = 5 };
#else
enum { STRIDE = 1 };
#endif

/* For a long test of code that other tests already run under the sanitizers. */
static inline void skip_under_sanitizers(void) {
    if (STRIDE > 1) skip();
}
