#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/explain/frames.h"
#include "fuzz/explain/page.h"
#include "fuzz/finding/finding.h"
#include "fuzz/finding/record.h"
#include "fuzz/finding/reproduce.h"
#include "fuzz/finding/words.h"
#include "fuzz/support/files.h"
#include "grid/print.h"

typedef struct {
    const Format *format;
    Failure failure;
    int index;        /* of the map that is replayed */
    Subject *subject; /* NULL without a solution; then the trial has only the expected answers */
    Finding finding;
    Replay replay;
} Explanation;

static void try_solution(Explanation *explanation, const Solution *solution, double seconds) {
    Subject *subject = explanation->subject;
    Failure *failure = &explanation->failure;
    Error error = {"interrupted"};
    if (trial_fails(subject, &failure->input, RUN_COLD, &failure->trial))
        REQUIRE(finding_examine(subject, failure,
                                &(FindingOptions){solution, .minimizing.seconds = seconds},
                                &explanation->finding, &error),
                error);
    REQUIRE(subject_is_sound(subject, &error) && failure->trial.verdict != VERDICT_NONE, error);
    explanation->index = trial_first_wrong_case(&failure->trial);
}

static json_t *json_cell(const Map *map, int cell) {
    if (cell < 0) return json_null();
    return json_pack("{si si}", "row", cell / map->cols + 1, "column", cell % map->cols + 1);
}

/* A letter for each move: U, D, L or R. */
static json_t *json_path(const Replay *replay) {
    if (replay->answer == NO_ROUTE) return json_null();
    OWNED char *moves = text_format("%*s", replay->path_length - 1, "");
    for (int i = 1; i < replay->path_length; i++) {
        int step = replay->path[i] - replay->path[i - 1];
        moves[i - 1] = "LRUD"[2 * (abs(step) == replay->map->cols) + (step > 0)];
    }
    return json_string(moves);
}

static json_t *facts_of(const Explanation *explanation) {
    const Format *format = explanation->format;
    const Replay *replay = &explanation->replay;
    const Trial *trial = &explanation->failure.trial;
    const Subject *subject = explanation->subject;
    return json_pack(
        "{ss si si so so so ss? so so so ss sb so so so sb}", "problem", format->name, "case",
        explanation->index + 1, "cases", explanation->failure.input.count, "input",
        json_owned(input_text(format, &explanation->failure.input)), "expected",
        json_owned(answers_text(format, &trial->expected)), "subject",
        json_text(subject ? subject->name : NULL), "verdict",
        subject ? verdict_name(trial->verdict) : NULL, "actual",
        json_owned(subject ? trial_output(format, trial) : NULL), "cause",
        json_text(explanation->finding.cause), "diagnosis",
        record_mistake(explanation->finding.diagnosis), "summary", replay->summary, "has_route",
        replay->answer != NO_ROUTE, "path", json_path(replay), "broken_wall",
        json_cell(replay->map, replay->answer == NO_ROUTE ? -1 : replay->broken_cell), "closes_at",
        replay->closing_minute == NEVER ? json_null() : json_integer(replay->closing_minute),
        "simulated", replay->simulated);
}

static void print_explanation(const Explanation *explanation) {
    const Replay *replay = &explanation->replay;
    const Trial *trial = &explanation->failure.trial;
    printf("%s  %dx%d", replay->format->name, replay->map->rows, replay->map->cols);
    if (explanation->failure.input.count > 1)
        printf("  case %d of %d (choose with --case)", explanation->index + 1,
               explanation->failure.input.count);
    printf("  answer %s\n", format_answer(replay->format, replay->answer).text);
    if (explanation->subject) {
        OWNED char *difference = words_difference(replay->format, trial);
        output_headline(stdout, verdict_words(trial->verdict), trial->verdict == VERDICT_AGREE);
        output(stdout, "  %s  %s\n", explanation->subject->name, difference);
    }
    if (explanation->finding.cause) output(stdout, "%s\n", explanation->finding.cause);
    if (explanation->finding.diagnosis)
        printf("behaves like %s: %s\nfix: %s\n", explanation->finding.diagnosis->name,
               explanation->finding.diagnosis->wrong, explanation->finding.diagnosis->fix);
    printf("\n%s\n\n", replay->summary);
    frames_print(stdout, replay, output_has_colour(stdout));
}

int command_explain(const Options *options) {
    const Problem *problem = options_problem(options);
    Explanation explanation = {problem->format};
    Input *input = &explanation.failure.input;
    Solution solution = options_solution(options, 2);
    OWNED_ORACLE Oracle oracle = oracle_for(problem);
    Error error;
    REQUIRE(reproduce_read(problem, options->arguments[1], input, &error), error);
    if (options->case_number > input->count)
        fail("there is no case %d: the input has %d", options->case_number, input->count);
    OWNED_SUBJECT Subject *subject = explanation.subject =
        solution.name || solution.command || solution.sanitize ? options_open(problem, &solution)
                                                               : NULL;
    if (subject)
        try_solution(&explanation, &solution, options->campaign.seconds);
    else
        REQUIRE(oracle_input(&oracle, input, &explanation.failure.trial.expected, &error), error);
    if (options->case_number) explanation.index = options->case_number - 1;
    REQUIRE(replay_make(&oracle, &input->maps[explanation.index], &explanation.replay, &error),
            error);

    json_t *facts = facts_of(&explanation);
    if (options->html) {
        OWNED char *page = page_render(&explanation.replay, facts, &error);
        REQUIRE(page && file_write_in_place(options->html, page, &error), error);
        notice("wrote %s", options->html);
    }
    options->json ? output_json(facts) : json_decref(facts);
    if (!options->json) print_explanation(&explanation);
    replay_free(&explanation.replay);
    finding_free(&explanation.finding);
    input_free(input);
    return explanation.failure.trial.verdict == VERDICT_AGREE ? EXIT_AGREE : EXIT_DISAGREE;
}
