#include "fuzz/program/survey.h"

#include "fuzz/generate/generate.h"
#include "fuzz/program/built.h"
#include "fuzz/program/opened.h"
#include "fuzz/program/project.h"
#include "fuzz/support/files.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <string.h>

/* What a source turns out to be, from the most like a solution to the least. */
typedef enum {
    READS_INPUT,
    DOES_NOT_BUILD,
    FAILS_UNREAD,   /* it fails, or does not end, before it has read anything */
    PRINTS_UNREAD,  /* as a generator of maps does */
    DOES_NOTHING,   /* as a module does */
    STARTS_NOTHING, /* it has no main function, or not the function that is asked for */
    KINDS
} Kind;

typedef struct {
    char *entry;
    Kind kind;
    Strings parts;
    char *failure; /* in a line; NULL if its run ended normally */
    char *output;
} Candidate;

typedef struct {
    const Problem *problem;
    const Solution *flags;
    char *root;    /* the folder without links, and with a closing slash */
    Strings files; /* absolute */
    Input sample;
    Candidate *candidates;
    int count;
} Surveying;

static void surveying_free(Surveying *surveying) {
    for (int i = 0; i < surveying->count; i++) {
        Candidate *candidate = &surveying->candidates[i];
        free(candidate->entry);
        strings_free(&candidate->parts);
        free(candidate->failure);
        free(candidate->output);
    }

    free(surveying->candidates);
    free(surveying->root);
    strings_free(&surveying->files);
    input_free(&surveying->sample);
}

Solution survey_solution(const Problem *problem, const Solution *flags, const char *entry,
                         char **path) {
    const char *folder = flags->folder;
    *path = text_equal(folder, ".") ? text_copy(entry) : path_join(folder, entry);

    Solution solution = *flags;
    const Language *language = language_of_file(entry);
    solution.name = *path;
    solution.uses_alternative &= language && language->alternative;
    solution.sanitize &= solution_can_sanitize(&solution);
    solution_adapt(problem, &solution);
    return solution;
}

static void add_parts(const Surveying *surveying, const Strings *paths, Candidate *candidate) {
    for (int i = 0; i < paths->count; i++) {
        const char *part = paths->items[i] + strlen(surveying->root);
        if (!text_equal(part, candidate->entry) && !strings_has(&candidate->parts, part))
            strings_add(&candidate->parts, "%s", part);
    }
}

/* The line of a message that names an error, or else its last. The caller frees it. */
static char *telling_line(const char *text) {
    OWNED_STRINGS Strings lines = {0};
    strings_add_lines(&lines, text);
    for (int i = 0; i < lines.count; i++)
        if (strstr(lines.items[i], "Error")) return text_line(lines.items[i], 1);
    return text_copy(lines.count ? lines.items[lines.count - 1] : "");
}

static Kind kind_of_run(const Outcome *outcome, const Error *trouble) {
    if (trouble->text[0]) return trouble->fault == FAULT_NO_START ? STARTS_NOTHING : FAILS_UNREAD;
    if (outcome->read_input) return READS_INPUT;
    if (outcome->ending != ENDED_NORMALLY) return FAILS_UNREAD;
    return outcome->output[0] ? PRINTS_UNREAD : DOES_NOTHING;
}

static bool run_candidate(const Surveying *surveying, Subject *subject, Candidate *candidate,
                          Error *error) {
    OWNED_STRINGS Strings used = {0};
    built_list_parts(subject, &used);

    /* Its parts are what the build used, and what a run on a small map opens. */
    Error trouble = {""};
    Outcome outcome;
    Budget budget = {RUN_COLD, SURVEY_RUN_SECONDS};
    int watcher = opened_watch(&surveying->files);
    subject_run(subject, &(Run){surveying->problem->format, &surveying->sample, budget, &trouble},
                &outcome);
    opened_collect(watcher, &surveying->files, &used);
    add_parts(surveying, &used, candidate);

    if (interrupted()) return error_set(error, "interrupted");
    if (trouble.text[0] && trouble.fault == FAULT_OF_RIG) {
        *error = trouble;
        return false;
    }

    candidate->kind = kind_of_run(&outcome, &trouble);
    candidate->output = text_copy(outcome.output);
    if (trouble.text[0])
        candidate->failure = telling_line(trouble.text);
    else if (outcome.ending != ENDED_NORMALLY)
        candidate->failure = text_copy(outcome.detail);
    return true;
}

static bool try_source(Surveying *surveying, const char *entry, Error *error) {
    Candidate *candidate = &surveying->candidates[surveying->count++];
    candidate->entry = text_copy(entry);

    OWNED char *path = NULL;
    Solution solution = survey_solution(surveying->problem, surveying->flags, entry, &path);
    OWNED_SUBJECT Subject *subject = solution_open(surveying->problem, &solution, error);
    if (subject) return run_candidate(surveying, subject, candidate, error);

    candidate->kind = error->fault == FAULT_NO_START ? STARTS_NOTHING : DOES_NOT_BUILD;
    candidate->failure = telling_line(error->text);
    return error->fault != FAULT_OF_RIG && !interrupted();
}

/* A test that imports a script runs all of that, and may then fail on its own account. */
static bool merely_wraps(const Candidate *user, const Candidate *part) {
    bool part_answers = part->kind == READS_INPUT && !part->failure && part->output[0];
    return part_answers && user->failure && text_starts_with(user->output, part->output);
}

/* Whether the candidate is no program of its own, because of what another one does. */
static bool is_absorbed(const Surveying *surveying, const Candidate *candidate) {
    for (int i = 0; i < surveying->count; i++) {
        const Candidate *other = &surveying->candidates[i];
        bool is_used = strings_has(&other->parts, candidate->entry);
        bool uses = strings_has(&candidate->parts, other->entry);
        if (is_used == uses) continue;
        if (uses && merely_wraps(candidate, other)) return true;

        /* A test or a tool may use a solution, which stays one. A module that does not build makes
         * its user fail. */
        bool is_as_likely = other->kind <= candidate->kind;
        bool is_spoilt = candidate->kind == DOES_NOT_BUILD && other->kind == FAILS_UNREAD;
        if (is_used && (is_as_likely || is_spoilt) && !merely_wraps(other, candidate)) return true;
    }
    return false;
}

static int count_solutions(const Surveying *surveying) {
    int count = 0;
    for (int i = 0; i < surveying->count; i++) {
        const Candidate *candidate = &surveying->candidates[i];
        bool answers = candidate->kind == READS_INPUT && candidate->output[0];
        count += answers && !is_absorbed(surveying, candidate);
    }
    return count;
}

static bool try_sources(Surveying *surveying, int most, Error *error) {
    const Call *call = problem_call(surveying->problem);
    for (int i = 0; i < surveying->files.count; i++) {
        const char *path = surveying->files.items[i];
        if (!language_may_start(path, call)) continue;
        if (!try_source(surveying, path + strlen(surveying->root), error)) return false;
        if (surveying->count >= most && count_solutions(surveying) >= most) break;
    }
    return true;
}

static char *reason_to_pass_over(const Candidate *candidate) {
    if (candidate->kind == READS_INPUT) return text_copy("it only runs another program, and fails");
    if (candidate->kind == FAILS_UNREAD)
        return text_format("it fails before it reads any input (%.200s), and there is another "
                           "program",
                           candidate->failure);
    if (candidate->kind == PRINTS_UNREAD)
        return text_copy("it reads no input, and there is another program");
    return text_copy("it starts no program, and no program was found to use it");
}

Program *survey_add(Survey *survey, const char *entry) {
    survey->programs = memory_reserve(survey->programs, &survey->capacity,
                                      (size_t)survey->count + 1, sizeof(Program));
    survey->programs[survey->count] = (Program){text_copy(entry)};
    return &survey->programs[survey->count++];
}

/* The programs are those that read input or do not build. If there are none, they are the next
 * best, whose verdicts then tell what is wrong. */
static void conclude(Surveying *surveying, Survey *survey) {
    OWNED bool *is_own = memory_zeroed((size_t)surveying->count + 1, sizeof *is_own);
    Kind best = KINDS;
    for (int i = 0; i < surveying->count; i++) {
        is_own[i] = !is_absorbed(surveying, &surveying->candidates[i]);
        if (is_own[i]) best = MIN_OF(best, surveying->candidates[i].kind);
    }

    for (int i = 0; i < surveying->count; i++) {
        Candidate *candidate = &surveying->candidates[i];
        if (is_own[i] && candidate->kind <= MAX_OF(best, DOES_NOT_BUILD)) {
            survey_add(survey, candidate->entry)->parts = candidate->parts;
            candidate->parts = (Strings){0};
            continue;
        }
        OWNED char *reason = reason_to_pass_over(candidate);
        strings_add(&survey->others, "%s", candidate->entry);
        strings_add(&survey->reasons, "%s", reason);
    }
}

bool survey_make(const Problem *problem, const Solution *flags, int most, Survey *survey,
                 Error *error) {
    OWNED char *resolved = realpath(flags->folder, NULL);
    if (!resolved) return error_set(error, "cannot read the folder %s", flags->folder);
    __attribute__((cleanup(surveying_free))) Surveying surveying = {problem, flags};
    surveying.root = path_join(resolved, "");
    project_list_files(surveying.root, &surveying.files);
    surveying.candidates = memory_zeroed((size_t)surveying.files.count + 1, sizeof(Candidate));

    Rng rng = rng_for(1, 0);
    generate_input(&(Generator){problem->format}, SIZE_TINY, 1, &rng, &surveying.sample);
    if (!try_sources(&surveying, most, error)) return false;
    conclude(&surveying, survey);

    /* Building any source tells what is missing. */
    for (int i = 0; i < surveying.files.count && !survey->count; i++)
        if (language_of_file(surveying.files.items[i]))
            survey_add(survey, surveying.files.items[i] + strlen(surveying.root));
    return true;
}

void survey_free(Survey *survey) {
    for (int i = 0; i < survey->count; i++) {
        free(survey->programs[i].entry);
        strings_free(&survey->programs[i].parts);
    }
    free(survey->programs);
    strings_free(&survey->others);
    strings_free(&survey->reasons);
    *survey = (Survey){0};
}
