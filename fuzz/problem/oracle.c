#include "fuzz/problem/oracle.h"

#include "fuzz/support/text.h"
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
    world_begin(&oracle->world, format, map, oracle->records ? &oracle->search.timeline : NULL);
    int simulated = oracle->problem->reference(&oracle->world);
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
