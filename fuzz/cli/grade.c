#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/graded.h"
#include "fuzz/cli/output.h"
#include "fuzz/corpus/score.h"
#include "fuzz/grade/separate.h"
#include "fuzz/program/access.h"
#include "fuzz/support/files.h"
#include "fuzz/support/landlock.h"
#include "fuzz/support/policy.h"
#include "fuzz/support/scratch.h"

#include <inttypes.h>
#include <string.h>

/* The same PATHs give the same name, from whichever folder the command is run. */
static ShortText class_name(const char *const *paths) {
    OWNED char *all = text_copy("");
    for (; *paths; paths++) {
        OWNED char *whole = realpath(*paths, NULL);
        text_append(&all, "%s\n", whole ? whole : *paths);
    }
    ShortText name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64, text_hash(0, all, strlen(all)));
    return name;
}

static bool report(const Options *options, const Oracle *oracle, const Grades *grades, int *status,
                   Error *error) {
    const Problem *problem = oracle->rules.problem;
    ShortText name = class_name(options->arguments + 1);
    OWNED char *tests =
        text_format("%s/%s/separating", options->campaign.out, problem->format->name);
    OWNED char *usual =
        text_format("%s/%s/pages/%.8s", options->campaign.out, problem->format->name, name.text);

    OWNED_STRINGS Strings separating = {0};
    OWNED_PAGES Pages pages = {0};
    Graded graded = {oracle, grades, &pages, &separating, separate_groups(grades)};

    for (int i = 0; i < grades_count(grades); i++)
        graded.agreeing += grade_agrees(&grades->items[i]);
    *status = graded.agreeing == grades_count(grades) ? EXIT_AGREE : EXIT_DISAGREE;

    /* What an earlier grading has finished is worth more than a part of this one. */
    const char *folder = options->pages ? options->pages : usual;
    if (!interrupted() && !separate_tests(grades, name.text, tests, &separating, error))
        return false;
    if (!interrupted() && !pages_write(problem, grades, folder, &pages, error)) return false;

    json_t *result = graded_write_results(&graded, options, error);
    if (!result) return false;

    output_json_if(options->json, result);
    if (!options->json) graded_print_table(&graded);
    return true;
}

/* Returns an error instead of exiting, so that the scratch folder is deleted before the command
 * ends. */
static bool grade_class(const Options *options, Oracle *oracle, const CampaignOptions *settings,
                        int *status, Error *error) {
    OWNED_SCRATCH Scratch scratch = {0};
    OWNED_ROSTER Roster roster = {0};
    if (options->pages && !folder_make(options->pages, error)) return false;
    if (!scratch_open("grade", &scratch, error)) return false;
    if (!roster_read(options->arguments + 1, problem_call(oracle->rules.problem), options->depth,
                     gather_begin(scratch.path, settings->out), &roster, error))
        return false;
    for (int i = 0; i < roster.students.notes.count; i++)
        notice("%s", roster.students.notes.items[i]);

    OWNED_GRADES Grades grades = {&roster, options->edit};
    if (!grades_run(&grades, oracle, settings, scratch.path, error)) return false;
    if (roster.count) return report(options, oracle, &grades, status, error);

    for (int i = 0; i < roster.skipped_count; i++)
        notice("skipped %s: %s", roster.skipped[i].file->shown, roster.skipped[i].reason);
    return error_set(error, "there is no source to grade in %s", options->arguments[1]);
}

/* Ends the command unless students' programs can be kept from each other and from the teacher. */
static void require_confinement(const char *const *paths) {
    static const char instead[] =
        "--no-confine goes on without that, and gives the students' programs all your rights";
    if (!landlock_version())
        fail("cannot confine the submissions, since this system has no Landlock; Linux has it from "
             "5.13 on, unless it is switched off. %s",
             instead);

    for (; *paths; paths++)
        if (access_is_open(*paths))
            fail("cannot confine the submissions, since %s lies in a folder of the system, which "
                 "every program may read. Move it; or %s",
                 *paths, instead);
}

int command_grade(const Options *options) {
    Solution flags = options->solution;
    if (flags.trust != TRUST_FULLY) {
        require_confinement(options->arguments + 1);
        flags.trust = TRUST_NOTHING;
    }

    SELECT_PROBLEM(options);
    OWNED_ORACLE Oracle oracle = select_oracle(options, problem);
    OWNED_CORPUS Corpus corpus = {0};
    select_corpus(options, problem, &corpus);
    score_sort(problem, &corpus);

    /* Every student gets the same maps: those of one seed, however slow the program. */
    CampaignOptions settings = options->campaign;
    select_require_size(problem, settings.cap);
    if (!settings.has_time) {
        settings.seconds = GRADING_SECONDS;
        settings.owed_inputs = OWED_INPUTS;
    }
    if (!settings.has_seed) settings.seed = 1;
    settings.has_time = false; /* no extreme is left out */
    settings.corpus = &corpus;
    settings.solution = &flags;

    int status = EXIT_TROUBLE;
    Error error;
    REQUIRE(grade_class(options, &oracle, &settings, &status, &error), error);
    return status;
}
