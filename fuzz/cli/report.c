#include "fuzz/cli/report.h"

#include "fuzz/cli/output.h"
#include "fuzz/cli/setting.h"
#include "fuzz/finding/words.h"
#include "fuzz/minimize/minimize.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <errno.h>
#include <string.h>

/* A wider input stands above the notes, not beside them. */
enum { BESIDE_COLS = 32 };

/* Larger inputs are summarized, not shown. */
enum { SHOWN_LINES = 26, SHOWN_COLS = SCREEN_COLS - 2, ERROR_LINES = 6 };
enum { PASTED_BYTES = 1000 };

/* The width of the labels that open the last lines. */
enum { LABEL_COLS = 12 };

static void add_lines(Strings *lines, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        strings_add(lines, "%.*s", (int)length, text);
        text += length;
        if (*text == '\n') text++;
    }
}

/* A function's grid is one line of JSON. Here each of its rows gets a line. */
static void add_argument_lines(Strings *lines, const char *text) {
    const char *indent = "";
    const char *line = text;
    int depth = 0;

    for (const char *at = text; *at; at++) {
        depth += (*at == '[') - (*at == ']');
        bool ends_row = depth == 1 && *at == ',' && (at[-1] == ']' || at[-1] == '"');
        if (!ends_row && *at != '\n') continue;

        strings_add(lines, "%s%.*s", indent, (int)(at - line) + ends_row, line);
        indent = ends_row ? " " : "";
        line = at + 1;
    }
}

static int widest(const Strings *lines) {
    int width = 0;
    for (int i = 0; i < lines->count; i++) width = MAX_OF(width, (int)strlen(lines->items[i]));
    return width;
}

/* The input's lines if they fit on a screen; else its size and content in brief. */
static int describe_input(const Format *format, const Input *input, Strings *lines) {
    OWNED char *text = input_text(format, input);
    if (format_is_call(format))
        add_argument_lines(lines, text);
    else
        add_lines(lines, text);
    if (lines->count <= SHOWN_LINES && widest(lines) <= SHOWN_COLS) return widest(lines);

    /* It does not fit, so count what it holds instead. */
    uint64_t walls = 0;
    uint64_t sources = 0;
    for (int i = 0; i < input->count; i++) {
        const Map *map = &input->maps[i];
        for (int cell = 0; cell < map_size(map); cell++) {
            walls += map->cells[cell] == format->wall;
            sources += map->cells[cell] == format->source;
        }
    }

    strings_free(lines);
    strings_add(lines, "%s", input_size_text(input).text);
    if (format_has_walls(format) && format->answer_kind != ANSWER_REFERENCE)
        strings_add(lines, "%s", text_count(walls, "wall").text);
    if (format->source)
        strings_add(lines, "%s", text_count(sources, problem_source_noun(format).text).text);
    for (int i = 0; i < format->number_count && input->count == 1; i++)
        strings_add(lines, "%s = %d", format->numbers[i].name, input->maps->numbers[i]);
    for (int i = 0; i < format->parts.list_count && input->count == 1; i++)
        strings_add(lines, "%d in %s", input->maps->lists[i].count, format->parts.lists[i].name);
    strings_add(lines, "(too large to show)");
    return widest(lines);
}

static void collect_notes(const Finding *finding, int width, Strings *notes) {
    OWNED char *difference =
        words_difference(finding->subject->problem->format, &finding->failure->trial);
    OWNED char *minimality = minimality_text(&finding->minimality, &finding->failure->input);

    output_wrap(notes, difference, width, WORDS_STAY_WHOLE);
    if (finding->cause) output_wrap(notes, finding->cause, width, WORDS_STAY_WHOLE);

    strings_add(notes, "%s", "");
    output_wrap(notes, minimality, width, WORDS_STAY_WHOLE);

    OWNED_STRINGS Strings reasons = {0};
    words_add_diagnosis(finding, &reasons);
    for (int i = 0; i < reasons.count; i++)
        output_wrap(notes, reasons.items[i], width, WORDS_STAY_WHOLE);
}

/* Up to `width` bytes of the text, in whole words. The caller frees them. */
static char *excerpt(const char *text, size_t width) {
    if (strlen(text) <= width) return text_copy(text);
    const char *blank = memrchr(text, ' ', width - strlen("... "));
    return blank ? text_format("%.*s ...", (int)(blank - text), text) : text_copy(text);
}

/* The first few lines of what a program has written, or the last few. */
static void print_stream(FILE *out, const char *label, const char *text, bool shows_first) {
    if (!*text) return;
    OWNED_STRINGS Strings lines = {0};
    add_lines(&lines, text);

    int first = shows_first ? 0 : MAX_OF(0, lines.count - ERROR_LINES);
    for (int i = first; i < MIN_OF(lines.count, first + ERROR_LINES); i++) {
        OWNED char *spaced = text_replace(lines.items[i], "\t", "  ");
        OWNED char *shown = excerpt(spaced, SCREEN_COLS - LABEL_COLS);
        output(out, "  %-9s %.200s\n", i == first ? label : "", shown);
    }
    fputc('\n', out);
}

static void print_streams(FILE *out, const Finding *finding) {
    const Outcome *outcome = &finding->failure->trial.outcome;
    if (outcome->ending == ENDED_CRASH) print_stream(out, "stdout", outcome->output, false);
    if (finding->cause)
        print_stream(out, "stderr", outcome->errors, outcome->errors_open_with_cause);
}

/* The site's box for a test case takes one argument on each line. */
static void print_test_case(FILE *out, const Format *format, const Input *input) {
    OWNED char *text = input_text(format, input);
    OWNED_STRINGS Strings lines = {0};
    if (!format_is_call(format) || strlen(text) > PASTED_BYTES) return;
    add_lines(&lines, text);
    for (int i = 0; i < lines.count; i++)
        output(out, "  %-9s %s\n", i ? "" : "test case", lines.items[i]);
}

void report_print_failure(FILE *out, const Finding *finding) {
    const Format *format = finding->subject->problem->format;
    OWNED_STRINGS Strings map = {0};
    OWNED_STRINGS Strings notes = {0};
    int width = describe_input(format, &finding->failure->input, &map);

    /* The notes stand beside a narrow map, and below a wide one. */
    bool is_wide = width > BESIDE_COLS;
    for (int i = 0; is_wide && i <= map.count; i++) strings_add(&notes, "%s", "");
    width = is_wide ? 0 : MAX_OF(width, 7) + 3;
    collect_notes(finding, SCREEN_COLS - width - 2, &notes);

    fputc('\n', out);
    for (int i = 0; i < MAX_OF(map.count, notes.count); i++) {
        const char *note = i < notes.count ? notes.items[i] : "";
        const char *row = i < map.count ? map.items[i] : "";
        output(out, "  %-*s%s\n", *note ? width : 0, row, note);
    }

    fputc('\n', out);
    print_streams(out, finding);
}

/* The diff is not indented, so that `patch` takes it as it is. */
static void print_edit(FILE *out, const Mend *mend, const char *indent) {
    OWNED char *claim = words_mend(mend);
    if (!claim) return;
    output_wrapped(out, indent, "%s", claim);

    OWNED_STRINGS Strings lines = {0};
    add_lines(&lines, mend->diff);
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        bool has_return = text_ends_with(line, "\r");
        output(out, "%.*s", (int)strlen(line) - has_return, line);
        fputs(has_return ? "\r\n" : "\n", out);
    }
}

void report_print_pointers(FILE *out, const Finding *finding, const char *indent) {
    OWNED_STRINGS Strings pointers = {0};
    words_add_pointers(finding, &pointers);
    print_edit(out, &finding->mend, indent);
    for (int i = 0; i < pointers.count; i++) output_wrapped(out, indent, "%s", pointers.items[i]);
    if (pointers.count || finding->mend.edit.line) fputc('\n', out);
}

void report_print_advice(FILE *out, const Finding *finding) {
    report_print_pointers(out, finding, "  ");
    print_test_case(out, finding->subject->problem->format, &finding->failure->input);
    setting_print(out, finding->subject);
    if (!finding->path) return;

    /* The next commands, ready to paste. A path must not look like an option. */
    OWNED char *safe_path = text_format("%s%s", finding->path[0] == '-' ? "./" : "", finding->path);
    OWNED char *path = text_shell_word(safe_path);
    OWNED char *solution = solution_arguments(finding->solution);
    OWNED char *rig = text_shell_word(program_invocation_name); /* it may not be on PATH */
    const Problem *problem = finding->subject->problem;
    OWNED char *name = text_shell_word(problem->spelling);
    output(out, "  see why   %s explain %s %s%s%s\n", rig, name, path, solution, problem->flags);
    output(out, "  keep it   %s corpus add %s %s%s --name NAME\n", rig, name, path, problem->flags);
}

char *report_text(const Finding *finding) {
    TextStream stream;
    text_stream_open(&stream);
    report_print_failure(stream.file, finding);
    report_print_advice(stream.file, finding);
    return text_stream_close(&stream);
}
