#include "fuzz/campaign/queue.h"

#include "fuzz/campaign/state.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/parse.h"
#include "grid/print.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* Pruning runs every input, so it waits until the queue is longer than this, and has grown by half
 * since it was last pruned. */
enum { SHORT_QUEUE = 400 };

static uint64_t hash_of(const char *text) {
    return text_hash(0, text, strlen(text));
}

void queue_add(const Queue *queue, const char *text) {
    OWNED char *path = text_format("%s/%016" PRIx64, queue->folder, hash_of(text));
    if (!file_exists(path) && !file_write_in_place(path, text, NULL)) unlink(path);
}

void queue_add_file(const Queue *queue, const char *path) {
    OWNED char *text = file_read(path, NULL, NULL);
    if (text && *text) queue_add(queue, text);
}

/* The mutator writes only clean inputs, so a file that is not exactly one has been cut short. */
static bool add_if_whole(const Queue *queue, const Format *format, const char *path) {
    size_t length = 0;
    OWNED_INPUT Input input = {0};
    OWNED char *text = file_read(path, &length, NULL);
    if (!text || !input_parse(format, text, length, &input, &(ParseError){0})) return false;

    OWNED char *clean = input_text(format, &input);
    if (!text_equal(text, clean)) return false;

    queue_add(queue, text);
    return true;
}

void queue_gather(Queue *queue, const Format *format, const Strings *paths) {
    OWNED_STRINGS Strings before = queue->gathered;
    queue->gathered = (Strings){0};

    /* The earlier list is a part of the new one, in the same order. */
    int known = 0;
    for (int i = 0; i < paths->count; i++) {
        bool is_known = known < before.count && text_equal(paths->items[i], before.items[known]);
        known += is_known;
        if (is_known || add_if_whole(queue, format, paths->items[i]))
            strings_add(&queue->gathered, "%s", paths->items[i]);
    }
}

static void adopt_engine_folder(const Queue *queue, const char *state) {
    OWNED char *old = text_format("%s/queue", state);
    OWNED char *seeds = text_format("%s/seeds", state);
    if (!file_is_folder(seeds)) return;

    /* libFuzzer kept its inputs in the folder itself, and AFL++ in a folder for each job. */
    OWNED_STRINGS Strings paths = {0};
    folder_list(old, "", &paths, NULL);
    for (int i = 0; i < paths.count; i++) {
        OWNED char *of_job = text_format("%s/queue", paths.items[i]);
        if (file_is_folder(paths.items[i]))
            folder_list(of_job, "", &paths, NULL);
        else
            queue_add_file(queue, paths.items[i]);
    }

    folder_remove(old);
    folder_remove(seeds);
}

bool queue_open(const Subject *subject, const CampaignOptions *options, Queue *queue,
                Error *error) {
    queue->folder = state_path(subject, options, "queue");
    /* Pruning under a cap would drop every input above it. */
    if (options->cap.cells || options->cap.side)
        text_append(&queue->folder, "-%d-%d", options->cap.cells, options->cap.side);
    if (!folder_make(queue->folder, error)) return false;

    for (Engine engine = ENGINE_LIBFUZZER; engine <= ENGINE_AFL; engine++) {
        OWNED char *state = state_path(subject, options, engine_name(engine));
        adopt_engine_folder(queue, state);
    }
    return folder_list(queue->folder, "", &queue->kept, error);
}

bool queue_open_empty(const char *parent, Queue *queue, Error *error) {
    queue->folder = text_format("%s/seeded", parent);
    folder_empty(queue->folder);
    return folder_make(queue->folder, error);
}

/* The file with the queue's size after its last pruning. It lies beside the queue's folder, where
 * no engine takes it for an input. */
static char *pruned_size_path(const Queue *queue) {
    return text_format("%s.pruned", queue->folder);
}

bool queue_is_overgrown(const Queue *queue) {
    OWNED_STRINGS Strings paths = {0};
    OWNED char *path = pruned_size_path(queue);
    OWNED char *size = file_read(path, NULL, NULL);
    folder_list(queue->folder, "", &paths, NULL);

    long pruned_count = size ? strtol(size, NULL, 10) : 0;
    return paths.count > SHORT_QUEUE && paths.count * 2 / 3 > pruned_count;
}

static int compare_hashes(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static uint64_t hash_of_file(const char *path) {
    OWNED char *text = file_read(path, NULL, NULL);
    return text ? hash_of(text) : 0;
}

void queue_keep_only(const Queue *queue, const char *folder) {
    OWNED_STRINGS Strings wanted = {0};
    OWNED_STRINGS Strings paths = {0};
    folder_list(folder, "", &wanted, NULL);
    folder_list(queue->folder, "", &paths, NULL);
    if (!wanted.count) return;

    /* The engines rename what they keep, so files are matched by their content. */
    OWNED uint64_t *hashes = memory_zeroed((size_t)wanted.count, sizeof *hashes);
    for (int i = 0; i < wanted.count; i++) hashes[i] = hash_of_file(wanted.items[i]);
    qsort(hashes, (size_t)wanted.count, sizeof *hashes, compare_hashes);

    for (int i = 0; i < paths.count; i++) {
        uint64_t hash = hash_of_file(paths.items[i]);
        if (!bsearch(&hash, hashes, (size_t)wanted.count, sizeof hash, compare_hashes))
            unlink(paths.items[i]);
    }

    OWNED char *path = pruned_size_path(queue);
    OWNED char *size = text_format("%d\n", wanted.count);
    file_write(path, size, NULL);
}

int queue_count_added(const Queue *queue) {
    OWNED_STRINGS Strings paths = {0};
    folder_list(queue->folder, "", &paths, NULL);
    int added = paths.count;
    for (int i = 0; i < queue->kept.count; i++) added -= file_exists(queue->kept.items[i]);
    return added;
}

void queue_close(Queue *queue) {
    free(queue->folder);
    strings_free(&queue->kept);
    strings_free(&queue->gathered);
}
