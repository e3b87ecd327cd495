/* A hypothesis is one mistake, or two together, that gives all the answers seen so far. It must
 * then foretell the subject's answers on fresh inputs: on those that it gets wrong, and on those
 * that tell it from each other mistake. One miss refutes it. */
#include "fuzz/explain/diagnose.h"

#include "fuzz/explain/observations.h"
#include "fuzz/explain/probes.h"
#include "fuzz/generate/near.h"
#include "fuzz/generate/size.h"
#include "fuzz/program/language.h"
#include "fuzz/program/tokens.h"
#include "grid/memory.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

/* The probes that are run before any hypothesis is made. */
enum { FIRST_PROBES = 40 };

/* For each part of a hypothesis, the fresh inputs that are run because that part decides them. */
enum { OWN_PROBES = 24 };

/* A part with fewer such inputs has foretold too little. */
enum { LEAST_FORETOLD = 3 };

/* The inputs that are run to tell a hypothesis from each other mistake. */
enum { RIVAL_PROBES = 2 };

/* Only the first probes are searched for such inputs, since some mistakes show on no small map. */
enum { RIVALLED_PROBES = 600 };

/* A number of the source that is below this is taken for neither a size nor an infinity. */
enum { LEAST_LIMIT = 5 };

typedef struct {
    const Mistake *parts[MOST_NAMED]; /* the second may be NULL */
    Beliefs beliefs;
    Habits habits; /* with which it has given every answer so far */
} Hypothesis;

typedef struct {
    const Format *format;
    Beliefs truth;
    Mistakes mistakes;
    Observations seen;
    const Observation *failure;
    Probes probes;
} Inquiry;

bool diagnosis_names(const Diagnosis *diagnosis, const char *kind) {
    for (int i = 0; i < diagnosis->count; i++)
        if (mistake_is_of_kind(&diagnosis->named[i], kind)) return true;
    return false;
}

static bool answers_otherwise(const Beliefs *beliefs, int habit, const Input *input,
                              const Answers *answers) {
    Answers own;
    plain_answer(beliefs, habit, input, &own);
    return !answers_agree(&beliefs->format, &own, answers);
}

/* The beliefs of a hypothesis without one of its parts. */
static const Beliefs *without(const Inquiry *inquiry, const Hypothesis *lead, int part) {
    const Mistake *other = lead->parts[1 - part];
    return other ? &other->beliefs : &inquiry->truth;
}

static int part_count(const Hypothesis *lead) {
    return lead->parts[1] ? 2 : 1;
}

/* A mistake that shows on the smallest map alone has nothing else to foretell. */
static bool decides_smallest_map(const Inquiry *inquiry, const Hypothesis *lead, int part) {
    for (int i = 0; i < inquiry->seen.count; i++) {
        const Observation *seen = inquiry->seen.items[i];
        bool is_smallest = input_cells(&seen->input) == size_least_cells(inquiry->format);
        if (is_smallest &&
            answers_otherwise(without(inquiry, lead, part), habits_first(lead->habits),
                              &seen->input, &seen->given))
            return true;
    }
    return false;
}

/* How a probe tells another mistake from a hypothesis. */
typedef enum {
    RIVAL_AGREES,
    RIVAL_IS_RIGHT, /* so the subject may have that mistake instead */
    RIVAL_IS_WRONG, /* so it may have that mistake instead, or as well */
    RIVALRIES
} Rivalry;

typedef struct {
    int probes[RIVALRIES]; /* that were run */
    Rivalry latest;
} Rival;

/* The fresh inputs that a hypothesis has been tested on, by what they were chosen for. */
typedef struct {
    int own[MOST_NAMED];
    Rival *rivals; /* for each mistake */
} Quotas;

/* Whether the probe tells the hypothesis from some mistake in a way that few probes have. */
static bool tells_from_rival(const Inquiry *inquiry, const Input *probe, const Answers *foretold,
                             Quotas *quotas) {
    Answers right;
    plain_answer(&inquiry->truth, 0, probe, &right);
    bool foretells_right = answers_agree(inquiry->format, foretold, &right);

    bool is_telling = false;
    for (int i = 0; i < inquiry->mistakes.count; i++) {
        Rival *rival = &quotas->rivals[i];
        rival->latest = RIVAL_AGREES;
        bool wants_right = !foretells_right && rival->probes[RIVAL_IS_RIGHT] < RIVAL_PROBES;
        if (!wants_right && rival->probes[RIVAL_IS_WRONG] >= RIVAL_PROBES) continue;

        Answers own;
        plain_answer(&inquiry->mistakes.items[i].beliefs, 0, probe, &own);
        if (answers_agree(inquiry->format, &own, foretold)) continue;
        rival->latest =
            answers_agree(inquiry->format, &own, &right) ? RIVAL_IS_RIGHT : RIVAL_IS_WRONG;
        is_telling |= rival->probes[rival->latest] < RIVAL_PROBES;
    }
    return is_telling;
}

static bool lacks_own_probes(const Hypothesis *lead, const Quotas *quotas, int quota) {
    return quotas->own[0] < quota || (lead->parts[1] && quotas->own[1] < quota);
}

static void try_probe(Inquiry *inquiry, Hypothesis *lead, const Input *probe, bool seeks_rivals,
                      Quotas *quotas) {
    bool is_large = input_cells(probe) > NEAR_CELLS;
    int quota = is_large ? LEAST_FORETOLD : OWN_PROBES;
    bool is_wanted = lacks_own_probes(lead, quotas, quota);
    seeks_rivals &= !is_large;
    if ((!seeks_rivals && !is_wanted) || !problem_allows(inquiry->format, probe)) return;

    int habit = habits_first(lead->habits);
    Answers foretold;
    plain_answer(&lead->beliefs, habit, probe, &foretold);

    bool is_telling = seeks_rivals && tells_from_rival(inquiry, probe, &foretold, quotas);
    bool decides[MOST_NAMED] = {false};
    for (int part = 0; part < part_count(lead); part++) {
        if (quotas->own[part] >= quota) continue;
        decides[part] = answers_otherwise(without(inquiry, lead, part), habit, probe, &foretold);
        is_telling |= decides[part];
    }

    const Observation *seen = is_telling ? observations_ask(&inquiry->seen, probe) : NULL;
    if (!seen) return;
    lead->habits = observation_fit(seen, &lead->beliefs, lead->habits);

    /* An answer that only another habit gives was not foretold. */
    if (!habits_have(lead->habits, habit)) return;
    for (int part = 0; part < part_count(lead); part++) quotas->own[part] += decides[part];
    for (int i = 0; i < inquiry->mistakes.count && seeks_rivals; i++)
        quotas->rivals[i].probes[quotas->rivals[i].latest]++;
}

/* Returns whether the hypothesis gives all answers so far, and then those on fresh inputs too. */
static bool holds(Inquiry *inquiry, Hypothesis *lead) {
    lead->habits = observations_fit(&inquiry->seen, &lead->beliefs, plain_habits(&lead->beliefs));
    if (!lead->habits) return false;

    OWNED Rival *rivals = memory_zeroed((size_t)inquiry->mistakes.count, sizeof *rivals);
    Quotas quotas = {.rivals = rivals};
    for (int index = FIRST_PROBES;; index++) {
        /* The corpus has a map for each mistake. */
        bool seeks_rivals = index < RIVALLED_PROBES || index >= SMALL_PROBES;
        if (!seeks_rivals && !lacks_own_probes(lead, &quotas, OWN_PROBES)) continue;

        const Input *probe = probes_at(&inquiry->probes, index);
        if (!probe) break;
        try_probe(inquiry, lead, probe, seeks_rivals, &quotas);
        if (!lead->habits || observations_are_over(&inquiry->seen)) return false;
    }

    for (int part = 0; part < part_count(lead); part++)
        if (quotas.own[part] < LEAST_FORETOLD && !decides_smallest_map(inquiry, lead, part))
            return false;
    return true;
}

/* Gives the slips that have an amount the one that the wrong answers so far point to. */
static void fit_amounts(Inquiry *inquiry) {
    int least_missed = INT_MAX;
    int for_no_route = 0;

    /* Find what it prints for no route, and the least answer at which a route goes wrong. */
    for (int i = 0; i < inquiry->seen.count; i++) {
        const Observation *seen = inquiry->seen.items[i];
        for (int map = 0; map < seen->right.count; map++) {
            int right = seen->right.values[map];
            int given = seen->given.values[map];
            if (format_answers_agree(inquiry->format, right, given)) continue;
            if (right == NO_ROUTE)
                for_no_route = given;
            else
                least_missed = MIN_OF(least_missed, given == NO_ROUTE ? right : given);
        }
    }

    for (int i = 0; i < inquiry->mistakes.count; i++) {
        Beliefs *beliefs = &inquiry->mistakes.items[i].beliefs;
        if (beliefs->slips[SLIP_NO_ROUTE_AS_NUMBER]) beliefs->amount = for_no_route;
        if (beliefs->slips[SLIP_SMALL_INFINITY] && least_missed >= LEAST_LIMIT &&
            least_missed < INT_MAX)
            beliefs->amount = least_missed;
    }
}

/* The greatest number of the source, or one more, that is below `bound`; 0 if there is none. */
static int limit_below(const Tokens *source, double bound) {
    double greatest = 0;
    for (const Token *token = source->items; token < source->items + source->count; token++) {
        double limit = token->value + 1 < bound ? token->value + 1 : token->value;
        if (token->value >= LEAST_LIMIT && limit < bound) greatest = MAX_OF(greatest, limit);
    }
    return (int)greatest;
}

/* A limit is tried as each number of the source, greatest first, since a minimized input lies just
 * past the true one. */
static bool holds_with_some_limit(Inquiry *inquiry, const Tokens *source, Hypothesis *lead) {
    Beliefs *beliefs = &lead->beliefs;
    if (!beliefs->amount || beliefs->slips[SLIP_NO_ROUTE_AS_NUMBER]) return holds(inquiry, lead);

    double bound = (double)input_cells(&inquiry->failure->input);
    if (beliefs->slips[SLIP_SMALL_INFINITY]) bound = beliefs->amount + 1.0;

    while (true) {
        beliefs->amount = limit_below(source, bound);
        if (!beliefs->amount || observations_are_over(&inquiry->seen)) break;
        if (holds(inquiry, lead)) return true;
        bound = beliefs->amount;
    }

    /* Else it is taken from the answers, and each refutation may lower it. */
    const int *observed = &lead->parts[0]->beliefs.amount;
    while (beliefs->amount != *observed) {
        beliefs->amount = *observed;
        if (holds(inquiry, lead)) return true;
        fit_amounts(inquiry);
    }
    return false;
}

static bool find_one(Inquiry *inquiry, Hypothesis *lead) {
    const Subject *subject = inquiry->seen.judge->subject;
    const Syntax *syntax = subject->language ? subject->language->syntax : NULL;
    OWNED_TOKENS Tokens source = tokens_of(subject->source, syntax);

    for (int i = 0; i < inquiry->mistakes.count && !observations_are_over(&inquiry->seen); i++) {
        const Mistake *mistake = &inquiry->mistakes.items[i];
        *lead = (Hypothesis){{mistake}, mistake->beliefs};
        if (holds_with_some_limit(inquiry, &source, lead)) return true;
    }
    return false;
}

/* How much a mistake alone has to do with the failing input. */
typedef enum { BEARS_NOT, BEARS_ON_IT, GIVES_ITS_ANSWERS } Bearing;

static Bearing bearing_of(const Inquiry *inquiry, const Beliefs *beliefs) {
    const Observation *failure = inquiry->failure;
    if (observation_fit(failure, beliefs, plain_habits(beliefs))) return GIVES_ITS_ANSWERS;
    bool is_wrong_on_it = answers_otherwise(beliefs, 0, &failure->input, &failure->right);
    return is_wrong_on_it ? BEARS_ON_IT : BEARS_NOT;
}

static bool find_partner(Inquiry *inquiry, int first, const Bearing *bearings, Hypothesis *lead) {
    const Mistake *mistakes = inquiry->mistakes.items;
    for (int second = 0; second < inquiry->mistakes.count; second++) {
        bool was_tried = bearings[second] > bearings[first] ||
                         (bearings[second] == bearings[first] && second <= first);
        if (was_tried || observations_are_over(&inquiry->seen)) continue;

        lead->parts[0] = &mistakes[first];
        lead->parts[1] = &mistakes[second];
        bool can_combine = beliefs_combine(&inquiry->truth, &mistakes[first].beliefs,
                                           &mistakes[second].beliefs, &lead->beliefs);
        if (can_combine && holds(inquiry, lead)) return true;
    }
    return false;
}

/* One of the two must bear on the failing input by itself. */
static bool find_two(Inquiry *inquiry, Hypothesis *lead) {
    const Mistakes *mistakes = &inquiry->mistakes;
    if (input_cells(&inquiry->failure->input) > NEAR_CELLS) return false;

    fit_amounts(inquiry);
    OWNED Bearing *bearings = memory_zeroed((size_t)mistakes->count, sizeof *bearings);
    for (int i = 0; i < mistakes->count; i++)
        bearings[i] = bearing_of(inquiry, &mistakes->items[i].beliefs);

    for (Bearing bearing = GIVES_ITS_ANSWERS; bearing > BEARS_NOT; bearing--)
        for (int first = 0; first < mistakes->count; first++)
            if (bearings[first] == bearing && find_partner(inquiry, first, bearings, lead))
                return true;
    return false;
}

/* A later mistake that gives all the same answers, or NULL. */
static const Mistake *find_alike(Inquiry *inquiry, const Mistake *named) {
    const Mistake *end = inquiry->mistakes.items + inquiry->mistakes.count;
    for (const Mistake *other = named + 1; other < end; other++)
        if (observations_fit(&inquiry->seen, &other->beliefs, plain_habits(&other->beliefs)))
            return other;
    return NULL;
}

/* A program that always prints the same would pass for any mistake that happens to do so too. */
static bool answers_vary(const Inquiry *inquiry) {
    const Observations *seen = &inquiry->seen;
    for (int i = 0; i < seen->count; i++)
        for (int map = 0; map < seen->items[i]->given.count; map++)
            if (!format_answers_agree(inquiry->format, seen->items[i]->given.values[map],
                                      inquiry->failure->given.values[0]))
                return true;
    return false;
}

static MistakeWords words_of(const Mistake *mistake, const Hypothesis *lead) {
    MistakeWords words = mistake->words;
    if (!mistake->beliefs.amount) return words;

    size_t used = strlen(words.wrong);
    snprintf(words.wrong + used, sizeof words.wrong - used, " The number %d fits.",
             lead->beliefs.amount);
    return words;
}

static Diagnosis conclude(Inquiry *inquiry, const Hypothesis *lead) {
    const Observations *seen = &inquiry->seen;
    Diagnosis diagnosis = {part_count(lead), .maps = seen->count, .is_partial = seen->unanswered};
    for (int part = 0; part < diagnosis.count; part++)
        diagnosis.named[part] = words_of(lead->parts[part], lead);
    for (int i = 0; i < seen->count; i++) diagnosis.wrong_maps += seen->items[i]->is_wrong;

    const Mistake *alike = lead->parts[1] ? NULL : find_alike(inquiry, lead->parts[0]);
    if (alike) diagnosis.alike = alike->words;
    return diagnosis;
}

static Diagnosis examine(Inquiry *inquiry) {
    for (int index = 0; index < FIRST_PROBES && !observations_are_over(&inquiry->seen); index++)
        observations_ask(&inquiry->seen, probes_at(&inquiry->probes, index));
    fit_amounts(inquiry);

    Hypothesis lead;
    bool is_found = find_one(inquiry, &lead) || find_two(inquiry, &lead);
    return is_found && answers_vary(inquiry) ? conclude(inquiry, &lead) : (Diagnosis){0};
}

Diagnosis diagnose(Judge *judge, const Input *input, const Trial *trial, double deadline) {
    const Format *format = judge_format(judge);

    if (trial->verdict != VERDICT_WRONG_ANSWER || judge->subject->is_fragile ||
        !observations_can_read(format, trial))
        return (Diagnosis){0};

    /* No mistake prints a wrong route of the right length. */
    if (!format->has_pair && answers_agree(format, &trial->expected, &trial->outcome.answers))
        return (Diagnosis){0};

    Inquiry inquiry = {format, .mistakes = mistakes_for(format),
                       .seen = {judge, judge_neighbour_budget(judge, trial, deadline)}};
    beliefs_begin(&inquiry.truth, format);
    probes_begin(&inquiry.probes, judge->subject->problem, input);
    observations_add(&inquiry.seen, input, trial);
    inquiry.failure = inquiry.seen.items[0];

    Diagnosis diagnosis = examine(&inquiry);
    probes_free(&inquiry.probes);
    observations_free(&inquiry.seen);
    mistakes_free(&inquiry.mistakes);
    return diagnosis;
}
