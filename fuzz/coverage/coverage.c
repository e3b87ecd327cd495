#include "fuzz/coverage/coverage.h"

#include "fuzz/program/runner.h"
#include "fuzz/support/files.h"
#include "fuzz/support/json.h"
#include "grid/memory.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *path;
    double time;
} Entry;

static int compare_times(const void *a, const void *b) {
    double difference = ((const Entry *)a)->time - ((const Entry *)b)->time;
    return (difference > 0) - (difference < 0);
}

static bool reaches_new_block(const Trace *trace, bool *reached) {
    bool is_new = false;
    for (uint32_t i = 0; trace && i < MIN_OF(trace->count, TRACE_SITES); i++) {
        is_new |= !reached[trace->used[i] % TRACE_SITES];
        reached[trace->used[i] % TRACE_SITES] = true;
    }
    return is_new;
}

/* Runs the queue's inputs in the order in which they were found. */
static void run_queue(Subject *subject, const Campaign *campaign, double deadline,
                      Coverage *coverage) {
    OWNED_STRINGS Strings paths = {0};
    folder_list(campaign->queue, "", &paths, NULL);
    OWNED Entry *entries = memory_zeroed((size_t)paths.count, sizeof *entries);
    for (int i = 0; i < paths.count; i++) {
        struct stat status = {0};
        stat(paths.items[i], &status);
        entries[i] = (Entry){paths.items[i],
                             (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9};
    }
    qsort(entries, (size_t)paths.count, sizeof *entries, compare_times);

    OWNED_INPUT Input input = {0};
    OWNED bool *reached = memory_zeroed(TRACE_SITES, sizeof(bool));
    coverage->inputs = paths.count;
    coverage->inputs_left_out = paths.count;

    for (int i = 0; i < paths.count; i++) {
        if (time_is_up(i > 0 ? deadline : 0)) break; /* one input runs however late it is */
        coverage->inputs_left_out--;
        Outcome outcome;
        if (!problem_read_input(subject->problem, entries[i].path, &input, &(Error){0})) continue;
        subject_measure(subject, &input, (Budget){0}, &outcome);

        /* A file's time may lag the clock by a tick. */
        double seconds = entries[i].time - campaign->began_on_calendar;
        if (reaches_new_block(runner_trace(subject), reached) && seconds > -0.02)
            coverage->last_new_seconds = MIN_OF(MAX_OF(seconds, 0), campaign->seconds);
    }
}

bool coverage_measure(const Problem *problem, const Solution *solution, const Campaign *campaign,
                      double seconds, Coverage *coverage, Error *error) {
    OWNED_LINE_COUNTER LineCounter counter = {0};
    if (!line_counter_open(problem, solution, &counter, error)) return false;
    coverage->last_new_seconds = -1;
    run_queue(counter.subject, campaign, clock_now() + seconds, coverage);
    return line_counter_take(&counter, &coverage->counts, error);
}

static int branches_taken(const LineCount *line) {
    int taken = 0;
    for (int i = 0; i < line->branch_count; i++) taken += line->branches[i] > 0;
    return taken;
}

bool coverage_is_partial(const LineCount *line) {
    return line->count && branches_taken(line) < line->branch_count;
}

CoverageSum coverage_sum(const FileCounts *files, size_t count) {
    CoverageSum sum = {0};
    for (const FileCounts *file = files; file < files + count; file++)
        for (const LineCount *line = file->lines; line < file->lines + file->count; line++) {
            sum.lines++;
            sum.covered += line->count > 0;
            sum.branches += line->branch_count;
            sum.taken += branches_taken(line);
        }
    return sum;
}

/* Line numbers are listed only for a single file. */
static json_t *files_json(const FileCounts *files, size_t count) {
    json_t *missed = json_array();
    json_t *partial = json_array();
    for (size_t i = 0; count == 1 && i < files->count; i++) {
        const LineCount *line = &files->lines[i];
        if (!line->count) json_array_append_new(missed, json_integer(line->number));
        if (coverage_is_partial(line)) json_array_append_new(partial, json_integer(line->number));
    }
    CoverageSum sum = coverage_sum(files, count);
    return json_pack("{si si so si si so}", "lines", sum.lines, "covered", sum.covered,
                     "missed_lines", missed, "branches", sum.branches, "branches_taken", sum.taken,
                     "partial_lines", partial);
}

json_t *coverage_json(const Coverage *coverage) {
    const LineCounts *counts = &coverage->counts;
    if (!counts->count) return json_null();

    json_t *files = json_array();
    for (const FileCounts *file = counts->files; file < counts->files + counts->count; file++) {
        json_t *object = files_json(file, 1);
        json_object_set_new(object, "file", json_text(file->name));
        json_array_append_new(files, object);
    }

    json_t *total = files_json(counts->files, counts->count);
    json_object_set_new(total, "last_new_seconds",
                        coverage->last_new_seconds < 0 ? json_null()
                                                       : json_real(coverage->last_new_seconds));
    json_object_set_new(total, "files", files);
    return total;
}

/* Coverage services look a path up in the repository, so it is relative wherever it can be. */
char *coverage_lcov(const Coverage *coverage) {
    OWNED char *here = path_absolute("");
    TextStream text;
    text_stream_open(&text);
    FILE *stream = text.file;

    for (size_t index = 0; index < coverage->counts.count; index++) {
        const FileCounts *file = &coverage->counts.files[index];
        size_t skipped = text_starts_with(file->path, here) ? strlen(here) : 0;
        OWNED char *path = text_replace(file->path + skipped, "\n", " ");
        fprintf(stream, "TN:\nSF:%s\n", path);

        for (const LineCount *line = file->lines; line < file->lines + file->count; line++) {
            fprintf(stream, "DA:%d,%" PRIu64 "\n", line->number, line->count);
            for (int i = 0; i < line->branch_count; i++)
                fprintf(stream, "BRDA:%d,0,%d,%" PRIu64 "\n", line->number, i, line->branches[i]);
        }

        CoverageSum sum = coverage_sum(file, 1);
        fprintf(stream, "BRF:%d\nBRH:%d\nLF:%d\nLH:%d\nend_of_record\n", sum.branches, sum.taken,
                sum.lines, sum.covered);
    }
    return text_stream_close(&text);
}
