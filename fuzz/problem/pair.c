#include "fuzz/problem/pair.h"

#include "fuzz/support/text.h"

/* The build writes this file, with a line PAIR(name, identifier) for each reference. */
#define PAIR(name, identifier)                                                                     \
    extern NaiveReference reference_##identifier;                                                  \
    extern const PairSolver solver_##identifier;
#include "pair_list.h"
#undef PAIR

static const Pair PAIRS[] = {
#define PAIR(name, identifier) {name, reference_##identifier, &solver_##identifier},
#include "pair_list.h"
};

const Pair *pair_named(const char *name) {
    for (const Pair *pair = PAIRS; pair < PAIRS + COUNT_OF(PAIRS); pair++)
        if (text_equal(pair->name, name)) return pair;
    return NULL;
}

const Pair *pair_of(const Format *format) {
    return format->has_pair ? pair_named(format->name) : NULL;
}

char *pair_solve(const Format *format, const Input *input, const bool *falls_into,
                 bool *keeps_promise) {
    const PairSolver *solver = pair_of(format)->solver;
    TextStream out;
    text_stream_open(&out);

    *keeps_promise = true;
    for (int i = 0; i < input_written_cases(format, input); i++) {
        int index = MIN_OF(i, input->count - 1);
        fputs(format_prefix(format, i).text, out.file);
        *keeps_promise &= task_run(solver, format, input->maps, index, falls_into, out.file);
    }
    return text_stream_close(&out);
}

char *pair_simulate(const Format *format, const Input *input, long budget) {
    NaiveReference *reference = pair_of(format)->reference;
    TextStream out;
    text_stream_open(&out);

    bool has_answered = true;
    for (int i = 0; has_answered && i < input_written_cases(format, input); i++) {
        const Map *map = &input->maps[MIN_OF(i, input->count - 1)];
        fputs(format_prefix(format, i).text, out.file);
        has_answered = naive_run(reference, format, map, budget, out.file, NULL);
    }

    char *text = text_stream_close(&out);
    if (has_answered) return text;
    free(text);
    return NULL;
}

bool pair_show(const Format *format, const Map *map, long budget, NaiveFrames *frames) {
    TextStream out;
    text_stream_open(&out);
    bool is_whole = naive_run(pair_of(format)->reference, format, map, budget, out.file, frames);
    free(text_stream_close(&out));
    return is_whole;
}

bool pair_allows(const Format *format, const Map *map) {
    const Pair *pair = pair_of(format);
    if (!pair || !pair->solver->promise) return true;

    TextStream out;
    text_stream_open(&out);
    bool keeps_promise = task_run(pair->solver, format, map, 0, NULL, out.file);
    free(text_stream_close(&out));
    return keeps_promise;
}
