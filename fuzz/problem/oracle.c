#include "fuzz/problem/oracle.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"
#include "grid/print.h"

Oracle oracle_for(const Problem *problem) {
    return (Oracle){.problem = problem, .budget = ORACLE_BUDGET};
}

void oracle_free(Oracle *oracle) {
    search_free(&oracle->search);
    world_free(&oracle->world);
}

bool oracle_map(Oracle *oracle, const Map *map, int *answer, Error *error) {
    const Format *format = oracle->problem->format;
    SearchResult search = search_map(&oracle->search, format, map);
    *answer = search.answer;
    oracle->minutes = search.minutes;
    oracle->simulated = (long)map_size(map) * search.minutes <= oracle->budget;
    if (!oracle->simulated) return true;
    int simulated = problem_simulate(oracle->problem, &oracle->world, map,
                                     oracle->records ? &oracle->search.timeline : NULL);
    if (simulated == search.answer) return true;
    OWNED char *text = input_text(format, &(Input){1, {*map}});
    return error_set(error,
                     "a bug in the rig: the reference says %d and the queue search %d for\n%s",
                     simulated, search.answer, text);
}

bool oracle_input(Oracle *oracle, const Input *input, Answers *answers, Error *error) {
    answers->count = input->count;
    for (int i = 0; i < input->count; i++)
        if (!oracle_map(oracle, &input->maps[i], &answers->values[i], error)) return false;
    return true;
}

char *oracle_route(const Oracle *oracle, const Map *map, int answer) {
    const Format *format = oracle->problem->format;
    const Timeline *timeline = &oracle->search.timeline;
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

char *oracle_text(Oracle *oracle, const Input *input, Error *error) {
    const Format *format = oracle->problem->format;
    OWNED char *text = NULL;
    for (int i = 0, answer = 0; i < input->count; i++) {
        if (!oracle_map(oracle, &input->maps[i], &answer, error)) return NULL;
        OWNED char *route = format_has_routes(format) && answer != NO_ROUTE
                                ? oracle_route(oracle, &input->maps[i], answer)
                                : NULL;
        if (route)
            text_append(&text, "%sYES\n%d\n%s\n", format_prefix(format, i).text, answer, route);
        else
            text_append(&text, "%s%s\n", format_prefix(format, i).text,
                        format_answer(format, answer).text);
    }
    return text_copy(text ? text : "");
}
