#include "fuzz/problem/rules.h"

#include "grid/memory.h"
#include "grid/print.h"

void rules_free(Rules *rules) {
    search_free(&rules->search);
    world_free(&rules->world);
}

bool rules_answer(Rules *rules, const Map *map, long budget, int *answer, Error *error) {
    const Format *format = rules->problem->format;
    SearchResult search = search_map(&rules->search, format, map);
    *answer = search.answer;
    rules->minutes = search.minutes;
    rules->simulated = (long)map_size(map) * search.minutes <= budget;
    if (!rules->simulated) return true;
    int simulated = problem_simulate(rules->problem, &rules->world, map,
                                     rules->records ? &rules->search.timeline : NULL);
    if (simulated == search.answer) return true;
    OWNED char *text = input_text(format, &(Input){1, {*map}});
    return error_set(error,
                     "a bug in the rig: the reference says %d and the queue search %d for\n%s",
                     simulated, search.answer, text);
}

/* The letters of a best route on the map that was answered last, which has one. */
static char *route_letters(const Rules *rules, const Map *map, int answer) {
    const Format *format = rules->problem->format;
    const Timeline *timeline = &rules->search.timeline;
    Arrival arrival = timeline_arrival(timeline, format, map, answer);
    OWNED int *path = timeline_path(timeline, format, map, arrival);
    int moves = timeline->first[arrival.layer][arrival.cell];
    bool steps_off = format_steps_off(format);
    char *letters = memory_zeroed((size_t)moves + 2, 1);
    for (int step = 0; step < moves + steps_off; step++)
        for (int way = 0; way < 4; way++)
            if (map_neighbour(map, path[step], way) == (step < moves ? path[step + 1] : -1))
                letters[step] = WAY_LETTERS[way];
    return letters;
}

char *rules_text(Rules *rules, const Input *input, Error *error) {
    const Format *format = rules->problem->format;
    OWNED char *text = NULL;
    for (int i = 0, answer = 0; i < input->count; i++) {
        if (!rules_answer(rules, &input->maps[i], SIMULATION_BUDGET, &answer, error)) return NULL;
        OWNED char *route = format_has_routes(format) && answer != NO_ROUTE
                                ? route_letters(rules, &input->maps[i], answer)
                                : NULL;
        if (route)
            text_append(&text, "%sYES\n%d\n%s\n", format_prefix(format, i).text, answer, route);
        else
            text_append(&text, "%s%s\n", format_prefix(format, i).text,
                        format_answer(format, answer).text);
    }
    return text_copy(text ? text : "");
}
