#include "fuzz/run/referee.h"

#include "fuzz/generate/size.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <string.h>

#define AFFORDABLE_SECONDS 1.0

/* The reach falls fast while inputs are large, since each further try may cost a second. */
enum { LARGE_CELLS = 400, LARGE_DIVISOR = 4, QUOTED_BYTES = 600 };

void referee_begin_search(Referee *referee, Reach *reach) {
    referee->reach = reach;
    subject_limit_runs(referee->program, AFFORDABLE_SECONDS);
}

void referee_end_search(Referee *referee) {
    referee->reach = NULL;
    referee->program->patience = 1;
}

/* Returns whether the search can go on with smaller inputs. */
static bool fall_back(const Referee *referee, const Input *input, const Outcome *outcome,
                      Error *error) {
    const Format *format = referee->program->problem->format;
    long cells = input_cells(input),
         most = cells > LARGE_CELLS ? cells / LARGE_DIVISOR : MIN_OF(cells - 1, cells * 3 / 4 + 2);
    bool is_slow = outcome->ending == ENDED_TIMEOUT;
    OWNED char *trouble = text_format(
        "the reference %s %s on %s%s%s", referee->program->name, is_slow ? "is too slow" : "fails",
        input_size_text(input).text, is_slow ? "" : ": ", is_slow ? "" : outcome->detail);
    Reach *reach = referee->reach;
    if (!reach || most < size_least_cells(format)) {
        OWNED char *text = input_text(format, input);
        return error_set(error, "%s\n%.*s%s%s", trouble, QUOTED_BYTES, text,
                         strlen(text) > QUOTED_BYTES ? "...\n" : "", outcome->errors);
    }
    if (!reach->troubles++)
        snprintf(reach->first_trouble, sizeof reach->first_trouble, "%s", trouble);
    if (!reach->most_cells || most < reach->most_cells) reach->most_cells = most;
    return true;
}

static bool is_right(const Format *format, const Outcome *outcome, const Answers *expected) {
    return outcome->well_formed && !outcome->is_flawed &&
           answers_agree(format, &outcome->answers, expected);
}

static Ruling check_against_rules(const Referee *referee, const Input *input,
                                  const Outcome *outcome, const Answers *expected, Error *error) {
    const Format *format = referee->program->problem->format;
    if (is_right(format, outcome, expected)) return RULING_MADE;
    OWNED char *text = input_text(format, input);
    OWNED char *right = text_join_lines(answers_text(format, expected));
    OWNED char *printed = text_join_lines(text_copy(outcome->output));
    error_write(error,
                "the reference %s breaks the rules of %s: they give %.100s, and it prints "
                "\"%.100s\", on\n%.*sRun it as the SOLUTION to minimize that.",
                referee->program->name, format->name, right, printed, QUOTED_BYTES, text);
    return RULING_VOID;
}

Ruling referee_rule(Oracle *oracle, const Input *input, RunMode mode, Answers *expected,
                    char said[OUTPUT_BYTES], Error *error) {
    const Referee *referee = oracle->problem->referee;
    Subject *program = referee->program;
    bool has_rules = problem_has_rules(oracle->problem);
    if (has_rules && !oracle_input(oracle, input, expected, error)) return RULING_VOID;
    Ruling without_it = has_rules ? RULING_MADE : RULING_OUT_OF_REACH;
    if (referee->reach && referee->reach->most_cells &&
        input_cells(input) > referee->reach->most_cells)
        return without_it;
    Outcome outcome;
    subject_run(program, input, mode, &outcome);
    if (!outcome.was_cold &&
        (outcome.ending != ENDED_NORMALLY ||
         (has_rules && !is_right(oracle->problem->format, &outcome, expected))))
        subject_run(program, input, RUN_COLD, &outcome);
    if (!subject_is_sound(program, error) || outcome.ending == ENDED_VOID) return RULING_VOID;
    if (outcome.ending != ENDED_NORMALLY)
        return fall_back(referee, input, &outcome, error) ? without_it : RULING_VOID;
    if (has_rules) return check_against_rules(referee, input, &outcome, expected, error);
    *expected = outcome.answers;
    memcpy(said, outcome.output, OUTPUT_BYTES);
    return RULING_MADE;
}

char *referee_right_output(Oracle *oracle, const Input *input, Error *error) {
    const Problem *problem = oracle->problem;

    Answers answers;
    char said[OUTPUT_BYTES];
    error_write(error, "the reference %s cannot afford this input",
                problem->referee ? problem->referee->program->name : "");
    if (problem->referee &&
        referee_rule(oracle, input, RUN_COLD, &answers, said, error) != RULING_MADE)
        return NULL;
    return problem_has_rules(problem) || !problem->referee
               ? oracle_text(oracle, input, error)
               : subject_whole_output(problem->referee->program);
}
