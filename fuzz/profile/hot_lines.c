/* Each language's sampler in fuzz/hosts appends its samples to the file that GRIDFUZZ_SAMPLES
 * names. One is a line with the number of the user's innermost line or, for native code, with the
 * addresses on the stack, or it is a traceback. */
#include "fuzz/profile/hot_lines.h"

#include "fuzz/program/process.h"
#include "fuzz/support/files.h"
#include "fuzz/support/scratch.h"
#include "grid/memory.h"

#include <string.h>

/* Fewer samples than this say nothing. */
enum { LEAST_SAMPLES = 20 };

/* Only this many stacks of native code are looked up. */
enum { MOST_SAMPLES = 600 };

/* Samples are counted for each line below this. Line 0 takes those that name no such line. */
enum { MOST_LINES = 1 << 16 };

/* The reported range is the shortest that has ENOUGH_PERCENT of the samples of the best range of
 * WIDEST_RANGE lines. */
enum { ENOUGH_PERCENT = 90, WIDEST_RANGE = 14 };

static void count_line(int *counts, long number) {
    bool is_line = number > 0 && number < MOST_LINES;
    counts[is_line ? number : 0]++;
}

static bool line_matches(const char *source, int number, const char *pattern) {
    OWNED char *line = source ? text_line(source, number) : NULL;
    return line && text_matches(line, pattern);
}

/* addr2line names each address's line, and then those that it is inlined in. Address 0 ends a
 * sample. */
static void count_addresses(const Subject *subject, char *samples, int *counts) {
    const Launch *launch = subject->launch;
    OWNED_STRINGS Strings command = {0};
    strings_add_words(&command, "addr2line --addresses --inlines --basenames --exe");
    strings_add(&command, "%s", launch->cold.bytes);

    /* The last line may have been cut off, and is left out. */
    for (int i = 0; i < MOST_SAMPLES && strchr(samples, '\n'); i++) {
        strings_add_words(&command, strsep(&samples, "\n"));
        strings_add(&command, "0");
    }

    /* A sample counts for its first line that is in the user's own file. */
    OWNED char *own = text_format("%s:", path_name(launch->copy_path));
    OWNED char *places = process_run(&command, NULL, &(Error){0});
    char *rest = places;
    int number = 0;
    while (rest) {
        const char *line = strsep(&rest, "\n");
        if (!number && text_starts_with(line, own)) {
            number = (int)strtol(line + strlen(own), NULL, 10);
            /* The copying that the compiler writes for a type lies on its heading: blame the
             * caller. */
            if (line_matches(subject->source, number, "^(struct|class) [^(]*$")) number = 0;
        }

        bool ends_sample = text_starts_with(line, "0x") && strtoull(line, NULL, 16) == 0;
        if (!ends_sample) continue;
        count_line(counts, number);
        number = 0;
    }
}

static void count_numbers(char *samples, int *counts) {
    while (strchr(samples, '\n')) {
        const char *line = strsep(&samples, "\n");
        count_line(counts, strtol(line, NULL, 10));
    }
}

/* Counts the samples that are tracebacks. Each has a heading, and then its frames, indented and
 * innermost first. */
static void count_tracebacks(char *samples, int *counts) {
    static const char own[] = "/<sampled>\", line ";
    bool is_counted = false;
    while (strchr(samples, '\n')) {
        const char *line = strsep(&samples, "\n");
        const char *place = strstr(line, own);
        if (place && !is_counted) count_line(counts, strtol(place + strlen(own), NULL, 10));
        is_counted = line[0] == ' ' && (is_counted || place);
    }
}

/* The range of `width` lines that holds the hottest line and the most samples. */
static HotLines best_range(const int *counts, int line, int width, int total) {
    HotLines best = {line};
    for (int first = MAX_OF(1, line - width + 1); first <= line; first++) {
        int sum = 0;
        for (int i = first; i < MIN_OF(first + width, MOST_LINES); i++) sum += counts[i];
        if (100 * sum / total > best.percent)
            best = (HotLines){line, first, first + width - 1, 100 * sum / total};
    }
    return best;
}

/* Whether a line is worth showing. The work of a call is sampled on the function's heading or
 * closing brace, which say nothing. */
static bool is_telling(const Subject *subject, int number) {
    return !line_matches(subject->source, number, subject->language->syntax->idle_line);
}

static HotLines summarize(const int *counts, const Subject *subject) {
    int total = counts[0];
    int line = 0;
    for (int i = 1; i < MOST_LINES; i++) {
        total += counts[i];
        if (counts[i] > (line ? counts[line] : 0) && is_telling(subject, i)) line = i;
    }
    if (!line || total < LEAST_SAMPLES || counts[0] > total / 2) return (HotLines){0};

    /* The narrowest range around that line which holds nearly as many samples as the widest. */
    int most = best_range(counts, line, WIDEST_RANGE, total).percent;
    int width = 1;
    while (100 * best_range(counts, line, width, total).percent < ENOUGH_PERCENT * most) width++;
    HotLines hot = best_range(counts, line, width, total);
    hot.is_dominant = 2 * counts[line] > total;
    return hot;
}

HotLines hot_lines_sample(const Subject *subject, const Solution *solution, const Input *input,
                          double seconds) {
    Error error;
    OWNED_SCRATCH Scratch scratch = {0};
    if (!subject->launch || !subject->launch->copy_path[0] ||
        !scratch_open("samples", &scratch, NULL))
        return (HotLines){0};

    OWNED char *path = text_format("%s/samples", scratch.path);
    Solution sampling = solution_variant(subject, solution, (BuildVariant){.samples = path});
    sampling.sanitize = false;
    sampling.limits.seconds = seconds / 2; /* a run is stopped at twice its limit */
    OWNED_SUBJECT Subject *sampled = solution_open(subject->problem, &sampling, &error);
    OWNED int *counts = memory_zeroed(MOST_LINES, sizeof(int));
    if (sampled) {
        subject_measure(sampled, input, (Budget){RUN_COLD, seconds}, &(Outcome){0});
        OWNED char *samples = file_read(path, NULL, NULL);

        if (samples && text_starts_with(samples, "0x"))
            count_addresses(sampled, samples, counts);
        else if (samples && strstr(samples, "File "))
            count_tracebacks(samples, counts);
        else if (samples)
            count_numbers(samples, counts);
    }
    return summarize(counts, subject);
}

char *hot_lines_text(const HotLines *hot) {
    if (hot->percent <= 50) return NULL;

    char *text = text_format("%d%% of the time is in ", hot->percent);
    if (hot->first == hot->last)
        text_append(&text, "line %d", hot->line);
    else
        text_append(&text, "lines %d-%d", hot->first, hot->last);

    if (hot->runs && hot->is_dominant)
        text_append(&text, "; line %d runs %s at %dx%d", hot->line,
                    text_count(hot->runs, "time").text, hot->size.rows, hot->size.cols);
    return text;
}
