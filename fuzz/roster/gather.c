#include "fuzz/roster/gather.h"

#include "fuzz/program/language.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <errno.h>
#include <string.h>

/* docs/grading.md states these limits. */
static const Room CLASS_ROOM = {100000, 2048L << 20};
static const Room STUDENT_ROOM = {10000, 256L << 20}; /* for a zip in the class, and those in it */
enum { DEEPEST_ZIP = 4, DEEPEST_FOLDER = 50 };

/* A folder that is being listed, and how it was reached. */
typedef struct Place {
    const struct Place *parent;
    const char *resolved; /* its path without links, and with a closing slash */
    int depth, zips;
    bool is_linked;     /* as in HandedFile */
    Room *student_room; /* NULL outside a student's zip */
} Place;

typedef struct {
    Gathering *gathering;
    HandedFiles *files;
    Error *error;
} Walk;

Gathering gather_begin(const char *scratch, const char *out) {
    return (Gathering){scratch, out, CLASS_ROOM};
}

bool gather_is_zip(const char *path) {
    return text_ends_with_any_case(path, ".zip");
}

bool gather_is_other_archive(const char *path) {
    return text_matches(path, "\\.(7z|rar|tar|t?gz|xz|bz2|egg|alz)$");
}

static bool add_file(const Walk *walk, const char *shown, const char *real, const char *skipped) {
    HandedFiles *files = walk->files;
    files->items = memory_reserve(files->items, &files->capacity, (size_t)files->count + 1,
                                  sizeof(HandedFile));
    files->items[files->count++] = (HandedFile){text_copy(shown), real ? text_copy(real) : NULL,
                                                skipped ? text_copy(skipped) : NULL};
    return true;
}

static bool visit(const Walk *walk, const char *shown, const char *real, const Place *parent);

static bool leads_back(const char *resolved, const Place *place) {
    while (place && !text_starts_with(place->resolved, resolved)) place = place->parent;
    return place;
}

/* A folder of a zip may hold only entries that were refused, and is then not empty. */
static bool has_file_in(const HandedFiles *files, const char *shown) {
    OWNED char *folder = text_format("%s/", shown);
    for (int i = files->count - 1; i >= 0; i--)
        if (text_starts_with(files->items[i].shown, folder)) return true;
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): DEEPEST_FOLDER bounds it
static bool list_folder(const Walk *walk, const char *shown, const char *real, Place place) {
    OWNED char *resolved = realpath(real, NULL);
    if (resolved && !text_equal(resolved, "/")) text_append(&resolved, "/");
    if (!resolved || leads_back(resolved, place.parent))
        return error_blame(FAULT_OF_SOURCE, walk->error,
                           "it is a link back to a folder that holds it");
    if (place.depth == DEEPEST_FOLDER)
        return error_blame(FAULT_OF_SOURCE, walk->error, "it lies more than %d folders deep",
                           DEEPEST_FOLDER);
    place.depth++;
    place.resolved = resolved;

    OWNED_STRINGS Strings paths = {0};
    if (!folder_list_all(real, &paths, NULL))
        return error_blame(FAULT_OF_SOURCE, walk->error, "it cannot be read: %s", strerror(errno));
    if (!paths.count && !has_file_in(walk->files, shown))
        return add_file(walk, shown, NULL, "it is empty");

    /* The files of a zip were counted when it was unpacked. */
    if (!place.zips) walk->gathering->room.files -= paths.count;
    if (!place.zips && walk->gathering->room.files < 0)
        return error_set(walk->error, "a class may have up to %s",
                         text_count((uint64_t)CLASS_ROOM.files, "file").text);

    /* An entry that cannot be read is skipped, with its reason. */
    for (int i = 0; i < paths.count; i++) {
        OWNED char *inner = text_format("%s/%s", shown, path_name(paths.items[i]));
        if (interrupted()) return error_set(walk->error, "interrupted");
        if (visit(walk, inner, paths.items[i], &place)) continue;
        if (walk->error->fault == FAULT_OF_RIG) return false;
        add_file(walk, inner, NULL, walk->error->text);
    }
    return true;
}

/* A student's zip counts against the class's room too, but cannot use it all up. */
static bool unpack(const Walk *walk, const char *real, const char *folder, Room *student_room,
                   Strings *refused) {
    Room *class_room = &walk->gathering->room;
    Room before = *class_room;
    if (student_room)
        before = (Room){MIN_OF(before.files, student_room->files),
                        MIN_OF(before.bytes, student_room->bytes)};
    Room after = before;
    bool is_unpacked = archive_unpack(real, folder, &after, refused, walk->error);

    Room *const rooms[] = {class_room, student_room};
    for (int i = 0; i < COUNT_OF(rooms) && rooms[i]; i++) {
        rooms[i]->files -= before.files - after.files;
        rooms[i]->bytes -= before.bytes - after.bytes;
    }
    return is_unpacked;
}

// NOLINTNEXTLINE(misc-no-recursion): DEEPEST_ZIP bounds it
static bool list_zip(const Walk *walk, const char *shown, const char *real, Place place) {
    if (place.zips == DEEPEST_ZIP)
        return error_blame(FAULT_OF_SOURCE, walk->error, "it is a zip inside %d others",
                           DEEPEST_ZIP);
    place.zips++;
    Room own_room = STUDENT_ROOM;
    if (place.parent && !place.student_room) place.student_room = &own_room;

    OWNED char *folder =
        text_format("%s/zip-%d", walk->gathering->scratch, walk->gathering->folders++);
    OWNED_STRINGS Strings refused = {0};
    if (!unpack(walk, real, folder, place.student_room, &refused)) return false;
    for (int i = 0; i < refused.count; i += 2) {
        OWNED char *inner = text_format("%s/%s", shown, refused.items[i]);
        add_file(walk, inner, NULL, refused.items[i + 1]);
    }
    return list_folder(walk, shown, folder, place);
}

static bool leads_out(const char *real, const Place *parent) {
    OWNED char *target = realpath(real, NULL);
    return target && !path_is_within(target, parent->resolved);
}

/* `parent` is NULL for a PATH of the command. On failure the error says why the path is skipped. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool visit(const Walk *walk, const char *shown, const char *real, const Place *parent) {
    Place place = parent ? *parent : (Place){0};
    place.parent = parent;

    bool is_hidden = path_name(real)[0] == '.';
    bool is_litter = parent && (is_hidden || language_is_litter(real) ||
                                file_is_same(real, walk->gathering->out));
    if (is_litter) {
        add_file(walk, shown, real, is_hidden ? "it is hidden" : "a tool made it");
        walk->files->items[walk->files->count - 1].is_litter = true;
        return true;
    }
    /* The teacher may have linked each student's folder into the class's. */
    if (parent && leads_out(real, parent)) {
        if (parent->parent) return error_blame(FAULT_OF_SOURCE, walk->error, LEADS_OUT);
        place.is_linked = true;
    }

    if (file_is_folder(real)) return list_folder(walk, shown, real, place);
    if (!file_is_regular(real))
        return error_blame(FAULT_OF_SOURCE, walk->error, "%s",
                           file_exists(real) ? "it is no ordinary file" : strerror(errno));
    if (gather_is_zip(real)) return list_zip(walk, shown, real, place);

    add_file(walk, shown, real, NULL);
    walk->files->items[walk->files->count - 1].is_linked = place.is_linked;
    return true;
}

bool gather(Gathering *gathering, const char *path, HandedFiles *files, Error *error) {
    OWNED char *shown = text_copy(path);
    while (strlen(shown) > 1 && text_ends_with(shown, "/")) shown[strlen(shown) - 1] = '\0';
    OWNED char *real = *path ? path_absolute(shown) : text_copy("");
    Error cause;
    if (visit(&(Walk){gathering, files, &cause}, shown, real, NULL)) return true;
    return error_set(error, "cannot read %s: %s", path, cause.text);
}

void handed_files_free(HandedFiles *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->items[i].shown);
        free(files->items[i].real);
        free(files->items[i].skipped);
    }
    free(files->items);
}
