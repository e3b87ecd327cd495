#include "fuzz/finding/reproduce.h"

#include "fuzz/generate/unpack.h"
#include "fuzz/program/luck.h"
#include "fuzz/support/files.h"

/* The names that libFuzzer, AFL++ and OSS-Fuzz give their files. */
static const char ENGINES_NAMES[] =
    "^((crash|timeout|oom|leak)-[0-9a-f]{40}$|id[:_][0-9]{6},|clusterfuzz-testcase-)";

bool reproduce_read(const Problem *problem, const char *path, Input *input, Error *error) {
    size_t length = 0;
    OWNED char *text = file_read(path, &length, error);
    if (!text) return false;

    if (!text_matches(path_name(path), ENGINES_NAMES))
        return problem_parse_input(problem, path, text, length, input, error);
    unpack_input(problem->format, text, length, input);
    return true;
}

/* Such an input costs a second or more, and no right program need answer it in time. */
static bool is_huge(const Input *input) {
    return input_cells(input) > 2 * INPUT_CELL_BUDGET;
}

bool reproduce(Judge *judge, const Solution *solution, Failure *failure) {
    const Budget budget = {RUN_COLD, .asking = ASK_IN_FULL};
    Input *input = &failure->input;
    OWNED_INPUT Input part = {0};
    /* Two neighbours at a time show a fault of one map, and state that is left from the one before.
     */
    for (int first = 0; is_huge(input) && first + 1 < input->count && !judge_must_stop(judge, 0);
         first += 2) {
        part.count = 2;
        map_copy(&part.maps[0], &input->maps[first]);
        map_copy(&part.maps[1], &input->maps[first + 1]);
        if (!judge_fails(judge, &part, budget, &failure->trial)) continue;
        input_copy(input, &part);
        return true;
    }
    return luck_judge_fails(judge, solution, input, &failure->trial);
}
