#include "fuzz/run/oracle.h"

#include "fuzz/generate/size.h"
#include "fuzz/problem/outputs.h"
#include "fuzz/problem/pair.h"
#include "fuzz/support/policy.h"
#include "grid/legal.h"
#include "grid/memory.h"
#include "grid/print.h"
#include "reference/checker.h"

/* A reference that fails within this many cells of the smallest map is broken, not just limited. */
enum { INDISPENSABLE_CELLS = 3 };

/* When the reference has trouble on an input of more cells than this, its reach falls to a quarter
 * of that size. */
enum { LARGE_CELLS = 400 };

/* A search is starved if more inputs than this are refused for each one that is answered. */
enum { STARVING_REFUSALS = 3 };

Oracle oracle_open(const Problem *problem, Subject *reference) {
    return (Oracle){{problem}, reference, memory_shared(sizeof(Reach))};
}

void oracle_close(Oracle *oracle) {
    rules_free(&oracle->rules);
    free(oracle->solved);
    subject_close(oracle->reference);
    memory_unshare(oracle->reach, sizeof(Reach));
}

bool oracle_accepts(Oracle *oracle, const Input *input, const Expected *expected,
                    const char *printed, Outcome *outcome) {
    const char *right = expected->tokens;
    if (right) return outputs_agree(oracle->rules.problem->format, right, printed);

    Flaw flaw = {0};
    if (printed)
        outcome->well_formed = checker_read(&oracle->rules.search, oracle->rules.problem->format,
                                            input, printed, &outcome->answers, &flaw);
    if (flaw.why[0]) {
        outcome->flawed_map = flaw.map;
        snprintf(outcome->detail, sizeof outcome->detail, "%s", flaw.why);
    }
    return outcome->well_formed && !flaw.why[0] &&
           answers_agree(oracle->rules.problem->format, &expected->values, &outcome->answers);
}

/* The reference's reach after trouble on an input. A crash is cheap to meet again, so the reach
 * falls only just below that size. After other trouble it falls further. */
static long reach_after(long cells, Ending ending) {
    if (cells > LARGE_CELLS) return cells / 4;
    return ending == ENDED_CRASH ? cells - 1 : cells * 2 / 3;
}

/* The reference's run did not end normally. A search goes on with smaller inputs if it can. */
static OracleReply fall_back(Oracle *oracle, const Run *run, const Outcome *outcome) {
    bool is_slow = outcome->ending == ENDED_TIMEOUT || outcome->ending == ENDED_UNFINISHED;
    OWNED char *text = input_text(run->format, run->input);
    OWNED char *trouble =
        text_format("the reference %s %s on %s", oracle->reference->name,
                    is_slow ? "is too slow" : "fails", input_size_text(run->input).text);
    if (!is_slow) text_append(&trouble, ": %s", outcome->detail);

    /* An input that must be answered, or a tiny one, makes this an error. */
    long cells = input_cells(run->input);
    long least = size_least_cells(run->format) + INDISPENSABLE_CELLS;
    if (run->budget.asking == ASK_IN_FULL || cells <= least) {
        error_write(run->trouble, "%s\n%.600s%s", trouble, text, outcome->errors);
        return ORACLE_FAILED;
    }

    /* Otherwise the reach falls. If another job is just lowering it, that will do. */
    Reach *reach = oracle->reach;
    long most = MAX_OF(least, reach_after(cells, outcome->ending));
    if (atomic_flag_test_and_set(&reach->is_being_written)) return ORACLE_TOO_COSTLY;
    if (!reach->most_cells || most < reach->most_cells) {
        reach->most_cells = most;
        snprintf(reach->trouble, sizeof reach->trouble, "%s", trouble);
        snprintf(reach->input, sizeof reach->input, "%s", text);
    }
    atomic_flag_clear(&reach->is_being_written);
    return ORACLE_TOO_COSTLY;
}

/* `expected` holds the problem's own answers, if it has any; else it gets the reference's. */
static OracleReply ask_reference(Oracle *oracle, Run run, Expected *expected) {
    Subject *reference = oracle->reference;
    Reach *reach = oracle->reach;
    long cells = input_cells(run.input);
    bool is_full = run.budget.asking == ASK_IN_FULL;
    if (!is_full && reach->most_cells && cells > reach->most_cells) return ORACLE_TOO_COSTLY;

    Outcome outcome;
    run.budget.seconds = is_full ? 0 : REFERENCE_SECONDS;
    while (true) {
        subject_run(reference, &run, &outcome);
        run.trouble->fault = FAULT_OF_RIG;
        if (outcome.ending == ENDED_VOID) return ORACLE_FAILED;
        if (outcome.exit_status == EXIT_ILLEGAL_INPUT) {
            reach->refused++;
            return ORACLE_ILLEGAL;
        }

        if (!problem_has_oracle(oracle->rules.problem)) expected->tokens = reference->printed;
        if (outcome.ending == ENDED_NORMALLY &&
            oracle_accepts(oracle, run.input, expected, reference->printed, &outcome)) {
            reach->accepted++;
            reach->answered_cells = MAX_OF(reach->answered_cells, cells);
            return ORACLE_ANSWERED;
        }

        /* Only a cold run is held against the reference, since its host may be at fault. */
        if (outcome.was_cold || outcome.ending == ENDED_UNFINISHED) break;
        run.budget.mode = RUN_COLD;
    }
    if (outcome.ending != ENDED_NORMALLY) return fall_back(oracle, &run, &outcome);

    /* It has ended normally, with another answer than the problem's own. */
    OWNED char *text = input_text(run.format, run.input);
    OWNED char *right = expected->tokens ? text_copy(expected->tokens)
                                         : answers_text(run.format, &expected->values);
    text_join_lines(right);
    error_write(run.trouble,
                "the reference %s breaks the rules of %s: they give %.100s, and it prints "
                "\"%.100s\", on\n%.600sRun it as the SOLUTION to minimize that.",
                reference->name, run.format->name, right, text_join_lines(outcome.output), text);
    return ORACLE_FAILED;
}

static OracleReply ask_rules(Oracle *oracle, const Run *run, long budget, Expected *expected) {
    for (int i = 0; i < run->input->count; i++) {
        int *answer = &expected->values.values[expected->values.count++];
        if (!rules_answer(&oracle->rules, &run->input->maps[i], budget, answer, run->trouble))
            return ORACLE_FAILED;
        if (*answer == NO_ROUTE && run->format->promises_route) return ORACLE_ILLEGAL;
    }
    return ORACLE_ANSWERED;
}

/* The solver answers, and the naive reference checks it if the budget allows. */
static OracleReply ask_pair(Oracle *oracle, const Run *run, long budget, Expected *expected) {
    bool keeps_promise = true;
    free(oracle->solved);
    oracle->solved = pair_solve(run->format, run->input, NULL, &keeps_promise);
    expected->tokens = oracle->solved;
    if (!keeps_promise) return ORACLE_ILLEGAL;
    if (budget <= QUICK_SIMULATION_BUDGET) return ORACLE_ANSWERED;

    OWNED char *simulated = pair_simulate(run->format, run->input, budget);
    if (!simulated || outputs_agree(run->format, simulated, oracle->solved)) return ORACLE_ANSWERED;

    OWNED char *difference = outputs_difference(run->format, simulated, oracle->solved);
    OWNED char *text = input_text(run->format, run->input);
    error_write(run->trouble,
                "the solver of %s differs from its naive reference, so nobody can be judged: %s, "
                "on\n%.600s",
                run->format->name, difference, text);
    return ORACLE_FAILED;
}

OracleReply oracle_ask(Oracle *oracle, const Input *input, Budget budget, Expected *expected,
                       Error *error) {
    const Problem *problem = oracle->rules.problem;
    Run run = {problem->format, input, budget, error};
    expected->values.count = 0;
    expected->tokens = problem_has_oracle(problem) ? NULL : oracle->stored;
    if (!problem_has_oracle(problem)) {
        if (!problem_allows(problem->format, input)) return ORACLE_ILLEGAL;
        return oracle->reference ? ask_reference(oracle, run, expected) : ORACLE_ANSWERED;
    }

    /* Solving the input shows whether it keeps the remaining promises. */
    if (!input_is_legal(problem->format, input)) return ORACLE_ILLEGAL;
    bool is_quick = budget.asking == ASK_QUICKLY;
    long affordable = is_quick ? QUICK_SIMULATION_BUDGET : SIMULATION_BUDGET;
    OracleReply own = problem->format->has_pair ? ask_pair(oracle, &run, affordable, expected)
                                                : ask_rules(oracle, &run, affordable, expected);
    if (own != ORACLE_ANSWERED) return own;

    /* The answer is known, so the reference is checked only as far as it reaches. */
    run.budget.asking = ASK_USUALLY;
    if (!oracle->reference || (is_quick && !oracle->reach->refused)) return ORACLE_ANSWERED;
    OracleReply reply = ask_reference(oracle, run, expected);
    return reply == ORACLE_TOO_COSTLY && !oracle->reach->refused ? ORACLE_ANSWERED : reply;
}

char *oracle_output(Oracle *oracle, const Input *input, Asking asking, Error *error) {
    Expected expected;
    error->text[0] = '\0';
    OracleReply reply =
        oracle_ask(oracle, input, (Budget){RUN_COLD, .asking = asking}, &expected, error);
    if (reply == ORACLE_ILLEGAL && asking == ASK_IN_FULL)
        error_write(error, "the reference declares this input illegal: it exits with status %d",
                    EXIT_ILLEGAL_INPUT);
    if (reply != ORACLE_ANSWERED) return NULL;
    if (expected.tokens) return text_copy(expected.tokens);

    const Format *format = oracle->rules.problem->format;
    return format_has_routes(format) || format->answer_kind == ANSWER_TABLE
               ? rules_text(&oracle->rules, input, error)
               : answers_text(format, &expected.values);
}

long oracle_reached_cells(const Oracle *oracle) {
    const Reach *reach = oracle->reach;
    bool is_needed = !problem_has_oracle(oracle->rules.problem) || reach->refused;
    if (!is_needed || !reach->most_cells) return 0;
    return MAX_OF(1, MIN_OF(reach->most_cells, reach->answered_cells));
}

char *oracle_reach_text(const Oracle *oracle) {
    const Reach *reach = oracle->reach;
    if (!reach->most_cells) return NULL;
    long cells = MIN_OF(reach->most_cells, reach->answered_cells);
    return text_format("%s; so %s inputs of up to %s", reach->trouble,
                       oracle_reached_cells(oracle) ? "the campaign stayed at"
                                                    : "it was only checked on",
                       text_count((uint64_t)cells, "cell").text);
}

bool oracle_starves_search(const Oracle *oracle) {
    return oracle->reach->refused > STARVING_REFUSALS * oracle->reach->accepted;
}

char *oracle_refusals_text(const Oracle *oracle) {
    long refused = oracle->reach->refused;
    long asked = refused + oracle->reach->accepted;
    if (!refused) return NULL;

    const char *advice = oracle_starves_search(oracle)
                             ? ", which left too few: state its promises in the descriptor"
                             : "";
    return text_format("the reference declared %ld%% of %s illegal%s", 100 * refused / asked,
                       text_count((uint64_t)asked, "input").text, advice);
}
