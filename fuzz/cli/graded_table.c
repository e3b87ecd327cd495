#include "fuzz/cli/graded.h"

#include "fuzz/cli/output.h"
#include "fuzz/cli/setting.h"

#include <string.h>

enum { TABLE_COLS = 100, VERDICT_COLS = 21, FIGURES_COLS = 36, LONGEST_WHY = 400 };

/* Prints the text, wrapped and indented to the column `indent`. With `continues`, the current line
 * already reaches that column. */
static void print_wrapped(int indent, bool continues, const char *text) {
    OWNED char *line = text_replace(text, "\t", " ");
    OWNED_STRINGS Strings lines = {0};
    output_wrap(&lines, text_join_lines(line), TABLE_COLS - indent, WORDS_MAY_BREAK);
    for (int i = 0; i < lines.count; i++) {
        bool is_indented_already = continues && i == 0;
        printf("%*s%s\n", is_indented_already ? 0 : indent, "", lines.items[i]);
    }
    if (continues && !lines.count) putchar('\n');
}

/* A line that fits keeps its blanks, so that a caret stays under its column. */
static void print_line(const char *line) {
    enum { INDENT = 4 };
    if (strlen(line) <= TABLE_COLS - INDENT && !strchr(line, '\t'))
        output(stdout, "%*s%s\n", INDENT, "", line);
    else
        print_wrapped(INDENT, false, line);
}

static void print_verdict(const char *words, bool is_good) {
    OWNED char *padded = text_format("%-*s", VERDICT_COLS, words);
    output_headline(stdout, padded, is_good);
}

static void print_row(const Submission *submission, const Grade *grade) {
    print_verdict(grade_verdict_words(grade).text, grade_agrees(grade));
    OWNED char *figures = text_copy("");
    if (grade->verdict != VERDICT_NONE)
        text_append(&figures, "%5.2f s %5.0f MB %9s %6.0d", grade->slowest_seconds, grade->peak_mb,
                    text_count((uint64_t)grade->maps, "").text, grade->group);
    printf("%-*s", FIGURES_COLS, figures);
    print_wrapped(VERDICT_COLS + FIGURES_COLS, true, submission->label);

    const char *words = grade->why ? grade->why : "";
    int shown_bytes = (int)text_fitting_bytes(words, LONGEST_WHY);
    OWNED char *why =
        grade->finding ? text_format("on %s: ", grade->size.text) : text_copy(grade->size.text);
    text_append(&why, "%.*s", shown_bytes, words);

    /* A compiler's message keeps its lines. */
    OWNED_STRINGS Strings lines = {0};
    strings_add_lines(&lines, why);
    for (int i = 0; i < lines.count; i++) print_line(lines.items[i]);
    for (int i = 0; i < grade->notes.count; i++) print_wrapped(4, false, grade->notes.items[i]);
}

static void print_skipped(const Roster *roster) {
    for (int i = 0; i < roster->skipped_count; i++) {
        if (!roster->skipped[i].is_all) continue;
        print_verdict("skipped", false);
        printf("%*s", FIGURES_COLS, "");
        print_wrapped(VERDICT_COLS + FIGURES_COLS, true, roster->skipped[i].student->name);
        print_wrapped(4, false, "no program was found; see the skipped files below");
    }

    if (roster->skipped_count)
        printf("\n%s skipped:\n", text_count((uint64_t)roster->skipped_count, "file").text);
    for (int i = 0; i < roster->skipped_count; i++) {
        OWNED char *line =
            text_format("%s: %s", roster->skipped[i].file->shown, roster->skipped[i].reason);
        print_wrapped(4, false, line);
    }
}

/* Compares the passing programs by their time on the extremes, which are the same maps for all. */
static void print_speeds(const Grades *grades) {
    if (grades_count(grades) != 2) return;
    const Grade *first = &grades->items[0];
    const Grade *second = &grades->items[1];
    if (!grade_agrees(first) || !grade_agrees(second) || first->extremes_seconds <= 0) return;
    OWNED char *line =
        text_format("on the same extremes, %s takes %.3f s and %s %.3f s: %.2fx as long",
                    submission_path(&grades->roster->items[0]), first->extremes_seconds,
                    submission_path(&grades->roster->items[1]), second->extremes_seconds,
                    second->extremes_seconds / first->extremes_seconds);
    print_wrapped(0, false, line);
}

static void print_totals(const Graded *graded) {
    const Grades *grades = graded->grades;
    int reused = 0;
    for (int i = 0; i < grades_count(grades); i++) reused += grades->items[i].is_reused;
    printf("\n%d of %d agree, judged as on %s\n", graded->agreeing, grades_count(grades),
           setting_judge_name(graded->oracle->rules.problem).text);
    if (reused)
        printf("%d had not changed since an earlier grading, and kept their results\n", reused);

    const Strings *notes = &grades->roster->students.notes;
    for (int i = 0; i < notes->count; i++) print_wrapped(0, false, notes->items[i]);

    OWNED char *reach = oracle_reach_text(graded->oracle);
    if (!reach) return;
    print_wrapped(0, false, reach);
    output(stdout, "The input that broke it begins:\n%.600s\n", graded->oracle->reach->input);
}

void graded_print_table(const Graded *graded) {
    const Grades *grades = graded->grades;
    printf("%-*s%-*sstudent\n", VERDICT_COLS, "verdict", FIGURES_COLS,
           "slowest   memory      maps  group");
    for (int i = 0; i < grades_count(grades); i++)
        print_row(&grades->roster->items[i], &grades->items[i]);
    print_skipped(grades->roster);
    print_totals(graded);
    print_speeds(grades);

    if (graded->separating->count)
        printf("those that fail fall into %s; together these tests fail them all:\n",
               text_count((uint64_t)graded->groups, "group").text);
    for (int i = 0; i < graded->separating->count; i++)
        output(stdout, "    %s\n", graded->separating->items[i]);
    if (graded->pages->index)
        output(stdout, "a page for each student is linked from\n    %s\n", graded->pages->index);
}
