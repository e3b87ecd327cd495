#include "fuzz/roster/stage.h"

#include "fuzz/program/language.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"

#include <errno.h>
#include <string.h>

/* Sources are decoded. One that cannot be read is copied as it is, so that its build says why. */
static bool place_file(StudentFile *file, const char *folder) {
    bool is_source = language_is_code(file->own);
    OWNED char *text = is_source ? source_read_as(file->real, file->own, &(Error){0}) : NULL;
    OWNED char *name = text ? source_decoded_name(file->own) : text_copy(file->own);

    /* Two versions of a file can come to have one name. */
    OWNED char *own = text_copy(name);
    OWNED char *path = text_format("%s/%s", folder, own);
    for (int number = 2; file_exists(path); number++) {
        free(own);
        free(path);
        own = text_format("version-%d/%s", number, name);
        path = text_format("%s/%s", folder, own);
    }

    OWNED char *parent = path_folder(path);
    if (!folder_make(parent, NULL)) return false;
    bool is_placed =
        text ? file_write_in_place(path, text, NULL) : file_copy(file->real, path, NULL);
    if (!is_placed) return false;
    free(file->own);
    file->own = text_copy(own);
    return true;
}

bool stage_student(Student *student, const char *folder, Error *error) {
    student->folder = text_copy(folder);
    if (!folder_make(folder, error)) return false;

    for (StudentFile *file = student->files; file < student->files + student->count; file++) {
        OWNED char *framed = text_format("/%s/", file->own);
        if (!file->skipped && strstr(framed, "/../"))
            file->skipped = text_copy("its name leads out of the student's work");
        if (file->skipped || place_file(file, folder)) continue;

        if (errno == ENOSPC || errno == EDQUOT)
            return error_set(error, "cannot write to %s: %s", folder, strerror(errno));
        file->skipped = text_format("it cannot be copied: %s", strerror(errno));
    }
    return true;
}
