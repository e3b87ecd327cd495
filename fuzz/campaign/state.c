#include "fuzz/campaign/state.h"

#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static uint64_t key_of(const Subject *subject, const CampaignOptions *options) {
    Limits limits = subject->launch ? subject->launch->limits : (Limits){0};
    OWNED char *text = text_format("%s %d %d %s %g %ld %ld", GRIDFUZZ_VERSION, options->cap.cells,
                                   options->cap.side, options->family ? options->family->name : "",
                                   limits.seconds, limits.memory_mb, limits.stack_mb);
    return text_hash(subject->identity, text, strlen(text));
}

State state_open(const Subject *subject, const CampaignOptions *options) {
    OWNED char *out = path_absolute(options->out);
    State state = {.key = key_of(subject, options)};
    state.folder = text_format("%s/%s/state/%s-%08" PRIx64, out, subject->problem->format->name,
                               engine_name(options->engine),
                               text_hash(0, subject->name, strlen(subject->name)) >> 32);
    if (options->shard.count > 1)
        text_append(&state.folder, "-%d-of-%d", options->shard.index + 1, options->shard.count);
    folder_make(state.folder);
    state.lock = folder_lock(state.folder, false);
    state.is_temporary = state.lock < 0;
    if (state.is_temporary) {
        text_append(&state.folder, "-%d", getpid());
        folder_make(state.folder);
    }
    if (access(state.folder, W_OK) != 0)
        fail("cannot write to %s: choose another --out", state.folder);

    OWNED char *path = text_format("%s/position", state.folder);
    OWNED char *text = file_try_read(path, NULL);
    char *cursor = text;
    state.resumed = text && subject->identity && strtoull(cursor, &cursor, 10) == state.key;
    if (state.resumed) {
        state.seed = strtoull(cursor, &cursor, 10);
        state.position = strtoull(cursor, &cursor, 10);
    } else {
        folder_empty(state.folder);
        OWNED char *fresh = text_format("%" PRIu64 " 0 0\n", state.key);
        file_write_in_place(path, fresh);
    }
    return state;
}

void state_close(State *state, uint64_t seed, uint64_t position) {
    OWNED char *path = text_format("%s/position", state->folder);
    OWNED char *text =
        text_format("%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", state->key, seed, position);
    if (state->is_temporary) {
        folder_remove(state->folder);
    } else {
        if (!file_try_write(path, text))
            notice("cannot write %s, so a rerun will start over", path);
        close(state->lock);
    }
    free(state->folder);
}
