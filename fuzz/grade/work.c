#include "fuzz/grade/work.h"

#include "fuzz/campaign/campaign.h"
#include "fuzz/campaign/notes.h"
#include "fuzz/finding/explanation.h"
#include "fuzz/finding/finding.h"
#include "fuzz/finding/record.h"
#include "fuzz/finding/words.h"
#include "fuzz/grade/privacy.h"
#include "fuzz/program/luck.h"
#include "fuzz/support/files.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const WorkOrder *task;
    Grade *grade;
    Solution solution;
    Judge judge;
    Error error;
} Work;

Solution work_flags(const Student *student, const Solution *flags, char **cache) {
    /* The builds lie in the grading's scratch folder, so no student's code outlasts that. */
    Solution solution = *flags;
    *cache = text_format("%s-builds", student->folder);
    solution.cache = *cache;
    solution.folder = ".";
    return solution;
}

/* Takes over `text`, which may be NULL. */
static char *cleaned(const Work *work, char *text) {
    OWNED char *original = text;
    return text ? privacy_clean(original, work->task->submission->student->folder) : NULL;
}

static void clean_all(const Work *work, Strings *texts) {
    for (int i = 0; i < texts->count; i++) texts->items[i] = cleaned(work, texts->items[i]);
}

static char *failure_words(const Format *format, const Finding *finding) {
    OWNED_STRINGS Strings reasons = {0};
    OWNED char *edited = finding->mend.edit.line ? text_line(finding->mend.edit.new, 1) : NULL;
    if (edited) strings_add(&reasons, "line %d should be: %s", finding->mend.edit.line, edited);
    words_add_diagnosis(finding, &reasons);
    words_add_pointers(finding, &reasons);

    char *why = words_difference(format, &finding->failure->trial);
    if (finding->cause) text_append(&why, "; %s", finding->cause);
    if (reasons.count) text_append(&why, "; %s", reasons.items[0]);
    return why;
}

static bool write_page(Work *work, const Finding *finding) {
    Subject *subject = work->judge.subject;
    const Format *format = judge_format(&work->judge);
    const Failure *failure = finding->failure;
    bool has_route = format_has_routes(format) && failure->trial.verdict == VERDICT_WRONG_ANSWER;
    if (has_route) subject_measure(subject, &failure->input, (Budget){RUN_COLD}, &(Outcome){0});

    OWNED_EXPLANATION Explanation explanation = {failure, subject, finding,
                                                 has_route ? subject->printed : NULL,
                                                 trial_first_wrong_case(format, &failure->trial)};
    if (!explanation_make(work->judge.oracle, &explanation, &work->error)) return false;
    json_t *facts = explanation_facts(&explanation);
    privacy_clean_json(facts, work->task->submission->student->folder);
    OWNED char *page = explanation_page(subject->problem, &explanation, facts,
                                        &work->grade->reasons, &work->error);
    json_decref(facts);
    return page && file_write_in_place(work->task->page_path, page, &work->error);
}

static bool note_failure(Work *work, Failure *failure, const Growth *growth) {
    const CampaignOptions *options = &work->task->options;
    MinimizeOptions minimizing = {clock_now() + GRADED_FINDING_SECONDS, USUAL_EFFORT / 2,
                                  options->seed, options->cap};
    OWNED_FINDING Finding finding = {0};
    FindingOptions making = {&work->solution, NULL, minimizing, growth};
    if (!finding_make(&work->judge, failure, &making, &finding, &work->error)) return false;
    if (work->task->wants_edit)
        mending_try(&work->judge, &finding, mending_usual_budget(&finding, 0, 1));

    /* The failure replaces whatever was noted about a pass. */
    Grade *grade = work->grade;
    strings_free(&grade->notes);
    grade->is_slow = false;
    grade->is_partial = false;
    free(grade->why);
    grade->why = cleaned(work, failure_words(judge_format(&work->judge), &finding));
    words_add_reasons(&finding, &grade->reasons);
    if (finding.mend.edit.line) {
        OWNED char *edited = text_line(finding.mend.edit.new, 1);
        strings_add(&grade->reasons, "line %d should be: %s", finding.mend.edit.line, edited);
    }
    clean_all(work, &grade->reasons);

    grade->verdict = failure->trial.verdict;
    grade->size = input_size_text(&failure->input);
    grade->finding = record_json(&finding);
    privacy_clean_json(grade->finding, work->task->submission->student->folder);
    return write_page(work, &finding);
}

static bool run_campaign(Work *work) {
    CampaignOptions options = work->task->options;
    OWNED_CAMPAIGN Campaign campaign = {0};
    options.solution = &work->solution;
    if (!campaign_run(&work->judge, &options, &campaign, &work->error) || interrupted())
        return false;

    Grade *grade = work->grade;
    const Subject *subject = work->judge.subject;
    grade->maps = (long)tally_maps(&campaign.tally);
    grade->time_limit = subject_time_limit(subject);
    grade->slowest_seconds = campaign.tally.slowest.value;
    grade->peak_mb = campaign.tally.largest.value;

    if (campaign.failure_count) {
        const Outcome *failed = &campaign.failures->trial.outcome;
        grade->slowest_seconds = MAX_OF(grade->slowest_seconds, failed->seconds);
        grade->peak_mb = MAX_OF(grade->peak_mb, failed->peak_mb);
        return note_failure(work, campaign.failures, campaign.has_growth ? &campaign.growth : NULL);
    }

    /* It has passed. */
    OWNED char *left_out = notes_left_out(&campaign);
    grade->verdict = VERDICT_AGREE;
    grade->extremes_seconds = campaign.tally.extreme_seconds;
    grade->is_slow = notes_is_slow(subject, &campaign.tally);
    grade->is_partial = !campaign.is_complete;
    notes_add_resources(subject, &campaign.tally, &grade->notes);
    notes_add_luck(&campaign, &grade->notes);
    if (left_out) strings_add(&grade->notes, "not reached: %s", left_out);

    OWNED char *refusals = oracle_refusals_text(work->judge.oracle);
    if (oracle_starves_search(work->judge.oracle)) strings_add(&grade->notes, "%s", refusals);
    clean_all(work, &grade->notes);
    return true;
}

static bool meet_maps(Work *work) {
    const Corpus *maps = work->task->maps;
    Grade *grade = work->grade;
    Failure failure = {0};
    bool is_well = true;

    /* A program that fails outright is not asked whether it is lucky too. */
    if (grade->verdict == VERDICT_AGREE || grade->verdict == VERDICT_LUCKY)
        luck_prepare(work->judge.subject, &work->solution, &(Error){0});

    for (const Case *map = maps->cases; is_well && map < maps->cases + maps->count; map++) {
        if (json_object_get(grade->fails_on, map->name)) continue;

        /* A program that has failed already is only being grouped, which is worth no long run. */
        bool has_failed = grade->verdict != VERDICT_AGREE;
        Budget budget = {
            .seconds = has_failed ? RUN_SECONDS : 0, .asking = ASK_IN_FULL, .tests_luck = true};
        input_copy(&failure.input, map->input);
        bool fails = judge_fails(&work->judge, &failure.input, budget, &failure.trial);
        json_object_set_new(grade->fails_on, map->name, json_boolean(fails));

        is_well = !interrupted();
        if (is_well && fails && !has_failed) is_well = note_failure(work, &failure, NULL);
    }
    input_free(&failure.input);
    return is_well && judge_is_sound(&work->judge, &work->error);
}

void work_on(const WorkOrder *task, Grade *grade) {
    const Problem *problem = task->oracle->rules.problem;
    const Submission *submission = task->submission;
    OWNED char *cache = NULL;
    OWNED char *path = NULL;
    Solution flags = work_flags(submission->student, task->options.solution, &cache);
    Work work = {task,
                 grade,
                 survey_solution(problem, &flags, submission->entry->own, &path),
                 {.oracle = task->oracle}};

    if (chdir(submission->student->folder) == 0)
        work.judge.subject = solution_open(problem, &work.solution, &work.error);
    else
        error_write(&work.error, "cannot enter a scratch folder: %s", strerror(errno));

    bool is_done = false;
    if (work.judge.subject) is_done = task->maps ? meet_maps(&work) : run_campaign(&work);
    if (!is_done) {
        grade_set_error(grade, &work.error);
        if (grade->fault != FAULT_OF_RIG) grade->why = cleaned(&work, grade->why);
    }

    subject_close(work.judge.subject);
    subject_rest(task->oracle->reference);
}
