/* An open room has exponentially many routes, and exponentially many shortest ones. A strip two
 * cells across has as many routes but few shortest ones, and a single row has just one route but
 * many walks. The narrowest of these on which a program is slow shows what it goes through. */
#include "fuzz/explain/blowup.h"

#include "fuzz/support/policy.h"

enum { STRIP_LENGTH = 48 };

static const MistakeWords EVERY_SHORTEST = {
    .name = "marks-on-pop",
    .wrong = "A cell is searched again for each shortest way to it, as when it is marked only on "
             "leaving the queue.",
    .fix = "Mark a cell when it enters the queue, and skip it if it was reached as soon before."};

static const MistakeWords EVERY_ROUTE = {
    .name = "every-path",
    .wrong = "It tries the routes one by one, and comes back to cells that it has reached before.",
    .fix = "Use a queue, and keep each visited mark for the whole search."};

static const MistakeWords EVERY_WALK = {
    .name = "never-marks",
    .wrong = "It goes back and forth between cells, since it does not mark those it has reached.",
    .fix = "Mark a cell when it enters the queue, and never enter a marked one."};

static Verdict run_strip(Judge *judge, const Growth *growth, int width, double deadline) {
    OWNED_INPUT Input input = {0};
    Trial trial;
    if (!ladder_strip(judge_format(judge), &growth->ladder, width, STRIP_LENGTH, &input))
        return VERDICT_NONE;
    Budget budget = {RUN_COLD, growth->ladder.base.seconds + NEIGHBOUR_SECONDS, deadline};
    return judge_run(judge, &input, budget, &trial);
}

Diagnosis blowup_diagnose(Judge *judge, const Growth *growth, double deadline) {
    /* A pair's problem with a goal asks about all routes, which no visited mark would mend. */
    const Format *format = judge_format(judge);
    bool weighs_all_routes = format->has_pair && format->goal_kind != GOAL_NONE;
    if (!growth_is_exponential(growth) || weighs_all_routes) return (Diagnosis){0};

    /* The widest strip on which it ends in time names the mistake. */
    const MistakeWords *const by_width[] = {[1] = &EVERY_ROUTE, [2] = &EVERY_SHORTEST};
    for (int width = 2; width >= 1; width--) {
        Verdict verdict = run_strip(judge, growth, width, deadline);
        bool has_ended = verdict == VERDICT_AGREE || verdict == VERDICT_WRONG_ANSWER;
        if (has_ended) return (Diagnosis){.count = 1, .named = {*by_width[width]}};

        bool has_blown_up = verdict == VERDICT_UNFINISHED || verdict == VERDICT_MEMORY;
        if (!has_blown_up) return (Diagnosis){0};
    }
    return (Diagnosis){.count = 1, .named = {EVERY_WALK}};
}
