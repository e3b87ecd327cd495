#include "fuzz/program/outcome.h"

#include "fuzz/program/call.h"
#include "fuzz/program/process.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_OUTPUT_BYTES = 64 << 20 };

/* Where `text` next has `name` as the whole name of a file in the current folder. So it is not the
 * end of "domain.c" or of "util/main.c". */
static const char *find_name(const char *text, const char *from, const char *name) {
    const char *at = *name ? strstr(from, name) : NULL;
    for (; at && at > text; at = strstr(at + 1, name)) {
        bool is_in_word = isalnum((unsigned char)at[-1]) || at[-1] == '_';
        bool is_elsewhere = at[-1] == '/' && (at - 1 == text || at[-2] != '.');
        if (!is_in_word && !is_elsewhere) break;
    }
    return at;
}

/* `text` with the paths below `folder` made relative to it. The caller frees it. */
static char *without_folder(const char *text, const char *folder) {
    if (strlen(folder) <= strlen("/")) return text_copy(text);
    OWNED char *address = text_format("file://%s", folder);
    OWNED char *plain = text_replace(text, address, "");
    return text_replace(plain, folder, "");
}

static char *without_copys_folder(const Launch *launch, const char *text) {
    const char *name = path_name(launch->copy_path);
    OWNED char *folder = text_format("%.*s", (int)(name - launch->copy_path), launch->copy_path);
    char *shortened = without_folder(text, folder);

    /* Debug information names the scratch folder in which the build was made. */
    OWNED char *workshop = text_match(shortened, "(/gridfuzz-build-scratch-[[:alnum:]]+/)");
    if (!workshop) return shortened;

    const char *built = launch->build_folder;
    int cache_length = (int)(path_name(built) - built);
    OWNED char *workshop_path = text_format("%.*s%s", cache_length, built, workshop + strlen("/"));
    char *shortest = without_folder(shortened, workshop_path);
    free(shortened);
    return shortest;
}

char *outcome_rename(const Launch *launch, const char *text) {
    const char *name = path_name(launch->copy_path);
    OWNED char *shortened = without_copys_folder(launch, text);
    TextStream stream;
    text_stream_open(&stream);

    const char *rest = shortened;
    for (const char *at = find_name(shortened, rest, name); at;
         at = find_name(shortened, rest, name)) {
        fprintf(stream.file, "%.*s%s", (int)(at - rest), rest, launch->name);
        rest = at + strlen(name);
    }
    fputs(rest, stream.file);
    OWNED char *renamed = text_stream_close(&stream);

    /* The user has named the source by an absolute path, which then stays whole. */
    if (launch->name[0] == '/') return text_copy(renamed);
    return without_folder(renamed, launch->root);
}

int outcome_line(const Launch *launch, const char *errors) {
    const Symptoms *symptoms = &launch->symptoms;
    const char *name = path_name(launch->copy_path);
    OWNED char *trace = without_copys_folder(launch, errors);

    int line = 0;
    for (const char *at = find_name(trace, trace, name); at; at = find_name(trace, at, name)) {
        at += strlen(name);
        if (!text_starts_with(at, symptoms->line_mark)) continue;
        const char *digits = at + strlen(symptoms->line_mark);
        if (isdigit((unsigned char)*digits) && (!line || symptoms->innermost_is_last))
            line = (int)strtol(digits, NULL, 10);
    }
    return line;
}

char *outcome_place(const Launch *launch, const char *errors) {
    OWNED char *trace = without_copys_folder(launch, errors);
    const char *in_source = find_name(trace, trace, path_name(launch->copy_path));
    const char *in_part = launch->root[0] ? strstr(trace, launch->root) : NULL;
    if (in_part && (!in_source || in_part < in_source)) {
        char *place = text_match(in_part + strlen(launch->root), "^([^:]+:[0-9]+)");
        if (place) return place;
    }

    int line = outcome_line(launch, errors);
    if (line) return text_format("%s:%d", launch->name, line);
    return text_match(errors, "((solvers|mistakes)/[a-z_]+\\.[ch]:[0-9]+)");
}

/* The match of the first of the patterns, one a line, that `text` has; or NULL. */
static char *match_any(const char *text, const char *patterns) {
    OWNED_STRINGS Strings lines = {0};
    strings_add_lines(&lines, patterns);
    char *match = NULL;
    for (int i = 0; i < lines.count && !match; i++) match = text_match(text, lines.items[i]);
    return match;
}

static bool matches_any(const char *text, const char *patterns) {
    OWNED char *match = match_any(text, patterns);
    return match;
}

static char *crash_cause(const Launch *launch, int status, const char *errors) {
    static const char sanitizer_reports[] =
        "(runtime error: .*)\n(Assertion '.*' failed)\nERROR: AddressSanitizer: ([^ :]+)";
    OWNED char *report = launch->sanitized ? match_any(errors, sanitizer_reports) : NULL;
    if (report) {
        OWNED char *place = outcome_place(launch, errors);
        return place ? text_format("%.150s, at %s", report, place) : text_format("%.150s", report);
    }

    OWNED char *exception = match_any(errors, launch->symptoms.exceptions);
    if (exception) return outcome_rename(launch, exception);

    /* A shell tells of a signal by exiting with 128 plus its number. */
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (launch->via_shell && code > 128 && code < 160) signal_number = code - 128;
    if (!signal_number) return text_format("exit status %d", code);

    static const char *const names[] = {
        [SIGILL] = "ILL",   [SIGTRAP] = "TRAP", [SIGABRT] = "ABRT", [SIGBUS] = "BUS",
        [SIGFPE] = "FPE",   [SIGKILL] = "KILL", [SIGSEGV] = "SEGV", [SIGPIPE] = "PIPE",
        [SIGALRM] = "ALRM", [SIGTERM] = "TERM"};
    const char *name = signal_number < COUNT_OF(names) ? names[signal_number] : NULL;
    return text_format("SIG%s (%s)", name ? name : "NAL", strsignal(signal_number));
}

/* The start of the next line that matches, or NULL. */
static const char *find_line(const char *text, const char *pattern) {
    for (size_t length; text && *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        OWNED char *line = text_format("%.*s", (int)length, text);
        if (text_matches(line, pattern)) return text;
    }
    return NULL;
}

const char *outcome_next_report(const Launch *launch, const char *errors, Outcome *report) {
    static const char opening[] = "runtime error: |Assertion '|ERROR: AddressSanitizer";
    const char *start = find_line(errors, opening);
    report->line = 0;
    if (!start) return NULL;

    /* A failed assertion ends the program, and its trace follows as a report of SIGABRT. */
    bool is_assertion = start == find_line(start, "Assertion '");
    const char *next = is_assertion ? NULL : find_line(strchr(start, '\n'), opening);
    size_t length = next ? (size_t)(next - start) : strlen(start);

    OWNED char *text = text_format("%.*s", (int)length, start);
    OWNED char *cause = crash_cause(launch, 0, text);
    snprintf(report->detail, sizeof report->detail, "%s", cause);
    report->line = outcome_line(launch, text);
    return next;
}

bool outcome_refuse_call(const Launch *launch, const char *cause, Error *error) {
    return error_blame(FAULT_NO_START, error, "cannot call %s: %s\nThe problem calls: %s",
                       launch->name, cause, launch->signature);
}

/* The advice for the first thing that the errors show this machine to lack, for the caller to
 * free; or NULL. */
static char *advice_for_lack(const Launch *launch, const char *errors) {
    OWNED_STRINGS Strings lacks = {0};
    strings_add_lines(&lacks, launch->symptoms.lacks);
    for (int i = 0; i < lacks.count; i++) {
        char *advice = lacks.items[i];
        const char *pattern = strsep(&advice, "\t");
        if (advice && text_matches(errors, pattern)) return text_copy(advice);
    }
    return NULL;
}

/* For a program that has ended with a status other than 0. */
static bool check_failure(const Subject *subject, int status, const Outcome *outcome,
                          const char *errors, Error *trouble) {
    const Launch *launch = subject->launch;
    const char *name = subject->name;
    if (layout_ran_out_of_space(errors))
        return error_set(trouble, "cannot run %s, since %s is full", name, path_temporary());

    OWNED char *advice = advice_for_lack(launch, errors);
    if (advice)
        return error_blame(FAULT_OF_SOURCE, trouble, "cannot run %s:\n%s%s", name, outcome->errors,
                           advice);

    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    OWNED char *cause =
        code == EXIT_CANNOT_CALL ? text_match(outcome->errors, "^" CANNOT_CALL "(.*)") : NULL;
    if (cause) return outcome_refuse_call(launch, cause, trouble);

    /* A shell and the loader have these statuses for a program that they cannot start. */
    bool cannot_start = *errors && (code == 126 || code == 127);
    cannot_start |= matches_any(errors, launch->symptoms.cannot_start);
    if (outcome->read_input || !cannot_start) return true;
    return error_blame(FAULT_OF_SOURCE, trouble, "cannot run %s:\n%s", name, outcome->errors);
}

/* No map is to blame if this machine lacks what the program needs, or is out of disk space. */
static bool check_runnable(const Subject *subject, const Reply *reply, const Outcome *outcome,
                           const char *errors, Error *trouble) {
    if (reply->stop == STOP_CANNOT_START)
        return error_blame(FAULT_OF_SOURCE, trouble, "cannot run %s: %s", subject->name,
                           strerror(reply->status));
    if (reply->stop) return true;

    /* People do this to get a better time on LeetCode. */
    int code = WIFEXITED(reply->status) ? WEXITSTATUS(reply->status) : -1;
    bool has_no_result = !outcome->output[0] && (code == 0 || code == EXIT_CANNOT_CALL);
    if (subject->launch->has_driver && outcome->wrote_file && has_no_result)
        return outcome_refuse_call(
            subject->launch,
            "it reads the tests itself and writes its answers to a file such as user.out. "
            "LeetCode's runner happens to accept that, but gridfuzz tests the function: remove "
            "the lines that read stdin and write the file",
            trouble);
    return !reply->status || check_failure(subject, reply->status, outcome, errors, trouble);
}

static void describe_ending(const Launch *launch, const Reply *reply, const char *errors,
                            Outcome *outcome) {
    const Limits *limits = &launch->limits;
    OWNED char *detail = NULL;
    outcome->ending = ENDED_NORMALLY;

    if (reply->stop == STOP_CPU) {
        outcome->ending = ENDED_TIMEOUT;
        detail = text_format("still running after %.1f s of CPU time; the limit is %g s",
                             reply->cpu_seconds, limits->seconds);
    } else if (reply->stop == STOP_WALL) {
        outcome->ending = ENDED_TIMEOUT;
        detail = text_format("still waiting, not computing, after %g s", limits->wall_seconds);
    } else if (reply->stop == STOP_MEMORY) {
        outcome->ending = ENDED_MEMORY;
        detail = text_format("reached %.0f MB; the limit is %ld MB", ceil(reply->peak_mb),
                             limits->memory_mb);
    } else if (reply->stop == STOP_OUTPUT) {
        outcome->ending = ENDED_FLOODING;
        detail = text_format("printed more than the output limit of %ld MB", limits->output_mb);
    } else if (reply->status) {
        bool ran_out = matches_any(errors, launch->symptoms.out_of_memory);
        outcome->ending = ran_out ? ENDED_MEMORY : ENDED_CRASH;
        detail = ran_out ? text_format("ran out of memory; the limit is %ld MB", limits->memory_mb)
                         : crash_cause(launch, reply->status, errors);
        outcome->line = outcome_line(launch, errors);
    }

    snprintf(outcome->detail, sizeof outcome->detail, "%s", detail ? detail : "");
}

/* Keeps the start of a report that opens with its cause, and the end of anything else. */
static void keep_errors(const Launch *launch, const char *errors, Outcome *outcome) {
    const char *point = strstr(errors, "ERROR: AddressSanitizer");
    if (!point) point = strstr(errors, "Exception in thread \"");
    bool lists_frames =
        strstr(errors, "    #0 ") || strstr(errors, "  at ") || strstr(errors, "\tat ");
    outcome->errors_open_with_cause = lists_frames && !launch->symptoms.innermost_is_last;

    OWNED char *renamed = outcome_rename(launch, point ? point : errors);
    size_t length = strlen(renamed);
    size_t room = sizeof outcome->errors - 1;
    size_t skipped = !point && length > room ? length - room : 0;
    snprintf(outcome->errors, sizeof outcome->errors, "%s", renamed + skipped);
}

void outcome_read(Subject *subject, const Reply *reply, const int streams[3], Outcome *outcome,
                  Error *trouble) {
    off_t size = memory_file_size(streams[STDERR_FILENO]);
    off_t kept = MIN_OF(size, KEPT_ERROR_BYTES);
    OWNED char *errors = memory_file_read(streams[STDERR_FILENO], size - kept, (size_t)kept);

    outcome->exit_status =
        !reply->stop && WIFEXITED(reply->status) ? WEXITSTATUS(reply->status) : 0;
    outcome->wrote_file = reply->wrote_file;
    outcome->seconds = reply->cpu_seconds + reply->waited_seconds;
    outcome->waited_seconds = reply->waited_seconds;
    outcome->peak_mb = reply->peak_mb;

    outcome->errors[0] = '\0';
    if (kept) keep_errors(subject->launch, errors, outcome);
    free(subject->complaints);
    subject->complaints = subject->launch->sanitized ? text_copy(errors) : NULL;

    size_t printed = (size_t)MIN_OF(memory_file_size(streams[STDOUT_FILENO]), MOST_OUTPUT_BYTES);
    subject_set_output(subject, memory_file_read(streams[STDOUT_FILENO], 0, printed), outcome);

    check_runnable(subject, reply, outcome, errors, trouble);
    describe_ending(subject->launch, reply, errors, outcome);
}
