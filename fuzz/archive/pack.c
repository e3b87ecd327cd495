#include "fuzz/archive/archive.h"

#include "fuzz/support/files.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <zip.h>

static bool add_file(zip_t *archive, const char *path, const char *name) {
    zip_source_t *source = zip_source_file(archive, path, 0, 0);
    zip_int64_t index = source ? zip_file_add(archive, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }

    /* A zip holds local times, so this one is the same in every time zone. */
    time_t fixed = mktime(&(struct tm){.tm_year = 100, .tm_mday = 1, .tm_isdst = -1});
    zip_uint64_t entry = (zip_uint64_t)index;
    if (zip_file_set_mtime(archive, entry, fixed, 0) != 0) return false;

    enum { USUAL_LEVEL = 6 };
    if (zip_set_file_compression(archive, entry, ZIP_CM_DEFLATE, USUAL_LEVEL) != 0) return false;

    zip_uint32_t mode = S_IFREG | 0644;
    return zip_file_set_external_attributes(archive, entry, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

bool archive_pack(const char *folder, const char *path, Error *error) {
    zip_t *archive = zip_open(path, ZIP_CREATE | ZIP_EXCL, NULL);
    if (!archive) return error_set(error, "cannot write %s", path);

    /* The list of paths grows as each folder in it is opened. */
    OWNED_STRINGS Strings paths = {0};
    bool is_well = folder_list_all(folder, &paths, NULL);
    for (int i = 0; is_well && i < paths.count; i++) {
        const char *file = paths.items[i];
        is_well = file_is_folder(file) ? folder_list_all(file, &paths, NULL)
                                       : add_file(archive, file, file + strlen(folder) + 1);
    }
    if (is_well && zip_close(archive) == 0) return true;

    error_write(error, "cannot write %s: %s", path, zip_strerror(archive));
    zip_discard(archive);
    return false;
}
