/* Solves flood, but never ends on a map with two sources. */
#define main solve
#include "../right/flood.c" // NOLINT(bugprone-suspicious-include)
#undef main

#include <string.h>

int main(void) {
    static char text[4096];
    size_t length = fread(text, 1, sizeof text - 1, stdin);
    for (volatile int stays = strchr(text, '*') != strrchr(text, '*'); stays;) {
    }
    stdin = fmemopen(text, length, "r");
    return solve();
}
