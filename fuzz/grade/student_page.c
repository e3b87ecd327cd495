#include "fuzz/grade/student_page.h"

#include "fuzz/finding/words.h"
#include "fuzz/grade/markup.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

/* A longer text is cut short. The replay has the whole input. */
enum { LONGEST_SHOWN = 4000 };

typedef struct {
    const char *verdict, *meaning, *next_step;
} Wording;

#define TRY_THE_INPUT "Save the input above in a file, and run your program on it. "

static const Wording FAILURES[] = {
    [VERDICT_WRONG_ANSWER] = {"wrong answer", "Your program gives a wrong answer to this input.",
                              TRY_THE_INPUT "Work out the answer by hand, print what your program "
                                            "does at each step, and find the first step at which "
                                            "the two differ."},
    [VERDICT_CRASH] = {"it crashes", "Your program stops with an error on this input.",
                       TRY_THE_INPUT "At the place where it stops, print the values that it uses, "
                                     "such as indexes and sizes."},
    [VERDICT_TIMEOUT] = {"too slow", "Your program does not finish in time on this input.",
                         TRY_THE_INPUT "Check that every loop ends, and count how often your "
                                       "program visits the same cell."},
    [VERDICT_MEMORY] = {"too much memory", "Your program uses too much memory on this input.",
                        TRY_THE_INPUT "Print how large your lists and queues grow, and compare "
                                      "that with the number of cells."},
    [VERDICT_NONDETERMINISTIC] =
        {"its answer varies", "Your program does not always give the same result on this input.",
         TRY_THE_INPUT "Do so several times. Look for a value that is "
                       "used before it is set, or that is random."},
    [VERDICT_LUCKY] = {"right only by luck",
                       "Your program is right on this input only by luck: another computer could "
                       "give another result.",
                       "Give every variable and array a value before you use it, and check each "
                       "index before you read the array."},
};

const char *student_page_verdict(const Grade *grade) {
    if (grade->has_error) return "it could not be run";
    if (grade->finding) return FAILURES[grade->verdict].verdict;
    return grade_agrees(grade) ? "passed" : "not tested yet";
}

static void print_sentence(const Markup *page, const char *words) {
    OWNED char *sentence = text_copy(words);
    sentence[0] = (char)toupper((unsigned char)sentence[0]);
    markup_print(page, "<p>%s</p>\n", sentence);
}

static void print_field(const Markup *page, const Grade *grade, const char *key,
                        const char *heading, const char *style) {
    const char *text = json_string_value(json_object_get(grade->finding, key));
    if (!text || !*text) return;

    size_t length = text_fitting_bytes(text, LONGEST_SHOWN);
    OWNED char *shown = text_format("%.*s", (int)length, text);
    markup_print(page, "<h3>%s</h3>\n<pre class=\"%s\">%s</pre>\n", heading, style, shown);
    if (text[length]) markup_print(page, "<small>It is longer than what is shown here.</small>\n");
}

/* The frame takes the height of the replay, without the parts that the page has itself. */
static void print_replay(const Markup *page, const char *replay) {
    OWNED char *framed =
        text_replace(replay, "</head>",
                     "<style>h1, .answers, #why-box { display: none !important; } "
                     "body { padding: 0; } #map { height: min(420px, 90vw); }</style></head>");
    text_append(&framed, "<script>new ResizeObserver(() => { frameElement.style.height = "
                         "`${document.body.scrollHeight + 24}px`; }).observe(document.body);"
                         "</script>");
    markup_print(page, "<h3>Watch the right answer</h3>\n");
    markup_print(page, "<iframe title=\"Replay\" srcdoc=\"%s\"></iframe>\n", framed);
}

static bool print_failure(const Markup *page, const Grade *grade, const char *stem, Error *error) {
    const Wording *words = &FAILURES[grade->verdict];
    markup_print(page, "<p>%s</p>\n", words->meaning);
    print_field(page, grade, "input", "The input", "map");
    print_field(page, grade, "expected", "The right answer", "");
    print_field(page, grade, "actual", "Your program's answer", "");
    print_field(page, grade, "stderr", "Your program's error messages", "");

    markup_print(page, "<h3>Why</h3>\n");
    if (!grade->reasons.count || text_starts_with(grade->reasons.items[0], CLUE_OPENING))
        markup_print(page, "<p>The reason could not be found automatically.</p>\n");
    for (int i = 0; i < grade->reasons.count; i++) print_sentence(page, grade->reasons.items[i]);
    markup_print(page, "<h3>What to do next</h3>\n<p>%s</p>\n", words->next_step);

    OWNED char *path = text_format("%s.html", stem);
    OWNED char *replay = file_read(path, NULL, error);
    if (replay) print_replay(page, replay);
    return replay;
}

static void print_error(const Markup *page, const Grade *grade) {
    markup_print(page, "<p>Your program could not be built or started, so no answer was checked. "
                       "This is the message:</p>\n");
    markup_print(page, "<pre>%s</pre>\n", grade->why);
    markup_print(page, "<h3>What to do next</h3>\n<p>Mend the first error in the message, since "
                       "later ones often follow from it. Check that you have handed in every file "
                       "that your program needs.</p>\n");
}

static void print_pass(const Markup *page, const Grade *grade) {
    markup_print(page, "<p>Your program gave the right answer on all %s that were tried.</p>\n",
                 text_count((uint64_t)grade->maps, "map").text);
    if (grade->why) print_sentence(page, grade->why);
    if (!grade->notes.count) {
        markup_print(page, "<p>There is nothing to mend.</p>\n");
        return;
    }
    markup_print(page, "<h3>Worth a look</h3>\n");
    for (int i = 0; i < grade->notes.count; i++) print_sentence(page, grade->notes.items[i]);
}

static bool print_submission(const Markup *page, const Grades *grades, int index, Error *error) {
    const Grade *grade = &grades->items[index];
    markup_print(page, "<h2>%s: <span class=\"%s\">%s</span></h2>\n",
                 grades->roster->items[index].entry->own, grade_agrees(grade) ? "good" : "bad",
                 student_page_verdict(grade));

    if (grade->has_error)
        print_error(page, grade);
    else if (grade->finding)
        return print_failure(page, grade, grades->stems.items[index], error);
    else if (grade_agrees(grade))
        print_pass(page, grade);
    return true;
}

/* With several programs, the page opens with the verdict on each. */
static void print_overview(const Markup *page, const Grades *grades, const Student *student) {
    const Roster *roster = grades->roster;
    int count = 0;
    for (int i = 0; i < roster->count; i++) count += roster->items[i].student == student;
    if (!count)
        markup_print(page, "<h2 class=\"bad\">No program was found</h2>\n<p>Hand in the source "
                           "files of your program, on their own or in a zip.</p>\n");
    if (count < 2) return;

    markup_print(page, "<p>You have handed in %s.</p>\n<ul>\n",
                 text_count((uint64_t)count, "program").text);
    for (int i = 0; i < roster->count; i++)
        if (roster->items[i].student == student)
            markup_print(page, "<li>%s: %s</li>\n", roster->items[i].entry->own,
                         student_page_verdict(&grades->items[i]));
    markup_print(page, "</ul>\n");
}

static void print_skipped(const Markup *page, const Roster *roster, const Student *student) {
    int count = 0;
    for (const Skipped *it = roster->skipped; it < roster->skipped + roster->skipped_count; it++) {
        if (it->student != student) continue;
        if (!count) markup_print(page, "<h2>Files that were not graded</h2>\n<ul>\n");
        count++;
        markup_print(page, "<li>%s: %s</li>\n", it->file->own, it->reason);
    }
    if (count) markup_print(page, "</ul>\n");
}

bool student_page_write(const Problem *problem, const Grades *grades, const Student *student,
                        const char *path, Error *error) {
    Markup page;
    OWNED char *title = text_format("%s: results for %s", student->name, problem->format->name);
    markup_begin(&page, title);
    print_overview(&page, grades, student);

    bool is_well = true;
    for (int i = 0; is_well && i < grades_count(grades); i++)
        if (grades->roster->items[i].student == student)
            is_well = print_submission(&page, grades, i, error);
    print_skipped(&page, grades->roster, student);
    return markup_finish(&page, path, is_well ? error : NULL) && is_well;
}
