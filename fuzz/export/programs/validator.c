/* The input validator: exits with 42 if standard input is exactly what the problem allows. */
#include "maps.h"

int main(void) {
    input = stdin;
    for (int cases = read_count(); cases; cases--) read_map();
    require(getc(input) == EOF, "the end of the input");
    return 42;
}
