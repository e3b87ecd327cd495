#include "reference/output.h"

#include "grid/print.h"

#include <stdlib.h>

static void print_route(FILE *out, Search *search, int answer) {
    const Map *map = search->course.map;
    int length = 0;
    Visit *route = search_route(search, &length);

    fprintf(out, "YES\n%d\n", answer);
    for (int step = 0; step < answer; step++) {
        int next = step + 1 < length ? route[step + 1].state.cell : -1;

        /* After the last cell `next` is -1, as is a neighbour off the map. */
        int way = 3;
        while (way && map_neighbour(map, route[step].state.cell, way) != next) way--;
        fputc(WAY_LETTERS[way], out);
    }

    fputc('\n', out);
    free(route);
}

void output_print(FILE *out, Search *search, int index, int answer) {
    const Course *course = &search->course;
    const Format *format = course->format;
    fputs(format_prefix(format, index).text, out);
    if (format->answer_kind == ANSWER_TABLE)
        table_print(out, format, course->map, course->costs);
    else if (format_has_routes(format) && answer != NO_ROUTE)
        print_route(out, search, answer);
    else
        fprintf(out, "%s\n", format_answer(format, answer).text);
}
