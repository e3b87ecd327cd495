#include "fuzz/problem/oracle.h"

#include "fuzz/support/fail.h"
#include "grid/print.h"
#include "reference/search.h"

static OracleResult answer_within(long budget, const Problem *problem, const Map *map,
                                  bool replay) {
    static Timeline timeline;
    SearchResult search = search_map(problem->format, map, &timeline);
    OracleResult result = {search.answer, (long)map_size(map) * search.minutes <= budget,
                           &timeline};
    if (!result.simulated) return result;
    if (replay) timeline_reset(&timeline, map);
    int simulated = problem->reference(map, replay ? &timeline : NULL);
    if (simulated != search.answer)
        fail("a bug in the rig: the reference says %d and the queue search %d for\n%s", simulated,
             search.answer, input_text(problem->format, &(Input){1, {*map}}));
    return result;
}

OracleResult oracle_map(const Problem *problem, const Map *map, bool replay) {
    return answer_within(ORACLE_BUDGET, problem, map, replay);
}

void oracle_input(const Problem *problem, const Input *input, Answers *answers) {
    oracle_input_within(ORACLE_BUDGET, problem, input, answers);
}

void oracle_input_within(long budget, const Problem *problem, const Input *input,
                         Answers *answers) {
    answers->count = input->count;
    for (int i = 0; i < input->count; i++)
        answers->values[i] = answer_within(budget, problem, &input->maps[i], false).answer;
}
