#include "fuzz/program/outcome.h"

#include "fuzz/program/process.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <limits.h>
#include <regex.h>
#include <string.h>
#include <sys/wait.h>

static const char BLANKS[] = " \t\r\n\v\f";

/* Only the judge's own spelling counts: "+5", "05" and "5.0" are not 5. */
static bool read_answer(const Format *format, const char *token, int *answer) {
    long value = text_equal(token, format->no_route) ? NO_ROUTE : strtol(token, NULL, 10);
    *answer = (int)value;
    return value >= INT_MIN && value <= INT_MAX &&
           text_equal(token, format_answer(format, *answer).text);
}

static void read_output(const Format *format, int file, Outcome *outcome) {
    enum { END_BYTES = sizeof outcome->output / 2 - 8, MOST_BYTES = 64 << 20 };
    off_t size = memory_file_size(file);
    size = MIN_OF(size, MOST_BYTES);
    OWNED char *text = memory_file_read(file, 0, (size_t)size);
    if (size < (off_t)sizeof outcome->output)
        snprintf(outcome->output, sizeof outcome->output, "%s", text);
    else
        snprintf(outcome->output, sizeof outcome->output, "%.*s\n...\n%s", END_BYTES, text,
                 text + size - END_BYTES);
    Answers *answers = &outcome->answers;
    char *rest = NULL;
    for (char *token = strtok_r(text, BLANKS, &rest); token && outcome->well_formed;
         token = strtok_r(NULL, BLANKS, &rest))
        outcome->well_formed = answers->count < MAX_CASES &&
                               read_answer(format, token, &answers->values[answers->count++]);
}

static char *replace_all(const char *text, const char *old, const char *replacement) {
    char *result = NULL;
    size_t size = 0;
    FILE *stream = memory_checked(open_memstream(&result, &size));
    for (const char *found; *old && (found = strstr(text, old)); text = found + strlen(old))
        fprintf(stream, "%.*s%s", (int)(found - text), text, replacement);
    fputs(text, stream);
    fclose(stream);
    return result;
}

char *outcome_rename(const Launch *launch, const char *text) {
    const char *copy_name = path_name(launch->copy_path);
    OWNED char *shortened = replace_all(text, launch->copy_path, copy_name);
    return replace_all(shortened, copy_name, launch->name);
}

/* The first group of the first match, or NULL. */
static char *match(const char *text, const char *pattern) {
    regex_t compiled;
    regmatch_t groups[2];
    if (!*text || regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE) != 0) return NULL;
    bool found = regexec(&compiled, text, 2, groups, 0) == 0;
    regfree(&compiled);
    if (!found) return NULL;
    return text_format("%.*s", (int)(groups[1].rm_eo - groups[1].rm_so), text + groups[1].rm_so);
}

/* The first line of the user's own source that a sanitizer's report names, as ", at FILE:LINE". */
static char *sanitizer_place(const Launch *launch, const char *errors) {
    OWNED char *line = match(errors, "Main\\.c[p]*:([0-9]+)");
    return line ? text_format(", at %s:%s", launch->name, line) : text_copy("");
}

static char *crash_cause(const Launch *launch, int status, const char *errors) {
    static const char *const sanitizer_patterns[] = {
        "(runtime error: .*)", "(Assertion '.*' failed)", "ERROR: AddressSanitizer: ([^ :]+)"};
    static const char *const exception_patterns[] = {
        "^Exception in thread \"[^\"]*\" (.*)", "^([A-Za-z_.]*(Error|Exception)(:.*| \\[.*)?)$",
        "terminate called after throwing an instance of '(.*)'"};
    for (int i = 0; launch->sanitized && i < COUNT_OF(sanitizer_patterns); i++) {
        OWNED char *report = match(errors, sanitizer_patterns[i]);
        if (!report) continue;
        OWNED char *place = sanitizer_place(launch, errors);
        return text_format("%.150s%s", report, place);
    }
    for (int i = 0; i < COUNT_OF(exception_patterns); i++) {
        char *exception = match(errors, exception_patterns[i]);
        if (exception) return exception;
    }
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (launch->via_shell && code > 128 && code < 160) signal_number = code - 128;
    if (!signal_number) return text_format("exit status %d", code);
    const char *name = sigabbrev_np(signal_number);
    return text_format("SIG%s (%s)", name ? name : "NAL", strsignal(signal_number));
}

/* What is missing from this machine is no fault of the program. */
static void refuse_if_unrunnable(const Launch *launch, const Reply *reply, const Outcome *outcome,
                                 const char *errors) {
    if (reply->stop == STOP_CANNOT_START)
        fail("cannot run %s: %s", launch->name, strerror(reply->status));
    if (outcome->read_input || reply->stop || !reply->status) return;
    int code = WIFEXITED(reply->status) ? WEXITSTATUS(reply->status) : 0;
    OWNED char *missing =
        match(errors, "(No module named|Cannot find module|error while loading shared libraries|"
                      "Could not find or load main class|Could not create the Java Virtual|"
                      "can't open file|^SyntaxError|^IndentationError)");
    if (missing || (*errors && (code == 126 || code == 127)))
        fail("cannot run %s:\n%s", launch->name, outcome->errors);
}

static void describe_ending(const Launch *launch, const Reply *reply, const char *errors,
                            Outcome *outcome) {
    const Limits *limits = &launch->limits;
    OWNED char *detail = NULL;
    if (reply->stop == STOP_CPU) {
        outcome->ending = ENDED_TIMEOUT;
        detail = text_format("still running after %.1f s of CPU time; the limit is %g s",
                             reply->cpu_seconds, limits->seconds);
    } else if (reply->stop == STOP_WALL) {
        outcome->ending = ENDED_TIMEOUT;
        detail = text_format("still waiting, not computing, after %g s", limits->wall_seconds);
    } else if (reply->stop == STOP_MEMORY) {
        outcome->ending = ENDED_MEMORY;
        detail =
            text_format("reached %.0f MB; the limit is %ld MB", reply->peak_mb, limits->memory_mb);
    } else if (reply->stop == STOP_OUTPUT) {
        outcome->ending = ENDED_FLOODING;
        detail = text_format("printed more than the output limit of %ld MB", limits->output_mb);
    } else if (reply->status) {
        bool ran_out = strstr(errors, "MemoryError") || strstr(errors, "heap out of memory") ||
                       strstr(errors, "std::bad_alloc");
        outcome->ending = ran_out ? ENDED_MEMORY : ENDED_CRASH;
        detail = ran_out ? text_format("ran out of memory; the limit is %ld MB", limits->memory_mb)
                         : crash_cause(launch, reply->status, errors);
    }
    if (detail) snprintf(outcome->detail, sizeof outcome->detail, "%s", detail);
}

/* A sanitizer's report and a Java trace have their point at the start, all else at the end. */
static void keep_errors(const Launch *launch, const char *errors, Outcome *outcome) {
    const char *point = strstr(errors, "ERROR: AddressSanitizer");
    if (!point) point = strstr(errors, "Exception in thread \"");
    OWNED char *renamed = outcome_rename(launch, point ? point : errors);
    size_t length = strlen(renamed), room = sizeof outcome->errors - 1;
    snprintf(outcome->errors, sizeof outcome->errors, "%s",
             point || length <= room ? renamed : renamed + length - room);
}

void outcome_read(const Format *format, const Launch *launch, const Reply *reply, int output_file,
                  int errors_file, Outcome *outcome) {
    off_t size = memory_file_size(errors_file), kept = MIN_OF(size, KEPT_ERROR_BYTES);
    OWNED char *errors = memory_file_read(errors_file, size - kept, (size_t)kept);
    outcome->has_text = true;
    if (outcome->was_cold) {
        outcome->cpu_seconds = reply->cpu_seconds;
        outcome->peak_mb = reply->peak_mb;
    }
    if (kept) keep_errors(launch, errors, outcome);
    refuse_if_unrunnable(launch, reply, outcome, errors);
    read_output(format, output_file, outcome);
    describe_ending(launch, reply, errors, outcome);
}
