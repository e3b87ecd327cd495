/* The input validator: exits with 42 if standard input is exactly what the problem allows. */
#include "fuzz/export/programs/read_input.h"
#include "grid/print.h"
#include "reference/search.h"

int main(void) {
    static Input input;

    size_t length = 0;
    size_t same = 0;
    const char *text = read_input(stdin, &input, &length);

    /* The reader forgives stray blanks and the like, but writes none. */
    const char *clean = input_text(&rules.format, &input);
    int line = 1;
    for (; same < length && clean[same] && clean[same] == text[same]; same++)
        line += clean[same] == '\n';
    if (same < length || clean[same]) {
        fprintf(stderr, "line %d: expected exactly the problem's layout, with LF line ends\n",
                line);
        return INVALID;
    }

    for (int i = 0; i < input.count && rules.format.promises_route; i++) {
        if (search_has_route(&rules.format, &input.maps[i])) continue;
        fprintf(stderr, "line %d: expected a map with a route\n", input.maps[i].line);
        return INVALID;
    }

#ifdef PAIR_SOLVER
    FILE *nowhere = fopen("/dev/null", "w");
    for (int i = 0; i < input.count && PAIR_SOLVER.promise; i++) {
        if (task_run(&PAIR_SOLVER, &rules.format, input.maps, i, NULL, nowhere)) continue;
        fprintf(stderr, "line %d: expected that %s\n", input.maps[i].line, PAIR_SOLVER.promise);
        return INVALID;
    }
#endif
    return VALID;
}
