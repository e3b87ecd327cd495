#include "fuzz/problem/rules.h"

#include "grid/memory.h"
#include "grid/print.h"
#include "reference/output.h"
#include "reference/simulator.h"

void rules_free(Rules *rules) {
    search_free(&rules->search);
    world_free(&rules->world);
}

/* A problem's own reference scans the whole map in each minute. The simulator keeps to a budget by
 * itself, but takes several times as long as the search even on the smallest maps. */
static bool affords(const Rules *rules, const Map *map, long budget) {
    if (!rules->problem->binding.reference) return budget > QUICK_SIMULATION_BUDGET;
    return (long)map_size(map) * rules->minutes <= budget;
}

bool rules_answer(Rules *rules, const Map *map, long budget, int *answer, Error *error) {
    const Format *format = rules->problem->format;
    SearchResult search = search_map(&rules->search, format, map);
    *answer = search.answer;
    rules->minutes = search.minutes;
    rules->simulated = affords(rules, map, budget);
    if (!rules->simulated) return true;

    int simulated = problem_simulate(rules->problem, &rules->world, map, budget);
    rules->simulated = simulated != TOO_COSTLY;
    if (!rules->simulated || simulated == search.answer) return true;
    OWNED char *text = input_text(format, &(Input){1, {*map}});
    return error_set(error, "a bug in the rig: the reference says %d and the search %d for\n%s",
                     simulated, search.answer, text);
}

char *rules_text(Rules *rules, const Input *input, Error *error) {
    TextStream stream;
    text_stream_open(&stream);

    bool is_answered = true;
    for (int i = 0; i < input->count && is_answered; i++) {
        int answer = 0;
        is_answered = rules_answer(rules, &input->maps[i], SIMULATION_BUDGET, &answer, error);
        output_print(stream.file, &rules->search, i, answer);
    }

    char *text = text_stream_close(&stream);
    if (is_answered) return text;
    free(text);
    return NULL;
}
