/* A hypothesis is a mistake together with an order of moves. Each answer of the subject strikes out
 * the hypotheses that would have answered otherwise. */
#include "fuzz/explain/diagnose.h"

#include "fuzz/corpus/inherit.h"
#include "fuzz/generate/mutate.h"

#include "fuzz/support/layout.h"
#include "grid/memory.h"

enum { GENERATED_PROBES = 3000, OWN_PROBES = 24, RIVAL_PROBES = 2 };

/* On larger inputs, one order of moves stands for all. */
enum { ORDERED_CELLS = 5000 };

typedef struct {
    Subject *subject;
    const Format *format;
    Mistakes mistakes;
    uint32_t orders[MAX_MISTAKES]; /* for each mistake, those not struck out */
    Corpus corpus;
    bool *asked;
    Input probe;
} Diagnosis;

static void strike_out(Diagnosis *diagnosis, const Input *input, const Outcome *outcome) {
    bool has_answers = outcome->ending == ENDED_NORMALLY && outcome->well_formed;
    bool tries_each_order = input_cells(input) <= ORDERED_CELLS;
    for (int i = 0; i < diagnosis->mistakes.count; i++)
        for (int order = 0; order < MOVE_ORDERS; order++) {
            if (!(diagnosis->orders[i] >> order & 1) ||
                (!tries_each_order && subject_must_stop(diagnosis->subject)))
                continue;
            Answers answers;
            mistake_answer(diagnosis->format, diagnosis->mistakes.items[i]->slip, order, input,
                           &answers);
            if (!has_answers || !answers_agree(diagnosis->format, &answers, &outcome->answers))
                diagnosis->orders[i] &= tries_each_order ? ~(1U << order) : 0;
            if (!tries_each_order) break;
        }
}

/* Generated maps first, then the shipped corpus, which has the large witnesses. */
static const Input *probe(Diagnosis *diagnosis, int index) {
    Input *input = &diagnosis->probe;
    if (index >= GENERATED_PROBES) return diagnosis->corpus.cases[index - GENERATED_PROBES].input;
    Rng rng = rng_for(0, (uint64_t)index);
    Generator generator = {.format = diagnosis->format};
    generate_input(&generator, index % 3 ? SIZE_SMALL : SIZE_TINY, 1 + (index % 4 == 0), &rng,
                   input);
    for (int edits = index % 5; edits > 1; edits--)
        mutate_cell(diagnosis->format, input->maps, &rng);
    return input;
}

/* Asks the subject about maps on which the lead differs from each rival, and from the truth, until
 * each has its quota. Returns false if that could not be finished. */
static bool cross_examine(Diagnosis *diagnosis, int lead) {
    int count = diagnosis->mistakes.count, wanted[MAX_MISTAKES] = {0};
    for (int i = 0; i < count; i++) wanted[i] = i == lead ? OWN_PROBES : RIVAL_PROBES;
    for (int index = 0; index < GENERATED_PROBES + diagnosis->corpus.count; index++) {
        if (!diagnosis->orders[lead]) return true;
        if (subject_must_stop(diagnosis->subject)) return false;
        const Input *input = probe(diagnosis, index);
        Answers own, other;
        mistake_answer(diagnosis->format, diagnosis->mistakes.items[lead]->slip,
                       __builtin_ctz(diagnosis->orders[lead]), input, &own);
        bool is_telling = false;
        for (int i = 0; i < count; i++) {
            if (!wanted[i]) continue;
            mistake_answer(diagnosis->format,
                           i == lead ? SLIP_NONE : diagnosis->mistakes.items[i]->slip, 0, input,
                           &other);
            bool differs = !answers_agree(diagnosis->format, &own, &other);
            wanted[i] -= differs;
            is_telling |= differs;
        }
        if (!is_telling || diagnosis->asked[index]) continue;
        diagnosis->asked[index] = true;
        Outcome outcome;
        subject_run(diagnosis->subject, input, RUN_FAST, &outcome);
        if (outcome.ending == ENDED_VOID) return false;
        strike_out(diagnosis, input, &outcome);
    }
    return true;
}

const Mistake *diagnose(Subject *subject, const Input *input, const Trial *trial) {
    if (trial->verdict != VERDICT_WRONG_ANSWER || subject->is_fragile ||
        !problem_has_rules(subject->problem) || subject_must_stop(subject))
        return NULL;
    const Format *format = subject->problem->format;
    Diagnosis diagnosis = {subject, format, mistakes_for(format)};
    for (int i = 0; i < diagnosis.mistakes.count; i++)
        diagnosis.orders[i] = (1U << MOVE_ORDERS) - 1;
    strike_out(&diagnosis, input, &trial->outcome);

    OWNED char *shipped = layout_data("corpus");
    corpus_load_chosen(subject->problem, shipped, &diagnosis.corpus, &subject->trouble);
    OWNED bool *asked =
        memory_zeroed(GENERATED_PROBES + (size_t)diagnosis.corpus.count, sizeof(bool));
    diagnosis.asked = asked;
    bool finished = true;
    for (int i = 0; i < diagnosis.mistakes.count && finished; i++)
        finished = cross_examine(&diagnosis, i);
    corpus_free(&diagnosis.corpus);
    input_free(&diagnosis.probe);

    const Mistake *survivor = NULL;
    for (int i = 0; i < diagnosis.mistakes.count && finished; i++) {
        if (!diagnosis.orders[i]) continue;
        if (survivor) return NULL;
        survivor = diagnosis.mistakes.items[i];
    }
    return survivor;
}
