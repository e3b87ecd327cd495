#include "fuzz/mistakes/beliefs.h"

#include <string.h>

/* Beliefs are compared and merged as bytes, so their padding is always set and copied too. */

void beliefs_begin(Beliefs *beliefs, const Format *format) {
    memset(beliefs, 0, sizeof *beliefs);
    memcpy(&beliefs->format, format, sizeof *format);
}

bool beliefs_equal(const Beliefs *a, const Beliefs *b) {
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

bool beliefs_combine(const Beliefs *truth, const Beliefs *a, const Beliefs *b, Beliefs *both) {
    const char *right = (const char *)truth;
    const char *first = (const char *)a;
    const char *second = (const char *)b;
    char *merged = (char *)both;

    int conflicts = 0;
    for (size_t i = 0; i < sizeof *both; i++) {
        bool first_changes = first[i] != right[i];
        bool second_changes = second[i] != right[i];
        conflicts += first_changes & second_changes & (first[i] != second[i]);
        merged[i] = (char)(first_changes ? first[i] : second[i]);
    }
    return !conflicts;
}
