#include "fuzz/cli/commands.h"
#include "fuzz/cli/finding.h"
#include "fuzz/cli/output.h"
#include "fuzz/explain/diagnose.h"
#include "fuzz/explain/frames.h"
#include "fuzz/explain/page.h"
#include "fuzz/problem/oracle.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "grid/print.h"

typedef struct {
    const Format *format;
    Input input;
    int index;        /* of the map that is replayed */
    Subject *subject; /* NULL without a solution; then the trial has only the expected answers */
    Trial trial;
    const Mistake *diagnosis;
    char *cause;
    Replay replay;
} Explanation;

static void try_solution(Explanation *explanation) {
    Subject *subject = explanation->subject;
    Trial *trial = &explanation->trial;
    trial_run(subject, &explanation->input, RUN_COLD, trial);
    if (trial->verdict != VERDICT_AGREE) trial_confirm(subject, &explanation->input, trial);
    exit_if_interrupted();
    if (trial->verdict == VERDICT_AGREE) return;
    io_hints_refuse_named_file(subject, trial);
    explanation->cause = finding_cause(explanation->format, trial);
    explanation->diagnosis = diagnose(subject, &explanation->input, trial);
    explanation->index = trial_first_wrong_case(trial);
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
    const Trial *trial = &explanation->trial;
    const Subject *subject = explanation->subject;
    return json_pack(
        "{ss si si so so so ss? so so so ss sb so so so sb}", "problem", format->name, "case",
        explanation->index + 1, "cases", explanation->input.count, "input",
        json_owned(input_text(format, &explanation->input)), "expected",
        json_owned(answers_text(format, &trial->expected)), "subject",
        json_text(subject ? subject->name : NULL), "verdict",
        subject ? verdict_name(trial->verdict) : NULL, "actual",
        json_owned(subject ? trial_output(format, trial) : NULL), "cause",
        json_text(explanation->cause), "diagnosis", json_mistake(explanation->diagnosis), "summary",
        replay->summary, "has_route", replay->answer != NO_ROUTE, "path", json_path(replay),
        "broken_wall",
        json_cell(replay->map, replay->answer == NO_ROUTE ? -1 : replay->broken_cell), "closes_at",
        replay->closing_minute == NEVER ? json_null() : json_integer(replay->closing_minute),
        "simulated", replay->simulated);
}

static void print_explanation(const Explanation *explanation) {
    const Replay *replay = &explanation->replay;
    const Trial *trial = &explanation->trial;
    printf("%s  %dx%d", replay->format->name, replay->map->rows, replay->map->cols);
    if (explanation->input.count > 1)
        printf("  case %d of %d (choose with --case)", explanation->index + 1,
               explanation->input.count);
    printf("  answer %s\n", format_answer(replay->format, replay->answer).text);
    if (explanation->subject) {
        OWNED char *difference = trial_difference(replay->format, trial);
        output_headline(stdout, verdict_words(trial->verdict), trial->verdict == VERDICT_AGREE);
        output(stdout, "  %s  %s\n", explanation->subject->name, difference);
    }
    if (explanation->cause) output(stdout, "%s\n", explanation->cause);
    if (explanation->diagnosis)
        printf("behaves like %s: %s\nfix: %s\n", explanation->diagnosis->name,
               explanation->diagnosis->wrong, explanation->diagnosis->fix);
    printf("\n%s\n\n", replay->summary);
    frames_print(stdout, replay, output_has_colour(stdout));
}

int command_explain(const Options *options) {
    static Explanation explanation;
    const Problem *problem = problem_named(options->arguments[0]);
    Solution solution = options_solution(options, 2);
    explanation.format = problem->format;
    problem_read_input(problem, options->arguments[1], &explanation.input);
    if (options->case_number > explanation.input.count)
        fail("there is no case %d: the input has %d", options->case_number,
             explanation.input.count);
    for (int i = 1; options->html && i <= 2; i++)
        if (options->arguments[i] && file_is_same(options->html, options->arguments[i]))
            fail("--html would overwrite %s", options->arguments[i]);
    if (solution.name || solution.command) {
        explanation.subject = solution_open(problem, &solution);
        try_solution(&explanation);
    } else {
        oracle_input(problem, &explanation.input, &explanation.trial.expected);
    }
    if (options->case_number) explanation.index = options->case_number - 1;
    explanation.replay = replay_make(problem, &explanation.input.maps[explanation.index]);

    json_t *facts = facts_of(&explanation);
    if (options->html) {
        OWNED char *page = page_render(&explanation.replay, facts);
        file_write_in_place(options->html, page);
        notice("wrote %s", options->html);
    }
    options->json ? output_json(facts) : json_decref(facts);
    if (!options->json) print_explanation(&explanation);
    replay_free(&explanation.replay);
    free(explanation.cause);
    if (explanation.subject) subject_close(explanation.subject);
    return explanation.trial.verdict == VERDICT_AGREE ? EXIT_AGREE : EXIT_DISAGREE;
}
