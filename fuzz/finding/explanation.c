#include "fuzz/finding/explanation.h"

#include "fuzz/explain/page.h"
#include "fuzz/finding/record.h"
#include "fuzz/finding/words.h"
#include "grid/print.h"

bool explanation_make(Oracle *oracle, Explanation *explanation, Error *error) {
    const Input *input = &explanation->failure->input;
    Flaw *flaw = &explanation->flaw;
    explanation->expected = oracle_output(oracle, input, ASK_IN_FULL, error);
    if (!explanation->expected) return false;
    if (explanation->printed && problem_has_rules(oracle->rules.problem))
        checker_read(&oracle->rules.search, oracle->rules.problem->format, input,
                     explanation->printed, &(Answers){0}, flaw);

    if (!replay_make(&oracle->rules, &input->maps[explanation->index], &explanation->replay, error))
        return false;
    if (flaw->moves && flaw->why[0] && flaw->map == explanation->index)
        replay_follow(&explanation->replay, flaw);
    return true;
}

void explanation_free(Explanation *explanation) {
    free(explanation->expected);
    replay_free(&explanation->replay);
}

static bool shows_route(const Replay *replay) {
    return replay->has_walker && (replay->answer != NO_ROUTE || replay->is_own_route);
}

static bool has_letters(const Format *format) {
    return format_steps_sideways(format) && !format_has_layers(format) &&
           format->answer_kind != ANSWER_DELAY;
}

/* The path's cells, where its moves have no letters. */
static json_t *json_route(const Replay *replay) {
    if (!shows_route(replay) || has_letters(replay->format)) return json_null();
    json_t *cells = json_array();
    for (int i = 0; i < replay->path_length; i++)
        json_array_append_new(cells, record_cell(replay->map, replay->path[i]));
    return cells;
}

/* A letter for each move: U, D, L or R. */
static json_t *json_path(const Replay *replay) {
    if (!shows_route(replay) || !has_letters(replay->format)) return json_null();
    OWNED char *moves = text_format("%*s", replay->path_length - 1, "");
    for (int i = 1; i < replay->path_length; i++) {
        int step = replay->path[i] - replay->path[i - 1];
        const char *letters = abs(step) == replay->map->cols ? "UD" : "LR";
        moves[i - 1] = letters[step > 0 ? 1 : 0];
    }
    return json_string(moves);
}

json_t *explanation_facts(const Explanation *explanation) {
    const Format *format = explanation->replay.format;
    const Replay *replay = &explanation->replay;
    const Trial *trial = &explanation->failure->trial;
    const Subject *subject = explanation->subject;

    json_t *walls = json_array();
    for (int minute = 0; replay->answer != NO_ROUTE && minute < replay->path_length; minute++)
        if (replay_breaks(replay, replay->path[minute]))
            json_array_append_new(walls, record_cell(replay->map, replay->path[minute]));

    /* The input, and what the program makes of it. */
    const Input *input = &explanation->failure->input;
    json_t *facts = json_pack("{ss si si}", "problem", format->name, "case", explanation->index + 1,
                              "cases", input->count);
    json_object_set_new(facts, "input", json_owned(input_text(format, input)));
    json_object_set_new(facts, "expected", json_text(explanation->expected));
    json_object_set_new(facts, "subject", json_text(subject ? subject->name : NULL));
    json_object_set_new(facts, "verdict", json_text(subject ? verdict_name(trial->verdict) : NULL));
    json_object_set_new(facts, "actual", json_owned(subject ? trial_output(format, trial) : NULL));

    /* What the rules make of it. */
    bool closes = replay->closing_minute != NEVER;
    json_object_set_new(facts, "summary", json_text(replay->summary));
    json_object_set_new(facts, "has_route", json_boolean(replay->answer != NO_ROUTE));
    json_object_set_new(facts, "path", json_path(replay));
    json_object_set_new(facts, "broken_wall", json_pack("O?", json_array_get(walls, 0)));
    json_object_set_new(facts, "broken_walls", walls);
    json_object_set_new(facts, "closes_at",
                        closes ? json_integer(replay->closing_minute) : json_null());
    json_object_set_new(facts, "simulated", json_boolean(replay->simulated));
    json_object_set_new(facts, "route", json_route(replay));
    json_object_update_new(facts, record_reasons(explanation->finding));
    return facts;
}

char *explanation_page(const Problem *problem, const Explanation *explanation, json_t *facts,
                       const Strings *reasons, Error *error) {
    const Failure *failure = explanation->failure;
    const Trial *trial = explanation->subject ? &failure->trial : NULL;
    return page_render(problem,
                       &(Page){&failure->input, explanation->index, trial, &explanation->flaw,
                               &explanation->finding->location, reasons, facts},
                       error);
}
