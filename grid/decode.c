#include "grid/decode.h"

#include "grid/memory.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>

char *decode_bytes(const char *bytes, size_t *length, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return NULL;

    size_t left = *length;
    size_t room = 3 * left;
    char *text = memory_zeroed(room + 1, 1);
    char *end = text;
    size_t result = iconv(converter, (char **)&bytes, &left, &end, &room);
    iconv_close(converter);

    if (result == (size_t)-1) {
        free(text);
        return NULL;
    }
    *length = (size_t)(end - text);
    return text;
}
