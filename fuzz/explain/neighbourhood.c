/* A second fault shows on other maps than the first, so near the finding one mistake should both
 * predict the subject's wrong answers and leave few of them unexplained. A fault that only
 * resembles a mistake fails one of the two. */
#include "fuzz/explain/neighbourhood.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/mutate.h"
#include "grid/memory.h"

/* Neighbours that are run whatever they are; that are looked at; that each mistake gets wrong. */
enum { PLAIN_PROBES = 80, MOST_PROBES = 2500, TELLING_PROBES = 40, LEAST_TELLING = 12 };
enum {
    PREDICTED_PERCENT = 95,
    REFUTED_PERCENT = 10,
    EXPLAINED_PERCENT = 80,
    LEAST_LEAD = 2,
    MOST_CELLS = 400
};

typedef struct {
    int habit;
    int predictions, hits; /* of wrong answers */
    int explained;         /* among the failures on plain probes */
} Hypothesis;

typedef struct {
    Subject *subject;
    const Mistakes *mistakes;
    const Habits *habits;
    Hypothesis hypotheses[MAX_MISTAKES];
    int plain_probes, failures; /* those that were run, and that failed */
} Inquiry;

/* Neighbours stray further as they go on, so that they do not stay alike. */
static void make_probe(const Format *format, const Input *input, int index, Input *probe) {
    Rng rng = rng_for(1, (uint64_t)index);

    input_copy(probe, input);
    for (int edits = 1 + index % 3 + MIN_OF(index / PLAIN_PROBES, 6); edits; edits--) {
        Map *map = &probe->maps[rng_below(&rng, probe->count)];
        Axis axis = (Axis)rng_below(&rng, 2);
        if (rng_percent(&rng, 60))
            mutate_cell(format, map, &rng);
        else if (map_size(map) < 2 * MOST_CELLS && map_extent(map, axis) < format->max_side)
            edit_stretch(format, map, axis, rng_below(&rng, map_extent(map, axis)), 1);
    }
    /* A fault in one direction alone is not the mistake that has it in all. */
    int orientation =
        rng_below(&rng, ORIENTATIONS) & (format_has_free_ends(format) ? ~0 : TRANSPOSE);
    for (int i = 0; i < probe->count && index >= PLAIN_PROBES; i++)
        edit_orient(&probe->maps[i], orientation);
}

/* Returns false if time ran out. */
static bool ask(Inquiry *inquiry, const Input *probe, bool is_plain) {
    const Format *format = inquiry->subject->problem->format;
    Answers right, predicted[MAX_MISTAKES];
    bool is_wrong[MAX_MISTAKES] = {0}, is_telling = is_plain;
    mistake_answer(format, SLIP_NONE, 0, probe, &right);
    for (int i = 0; i < inquiry->mistakes->count; i++) {
        if (!inquiry->habits[i]) continue;
        Hypothesis *hypothesis = &inquiry->hypotheses[i];
        Slip slip = inquiry->mistakes->items[i]->slip;
        mistake_answer(format, slip, hypothesis->habit, probe, &predicted[i]);
        is_wrong[i] = !answers_agree(format, &right, &predicted[i]);
        /* A prediction must not hang on the habit. */
        for (int habit = 0; is_wrong[i] && !is_plain && habit < HABITS; habit++) {
            Answers other;
            if (!habits_have(inquiry->habits[i], habit)) continue;
            mistake_answer(format, slip, habit, probe, &other);
            is_wrong[i] = answers_agree(format, &other, &predicted[i]);
        }
        is_telling |= is_wrong[i] && hypothesis->predictions < TELLING_PROBES;
    }
    if (!is_telling) return true;
    Outcome outcome;
    subject_run(inquiry->subject, probe, RUN_FAST, &outcome);
    bool has_answers = outcome.ending == ENDED_NORMALLY && outcome.well_formed;
    inquiry->plain_probes += is_plain;
    inquiry->failures +=
        is_plain && !(has_answers && answers_agree(format, &right, &outcome.answers));
    for (int i = 0; i < inquiry->mistakes->count; i++) {
        Hypothesis *hypothesis = &inquiry->hypotheses[i];
        bool is_hit =
            is_wrong[i] && has_answers && answers_agree(format, &predicted[i], &outcome.answers);
        hypothesis->explained += is_plain && is_hit;
        hypothesis->predictions += !is_plain && is_wrong[i];
        hypothesis->hits += !is_plain && is_hit;
    }
    return outcome.ending != ENDED_VOID;
}

static bool holds(const Inquiry *inquiry, const Hypothesis *hypothesis) {
    return hypothesis->predictions >= LEAST_TELLING && hypothesis->explained >= LEAST_LEAD &&
           100 * hypothesis->hits >= PREDICTED_PERCENT * hypothesis->predictions &&
           100 * hypothesis->explained >= EXPLAINED_PERCENT * inquiry->failures;
}

/* Of mistakes that hold, one may be a part of another. */
static const Mistake *best_that_holds(const Inquiry *inquiry) {
    const Mistake *best = NULL;
    int most = 0, second = 0;
    for (int i = 0; i < inquiry->mistakes->count; i++) {
        int hits = holds(inquiry, &inquiry->hypotheses[i]) ? inquiry->hypotheses[i].hits : 0;
        second = MAX_OF(second, MIN_OF(hits, most));
        if (hits <= most) continue;
        most = hits;
        best = inquiry->mistakes->items[i];
    }
    return most >= second + LEAST_LEAD ? best : NULL;
}

/* A mistake that shows on the smallest map alone has no neighbour to predict. It holds if the
 * subject seldom fails near that map, and is right where each other mistake that fits it would be
 * wrong. */
static const Mistake *lone_mistake(const Inquiry *inquiry) {
    const Mistake *lone = NULL;
    for (int i = 0; i < inquiry->mistakes->count; i++) {
        const Hypothesis *hypothesis = &inquiry->hypotheses[i];
        if (!inquiry->habits[i] ||
            100 * hypothesis->hits < REFUTED_PERCENT * hypothesis->predictions)
            continue;
        if (hypothesis->predictions || lone) return NULL;
        lone = inquiry->mistakes->items[i];
    }
    return 100 * inquiry->failures < REFUTED_PERCENT * inquiry->plain_probes ? lone : NULL;
}

const Mistake *neighbourhood_diagnose(Subject *subject, const Input *input,
                                      const Mistakes *mistakes, const Habits *habits) {
    Inquiry inquiry = {subject, mistakes, habits};
    const Format *format = subject->problem->format;
    bool has_any = false;
    for (int i = 0; i < mistakes->count; i++) {
        inquiry.hypotheses[i].habit = habits_first(habits[i]);
        has_any |= habits[i] != 0;
    }
    if (!has_any || input_cells(input) > MOST_CELLS) return NULL;
    OWNED_INPUT Input probe = {0};
    for (int index = 0; index < MOST_PROBES; index++) {
        make_probe(format, input, index, &probe);
        if (subject_must_stop(subject) ||
            (!input_equal(&probe, input) && problem_allows(format, &probe) &&
             !ask(&inquiry, &probe, index < PLAIN_PROBES)))
            return NULL;
    }
    const Mistake *best = best_that_holds(&inquiry);
    return best || input_cells(input) > 1 ? best : lone_mistake(&inquiry);
}
