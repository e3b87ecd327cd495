#include "fuzz/campaign/lucky.h"

#include "fuzz/program/luck.h"
#include "fuzz/program/outcome.h"
#include "fuzz/support/policy.h"

/* Of the generated inputs that precede the extremes, the tests meet one in this many. */
enum { GENERATED_STRIDE = 4 };

/* Larger inputs take a test up to seconds each, so they come last. */
enum { SMALL_CELLS = 20000 };

enum { MOST_NOTES = 3 };

typedef struct {
    Judge *judge;
    Campaign *campaign;
    Feed feed;
    double deadline;
    Input most_reported; /* the first input with the most reports of the sanitizers */
    int most_reports;
} LuckSearch;

static void note_reports(LuckSearch *search, const Input *input) {
    const char *errors = search->judge->subject->luck_tests[0]->complaints;
    int reports =
        text_count_of(errors, "runtime error: ") + text_count_of(errors, "ERROR: AddressSanitizer");
    if (reports <= search->most_reports) return;
    search->most_reports = reports;
    input_copy(&search->most_reported, input);
}

static bool is_over(const LuckSearch *search) {
    return search->campaign->failure_count || judge_must_stop(search->judge, search->deadline);
}

static void try_batches(LuckSearch *search, bool wants_small) {
    Campaign *campaign = search->campaign;
    Failure *failure = campaign->failures;
    const Batches *batches = &search->feed.batches;
    Budget budget = {.deadline = search->deadline, .asking = ASK_QUICKLY, .tests_luck = true};
    if (wants_small) budget.seconds = RUN_SECONDS;

    for (uint64_t batch = 0; batch < batches->end && !is_over(search); batch++) {
        bool is_generated = batch >= batches->enumerated_end && batch < batches->extremes_first;
        if (is_generated && batch % GENERATED_STRIDE) continue;
        if (!feed_next(&search->feed, batch, 0, &failure->input)) continue;
        if ((input_cells(&failure->input) <= SMALL_CELLS) != wants_small) continue;

        failure->stage = search->feed.stage;
        failure->is_shrunk = false;
        campaign->failure_count =
            judge_fails(search->judge, &failure->input, budget, &failure->trial);
        if (failure->trial.verdict != VERDICT_AGREE || time_is_up(search->deadline)) continue;
        campaign->luck_inputs++;
        note_reports(search, &failure->input);
    }
}

static void tell_reports(const LuckSearch *search) {
    const Subject *subject = search->judge->subject;
    OWNED_SUBJECT Subject *telling = luck_open_telling(subject->luck_tests[0], 0);
    Outcome report;
    if (!telling) return;
    subject_measure(telling, &search->most_reported, (Budget){RUN_COLD}, &report);

    Strings *notes = &search->campaign->luck_notes;
    OWNED_STRINGS Strings places = {0};
    const char *rest = telling->complaints;
    while (rest && notes->count < MOST_NOTES) {
        report.detail[0] = '\0';
        rest = outcome_next_report(telling->launch, rest, &report);
        OWNED char *place = text_match(report.detail, ", at (.*)$");
        if (!place || strings_has(&places, place)) continue;

        strings_add(&places, "%s", place);
        strings_add(notes,
                    "the sanitizers report %s. That changed no answer here, but it could under "
                    "another compiler",
                    report.detail);
    }
}

void lucky_search(Judge *judge, const CampaignOptions *options, double deadline,
                  Campaign *campaign) {
    LuckSearch search = {judge, campaign, .deadline = deadline};
    search.feed = (Feed){.generator = {judge_format(judge), options->cap, options->family},
                         .seed = campaign->seed,
                         .cases = options->corpus,
                         .with_extremes = true,
                         .with_generated = true,
                         .ends_with_extremes = true};
    feed_begin(&search.feed);

    try_batches(&search, true);
    try_batches(&search, false);
    if (search.most_reports && !campaign->failure_count && !interrupted()) tell_reports(&search);
    input_free(&search.most_reported);
}
