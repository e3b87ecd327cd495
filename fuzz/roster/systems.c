#include "fuzz/roster/systems.h"

#include "grid/memory.h"

#include <regex.h>
#include <string.h>

/* The numbers are groups of the pattern, which is matched against "FOLDER/NAME". 0 is none. */
typedef struct {
    const char *pattern;
    int key, student, file, attempt, serial;
    bool is_receipt;
    const char *version; /* what the system adds to a file that is handed in again; or NULL */
    const char *list;
} Row;

#define IN_ANY_FOLDER "^[^/]*/"

/* Canvas drops dots from a name, and lets no part of it but the last be a number. */
#define CANVAS_NAME "[^_./]+(_[^_./]*[^_./0-9][^_./]*)*"
#define CANVAS_LATE "(LATE_|late_)"
#define CANVAS_VERSION "((-[0-9]+)?-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|-[0-9]+)(\\.[^.]*)?$"

/* The word before the time is "attempt", in the language of the site. */
#define BLACKBOARD_ATTEMPT IN_ANY_FOLDER "(.+_([^_]+))_[^_]+_([0-9]{4}(-[0-9]{2}){5})"

/* The first row that matches counts. */
static const Row ROWS[] = {
    /* Moodle: the folder "Ada Lovelace_123_assignsubmission_file", or that and "_main.c". The
     * default group has no number. */
    {IN_ANY_FOLDER "((.+)_[0-9]+)_assignsubmission_[a-z]+_?(.*)$", 1, 2, 3},
    {IN_ANY_FOLDER "(.+)_assignsubmission_[a-z]+_?(.*)$", 1, 1, 2},

    /* Blackboard: "Maze_s002_attempt_2026-10-02-10-11-12_main.py", and a receipt. */
    {BLACKBOARD_ATTEMPT "_(.+)$", 1, 2, 5, 3},
    {BLACKBOARD_ATTEMPT "\\.txt$", 1, 2, .attempt = 3, .is_receipt = true},

    /* Gradescope: the folder "submission_901". */
    {IN_ANY_FOLDER "(submission_[0-9]+)$", 1, 1, .list = "submission_metadata.yml"},

    /* GitHub Classroom: "hw1-submissions/hw1-ada". */
    {"^([^/]+)-submissions(\\.zip)?/\\1-(.+)$", 3, 3},

    /* Canvas, for a quiz: "lovelace_ada123_question_7_4567_main.c". */
    {IN_ANY_FOLDER "((.*[^0-9])[0-9]+)_question_[0-9]+_([0-9]+)_(.+)$", 1, 2, 4, .serial = 3,
     .version = CANVAS_VERSION},

    /* Canvas, for anonymous grading: "anon_x7Yz1_4567_main.c". */
    {IN_ANY_FOLDER CANVAS_LATE "?(anon_[[:alnum:]]+)_([0-9]+)_(.+)$", 2, 2, 4, .serial = 3,
     .version = CANVAS_VERSION},

    /* Canvas, for a group whose name ends in a number: "team_1_123_4567_main.c". */
    {IN_ANY_FOLDER "(" CANVAS_NAME "_[0-9]{1,2})_" CANVAS_LATE "?[0-9]+_([0-9]{3,})_(.+)$", 1, 1, 5,
     .serial = 4, .version = CANVAS_VERSION},

    /* Canvas: "lovelaceada_LATE_123_4567_main.c", or the same without "LATE_". */
    {IN_ANY_FOLDER "((" CANVAS_NAME ")_" CANVAS_LATE "[0-9]+)_([0-9]+)_(.+)$", 1, 2, 6, .serial = 5,
     .version = CANVAS_VERSION},
    {IN_ANY_FOLDER "((" CANVAS_NAME ")_[0-9]+)_([0-9]{3,})_(.+)$", 1, 2, 5, .serial = 4,
     .version = CANVAS_VERSION},

    /* Canvas, for an answer that was typed or linked: "lovelaceada_123_text.html". */
    {IN_ANY_FOLDER "(([^./]+)_" CANVAS_LATE "[0-9]+)_((text|link)\\.html)$", 1, 2, 4},
    {IN_ANY_FOLDER "(([^./]+)_[0-9]+)_((text|link)\\.html)$", 1, 2, 3},
};

enum { MOST_GROUPS = 10 };

static const regex_t *pattern_of(int row) {
    static regex_t compiled[COUNT_OF(ROWS)];
    static bool is_compiled[COUNT_OF(ROWS)];
    if (!is_compiled[row] && regcomp(&compiled[row], ROWS[row].pattern, REG_EXTENDED)) abort();
    is_compiled[row] = true;
    return &compiled[row];
}

static char *group_text(const char *text, const regmatch_t *groups, int number) {
    regmatch_t group = groups[number];
    if (!number || group.rm_so < 0) return text_copy("");
    return text_format("%.*s", (int)(group.rm_eo - group.rm_so), text + group.rm_so);
}

/* The version stands just before the extension. */
static void drop_version(char *file, const char *pattern) {
    OWNED char *version = pattern ? text_match(file, pattern) : NULL;
    if (!version) return;

    char *place = strstr(file, version);
    for (char *later = place; later; later = strstr(later + 1, version)) place = later;
    const char *rest = place + strlen(version);
    if (place > file) memmove(place, rest, strlen(rest) + 1);
}

bool systems_read_name(const char *folder, const char *name, SystemName *result) {
    OWNED char *text = text_format("%s/%s", folder, name);
    regmatch_t groups[MOST_GROUPS];
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        /* Matching is several times quicker without the groups. */
        if (regexec(pattern_of(i), text, 0, NULL, 0) != 0) continue;
        if (regexec(pattern_of(i), text, MOST_GROUPS, groups, 0) != 0) continue;

        const Row *row = &ROWS[i];
        *result = (SystemName){.key = group_text(text, groups, row->key),
                               .student = group_text(text, groups, row->student),
                               .file = group_text(text, groups, row->file),
                               .attempt = group_text(text, groups, row->attempt),
                               .serial = group_text(text, groups, row->serial),
                               .list = row->list,
                               .is_receipt = row->is_receipt};
        drop_version(result->file, row->version);
        return true;
    }
    return false;
}

void system_name_free(SystemName *name) {
    free(name->key);
    free(name->student);
    free(name->file);
    free(name->attempt);
    free(name->serial);
    *name = (SystemName){0};
}
