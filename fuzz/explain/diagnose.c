/* A hypothesis is a mistake together with a habit. Each answer of the subject strikes out
 * the hypotheses that would have answered otherwise. */
#include "fuzz/explain/diagnose.h"

#include "fuzz/corpus/inherit.h"
#include "fuzz/explain/neighbourhood.h"
#include "fuzz/generate/mutate.h"

#include "fuzz/support/layout.h"
#include "grid/memory.h"

#include <string.h>

enum { GENERATED_PROBES = 3000, OWN_PROBES = 24, RIVAL_PROBES = 2 };

/* On larger inputs, one habit stands for all. */
enum { VARIED_CELLS = 5000 };

typedef struct {
    Subject *subject;
    const Format *format;
    Mistakes mistakes;
    Habits habits[MAX_MISTAKES]; /* for each mistake, those not struck out */
    Corpus corpus;
    bool *asked;
    Input probe;
} Inquiry;

static void strike_out(Inquiry *inquiry, const Input *input, const Outcome *outcome) {
    bool has_answers = outcome->ending == ENDED_NORMALLY && outcome->well_formed;
    bool tries_each_habit = input_cells(input) <= VARIED_CELLS;
    for (int i = 0; i < inquiry->mistakes.count; i++)
        for (int habit = 0; habit < HABITS; habit++) {
            if (!habits_have(inquiry->habits[i], habit) ||
                (!tries_each_habit && subject_must_stop(inquiry->subject)))
                continue;
            Answers answers;
            mistake_answer(inquiry->format, inquiry->mistakes.items[i]->slip, habit, input,
                           &answers);
            if (!has_answers || !answers_agree(inquiry->format, &answers, &outcome->answers))
                inquiry->habits[i] &= tries_each_habit ? ~((Habits)1 << habit) : 0;
            if (!tries_each_habit) break;
        }
}

/* Generated maps first, then the shipped corpus, which has the large witnesses. */
static const Input *probe(Inquiry *inquiry, int index) {
    Input *input = &inquiry->probe;
    if (index >= GENERATED_PROBES) return inquiry->corpus.cases[index - GENERATED_PROBES].input;
    Rng rng = rng_for(0, (uint64_t)index);
    Generator generator = {.format = inquiry->format};
    generate_input(&generator, index % 3 ? SIZE_SMALL : SIZE_TINY, 1 + (index % 4 == 0), &rng,
                   input);
    for (int edits = index % 5; edits > 1; edits--) mutate_cell(inquiry->format, input->maps, &rng);
    return input;
}

/* Asks the subject about maps on which the lead differs from each rival, and from the truth, until
 * each has its quota. Returns false if that could not be finished. */
static bool cross_examine(Inquiry *inquiry, int lead) {
    int count = inquiry->mistakes.count, wanted[MAX_MISTAKES] = {0};
    for (int i = 0; i < count; i++) wanted[i] = i == lead ? OWN_PROBES : RIVAL_PROBES;
    for (int index = 0; index < GENERATED_PROBES + inquiry->corpus.count; index++) {
        if (!inquiry->habits[lead]) return true;
        if (subject_must_stop(inquiry->subject)) return false;
        const Input *input = probe(inquiry, index);
        Answers own, other;
        mistake_answer(inquiry->format, inquiry->mistakes.items[lead]->slip,
                       habits_first(inquiry->habits[lead]), input, &own);
        bool is_telling = false;
        for (int i = 0; i < count; i++) {
            if (!wanted[i]) continue;
            mistake_answer(inquiry->format,
                           i == lead ? SLIP_NONE : inquiry->mistakes.items[i]->slip, 0, input,
                           &other);
            bool differs = !answers_agree(inquiry->format, &own, &other);
            wanted[i] -= differs;
            is_telling |= differs;
        }
        if (!is_telling || inquiry->asked[index]) continue;
        inquiry->asked[index] = true;
        Outcome outcome;
        subject_run(inquiry->subject, input, RUN_FAST, &outcome);
        if (outcome.ending == ENDED_VOID) return false;
        strike_out(inquiry, input, &outcome);
    }
    return true;
}

Diagnosis diagnose(Subject *subject, const Input *input, const Trial *trial) {
    if (trial->verdict != VERDICT_WRONG_ANSWER || subject->is_fragile ||
        !problem_has_rules(subject->problem) || subject_must_stop(subject))
        return (Diagnosis){0};
    const Format *format = subject->problem->format;
    Inquiry inquiry = {subject, format, mistakes_for(format)};
    for (int i = 0; i < inquiry.mistakes.count; i++)
        inquiry.habits[i] = mistake_habits(format, inquiry.mistakes.items[i]->slip);
    strike_out(&inquiry, input, &trial->outcome);
    Habits on_input[MAX_MISTAKES];
    memcpy(on_input, inquiry.habits, sizeof on_input);

    OWNED char *shipped = layout_data("corpus");
    corpus_load_chosen(subject->problem, shipped, &inquiry.corpus, &subject->trouble);
    OWNED bool *asked =
        memory_zeroed(GENERATED_PROBES + (size_t)inquiry.corpus.count, sizeof(bool));
    inquiry.asked = asked;
    bool finished = true;
    for (int i = 0; i < inquiry.mistakes.count && finished; i++)
        finished = cross_examine(&inquiry, i);
    corpus_free(&inquiry.corpus);
    input_free(&inquiry.probe);

    const Mistake *survivor = NULL;
    for (int i = 0; i < inquiry.mistakes.count && finished; i++) {
        if (!inquiry.habits[i]) continue;
        if (survivor) return (Diagnosis){0};
        survivor = inquiry.mistakes.items[i];
    }
    if (survivor || !finished) return (Diagnosis){survivor};
    survivor = neighbourhood_diagnose(subject, input, &inquiry.mistakes, on_input);
    return (Diagnosis){survivor, survivor != NULL};
}
