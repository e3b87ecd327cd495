#include "fuzz/archive/archive.h"

#include "fuzz/archive/names.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/files.h"
#include "grid/decode.h"
#include "grid/memory.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

static const char *raw_name(zip_t *archive, zip_uint64_t index) {
    const char *name = zip_get_name(archive, index, ZIP_FL_ENC_RAW);
    return name ? name : "";
}

static const char *encoding_of(zip_t *archive) {
    OWNED_STRINGS Strings names = {0};
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); i++) {
        const char *name = raw_name(archive, (zip_uint64_t)i);
        if (!text_is_utf8(name)) strings_add(&names, "%s", name);
    }
    return names_encoding(&names);
}

/* Some Windows tools separate the folders of a name with backslashes. */
static char *entry_name(zip_t *archive, zip_uint64_t index, const char *encoding) {
    const char *raw = raw_name(archive, index);
    size_t length = strlen(raw);
    OWNED char *decoded = text_is_utf8(raw) ? NULL : decode_bytes(raw, &length, encoding);
    return text_replace(decoded ? decoded : raw, "\\", "/");
}

static bool is_link(zip_t *archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16);
}

static long stated_bytes(zip_t *archive, zip_uint64_t index) {
    zip_stat_t status = {0};
    zip_stat_index(archive, index, 0, &status);
    return (long)MIN_OF(status.size, (zip_uint64_t)1 << 40);
}

/* Puts errno into the error. A full disk is the only cause that is not the archive's fault. */
static bool cannot_write(Error *error) {
    bool is_disk_full = errno == ENOSPC || errno == EDQUOT;
    const char *cause = errno == EEXIST ? "another entry has the same name" : strerror(errno);
    return error_blame(is_disk_full ? FAULT_OF_RIG : FAULT_OF_SOURCE, error,
                       "it cannot be unpacked: %s", cause);
}

/* An entry may hold more than it states, so no more than that is written. */
static bool copy_bytes(zip_file_t *from, long stated, FILE *to, Error *error) {
    char bytes[1 << 16];
    long left = stated;
    while (!interrupted()) {
        zip_int64_t count = zip_fread(from, bytes, sizeof bytes);
        if (count == 0) break;
        if (count < 0 || count > left) return error_blame(FAULT_OF_SOURCE, error, "it is damaged");

        left -= count;
        if (fwrite(bytes, 1, (size_t)count, to) != (size_t)count) return cannot_write(error);
    }
    return fflush(to) == 0 || cannot_write(error);
}

static bool write_entry(zip_t *archive, zip_uint64_t index, const char *name, const char *folder,
                        Error *error) {
    OWNED char *framed = text_format("/%s/", name);
    if (name[0] == '/' || strstr(framed, "/../"))
        return error_blame(FAULT_OF_SOURCE, error, "its name leads out of the zip");
    if (is_link(archive, index))
        return error_blame(FAULT_OF_SOURCE, error, "it is a link in a zip");

    OWNED char *path = text_format("%s/%s", folder, name);
    OWNED char *parent = path_folder(path);
    if (!folder_make(parent, NULL)) return cannot_write(error);

    /* An entry whose name ends in a slash is only a folder. */
    if (!*path_name(path)) return true;

    zip_file_t *from = zip_fopen_index(archive, index, 0);
    if (!from)
        return error_blame(FAULT_OF_SOURCE, error, "it cannot be unpacked: %s",
                           zip_strerror(archive));
    FILE *to = fopen(path, "wxe");
    if (!to) {
        cannot_write(error);
        zip_fclose(from);
        return false;
    }

    bool is_written = copy_bytes(from, stated_bytes(archive, index), to, error);
    zip_fclose(from);
    fclose(to);
    if (!is_written) unlink(path);
    return is_written;
}

/* Goes by what the archive states, so that it is refused before anything is written. */
static bool take_room(zip_t *archive, Room *room, Error *error) {
    long files = zip_get_num_entries(archive, 0);
    if (files > room->files)
        return error_blame(FAULT_OF_SOURCE, error, "it has %s, and there is room for %s more",
                           text_count((uint64_t)files, "file").text,
                           text_count((uint64_t)MAX_OF(room->files, 0), "").text);

    long bytes = 0;
    for (long i = 0; i < files; i++) bytes += stated_bytes(archive, (zip_uint64_t)i);
    if (bytes > room->bytes)
        return error_blame(FAULT_OF_SOURCE, error,
                           "it unpacks to %ld MB, and there is room for %ld MB more", bytes >> 20,
                           room->bytes >> 20);

    room->files -= files;
    room->bytes -= bytes;
    return true;
}

bool archive_unpack(const char *path, const char *folder, Room *room, Strings *refused,
                    Error *error) {
    int code = 0;
    zip_t *archive = zip_open(path, ZIP_RDONLY, &code);
    if (!archive) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        (void)error_blame(FAULT_OF_SOURCE, error, "it cannot be opened as a zip: %s",
                          zip_error_strerror(&cause));
        zip_error_fini(&cause);
        return false;
    }

    bool is_well = take_room(archive, room, error) && folder_make(folder, error);
    const char *encoding = is_well ? encoding_of(archive) : NULL;
    for (zip_int64_t i = 0; is_well && i < zip_get_num_entries(archive, 0) && !interrupted(); i++) {
        OWNED char *name = entry_name(archive, (zip_uint64_t)i, encoding);
        if (write_entry(archive, (zip_uint64_t)i, name, folder, error)) continue;

        /* An entry that is itself at fault is left out, and the others are still unpacked. */
        is_well = error->fault == FAULT_OF_SOURCE;
        strings_add(refused, "%s", name);
        strings_add(refused, "%s", error->text);
    }

    zip_discard(archive);
    return is_well;
}
