/* The one place where bytes in another encoding become text. */
#pragma once

#include <stddef.h>

/* The bytes as UTF-8 with a closing NUL, for the caller to free; NULL if they are not in that
 * encoding. `*length` is updated. */
char *decode_bytes(const char *bytes, size_t *length, const char *encoding);
