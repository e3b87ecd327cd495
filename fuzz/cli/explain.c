#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/report.h"
#include "fuzz/cli/setting.h"
#include "fuzz/explain/frames.h"
#include "fuzz/explain/pair_frames.h"
#include "fuzz/finding/explanation.h"
#include "fuzz/finding/finding.h"
#include "fuzz/finding/reproduce.h"
#include "fuzz/finding/words.h"
#include "fuzz/program/luck.h"
#include "fuzz/support/files.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <math.h>
#include <string.h>

/* Returns the output of a program that fails, or NULL. The caller frees it. */
static char *try_solution(Judge *judge, const Solution *solution, const Options *options,
                          Failure *failure, Finding *finding) {
    double seconds = options->campaign.seconds;
    char *printed = NULL;
    Error error = {"interrupted"};
    failure->is_shrunk = true; /* the input is explained as it is */
    if (luck_judge_fails(judge, solution, &failure->input, &failure->trial)) {
        if (judge->subject->printed) printed = text_copy(judge->subject->printed);
        MinimizeOptions within = {clock_now() + MAX_OF(seconds, LEAST_SPARE_SECONDS), seconds};
        /* A slow run is sampled after that deadline, and the command must still end in time. */
        if (trial_ran_out(&failure->trial)) within.deadline -= WRAP_UP_SECONDS;
        FindingOptions making = {solution, .minimizing = within};
        REQUIRE(finding_make(judge, failure, &making, finding, &error), error);

        MendBudget budget = mending_usual_budget(finding, 0, options->campaign.jobs);
        if (options->campaign.has_time) {
            budget.deadline = within.deadline;
            budget.last_start = time_share(within.deadline, EDIT_SHARE, INFINITY);
        }
        if (!options->no_edit) mending_try(judge, finding, budget);
    }
    REQUIRE(judge_is_sound(judge, &error) && failure->trial.verdict != VERDICT_NONE, error);
    return printed;
}

/* A picture would leave out the map's lists, and a pair's frames need not show the map at all. */
static void print_case(const Replay *replay) {
    enum { MOST_BYTES = 2000 };
    OWNED char *text = map_text(replay->format, replay->map);
    output(stdout, "%.*s%s\n", MOST_BYTES, text, strlen(text) > MOST_BYTES ? " ...\n" : "");
}

static void print_heading(const Explanation *explanation) {
    const Replay *replay = &explanation->replay;
    const Format *format = replay->format;
    int case_count = explanation->failure->input.count;

    printf("%s  %s", format->name, input_size_text(&(Input){1, {*replay->map}}).text);
    if (case_count > 1)
        printf("  case %d of %d (choose with --case)", explanation->index + 1, case_count);

    bool is_text = format->answer_kind == ANSWER_REFERENCE || format->answer_kind == ANSWER_TABLE;
    OWNED char *joined = text_join_lines(text_copy(explanation->expected));
    output(stdout, "  answer %.60s\n",
           is_text ? joined : format_answer(format, replay->answer).text);
}

static void print_verdict(const Explanation *explanation) {
    const Trial *trial = &explanation->failure->trial;
    const char *name = explanation->subject->name;
    OWNED char *difference = words_difference(explanation->replay.format, trial);
    bool fits = strlen(name) + strlen(difference) < SCREEN_COLS - 20;

    output_headline(stdout, verdict_words(trial->verdict), trial->verdict == VERDICT_AGREE);
    output(stdout, "  %s%s%s\n", name, fits ? "  " : "\n", difference);
}

static void print_reasons(const Finding *finding) {
    OWNED_STRINGS Strings reasons = {0};
    if (finding->cause) strings_add(&reasons, "%s", finding->cause);
    words_add_diagnosis(finding, &reasons);

    for (int i = 0; i < reasons.count; i++) output_wrapped(stdout, "", "%s", reasons.items[i]);
    putchar('\n');
    if (finding->failure) report_print_pointers(stdout, finding, "");
}

static void print_replay(const Replay *replay) {
    const Format *format = replay->format;
    output_wrapped(stdout, "", "%s", replay->summary);
    putchar('\n');

    if (format->has_pair || format->parts.list_count) print_case(replay);
    if (format->has_pair)
        pair_frames_print(stdout, replay, output_has_colour(stdout));
    else if (!format->parts.list_count)
        frames_print(stdout, replay, output_has_colour(stdout));
}

static void print_explanation(const Explanation *explanation) {
    print_heading(explanation);
    if (explanation->subject) print_verdict(explanation);
    print_reasons(explanation->finding);
    print_replay(&explanation->replay);
    if (explanation->subject) setting_print(stdout, explanation->subject);
}

int command_explain(const Options *options) {
    SELECT_PROBLEM(options);
    OWNED_ORACLE Oracle oracle = select_oracle(options, problem);
    Failure failure = {0};
    Solution solution = select_solution(options, problem, 2);
    Error error;
    REQUIRE(reproduce_read(problem, options->arguments[1], &failure.input, &error), error);
    if (options->case_number > failure.input.count)
        fail("there is no case %d: the input has %d", options->case_number, failure.input.count);

    /* Without a solution, only the map is explained. */
    bool has_solution = solution.name || solution.command || solution.sanitize;
    OWNED_SUBJECT Subject *subject = has_solution ? select_subject(problem, &solution) : NULL;
    OWNED_FINDING Finding finding = {0};
    OWNED char *printed = NULL;
    if (subject)
        printed = try_solution(&(Judge){subject, &oracle}, &solution, options, &failure, &finding);

    int index = options->case_number - 1;
    if (!options->case_number) index = trial_first_wrong_case(problem->format, &failure.trial);
    OWNED_EXPLANATION Explanation explanation = {&failure, subject, &finding, printed, index};
    REQUIRE(explanation_make(&oracle, &explanation, &error), error);

    json_t *facts = explanation_facts(&explanation);
    if (options->html) {
        OWNED_STRINGS Strings reasons = {0};
        words_add_reasons(&finding, &reasons);
        OWNED char *page = explanation_page(problem, &explanation, facts, &reasons, &error);
        REQUIRE(page && file_write_in_place(options->html, page, &error), error);
        notice("wrote %s", options->html);
    }

    output_json_if(options->json, facts);
    if (!options->json) print_explanation(&explanation);
    input_free(&failure.input);
    return failure.trial.verdict == VERDICT_AGREE ? EXIT_AGREE : EXIT_DISAGREE;
}
