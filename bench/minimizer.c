/* Minimizes each known mistake from many different failing inputs, and compares the results
 * with the smallest failing map that an exhaustive search finds. Exits 1 if any falls short. */
#include "bench/campaigns.h"
#include "fuzz/generate/enumerate.h"
#include "fuzz/minimize/minimize.h"
#include "fuzz/mistakes/mistakes.h"
#include "grid/memory.h"

enum { STARTS = 20, ATTEMPTS = 3000000, REACHABLE_MAPS = 100000000 };

/* The cells of the smallest failing map; 0 if it is out of reach. */
static long smallest_witness(Judge *judge) {
    Enumeration all;
    enumeration_begin(&all, judge->subject->problem->format, (SizeCap){0});
    CampaignOptions options = {.engine = ENGINE_EXHAUSTIVE, .jobs = 2};
    options.cap.cells = enumeration_cells_before(&all, REACHABLE_MAPS);
    const Campaign *campaign = campaign_afresh(judge, options);
    return campaign->failure_count ? input_cells(&campaign->failures[0].input) : 0;
}

/* Small and medium maps take turns; some mistakes show only on tiny ones. */
static bool find_start(Judge *judge, int start, Input *input, Trial *trial) {
    Generator generator = {.format = judge->subject->problem->format};
    Rng rng = rng_for((uint64_t)start, 1);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        SizeClass size_class = attempt < 50000 ? SIZE_SMALL : SIZE_TINY;
        if (start % 2 && attempt < 2000) size_class = SIZE_MEDIUM;
        generate_input(&generator, size_class, 1, &rng, input);
        if (judge_fails(judge, input, (Budget){RUN_FAST}, trial)) return true;
    }
    return false;
}

static int starts_that_reach(Judge *judge, long cells) {
    static Input input;
    int reached = 0;
    for (int start = 0; start < STARTS; start++) {
        Trial trial;
        if (!find_start(judge, start, &input, &trial)) continue;
        minimize(judge, &(MinimizeOptions){clock_now() + 10, 1, (uint64_t)start}, &input, &trial);
        reached += input_cells(&input) == cells;
    }
    return reached;
}

int main(int count, char **words) {
    int status = 0;
    OWNED_PROBLEMS Problems problems = the_problems(count > 1 ? words[1] : NULL);
    for (int index = 0; index < problems.count; index++) {
        const Problem *problem = problems.items[index];

        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        for (int i = 0; i < mistakes.count; i++) {
            OWNED_JUDGE Judge judge = the_mistake(problem, mistakes.items[i].words.name);
            long cells = smallest_witness(&judge);
            int reached = cells ? starts_that_reach(&judge, cells) : STARTS;
            printf("%-10s %-30s ", problem->format->name, judge.subject->name);
            if (cells)
                printf("%2ld cells, reached from %d of %d starts\n", cells, reached, STARTS);
            else
                puts("out of reach");
            fflush(stdout);
            status |= reached < STARTS;
        }
    }
    return status;
}
