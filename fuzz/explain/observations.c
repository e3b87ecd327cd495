#include "fuzz/explain/observations.h"

#include "fuzz/generate/near.h"
#include "grid/memory.h"

#include <string.h>

/* Each run that has to be stopped costs as much as a thousand others. */
enum { MOST_UNFINISHED = 4 };

/* On a larger input, one order of moves stands for all. */
enum { VARIED_CELLS = 5000 };

void observations_free(Observations *observations) {
    for (int i = 0; i < observations->count; i++) {
        input_free(&observations->items[i]->input);
        free(observations->items[i]);
    }
    free(observations->items);
}

bool observations_are_over(const Observations *observations) {
    return observations->unfinished >= MOST_UNFINISHED ||
           judge_must_stop(observations->judge, observations->budget.deadline);
}

bool observations_can_read(const Format *format, const Trial *trial) {
    return format->has_pair ? trial->outcome.ending == ENDED_NORMALLY : trial_is_comparable(trial);
}

void observations_add(Observations *observations, const Input *input, const Trial *trial) {
    Observation *observation = memory_zeroed(1, sizeof *observation);
    input_copy(&observation->input, input);
    observation->given = trial->outcome.answers;
    observation->right = trial->expected;
    if (judge_format(observations->judge)->has_pair) {
        observation->given = (Answers){1, {trial->given_checksum}};
        observation->right = (Answers){1, {trial->right_checksum}};
    }
    observation->is_wrong =
        !answers_agree(judge_format(observations->judge), &observation->right, &observation->given);

    observations->items = memory_reserve(observations->items, &observations->capacity,
                                         (size_t)observations->count + 1, sizeof(Observation *));
    observations->items[observations->count++] = observation;
}

const Observation *observations_ask(Observations *observations, const Input *input) {
    for (int i = 0; i < observations->count; i++)
        if (input_equal(&observations->items[i]->input, input)) return NULL;

    Budget budget = observations->budget;
    if (input_cells(input) > NEAR_CELLS) budget.seconds = 0;
    Trial trial;
    Verdict verdict = judge_run(observations->judge, input, budget, &trial);
    if (verdict >= VERDICT_UNJUDGED) return NULL;

    if (!observations_can_read(judge_format(observations->judge), &trial)) {
        observations->unanswered++;
        observations->unfinished += verdict == VERDICT_UNFINISHED || trial_ran_out(&trial);
        return NULL;
    }
    observations_add(observations, input, &trial);
    return observations->items[observations->count - 1];
}

Habits observation_fit(const Observation *observation, const Beliefs *beliefs, Habits habits) {
    int group_size = 1;
    if (input_cells(&observation->input) > VARIED_CELLS)
        group_size = plain_has_manners(beliefs) ? MOVE_ORDERS : HABITS;

    /* One habit of each group is run, and stands for the whole group. */
    Habits first_group = ((Habits)1 << group_size) - 1;
    Habits fitting = 0;
    for (int first = 0; first < HABITS; first += group_size) {
        Habits group = habits & (first_group << first);
        if (!group) continue;

        Answers own;
        plain_answer(beliefs, habits_first(group), &observation->input, &own);
        if (answers_agree(&beliefs->format, &own, &observation->given)) fitting |= group;
    }
    return fitting;
}

/* An input that has refuted one hypothesis is likely to refute the next. */
static void move_to_front(Observations *observations, int index) {
    Observation *moved = observations->items[index];
    memmove(observations->items + 1, observations->items, (size_t)index * sizeof(Observation *));
    observations->items[0] = moved;
}

static Habits fit_by_size(Observations *observations, bool are_large, const Beliefs *beliefs,
                          Habits habits) {
    for (int i = 0; i < observations->count && habits; i++) {
        const Observation *observation = observations->items[i];
        if (are_large != (input_cells(&observation->input) > NEAR_CELLS)) continue;

        habits = observation_fit(observation, beliefs, habits);
        if (!habits) move_to_front(observations, i);
    }
    return habits;
}

Habits observations_fit(Observations *observations, const Beliefs *beliefs, Habits habits) {
    habits = fit_by_size(observations, false, beliefs, habits);
    return fit_by_size(observations, true, beliefs, habits);
}
