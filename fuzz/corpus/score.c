#include "fuzz/corpus/score.h"

#include "fuzz/generate/extremes.h"
#include "fuzz/generate/mutate.h"
#include "fuzz/mistakes/plain.h"
#include "grid/memory.h"
#include "reference/search.h"

#include <string.h>

/* The search for a map that shows a mistake tries small inputs, and then the extremes. */
enum {
    SEARCHED_INPUTS = 20000,
    SEARCHED_CELLS = 100000 /* the cap on the extremes */
};

static Answers right_answers(const Format *format, const Input *input) {
    Answers answers = {input->count};
    if (format->has_pair) {
        plain_answer(&(Beliefs){*format}, 0, input, &answers);
        return answers;
    }

    OWNED_SEARCH Search search = {0};
    for (int i = 0; i < input->count; i++)
        answers.values[i] = search_map(&search, format, &input->maps[i]).answer;
    return answers;
}

static bool is_caught(const Format *format, const Mistake *mistake, const Input *input,
                      const Answers *right) {
    Answers answers;
    plain_answer(&mistake->beliefs, 0, input, &answers);
    return !answers_agree(format, right, &answers);
}

int score_input(const Format *format, const Mistakes *mistakes, const Input *input, bool *catches) {
    Answers right = right_answers(format, input);
    int count = 0;
    for (int i = 0; i < mistakes->count; i++) {
        if (catches[i]) continue;
        catches[i] = is_caught(format, &mistakes->items[i], input, &right);
        count += catches[i];
    }
    return count;
}

/* A case is tried only on the mistakes whose witness it could replace, which spares most large
 * ones. */
const Case **score_witnesses(const Format *format, const Mistakes *mistakes, Corpus *corpus) {
    const Case **witnesses = memory_zeroed((size_t)mistakes->count, sizeof(const Case *));
    corpus_sort_by_size(corpus);

    for (const Case *entry = corpus->cases; entry < corpus->cases + corpus->count; entry++) {
        Answers right = {0};
        for (int i = 0; i < mistakes->count; i++) {
            if (witnesses[i] && !input_is_smaller(format, entry->input, witnesses[i]->input))
                continue;
            if (!right.count) right = right_answers(format, entry->input);
            if (is_caught(format, &mistakes->items[i], entry->input, &right)) witnesses[i] = entry;
        }
    }
    return witnesses;
}

static void make_searched_input(const Format *format, int index, Input *input) {
    if (index >= SEARCHED_INPUTS) {
        extremes_build(format, (SizeCap){SEARCHED_CELLS}, index - SEARCHED_INPUTS, input);
        return;
    }
    Rng rng = rng_for(0, (uint64_t)index);
    SizeClass size_class = index % 2 ? SIZE_SMALL : SIZE_TINY;
    if (index % 100 == 0) size_class = SIZE_MEDIUM;
    generate_input(&(Generator){format}, size_class, 1 + index % 3, &rng, input);
}

void score_by_search(const Format *format, const Mistakes *mistakes, bool *can_show) {
    OWNED_INPUT Input input = {0};
    int count = SEARCHED_INPUTS + extremes_count(format);
    for (int index = 0; index < count; index++) {
        bool are_all_shown = !memchr(can_show, false, (size_t)mistakes->count);
        if (are_all_shown) return;
        make_searched_input(format, index, &input);
        if (problem_allows(format, &input)) score_input(format, mistakes, &input, can_show);
    }
}

typedef struct {
    Case entry;
    long cells;
    bool *catches;   /* for each mistake, unless a case before it catches that too */
    int new_catches; /* how many of those are set */
} Scored;

static bool is_more_lethal(const Scored *a, const Scored *b) {
    if (a->new_catches != b->new_catches) return a->new_catches > b->new_catches;
    return a->cells < b->cells;
}

static void discount(Scored *later, const Scored *placed, int mistakes) {
    for (int i = 0; i < mistakes; i++) {
        if (!placed->catches[i] || !later->catches[i]) continue;
        later->catches[i] = false;
        later->new_catches--;
    }
}

void score_sort(const Problem *problem, Corpus *corpus) {
    OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
    OWNED bool *catches = memory_zeroed((size_t)corpus->count, (size_t)mistakes.count + 1);
    OWNED Scored *left = memory_zeroed((size_t)corpus->count, sizeof *left);

    /* Find what each small case catches. */
    for (int i = 0; i < corpus->count; i++) {
        const Input *input = corpus->cases[i].input;
        left[i] = (Scored){corpus->cases[i], input_cells(input), catches + i * mistakes.count};
        if (left[i].cells <= SCORED_CELLS && mistakes.count)
            left[i].new_catches = score_input(problem->format, &mistakes, input, left[i].catches);
    }

    /* Place the best of the rest, and strike what it catches from all the others. */
    for (int placed = 0; placed < corpus->count; placed++) {
        Scored *best = &left[placed];
        for (int i = placed; i < corpus->count; i++)
            if (is_more_lethal(&left[i], best)) best = &left[i];

        Scored chosen = *best;
        corpus->cases[placed] = chosen.entry;
        *best = left[placed];
        for (int i = placed + 1; i < corpus->count && chosen.new_catches; i++)
            discount(&left[i], &chosen, mistakes.count);
    }
}
