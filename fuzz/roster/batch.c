#include "fuzz/roster/batch.h"

#include "fuzz/roster/students.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <jansson.h>
#include <string.h>

static void name_batch(Batch *batch, const char *path) {
    batch->path = text_copy(path);
    while (strlen(batch->path) > 1 && text_ends_with(batch->path, "/"))
        batch->path[strlen(batch->path) - 1] = '\0';

    /* "." and ".." have names too. */
    bool is_dots = !path_name(batch->path)[strspn(path_name(batch->path), ".")];
    OWNED char *resolved = is_dots ? realpath(path, NULL) : NULL;
    OWNED char *whole = path_absolute(resolved ? resolved : batch->path);
    batch->name = text_copy(path_name(whole));
    *strrchr(whole, '/') = '\0';
    batch->parent = text_copy(path_name(whole));
}

bool batches_gather(const char *const *paths, Gathering *gathering, Batches *batches,
                    Error *error) {
    size_t count = 0;
    while (paths[count]) count++;
    batches->items = memory_zeroed(count + 1, sizeof(Batch));

    Batch *singles = NULL;
    for (const char *const *path = paths; *path; path++) {
        bool is_single = !file_is_folder(*path) && !gather_is_zip(*path);
        Batch *batch = is_single && singles ? singles : &batches->items[batches->count++];
        if (is_single)
            singles = batch;
        else
            name_batch(batch, *path);
        if (!gather(gathering, *path, &batch->files, error)) return false;
    }
    return true;
}

void batches_free(Batches *batches) {
    for (Batch *batch = batches->items; batch < batches->items + batches->count; batch++) {
        for (int i = 0; batch->named && i < batch->files.count; i++)
            system_name_free(&batch->named[i].name);
        handed_files_free(&batch->files);
        free(batch->named);
        free(batch->path);
        free(batch->name);
        free(batch->parent);
    }
    free(batches->items);
}

const char *batch_relative(const Batch *batch, const HandedFile *file) {
    const char *relative = file->shown + strlen(batch->path);
    return relative + (*relative == '/');
}

/* Reads the outermost part of `relative` that a system has named. `folder` holds its first part. */
static void read_below(const char *folder, const char *relative, Named *named) {
    OWNED char *parts = text_copy(relative);
    char *rest = parts;
    for (int depth = 1; rest; depth++) {
        const char *part = strsep(&rest, "/");
        if (systems_read_name(folder, part, &named->name)) {
            named->depth = depth;
            named->rest = rest ? relative + (rest - parts) : "";
            return;
        }
        folder = part;
    }
}

/* The zip of a whole class may by chance be named as Canvas names one file. */
static void read_name(const Batch *batch, const HandedFile *file, bool is_only_path, Named *named) {
    if (!batch->path) {
        read_below("", file->shown, named);
        return;
    }

    const char *relative = batch_relative(batch, file);
    Named own = {.rest = relative};
    bool is_named = systems_read_name(batch->parent, batch->name, &own.name);
    bool is_sure = is_named && !own.name.serial[0];
    if (!is_sure) read_below(batch->name, relative, named);

    if (is_sure || (is_named && !is_only_path && !named->name.key))
        *named = own;
    else
        system_name_free(&own.name);
}

/* Names with serial numbers are a course system's only if no number repeats, and most files have
 * one. So "hw_1_2026_ada.c" and "hw_1_2026_ben.c" are not taken for the files of one student. */
static bool are_serials_real(const Batch *batch) {
    json_t *owners = json_object();
    int numbered = 0;
    int others = 0;
    bool has_repeat = false;
    for (int i = 0; i < batch->files.count; i++) {
        const Named *named = &batch->named[i];
        const HandedFile *file = &batch->files.items[i];
        others += !named->name.key && !file->is_litter;
        if (!named->name.key || !named->name.serial[0]) continue;

        /* All the files of one zip have its number. */
        json_t *owner =
            json_stringn_nocheck(file->shown, strlen(file->shown) - strlen(named->rest));
        const json_t *earlier = json_object_get(owners, named->name.serial);
        has_repeat |= earlier && !json_equal(earlier, owner);
        json_object_set_new(owners, named->name.serial, owner);
        numbered++;
    }
    json_decref(owners);
    return !has_repeat && numbered >= others;
}

int batch_read_names(Batch *batch, bool is_only_path) {
    batch->named = memory_zeroed((size_t)batch->files.count + 1, sizeof(Named));
    for (int i = 0; i < batch->files.count; i++)
        read_name(batch, &batch->files.items[i], is_only_path, &batch->named[i]);

    bool has_real_serials = are_serials_real(batch);
    int depth = DEPTH_UNKNOWN;
    for (Named *named = batch->named; named < batch->named + batch->files.count; named++) {
        if (named->name.key && named->name.serial[0] && !has_real_serials)
            system_name_free(&named->name);
        if (named->name.key && depth < 0) depth = named->depth;
    }
    return depth;
}
