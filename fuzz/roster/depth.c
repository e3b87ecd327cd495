#include "fuzz/roster/depth.h"

#include "fuzz/support/files.h"

#include <string.h>

/* A folder in a download, as the run of the download's sources that lie in or below it. */
typedef struct {
    const Download *download;
    int first, end;
    size_t length; /* of its path, with the closing slash, at the start of each of those */
    int depth;     /* of the folder itself */
} Folder;

/* What a folder holds. */
typedef struct {
    int files;     /* sources directly in it */
    int folders;   /* that have sources in or below them */
    bool has_main; /* one of the files is called main, as no student is */
} Shape;

static const char *path_at(const Folder *folder, int index) {
    return folder->download->starts.items[index];
}

/* The folder in `parent` that holds source number `index`; its `length` is 0 if there is none. */
static Folder child_at(const Folder *parent, int index) {
    const char *path = path_at(parent, index);
    const char *slash = strchr(path + parent->length, '/');
    Folder child = {parent->download, index, index + 1, 0, parent->depth + 1};
    if (!slash) return child;

    child.length = (size_t)(slash + 1 - path);
    while (child.end < parent->end && strncmp(path_at(parent, child.end), path, child.length) == 0)
        child.end++;
    return child;
}

static Shape shape_of(const Folder *folder) {
    Shape shape = {0};
    int index = folder->first;
    while (index < folder->end) {
        Folder child = child_at(folder, index);
        const char *name = path_at(folder, index) + folder->length;
        shape.folders += child.length > 0;
        shape.files += !child.length;
        shape.has_main |= !child.length && strncasecmp(name, "main.", strlen("main.")) == 0;
        index = child.end;
    }
    return shape;
}

/* It only leads on to one other folder. */
static bool is_wrapper(Shape shape) {
    return !shape.files && shape.folders == 1;
}

/* It could be a section of the class, or the work of a student who has several folders. */
static bool is_like_section(Shape shape) {
    return !shape.files && shape.folders > 1;
}

static bool is_like_student(Shape shape) {
    return shape.has_main || (shape.files == 1 && !shape.folders);
}

/* The caller frees it. */
static char *shown_path(const Folder *folder) {
    if (!folder->length) return text_copy(folder->download->path);
    return text_format("%s/%.*s", folder->download->path, (int)folder->length - 1,
                       path_at(folder, folder->first));
}

/* The caller frees it. */
static char *describe_doubt(const Folder *folder) {
    OWNED char *path = shown_path(folder);
    const char *first = path_at(folder, folder->first) + folder->length;
    const char *last = path_at(folder, folder->end - 1) + folder->length;
    return text_format("%s could be one student's work, or hold several students, such as %.*s and "
                       "%.*s",
                       path, (int)strcspn(first, "/"), first, (int)strcspn(last, "/"), last);
}

static bool ask(const Folder *folder, Error *error) {
    OWNED char *doubt = describe_doubt(folder);
    return error_set(error, "%s. For one student add --depth %d, and for several --depth %d", doubt,
                     folder->depth, folder->depth + 1);
}

static void note_guess(const Folder *folder, Strings *notes) {
    OWNED char *doubt = describe_doubt(folder);
    strings_add(notes, "%s. It is graded as one student; for several, add --depth %d", doubt,
                folder->depth + 1);
}

/* A zip that was made of a folder has that folder in it, under the same name. */
static Folder top_of(const Download *download) {
    Folder top = {download, 0, download->starts.count};
    if (!text_ends_with_any_case(download->path, ".zip") || !is_wrapper(shape_of(&top))) return top;

    Folder inner = child_at(&top, 0);
    const char *name = path_name(download->path);
    bool is_namesake = inner.length == strlen(name) - strlen(".zip") + 1 &&
                       strncmp(name, path_at(&top, 0), inner.length - 1) == 0;
    return is_namesake ? inner : top;
}

/* Each entry of `class` is to be a student, unless that is in doubt. */
static bool check_students(const Folder *class, Strings *notes, Error *error) {
    int plain = 0;
    int doubtful = 0;
    Folder first_doubtful = {0};

    int index = class->first;
    while (index < class->end) {
        Folder child = child_at(class, index);
        Shape shape = child.length ? shape_of(&child) : (Shape){.files = 1};
        plain += shape.files > 0;
        if (is_like_section(shape)) {
            if (!doubtful) first_doubtful = child;
            doubtful++;
        }
        index = child.end;
    }

    if (doubtful && doubtful >= plain) return ask(&first_doubtful, error);
    if (doubtful) note_guess(&first_doubtful, notes);
    return true;
}

/* The download holds a class, perhaps inside folders that hold nothing else. */
static bool decide_class(Download *download, Strings *notes, Error *error) {
    Folder class = top_of(download);
    Folder inner = class;
    while (is_wrapper(shape_of(&inner))) inner = child_at(&inner, inner.first);
    Shape shape = shape_of(&inner);
    if (is_like_section(shape)) class = inner;
    download->depth = class.depth + 1;

    /* All the sources lie in one folder. In a zip, that is as likely the class's own. */
    bool is_in_doubt = inner.depth > class.depth && !is_like_student(shape);
    if (is_in_doubt && text_ends_with_any_case(download->path, ".zip") && !class.depth)
        return ask(&inner, error);
    if (is_in_doubt) note_guess(&inner, notes);
    return check_students(&class, notes, error);
}

/* Whether the PATHs are students rather than classes or sections. */
static bool decide_kind(const Download *downloads, int count, bool has_files, bool *are_students,
                        Error *error) {
    Folder section = {0};
    Folder flat = {0};
    int students = 0;
    for (int i = 0; i < count; i++) {
        Folder top = top_of(&downloads[i]);
        Shape shape = shape_of(&top);
        if (count == 1 && !has_files) {
            *are_students = shape.has_main;
            return true;
        }

        top.depth = 0;
        students += is_like_student(shape);
        if (is_like_section(shape)) section = top;
        if (shape.files && !is_like_student(shape)) flat = top;
    }

    /* Where the PATHs look like different things, the user has to say which they are. */
    bool is_one_class = count == 1 && flat.download;
    *are_students = !section.download && !is_one_class;
    if (section.download && students) return ask(&section, error);
    if (*are_students && flat.download && !students) return ask(&flat, error);
    return true;
}

bool depth_decide(Download *downloads, int count, bool has_files, Strings *notes, Error *error) {
    bool are_students = false;
    if (!decide_kind(downloads, count, has_files, &are_students, error)) return false;

    for (int i = 0; i < count; i++) {
        downloads[i].depth = 0;
        if (!are_students && !decide_class(&downloads[i], notes, error)) return false;
    }
    return true;
}
