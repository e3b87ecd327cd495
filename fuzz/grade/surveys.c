#include "fuzz/grade/surveys.h"

#include "fuzz/grade/fingerprint.h"
#include "fuzz/grade/privacy.h"
#include "fuzz/grade/workers.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const Problem *problem;
    const Solution *flags;
    const Students *students;
    Survey *surveys; /* for each student */
    int *wanting;    /* the indexes of the students who need one made */
    Strings paths;   /* for each of those, the file that keeps it */
} Surveys;

/* Names need not be UTF-8, so the file is no JSON: each line is a letter and a text in hexadecimal.
 * The letter says whether that is an Entry, a Part of it, an Other source, or the Reason for that.
 */
static void add_line(char **record, char letter, const char *text) {
    OWNED char *hex = text_of_bytes(text, strlen(text));
    text_append(record, "%c%s\n", letter, hex);
}

static bool save(const Survey *survey, const Student *student, const char *path, Error *error) {
    OWNED char *record = text_copy("");
    for (const Program *it = survey->programs; it < survey->programs + survey->count; it++) {
        add_line(&record, 'E', it->entry);
        for (int i = 0; i < it->parts.count; i++) add_line(&record, 'P', it->parts.items[i]);
    }
    for (int i = 0; i < survey->others.count; i++) {
        OWNED char *reason = privacy_clean(survey->reasons.items[i], student->folder);
        add_line(&record, 'O', survey->others.items[i]);
        add_line(&record, 'R', reason);
    }
    return file_write(path, record, error);
}

static bool load(const char *path, Survey *survey) {
    OWNED char *record = file_read(path, NULL, NULL);
    OWNED_STRINGS Strings lines = {0};
    strings_add_lines(&lines, record);

    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        OWNED char *text = memory_zeroed(strlen(line), 1);
        text_to_bytes(line + 1, text, strlen(line) / 2);
        if (line[0] == 'E') survey_add(survey, text);
        if (line[0] == 'P' && survey->count)
            strings_add(&survey->programs[survey->count - 1].parts, "%s", text);
        if (line[0] == 'O') strings_add(&survey->others, "%s", text);
        if (line[0] == 'R') strings_add(&survey->reasons, "%s", text);
    }

    bool is_whole = survey->count && survey->others.count == survey->reasons.count;
    if (!is_whole) survey_free(survey);
    return is_whole;
}

/* Where a worker tells of its trouble. The caller frees it. */
static char *trouble_path(const Student *student) {
    return text_format("%s.trouble", student->folder);
}

static int work(void *context, int task) {
    const Surveys *all = context;
    const Student *student = &all->students->items[all->wanting[task]];
    OWNED char *kept = path_absolute(all->paths.items[task]);
    OWNED char *cache = NULL;
    Solution flags = work_flags(student, all->flags, &cache);

    OWNED_SURVEY Survey survey = {0};
    Error error = {"cannot enter a scratch folder"};
    if (chdir(student->folder) == 0 &&
        survey_make(all->problem, &flags, INT_MAX, &survey, &error) &&
        save(&survey, student, kept, &error))
        return 0;

    OWNED char *path = trouble_path(student);
    file_write_in_place(path, error.text, NULL);
    return EXIT_TROUBLE;
}

static bool take(void *context, int task, int status, Error *error) {
    const Surveys *all = context;
    int index = all->wanting[task];
    if (interrupted() || (!status && load(all->paths.items[task], &all->surveys[index])))
        return true;

    const Student *student = &all->students->items[index];
    OWNED char *path = trouble_path(student);
    OWNED char *trouble = file_read(path, NULL, NULL);
    return error_set(error, "cannot find the programs of %s: %s", student->name,
                     trouble && *trouble ? trouble : "the worker has died, or the disk is full");
}

bool surveys_run(const Problem *problem, const CampaignOptions *options, const char *kept,
                 uint64_t grading, Roster *roster, Error *error) {
    const Students *students = &roster->students;
    OWNED Survey *surveys = memory_zeroed((size_t)students->count + 1, sizeof *surveys);
    OWNED int *wanting = memory_zeroed((size_t)students->count + 1, sizeof *wanting);
    Surveys all = {problem, options->solution, students, surveys, wanting};

    /* Only the students whose survey is not kept from an earlier grading need a worker. */
    for (int i = 0; i < students->count; i++) {
        const Student *student = &students->items[i];
        if (!roster_needs_survey(student, &surveys[i])) continue;
        uint64_t hash = fingerprint_student(grading, problem, student, options->solution);
        OWNED char *path = text_format("%s/%016" PRIx64 ".programs", kept, hash);
        if (load(path, &surveys[i])) continue;

        wanting[all.paths.count] = i;
        strings_add(&all.paths, "%s", path);
    }

    if (all.paths.count)
        notice("finding the programs of %s with several files",
               text_count((uint64_t)all.paths.count, "student").text);
    bool is_well = workers_run(&(Workers){&all, all.paths.count, options->jobs, work, take}, error);
    roster_enter(roster, surveys);

    for (int i = 0; i < students->count; i++) survey_free(&surveys[i]);
    strings_free(&all.paths);
    return is_well;
}
