#include "fuzz/finding/check.h"

#include "fuzz/corpus/values.h"
#include "fuzz/problem/outputs.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/program/luck.h"
#include "fuzz/program/source.h"
#include "reference/checker.h"

#include <string.h>

/* `claim` as answers, where the rules are known. A flawed route or table counts as no answers at
 * all. */
static bool read_claim(Rules *rules, const Input *input, const char *claim, Answers *answers) {
    Flaw flaw = {0};
    bool is_read =
        values_parse(rules->problem->format, claim, strlen(claim), answers) ||
        checker_read(&rules->search, rules->problem->format, input, claim, answers, &flaw);
    if (flaw.why[0]) answers->count = 0;
    return is_read;
}

bool check_claim(Oracle *oracle, const Input *input, const char *right, const char *claim) {
    Rules *rules = &oracle->rules;
    if (!problem_has_rules(rules->problem))
        return outputs_agree(rules->problem->format, right, claim);
    Answers claimed;
    Answers answers;
    return read_claim(rules, input, right, &answers) && read_claim(rules, input, claim, &claimed) &&
           answers_agree(rules->problem->format, &claimed, &answers);
}

bool check_case(Judge *judge, const Solution *solution, const Case *entry, CheckedCase *checked,
                Error *error) {
    Oracle *oracle = judge->oracle;
    OWNED char *path = text_format("%s.ans", entry->stem);
    OWNED char *stored = source_read(path, error);
    if (!stored) return false;
    if (problem_has_rules(oracle->rules.problem) &&
        !read_claim(&oracle->rules, entry->input, stored, &(Answers){0}))
        return error_set(error, "%s:1: expected an answer for each map, as a program prints it",
                         path);

    oracle->stored = stored;
    luck_judge_fails(judge, solution, entry->input, &checked->trial);
    checked->expected = oracle_output(oracle, entry->input, ASK_IN_FULL, error);
    checked->is_stale =
        checked->expected && !check_claim(oracle, entry->input, checked->expected, stored);
    oracle->stored = NULL;
    return judge_is_sound(judge, error) &&
           io_hints_blame_map(judge->subject, &checked->trial, error);
}
