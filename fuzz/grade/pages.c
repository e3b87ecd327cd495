#include "fuzz/grade/pages.h"

#include "fuzz/grade/markup.h"
#include "fuzz/grade/page_names.h"
#include "fuzz/grade/student_page.h"
#include "fuzz/support/files.h"

enum { LONGEST_WHY = 300 };

/* The teacher's page, as it is being written. */
typedef struct {
    Markup page;
    const Grades *grades;
    const Pages *pages;
} Index;

static void print_link(const Index *index, const Student *student, const char *label) {
    const char *path = pages_of(index->pages, index->grades->roster, student);
    OWNED char *address = text_copy("");
    for (const char *at = path_name(path); *at; at++)
        text_append(&address, *at & 0x80 ? "%%%02X" : "%c", (unsigned char)*at);
    markup_print(&index->page, "<li><a href=\"%s\">%s</a>", address, label);
}

/* The failing groups count from 1, and these follow them. */
enum { SECTION_PASSING = -1, SECTION_UNTESTED = -2 };

static int section_of(const Grade *grade) {
    if (grade->group) return grade->group;
    return grade_agrees(grade) ? SECTION_PASSING : SECTION_UNTESTED;
}

static int count_in(const Grades *grades, int section) {
    int count = 0;
    for (int i = 0; i < grades_count(grades); i++)
        count += section_of(&grades->items[i]) == section;
    return count;
}

static void print_entry(const Index *index, const Submission *submission, const Grade *grade) {
    /* The label's path may begin with the teacher's own folders. */
    const Student *student = submission->student;
    bool needs_file = !text_equal(submission->label, student->name);
    OWNED char *label = needs_file ? text_format("%s (%s)", student->name, submission->entry->own)
                                   : text_copy(student->name);
    OWNED char *why = text_copy(grade->why ? grade->why : "");
    why[text_fitting_bytes(why, LONGEST_WHY)] = '\0';

    print_link(index, student, label);
    markup_print(&index->page, "<small>%s</small>", why);
    for (int i = 0; i < grade->notes.count; i++)
        markup_print(&index->page, "<small>%s</small>", grade->notes.items[i]);
    markup_print(&index->page, "</li>\n");
}

/* `grade` is that of anyone in the section. */
static void print_heading(const Index *index, int section, const Grade *grade) {
    OWNED char *heading = NULL;
    if (section == SECTION_PASSING)
        heading = text_copy("Passed");
    else if (section == SECTION_UNTESTED)
        heading = text_copy("Could not be run");
    else
        heading = text_format("Group %d: %s", section, student_page_verdict(grade));
    markup_print(&index->page, "<h2>%s</h2>\n<ul>\n", heading);
}

/* Returns whether the section has anyone. */
static bool print_section(const Index *index, int section) {
    const Grades *grades = index->grades;
    int printed = 0;
    for (int i = 0; i < grades_count(grades); i++) {
        const Grade *grade = &grades->items[i];
        if (section_of(grade) != section) continue;

        if (!printed) print_heading(index, section, grade);
        printed++;
        print_entry(index, &grades->roster->items[i], grade);
    }
    if (printed) markup_print(&index->page, "</ul>\n");
    return printed;
}

static void print_totals(const Index *index, const Problem *problem) {
    const Roster *roster = index->grades->roster;
    int passing = count_in(index->grades, SECTION_PASSING);
    int untested = count_in(index->grades, SECTION_UNTESTED);
    int without_program = 0;
    for (int i = 0; i < roster->skipped_count; i++) without_program += roster->skipped[i].is_all;

    OWNED char *totals = text_format(
        "%s handed in %s: %d passed, %d failed, and %d could not be run. %s handed in no program.",
        text_count((uint64_t)roster->students.count, "student").text,
        text_count((uint64_t)roster->count, "program").text, passing,
        roster->count - passing - untested, untested,
        text_count((uint64_t)without_program, "student").text);
    markup_print(&index->page, "<p id=\"totals\">%s</p>\n", totals);
    markup_print(&index->page,
                 "<p>Judged as on %s. The programs of a group fail on the same maps, so they may "
                 "share a mistake.</p>\n",
                 problem->judge->name);
}

static void print_skipped(const Index *index) {
    const Roster *roster = index->grades->roster;
    const Skipped *end = roster->skipped + roster->skipped_count;
    int listed = 0;
    for (const Skipped *it = roster->skipped; it < end; it++) {
        if (!it->is_all) continue;
        if (!listed) markup_print(&index->page, "<h2>No program found</h2>\n<ul>\n");
        listed++;
        print_link(index, it->student, it->student->name);
        markup_print(&index->page, "</li>\n");
    }
    if (listed) markup_print(&index->page, "</ul>\n");

    if (!roster->skipped_count) return;
    markup_print(&index->page, "<h2>Files that were not graded</h2>\n<ul>\n");
    for (const Skipped *it = roster->skipped; it < end; it++) {
        markup_print(&index->page, "<li>");
        if (it->student->name) markup_print(&index->page, "%s, ", it->student->name);
        markup_print(&index->page, "%s: %s</li>\n", it->file->own, it->reason);
    }
    markup_print(&index->page, "</ul>\n");
}

static bool write_index(const Problem *problem, const Grades *grades, const Pages *pages,
                        Error *error) {
    Index index = {.grades = grades, .pages = pages};
    OWNED char *title = text_format("Results for %s", problem->format->name);
    markup_begin(&index.page, title);
    print_totals(&index, problem);

    int group = 1;
    while (print_section(&index, group)) group++;
    print_section(&index, SECTION_PASSING);
    print_section(&index, SECTION_UNTESTED);
    print_skipped(&index);
    return markup_finish(&index.page, pages->index, error);
}

bool pages_write(const Problem *problem, const Grades *grades, const char *folder, Pages *pages,
                 Error *error) {
    const Students *students = &grades->roster->students;
    if (!folder_make(folder, error)) return false;
    if (!page_names_assign(students, folder, &pages->of_students, error)) return false;
    pages->index = text_format("%s/index.html", folder);

    for (int i = 0; i < students->count; i++)
        if (!student_page_write(problem, grades, &students->items[i], pages->of_students.items[i],
                                error))
            return false;
    return write_index(problem, grades, pages, error);
}

void pages_free(Pages *pages) {
    free(pages->index);
    strings_free(&pages->of_students);
}
