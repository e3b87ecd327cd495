/* The copy meets, cheapest first: the failing input, maps near it, a short campaign, the corpus and
 * the extremes. It is dropped as soon as it fails, or is much slower than the original. */
#include "fuzz/mend/proof.h"

#include "fuzz/corpus/inherit.h"
#include "fuzz/generate/edit.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/generate/generate.h"
#include "fuzz/generate/near.h"
#include "fuzz/support/layout.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

enum {
    NEAR_MAPS = 300,      /* besides the failing input in each orientation */
    GENERATED_MAPS = 500, /* every other one of the small maps, until the near ones run out */
    SMALL_MAPS = NEAR_MAPS + GENERATED_MAPS,
    /* The extremes first run at this size, or a little above that of the failing input. */
    LEAST_EXTREME_CELLS = 10000,
    /* They are then run at full size if that is forecast to end in time. Much of their time does
     * not grow with their cells, so the forecast is divided by this. */
    FIXED_COST_FACTOR = 4
};

typedef struct {
    Judge *original, copy;
    const Format *format;
    const Input *input;
    double deadline;
    Input probe;
    Proof proof;
    bool is_refuted;
} Testing;

static bool is_over(const Testing *testing) {
    return testing->is_refuted || judge_must_stop(&testing->copy, testing->deadline);
}

/* The share of the time limit that an input of this size may take. */
static double share_of_limit(const Judge *judge, const Input *input) {
    return subject_time_limit(judge->subject) * (double)input_cells(input) /
           judge_format(judge)->area.most;
}

static Verdict run(const Testing *testing, Judge *judge, const Input *input, RunMode mode,
                   Trial *trial) {
    double seconds = RUN_SECONDS + CASE_SECONDS * (input->count - 1) + share_of_limit(judge, input);
    return judge_run(judge, input,
                     (Budget){mode, seconds, testing->deadline, .asking = ASK_QUICKLY}, trial);
}

/* One slow run may be chance, so the copy gets a second. Only a cold run is sure to be timed. */
static bool is_much_slower(Testing *testing, const Input *input, const Trial *copys) {
    if (copys->outcome.seconds < NOTICEABLE_SECONDS) return false;

    Trial trial;
    if (run(testing, testing->original, input, RUN_COLD, &trial) != VERDICT_AGREE) return false;
    double most = NOTICEABLE_SECONDS + SLOWER_FACTOR * trial.outcome.seconds;
    if (copys->outcome.seconds <= most) return false;

    run(testing, &testing->copy, input, RUN_COLD, &trial);
    return trial.outcome.seconds > most;
}

/* Returns whether the copy passes. */
static bool try_input(Testing *testing, const Input *input) {
    Trial trial;
    Verdict verdict = run(testing, &testing->copy, input, RUN_FAST, &trial);
    if (trial_failed(&trial) || verdict == VERDICT_UNFINISHED) testing->is_refuted = true;
    if (verdict == VERDICT_AGREE && is_much_slower(testing, input, &trial))
        testing->is_refuted = true;
    return verdict == VERDICT_AGREE;
}

static const Input *small_map(Testing *testing, int index) {
    if (index % 2 && index / 2 < NEAR_MAPS && input_cells(testing->input) <= NEAR_CELLS) {
        near_input(testing->format, testing->input, index / 2, &testing->probe);
        return &testing->probe;
    }

    SizeClass size_class = index % 6 ? SIZE_SMALL : SIZE_TINY;
    if (index % 50 == 48) size_class = SIZE_MEDIUM;
    int cases = index % 8 ? 1 : 3;

    Rng rng = rng_for(2, (uint64_t)index);
    generate_input(&(Generator){testing->format}, size_class, cases, &rng, &testing->probe);
    return &testing->probe;
}

/* An edit that only changes the order of moves fails on some turn of the same map. */
static void try_turns(Testing *testing) {
    for (int orientation = 1; orientation < ORIENTATIONS && !is_over(testing); orientation++) {
        if (!format_has_free_ends(testing->format) && orientation != TRANSPOSE) continue;
        input_copy(&testing->probe, testing->input);
        for (int i = 0; i < testing->probe.count; i++)
            edit_orient(testing->format, &testing->probe.maps[i], orientation);
        testing->proof.maps += try_input(testing, &testing->probe);
    }
}

static void try_small_maps(Testing *testing) {
    for (int index = 0; index < SMALL_MAPS && !is_over(testing); index++)
        testing->proof.maps += try_input(testing, small_map(testing, index));
}

static void try_corpus(Testing *testing) {
    OWNED_CORPUS Corpus corpus = {0};
    OWNED char *shipped = layout_data("corpus");
    corpus_load_chosen(testing->copy.subject->problem, shipped, &corpus, &testing->copy.trouble);
    corpus_sort_by_size(&corpus);
    for (int i = 0; i < corpus.count && !is_over(testing); i++)
        testing->proof.cases += try_input(testing, corpus.cases[i].input);
}

static void try_extremes(Testing *testing, long cells) {
    testing->proof.extremes = 0;
    testing->proof.extreme_cells = cells;
    for (int i = 0; i < extremes_count(testing->format) && !is_over(testing); i++) {
        extremes_build(testing->format, (SizeCap){(int)cells}, i, &testing->probe);
        testing->proof.extremes += try_input(testing, &testing->probe);
    }
}

/* A round that the deadline has cut short leaves the proof as it was. */
static void conclude(Testing *testing, Proof *proof) {
    testing->proof.stands = true;
    if (testing->is_refuted) *proof = (Proof){0};
    if (!is_over(testing)) *proof = testing->proof;
}

static void test_copy(Testing *testing, Proof *proof) {
    long full = testing->format->area.most;
    long cells = MAX_OF(LEAST_EXTREME_CELLS, input_cells(testing->input) * 3 / 2);
    if (2 * cells > full) cells = 0; /* which is no cap */

    try_turns(testing);
    try_small_maps(testing);
    try_corpus(testing);

    double began = clock_now();
    try_extremes(testing, cells);
    double seconds = clock_now() - began;
    conclude(testing, proof);
    if (!cells) return;

    double forecast = seconds * (double)full / (double)cells / FIXED_COST_FACTOR;
    if (clock_now() + forecast > testing->deadline) return;
    try_extremes(testing, 0);
    conclude(testing, proof);
}

void proof_seek(Judge *original, Subject *copy, const Input *input, const Trial *failure,
                double deadline, Proof *proof) {
    Testing testing = {original, {copy, original->oracle}, judge_format(original), input, deadline};
    Budget budget = judge_neighbour_budget(original, failure, deadline);
    budget.mode = RUN_COLD;
    budget.seconds += share_of_limit(original, input);
    Trial trial;
    proof->cures = judge_run(&testing.copy, input, budget, &trial) == VERDICT_AGREE;
    if (!proof->cures) return;

    testing.proof.cures = true;
    test_copy(&testing, proof);
    proof->cures = proof->stands;
    input_free(&testing.probe);
}

char *proof_text(const Proof *proof) {
    char *text = NULL;
    if (proof->cases)
        text_append(&text, "%s, ", text_count((uint64_t)proof->cases, "corpus case").text);
    text_append(&text, "%s", text_count((uint64_t)proof->extremes, "extreme").text);
    if (proof->extreme_cells)
        text_append(&text, " of up to %s", text_count((uint64_t)proof->extreme_cells, "cell").text);
    text_append(&text, " and %s", text_count((uint64_t)proof->maps, "other map").text);
    return text;
}
