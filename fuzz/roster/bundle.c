#include "fuzz/roster/bundle.h"

#include "fuzz/roster/students.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <jansson.h>
#include <string.h>

static void name_bundle(Bundle *bundle, const char *path) {
    bundle->path = text_copy(path);
    while (strlen(bundle->path) > 1 && text_ends_with(bundle->path, "/"))
        bundle->path[strlen(bundle->path) - 1] = '\0';

    /* "." and ".." have names too. */
    const char *last_part = path_name(bundle->path);
    bool is_dots = last_part[strspn(last_part, ".")] == '\0';
    OWNED char *resolved = is_dots ? realpath(path, NULL) : NULL;
    OWNED char *whole = path_absolute(resolved ? resolved : bundle->path);
    bundle->name = text_copy(path_name(whole));

    char *last_slash = strrchr(whole, '/');
    *last_slash = '\0';
    bundle->parent = text_copy(path_name(whole));
}

bool bundles_gather(const char *const *paths, Gathering *gathering, Bundles *bundles,
                    Error *error) {
    size_t count = 0;
    while (paths[count]) count++;
    bundles->items = memory_zeroed(count + 1, sizeof(Bundle));

    Bundle *singles = NULL;
    for (const char *const *path = paths; *path; path++) {
        bool is_single = !file_is_folder(*path) && !gather_is_zip(*path);
        Bundle *bundle = is_single && singles ? singles : &bundles->items[bundles->count++];
        if (is_single)
            singles = bundle;
        else
            name_bundle(bundle, *path);
        if (!gather(gathering, *path, &bundle->files, error)) return false;
    }
    return true;
}

void bundles_free(Bundles *bundles) {
    for (Bundle *bundle = bundles->items; bundle < bundles->items + bundles->count; bundle++) {
        for (int i = 0; bundle->named && i < bundle->files.count; i++)
            system_name_free(&bundle->named[i].name);
        handed_files_free(&bundle->files);
        free(bundle->named);
        free(bundle->path);
        free(bundle->name);
        free(bundle->parent);
    }
    free(bundles->items);
}

const char *bundle_relative(const Bundle *bundle, const HandedFile *file) {
    const char *relative = file->shown + strlen(bundle->path);
    return *relative == '/' ? relative + 1 : relative;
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

/* Reads what a course system's name says of a file. The zip of a whole class may by chance be named
 * as Canvas names one file. */
static void read_name(const Bundle *bundle, const HandedFile *file, bool is_only_path,
                      Named *named) {
    if (!bundle->path) {
        read_below("", file->shown, named);
        return;
    }

    const char *relative = bundle_relative(bundle, file);
    Named own = {.rest = relative};
    bool is_named = systems_read_name(bundle->parent, bundle->name, &own.name);
    bool is_sure = is_named && !own.name.serial[0];
    if (!is_sure) read_below(bundle->name, relative, named);

    if (is_sure || (is_named && !is_only_path && !named->name.key))
        *named = own;
    else
        system_name_free(&own.name);
}

/* Names with serial numbers are a course system's only if no number repeats, and most files have
 * one. So "hw_1_2026_ada.c" and "hw_1_2026_ben.c" are not taken for the files of one student. */
static bool are_serials_real(const Bundle *bundle) {
    json_t *owners = json_object();
    int numbered = 0;
    int others = 0;
    bool has_repeat = false;
    for (int i = 0; i < bundle->files.count; i++) {
        const Named *named = &bundle->named[i];
        const HandedFile *file = &bundle->files.items[i];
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

int bundle_read_names(Bundle *bundle, bool is_only_path) {
    bundle->named = memory_zeroed((size_t)bundle->files.count + 1, sizeof(Named));
    for (int i = 0; i < bundle->files.count; i++)
        read_name(bundle, &bundle->files.items[i], is_only_path, &bundle->named[i]);

    bool has_real_serials = are_serials_real(bundle);
    int depth = DEPTH_UNKNOWN;
    for (Named *named = bundle->named; named < bundle->named + bundle->files.count; named++) {
        if (named->name.key && named->name.serial[0] && !has_real_serials)
            system_name_free(&named->name);
        if (named->name.key && depth < 0) depth = named->depth;
    }
    return depth;
}
