#include "fuzz/campaign/state.h"

#include "fuzz/support/files.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static uint64_t key_of(const Judge *judge, const CampaignOptions *options) {
    const Subject *subject = judge->subject;
    const Subject *reference = judge->oracle->reference;
    uint64_t reference_identity = reference ? reference->identity : 0;
    uint64_t rules =
        text_hash(reference_identity, (const char *)subject->problem->format, sizeof(Format));

    Limits limits = subject->launch ? subject->launch->limits : (Limits){0};
    const char *family = options->family ? options->family->name : "";
    OWNED char *text =
        text_format("%s %d %d %s %g %ld %ld %ld %g", GRIDFUZZ_VERSION, options->cap.cells,
                    options->cap.side, family, limits.seconds, limits.memory_mb, limits.stack_mb,
                    limits.output_mb, limits.wall_seconds);
    return text_hash(subject->identity ^ rules, text, strlen(text));
}

char *state_path(const Subject *subject, const CampaignOptions *options, const char *kind) {
    OWNED char *out = path_absolute(options->out);
    uint64_t name_hash = text_hash(0, subject->name, strlen(subject->name)) >> 32;
    return text_format("%s/%s/state/%s-%08" PRIx64, out, subject->problem->format->name, kind,
                       name_hash);
}

/* A position becomes a claim that maps have passed, so it ends with a hash of itself. */
static char *position_text(const SavedState *state, uint64_t seed, uint64_t position) {
    char *text = text_format("%" PRIu64 " %" PRIu64 " %" PRIu64, state->key, seed, position);
    text_append(&text, " %016" PRIx64 "\n", text_hash(0, text, strlen(text)));
    return text;
}

static void read_position(SavedState *state) {
    OWNED char *path = text_format("%s/position", state->folder);
    OWNED char *text = file_read(path, NULL, NULL);
    char *cursor = text;
    if (!text || strtoull(cursor, &cursor, 10) != state->key) return;

    /* The file is sound if writing its numbers again gives the same text. */
    uint64_t seed = strtoull(cursor, &cursor, 10);
    uint64_t position = strtoull(cursor, &cursor, 10);
    OWNED char *sound = position_text(state, seed, position);
    if (!text_equal(text, sound)) {
        notice("%s is damaged, so the campaign starts over", path);
        return;
    }

    state->seed = seed;
    state->position = position;
}

bool state_open(const Judge *judge, const CampaignOptions *options, SavedState *state,
                Error *error) {
    const Subject *subject = judge->subject;
    const Subject *reference = judge->oracle->reference;
    Engine engine = options->is_default ? ENGINE_RANDOM : options->engine;
    OWNED char *folder = state_path(subject, options, engine_name(engine));
    if (options->shard.count > 1)
        text_append(&folder, "-%d-of-%d", options->shard.index + 1, options->shard.count);

    if (!folder_make(folder, error)) return false;
    if (access(folder, W_OK) != 0)
        return error_set(error, "cannot write to %s: choose another --out", folder);

    /* If another campaign holds the folder, this one works in a folder of its own. */
    *state = (SavedState){.lock = folder_lock(folder, false, NULL), .key = key_of(judge, options)};
    state->is_temporary = state->lock < 0;
    if (state->is_temporary) text_append(&folder, "-%d", getpid());
    if (!folder_make(folder, error)) return false;
    state->folder = text_copy(folder);

    /* Only a program that can be recognized again may resume. */
    if (subject->identity && (!reference || reference->identity)) read_position(state);
    return true;
}

void state_save(const SavedState *state, uint64_t seed, uint64_t position) {
    OWNED char *path = text_format("%s/position", state->folder);
    OWNED char *text = position_text(state, seed, position);
    file_write(path, text, NULL);
}

void state_close(SavedState *state) {
    if (state->is_temporary)
        folder_remove(state->folder);
    else
        close(state->lock);
    free(state->folder);
}
