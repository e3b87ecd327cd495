#include "fuzz/cli/finding.h"

#include "fuzz/cli/output.h"
#include "fuzz/corpus/store.h"
#include "fuzz/explain/diagnose.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* Larger inputs are summarized, not shown. */
enum { SHOWN_LINES = 24, SHOWN_COLS = 32, SCREEN_COLS = 100, ERROR_LINES = 8 };

/* The layout of the .json file beside a finding. */
enum { FINDING_FORMAT = 1 };

char *finding_cause(const Format *format, const Trial *trial) {
    char *habit = io_hints_describe(format, trial);
    if (!trial->outcome.detail[0]) return habit;
    char *cause =
        text_format("%s%s%s", trial->outcome.detail, habit ? "; " : "", habit ? habit : "");
    free(habit);
    return cause;
}

Finding finding_make(Subject *subject, Failure *failure, const MinimizeOptions *options) {
    io_hints_refuse_named_file(subject, &failure->trial);
    Finding finding = {subject, failure, input_cells(&failure->input)};
    if (finding.original_cells > 2500)
        notice("%s on %s; minimizing for up to %g s", verdict_words(failure->trial.verdict),
               input_size_text(&failure->input).text, options->seconds);
    finding.minimality = minimize(subject, options, &failure->input, &failure->trial);
    finding.cause = finding_cause(subject->problem->format, &failure->trial);
    finding.diagnosis = diagnose(subject, &failure->input, &failure->trial);
    return finding;
}

json_t *finding_json(const Finding *finding) {
    const Format *format = finding->subject->problem->format;
    const Failure *failure = finding->failure;
    const Minimality *minimality = &finding->minimality;
    return json_pack(
        "{ss so so so so sI sI sb si so so so so}", "verdict", verdict_name(failure->trial.verdict),
        "input", json_owned(input_text(format, &failure->input)), "expected",
        json_owned(answers_text(format, &failure->trial.expected)), "actual",
        json_owned(trial_output(format, &failure->trial)), "path", json_text(finding->path),
        "cells", (json_int_t)input_cells(&failure->input), "original_cells",
        (json_int_t)finding->original_cells, "smallest_possible", minimality->proven,
        "passes_up_to_cells", minimality->cleared_cells, "minimality",
        json_owned(minimality_text(minimality)), "cause", json_text(finding->cause), "stderr",
        json_text(failure->trial.outcome.errors), "diagnosis", json_mistake(finding->diagnosis));
}

static char *unsaved_input;
static FailListener *outer_listener;

static void show_unsaved_input(const char *message) {
    fprintf(stderr, "The failing input could not be saved. It is:\n%s", unsaved_input);
    if (outer_listener) outer_listener(message);
}

void finding_save(Finding *finding, const char *out) {
    const Format *format = finding->subject->problem->format;
    OWNED char *text = unsaved_input = input_text(format, &finding->failure->input);
    OWNED char *folder = text_format("%s/%s", out, format->name);
    OWNED char *stem =
        text_format("%s/%010" PRIx64, folder, text_hash(0, text, strlen(text)) >> 24);
    json_t *record = finding_json(finding);
    json_object_del(record, "input");
    json_object_del(record, "path");
    json_object_set_new(record, "format", json_integer(FINDING_FORMAT));
    json_object_set_new(record, "subject", json_text(finding->subject->name));
    OWNED char *record_text = memory_checked(json_dumps(record, JSON_INDENT(2)));
    json_decref(record);
    text_append(&record_text, "\n");
    finding->path = text_format("%s.in", stem);
    outer_listener = fail_set_listener(show_unsaved_input);
    folder_make(folder);
    store_case(format, stem, &finding->failure->input, &finding->failure->trial.expected, "json",
               record_text);
    fail_set_listener(outer_listener);
}

static void add_wrapped(Strings *lines, const char *text, int width) {
    for (const char *indent = ""; *text; indent = "  ") {
        size_t length = strlen(text);
        if (length > (size_t)width) {
            const char *space = memrchr(text, ' ', (size_t)width);
            length = space ? (size_t)(space - text) : strcspn(text, " ");
        }
        strings_add(lines, "%s%.*s", indent, (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void add_lines(Strings *lines, const char *text) {
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        strings_add(lines, "%.*s", (int)length, text);
    }
}

/* The input's lines if they fit on a screen; else its size and content in brief. */
static int describe_input(const Format *format, const Input *input, Strings *lines) {
    OWNED char *text = input_text(format, input);
    int width = 0;
    add_lines(lines, text);
    for (int i = 0; i < lines->count; i++) width = MAX_OF(width, (int)strlen(lines->items[i]));
    if (lines->count <= SHOWN_LINES && width <= SHOWN_COLS) return width;
    uint64_t walls = 0, sources = 0;
    for (const char *at = text; *at; at++) sources += *at == format->source;
    walls = (uint64_t)input_marks(format, input) - sources;
    strings_free(lines);
    strings_add(lines, "%s", input_size_text(input).text);
    strings_add(lines, "%s", text_count(walls, "wall").text);
    if (format->source) strings_add(lines, "%s", text_count(sources, "source").text);
    strings_add(lines, "(too large to show)");
    return MAX_OF((int)strlen(lines->items[0]), (int)strlen(lines->items[lines->count - 1]));
}

static void collect_notes(const Finding *finding, int width, Strings *notes) {
    OWNED char *difference =
        trial_difference(finding->subject->problem->format, &finding->failure->trial);
    OWNED char *minimality = minimality_text(&finding->minimality);
    add_wrapped(notes, difference, width);
    if (finding->cause) add_wrapped(notes, finding->cause, width);
    strings_add(notes, "%s", "");
    add_wrapped(notes, minimality, width);
    if (!finding->diagnosis) return;
    OWNED char *wrong =
        text_format("behaves like %s: %s", finding->diagnosis->name, finding->diagnosis->wrong);
    OWNED char *fix = text_format("fix: %s", finding->diagnosis->fix);
    add_wrapped(notes, wrong, width);
    add_wrapped(notes, fix, width);
}

static void print_errors(FILE *out, const Finding *finding) {
    const Outcome *outcome = &finding->failure->trial.outcome;
    if (!finding->cause || !outcome->errors[0]) return;
    OWNED_STRINGS Strings lines = {0};
    add_lines(&lines, outcome->errors);
    /* Python ends on its point; the others open with theirs. */
    bool opens_with_point = strstr(outcome->errors, "    #0 ") ||
                            strstr(outcome->errors, "  at ") || strstr(outcome->errors, "\tat ");
    int first = opens_with_point ? 0 : MAX_OF(0, lines.count - ERROR_LINES);
    for (int i = first; i < MIN_OF(lines.count, first + ERROR_LINES); i++)
        output(out, "  %-9s %.*s\n", i == first ? "stderr" : "", 2 * SCREEN_COLS, lines.items[i]);
    fputc('\n', out);
}

void finding_print(FILE *out, const Finding *finding, const char *solution) {
    const Format *format = finding->subject->problem->format;
    OWNED_STRINGS Strings map = {0};
    OWNED_STRINGS Strings notes = {0};
    int width = describe_input(format, &finding->failure->input, &map);
    width = MAX_OF(width, 7) + 3;
    collect_notes(finding, SCREEN_COLS - width - 4, &notes);
    fputc('\n', out);
    for (int i = 0; i < MAX_OF(map.count, notes.count); i++) {
        const char *note = i < notes.count ? notes.items[i] : "";
        output(out, "  %-*s%s\n", *note ? width : 0, i < map.count ? map.items[i] : "", note);
    }
    fputc('\n', out);
    print_errors(out, finding);
    if (!finding->path) return;
    OWNED char *safe_path = text_format("%s%s", finding->path[0] == '-' ? "./" : "", finding->path);
    OWNED char *path = text_shell_word(safe_path);
    OWNED char *rig = text_shell_word(program_invocation_name); /* it may not be on PATH */
    output(out, "  see why   %s explain %s %s%s\n", rig, format->name, path, solution);
    output(out, "  keep it   %s corpus add %s %s --name NAME\n", rig, format->name, path);
}

void finding_free(Finding *finding) {
    free(finding->cause);
    free(finding->path);
}
