#include "fuzz/program/io_hints.h"

#include "fuzz/program/language.h"
#include "fuzz/support/error.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"
#include "reference/checker.h"

#include <math.h>
#include <string.h>

/* Patterns for a line of any language: it opens a file that a literal names, ... */
static const char OPENS[] =
    "(open(_s)?|[io]fstream[^(]*|File[A-Za-z]*|FileSync|Stream|Path(s.get|.of)?|"
    "PrintWriter)[A-Za-z_ ]* *\\( *(&?[a-z]+, *)?[rbf]?[\"'`]";
/* ... it holds the usual name of a test file, ... */
static const char NAMES_FILE[] = "[\"'`][^\"'`]*\\.(txt|in|inp|out|dat)[\"'`]";
/* ... it is about output, ... */
static const char WRITES[] =
    "stdout|[\"']w[a-z+]?[\"']|ofstream|Output|Writer|write|setOut|output\\.|\\.out[\"']";
/* ... or it is harmless: a standard stream, a comment or an import. */
static const char STANDARD[] =
    "/dev/std|open *\\( *[01] *[,)]|Sync *\\( *[01] *[,)]|FileDescriptor|stdin\\.fd|"
    "^[ \t]*(#|//|/?\\*|import )";

/* How surely a line opens a file of its own: 0 not at all, up to 3. */
static int suspicion(const char *line, bool for_writing) {
    if (text_matches(line, STANDARD)) return 0;

    bool writes = text_matches(line, WRITES);
    bool reads = !writes || strstr(line, "stdin");
    if (for_writing ? !writes : !reads) return 0;

    bool opens = text_matches(line, OPENS);
    bool names = text_matches(line, NAMES_FILE);
    return 2 * names + opens;
}

/* Lines under #if are passed over: that is how people keep such a line from the judge. It does not
 * work with a name that the judge leaves undefined. */
static bool accept_lines(const Subject *subject, bool for_writing, Error *error) {
    OWNED char *text = text_copy(subject->source);
    const JudgeProfile *judge = subject->problem->judge;
    bool guards_in_vain = !judge_profile_defines_symbol(judge) && strstr(text, JUDGE_SYMBOL);

    const char *culprit = NULL;
    int culprit_number = 0;
    int strongest = 0;
    int depth = 0; /* of the #if lines that hide the present one */
    char *rest = text;
    for (int number = 1; rest; number++) {
        char *line = strsep(&rest, "\n");
        line += strspn(line, " \t");
        line[strcspn(line, "\r")] = '\0';

        bool is_vain_guard = !depth && guards_in_vain && strstr(line, JUDGE_SYMBOL);
        if (text_starts_with(line, "#if") && !is_vain_guard) depth++;
        if (text_starts_with(line, "#endif") && depth) depth--;

        int strength = depth > 0 ? 0 : suspicion(line, for_writing);
        if (strength <= strongest) continue;
        strongest = strength;
        culprit = line;
        culprit_number = number;
    }
    if (!culprit) return true;

    const char *verb = for_writing ? "writes to" : "reads";
    const char *stream = for_writing ? "stdout" : "stdin";
    OWNED char *advice = text_format(" %s does not define " JUDGE_SYMBOL ".", judge->name);
    return error_blame(
        FAULT_OF_SOURCE, error,
        "%s:%d: the program %s a named file instead of %s:\n    %.200s\nA judge has no such "
        "file.%s Remove that line, or use the standard stream there.",
        subject->name, culprit_number, verb, stream, culprit, guards_in_vain ? advice : "");
}

bool io_hints_blame_map(const Subject *subject, const Trial *trial, Error *error) {
    const Outcome *outcome = &trial->outcome;
    if (!subject->source || !trial_failed(trial) || subject->launch->has_driver) return true;
    if (!outcome->read_input && !accept_lines(subject, false, error)) return false;

    bool wrote_only_file = outcome->wrote_file && !outcome->output[0];
    return !wrote_only_file || accept_lines(subject, true, error);
}

static int count_words(const char *output) {
    int words = 0;
    FOR_EACH_TOKEN(output, length) words++;
    return words;
}

/* The first word that is infinite or a number beyond 32 bits, if the output has as many words as it
 * should. The caller frees it. */
static char *find_impossible_number(const Format *format, const char *output, const char *right) {
    if (!right || count_words(output) != count_words(right)) return NULL;

    FOR_EACH_TOKEN(output, length) {
        char *end = NULL;
        double value = strtod(output, &end);
        if (end != output + length || !(fabs(value) > INT32_MAX)) continue;

        char *word = text_format("%.*s", (int)length, output);
        if (!strcasestr(format->no_route, word) && !strcasestr(format->found, word)) return word;
        free(word);
    }
    return NULL;
}

/* Whether the output is other lines, and then a right output. */
static bool ends_with_right_lines(const Format *format, const char *output, const char *right) {
    if (!right) return false;

    for (const char *line = strchr(output, '\n'); line; line = strchr(line + 1, '\n')) {
        const char *given_rest = line;
        const char *right_rest = right;
        if (!checker_find_difference(format, &given_rest, &right_rest)) return true;
    }
    return false;
}

/* Whether the output is a right one, and then further lines. */
static bool starts_with_right_lines(const Format *format, const char *output, const char *right) {
    if (!right) return false;

    const char *rest = output;
    if (!checker_find_difference(format, &rest, &right) || checker_next_token(&right)) return false;
    while (rest > output && strchr(" \t\r", rest[-1])) rest--;
    return rest > output && rest[-1] == '\n';
}

/* Whether each of the output's last lines, one for each map, ends in the right answer, after words
 * without a digit. */
static bool ends_with_labelled_answers(const Format *format, const Trial *trial) {
    OWNED char *output = text_format("\n%s", trial->outcome.output);
    char *end = output + strlen(output);
    for (int i = trial->expected.count - 1; i >= 0; i--) {
        /* Find the last line that is not blank. */
        while (end > output && strchr(" \t\r\n", end[-1])) end--;
        *end = '\0';
        end = strrchr(output, '\n');
        if (!end) return false;

        const char *line = end + 1;
        OWNED char *after_label = text_match(line, "^[^0-9]*[ :=]([^ :=]+)$");
        AnswerText right = format_answer(format, trial->expected.values[i]);
        if (!text_equal(after_label ? after_label : line, right.text)) return false;
        *end = '\0';
    }
    return true;
}

/* A function's driver does the reading and the printing, so only its result can be amiss. */
static char *describe_result(const Format *format, const Trial *trial) {
    static const char *const results[TYPES] = {
        [TYPE_INT] = "a whole number",
        [TYPE_BOOL] = "true or false",
        [TYPE_INTS] = "a table of whole numbers, in the shape of the map"};
    if (trial->verdict != VERDICT_WRONG_ANSWER || trial->outcome.ending != ENDED_NORMALLY ||
        trial->outcome.well_formed || format->answer_kind == ANSWER_REFERENCE)
        return NULL;
    return text_format("%s must return %s", format->call.name, results[format->call.result]);
}

char *io_hints_describe(const Format *format, const Trial *trial, const char *right) {
    const Outcome *outcome = &trial->outcome;
    if (!outcome->has_text) return NULL;
    if (format_is_call(format)) return describe_result(format, trial);

    if (!outcome->read_input &&
        text_matches(outcome->errors, "No such file|ENOENT|FileNotFound|NoSuchFile"))
        return text_copy("it never read stdin; it runs in an empty folder, with no input file");
    if (!outcome->read_input && trial->verdict == VERDICT_WRONG_ANSWER)
        return text_copy("it never read stdin");

    /* What follows is about output that cannot be read as answers. */
    if (trial->verdict != VERDICT_WRONG_ANSWER || outcome->ending != ENDED_NORMALLY) return NULL;
    if (trial_is_comparable(trial)) return NULL;
    if (!text_matches(outcome->output, "[^[:space:]]")) return text_copy("it printed nothing");
    if (ends_with_right_lines(format, outcome->output, right))
        return text_copy("it prints debug output, or other lines, before the right answer: a judge "
                         "takes that for wrong, and ignores stderr");

    /* Of a reference's output, only the text is known: its answers cannot be counted. */
    if (format->answer_kind == ANSWER_REFERENCE) {
        if (!starts_with_right_lines(format, outcome->output, right)) return NULL;
        return text_copy("it prints more lines after the right answer: a judge takes that for "
                         "wrong, and ignores stderr");
    }

    OWNED char *impossible = find_impossible_number(format, outcome->output, right);
    if (impossible)
        return text_format("it prints %.30s, which is the answer on no map: is that its infinity, "
                           "or an overflow?",
                           impossible);

    if (format_has_routes(format))
        return text_format("an answer must be %s, or else YES, the route's length and its letters",
                           format->no_route);
    if (format->answer_kind == ANSWER_TABLE)
        return text_copy("an answer must be a number for each cell, parted by blanks");
    if (format->found[0])
        return text_format("each map needs one answer, %sexactly \"%s\" or \"%s\"",
                           format->prefix[0] ? "after its prefix " : "", format->found,
                           format->no_route);
    if (format->prefix[0]) return text_format("each answer must follow \"%s\"", format->prefix);
    if (ends_with_labelled_answers(format, trial))
        return text_copy("it prints extra output around the right answer: a judge takes that for "
                         "wrong, and ignores stderr");

    int words = count_words(outcome->output);
    int wanted = trial->expected.count;
    if (words != wanted) {
        ShortText printed = text_count((uint64_t)words, outcome->well_formed ? "answer" : "word");
        const char *advice = outcome->well_formed ? "" : ": a judge wants the answer alone";
        return text_format("it printed %s for %s%s", printed.text,
                           text_count((uint64_t)wanted, "map").text, advice);
    }

    if (outcome->well_formed) return NULL;
    return text_format("an answer must be a plain number, or exactly %s where there is no route",
                       format->no_route);
}

/* How many of the source's lines match; `*first` is the number of the first. */
static int count_lines(const char *source, const char *pattern, int *first) {
    OWNED char *text = text_copy(source);
    char *rest = text;
    int count = 0;
    for (int number = 1; rest; number++) {
        const char *line = strsep(&rest, "\n");
        bool is_comment = text_matches(line, "^[ \t]*(#|//)");
        if (is_comment || !text_matches(line, pattern)) continue;

        if (!count) *first = number;
        count++;
    }
    return count;
}

char *io_hints_blame_status(const Subject *subject, const Trial *trial, int *line) {
    const char *source = subject->source;
    OWNED char *status = text_match(trial->outcome.detail, "^exit status ([0-9]+)$");
    if (!source || !status) return NULL;

    OWNED char *pattern = text_format("(^|[^A-Za-z])(exit|quit) *\\( *%s *\\)", status);
    int first = 0;
    int calls = count_lines(source, pattern, &first);
    if (calls == 1) *line = first;
    if (calls)
        return text_format(", which line %d%s asks for; a judge takes any status but 0 for a crash",
                           first, calls == 1 ? "" : " or one like it");

    /* In C, a status that no call asks for may come from a main function without a result. */
    bool is_native = subject->language->can_sanitize;
    bool may_ask_for_status = text_matches(source, "exit *\\( *[^0 ]");
    if (!is_native || may_ask_for_status) return NULL;
    if (!count_lines(source, "^[ \t]*void +main *\\(", line)) return NULL;
    return text_copy("; main is declared void, which leaves the status to chance: declare it int, "
                     "and return 0");
}
