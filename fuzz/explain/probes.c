#include "fuzz/explain/probes.h"

#include "fuzz/corpus/inherit.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/generate/generate.h"
#include "fuzz/generate/mutate.h"
#include "fuzz/generate/near.h"
#include "fuzz/support/layout.h"

/* A large input's neighbours are slow to answer, so it has few, and they come late. */
enum { LARGE_NEIGHBOURS = 8 };

void probes_begin(Probes *probes, const Problem *problem, const Input *failing) {
    *probes = (Probes){problem->format, failing};
    OWNED char *shipped = layout_data("corpus");
    corpus_load_chosen(problem, shipped, &probes->corpus, &(Error){0});
    corpus_sort_by_size(&probes->corpus);
}

void probes_free(Probes *probes) {
    corpus_free(&probes->corpus);
    input_free(&probes->latest);
}

static const Input *generated(Probes *probes, int index) {
    Rng rng = rng_for(0, (uint64_t)index);
    SizeClass size_class = index % 3 ? SIZE_SMALL : SIZE_TINY;
    int cases = index % 7 ? 1 : 2;
    generate_input(&(Generator){probes->format}, size_class, cases, &rng, &probes->latest);

    for (int edits = index % 5; edits > 1; edits--)
        mutate_cell(probes->format, probes->latest.maps, &rng);
    return &probes->latest;
}

static const Input *neighbour(Probes *probes, int index) {
    near_input(probes->format, probes->failing, index, &probes->latest);
    return &probes->latest;
}

const Input *probes_at(Probes *probes, int index) {
    long cells = input_cells(probes->failing);
    bool is_large = cells > NEAR_CELLS;
    if (index < SMALL_PROBES)
        return index % 2 || is_large ? generated(probes, index) : neighbour(probes, index / 2);

    index -= SMALL_PROBES;
    if (index < probes->corpus.count) return probes->corpus.cases[index].input;
    if (!is_large) return NULL;

    index -= probes->corpus.count;
    int extremes = extremes_count(probes->format);
    if (index >= extremes + LARGE_NEIGHBOURS) return NULL;
    if (index >= extremes) return neighbour(probes, index - extremes);
    extremes_build(probes->format, (SizeCap){(int)cells * 3 / 2}, index, &probes->latest);
    return &probes->latest;
}
