#include "fuzz/roster/students.h"

#include "fuzz/program/language.h"
#include "fuzz/program/source.h"
#include "fuzz/roster/bundle.h"
#include "fuzz/roster/depth.h"
#include "fuzz/roster/name_list.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

/* Sorts one bundle's files by student. */
typedef struct {
    const Bundle *bundle;
    Students *students;
    const char *prefix; /* of the identities: it tells the bundle from others of the command */
    json_t *indexes;    /* of the bundle's students, by their keys */
    json_t *latest;     /* each student's latest attempt, by the key */
    json_t *names;      /* from a course system's list, by the key */
    const char *list;   /* the name of the file with that list; or NULL */
} Sorting;

static void add_file(Student *student, const HandedFile *file, const char *own,
                     const char *reason) {
    const char *skipped = file->skipped ? file->skipped : reason;
    student->files = memory_reserve(student->files, &student->capacity, (size_t)student->count + 1,
                                    sizeof(StudentFile));
    student->files[student->count++] = (StudentFile){text_copy(file->shown), text_copy(own),
                                                     file->real ? text_copy(file->real) : NULL,
                                                     skipped ? text_copy(skipped) : NULL};
}

/* Adds the student if the key is new. */
static Student *student_for(Sorting *sorting, const char *key, const char *name) {
    Students *students = sorting->students;
    const json_t *index = json_object_get(sorting->indexes, key);
    if (index) return &students->items[json_integer_value(index)];

    json_object_set_new_nocheck(sorting->indexes, key, json_integer(students->count));
    students->items = memory_reserve(students->items, &students->capacity,
                                     (size_t)students->count + 1, sizeof(Student));
    students->items[students->count] =
        (Student){text_copy(name), text_format("%s/%s", sorting->prefix, key)};
    return &students->items[students->count++];
}

static void sort_named(Sorting *sorting, const HandedFile *file, const Named *named) {
    const SystemName *system = &named->name;
    const char *listed = json_string_value(json_object_get(sorting->names, system->key));
    Student *student = student_for(sorting, system->key, listed ? listed : system->student);

    /* The system numbers a new submission anew, so the listed name is the better identity. */
    if (listed && !student->count) {
        free(student->identity);
        student->identity = text_format("%s/%s", sorting->prefix, listed);
    }

    const char *latest = json_string_value(json_object_get(sorting->latest, system->key));
    const char *reason = NULL;
    if (!text_equal(system->attempt, latest)) reason = "it belongs to an earlier attempt";
    if (system->is_receipt) reason = "it is the course system's receipt";
    if (file->is_linked && named->depth == 0) reason = LEADS_OUT;

    bool needs_slash = system->file[0] && named->rest[0];
    OWNED char *own = text_format("%s%s%s", system->file, needs_slash ? "/" : "", named->rest);
    add_file(student, file, *own ? own : path_name(file->shown), reason);
}

/* The name without its extension; the caller frees it. */
static char *stem_of(const char *name) {
    OWNED char *plain = source_plain_name(name);
    char *stem = text_match(plain, "^(.+)\\.[^.]*$");
    return stem ? stem : text_copy(plain);
}

/* Where a file lies in a bundle whose students are at some depth. */
typedef struct {
    char *key, *name; /* of the student whose file it would be */
    const char *own;
    bool is_loose; /* it lies beside the students' folders, not in one */
} Placed;

static Placed place_plain(const Bundle *bundle, const HandedFile *file) {
    if (!bundle->path)
        return (Placed){text_copy(file->shown), stem_of(path_name(file->shown)),
                        path_name(file->shown)};

    /* Each level of the depth takes one folder off the path, and the last of those names the
     * student. */
    const char *relative = bundle_relative(bundle, file);
    const char *own = relative;
    OWNED char *entry = text_copy(bundle->name);
    for (int depth = 0; depth < bundle->depth; depth++) {
        free(entry);
        entry = text_format("%.*s", (int)strcspn(own, "/"), own);
        if (!strchr(own, '/')) break;
        own = strchr(own, '/') + 1;
    }

    /* An entry without content, such as an empty folder, is its own last part. */
    bool is_entry =
        bundle->depth > 0 && text_equal(own, entry) && text_count_of(relative, "/") < bundle->depth;
    bool has_extension = (is_entry && file->real) || gather_is_zip(entry);
    char *name = has_extension ? stem_of(entry) : text_copy(entry);

    /* The key is the name, after the folders that lie above the student's. */
    size_t above = (size_t)(own - relative);
    if (bundle->depth > 0 && !is_entry) above -= strlen(entry) + 1;
    return (Placed){text_format("%.*s%s", (int)above, relative, name), name,
                    *own ? own : path_name(file->shown), is_entry && file->real};
}

/* A loose file makes a student only if it is work that someone has handed in. */
static bool makes_student(const HandedFile *file, const Placed *placed) {
    if (!placed->is_loose) return true;
    return !file->is_litter &&
           (language_of_file(file->shown) || gather_is_other_archive(file->shown));
}

static void sort_plain(Sorting *sorting, const HandedFile *file, bool only_makes_students) {
    const Bundle *bundle = sorting->bundle;
    Placed placed = place_plain(bundle, file);
    OWNED char *key = placed.key;
    OWNED char *name = placed.name;
    if (only_makes_students) {
        if (!makes_student(file, &placed)) return;
        Student *student = student_for(sorting, key, name);
        student->is_named = !bundle->path;
        return;
    }

    if (json_object_get(sorting->indexes, key)) {
        bool leads_out = file->is_linked && bundle->depth == 0;
        add_file(student_for(sorting, key, name), file, placed.own, leads_out ? LEADS_OUT : NULL);
        return;
    }
    bool is_list = sorting->list && text_equal(placed.own, sorting->list);
    add_file(&sorting->students->nobody, file, placed.own,
             is_list ? "it is the course system's list of names"
                     : "it lies beside the students' work, and is no program");
}

/* Notes each student's latest attempt, and reads the list of names if the system has one. */
static bool prepare(Sorting *sorting, Error *error) {
    const Bundle *bundle = sorting->bundle;
    for (int i = 0; i < bundle->files.count; i++) {
        const SystemName *name = &bundle->named[i].name;
        if (!name->key) continue;
        const char *latest = json_string_value(json_object_get(sorting->latest, name->key));
        if (!latest || strcmp(name->attempt, latest) > 0)
            json_object_set_new_nocheck(sorting->latest, name->key, json_string(name->attempt));
        if (name->list) sorting->list = name->list;
    }

    for (int i = 0; sorting->list && i < bundle->files.count; i++) {
        const HandedFile *file = &bundle->files.items[i];
        bool is_list =
            !bundle->named[i].name.key && text_equal(path_name(file->shown), sorting->list);
        if (is_list && file->real &&
            !name_list_read(file->real, file->shown, sorting->names, error))
            return false;
    }
    return true;
}

static bool sort_bundle(const Bundle *bundle, bool is_only_bundle, Students *students,
                        Error *error) {
    const char *prefix = is_only_bundle || !bundle->path ? "" : bundle->name;
    Sorting sorting = {bundle, students, prefix, json_object(), json_object(), json_object()};
    bool is_prepared = prepare(&sorting, error);

    /* "ada.pdf" is Ada's only if she is known from another file, which may come later. */
    for (int i = 0; is_prepared && i < bundle->files.count; i++) {
        if (bundle->named[i].name.key)
            sort_named(&sorting, &bundle->files.items[i], &bundle->named[i]);
        else
            sort_plain(&sorting, &bundle->files.items[i], true);
    }
    for (int i = 0; is_prepared && i < bundle->files.count; i++)
        if (!bundle->named[i].name.key) sort_plain(&sorting, &bundle->files.items[i], false);

    json_decref(sorting.indexes);
    json_decref(sorting.latest);
    json_decref(sorting.names);
    return is_prepared;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static Download download_of(const Bundle *bundle, const Call *call) {
    Download download = {bundle->path};
    for (int i = 0; i < bundle->files.count; i++) {
        const HandedFile *file = &bundle->files.items[i];
        if (!file->skipped && language_may_start(file->real, call))
            strings_add(&download.starts, "%s", bundle_relative(bundle, file));
    }
    if (download.starts.count)
        qsort(download.starts.items, (size_t)download.starts.count, sizeof(char *), compare_texts);
    return download;
}

/* Sets the depth of each folder and zip that neither the user nor a course system has settled. */
static bool settle_depths(Bundles *bundles, const Call *call, Strings *notes, Error *error) {
    OWNED Download *downloads = memory_zeroed((size_t)bundles->count, sizeof *downloads);
    int count = 0;
    for (int i = 0; i < bundles->count; i++)
        if (bundles->items[i].depth == DEPTH_UNKNOWN)
            downloads[count++] = download_of(&bundles->items[i], call);

    bool is_settled = depth_decide(downloads, count, count < bundles->count, notes, error);
    int next = 0;
    for (int i = 0; i < bundles->count; i++)
        if (bundles->items[i].depth == DEPTH_UNKNOWN)
            bundles->items[i].depth = downloads[next++].depth;
    for (int i = 0; i < count; i++) strings_free(&downloads[i].starts);
    return is_settled;
}

bool students_read(const char *const *paths, const Call *call, int depth, Gathering *gathering,
                   Students *students, Error *error) {
    __attribute__((cleanup(bundles_free))) Bundles bundles = {0};
    if (!bundles_gather(paths, gathering, &bundles, error)) return false;

    for (int i = 0; i < bundles.count; i++) {
        Bundle *bundle = &bundles.items[i];
        int named_depth = bundle_read_names(bundle, !paths[1]);
        bundle->depth = depth == DEPTH_UNKNOWN ? named_depth : depth;
        if (!bundle->path) bundle->depth = 0;
    }
    if (!settle_depths(&bundles, call, &students->notes, error)) return false;

    for (int i = 0; i < bundles.count; i++)
        if (!sort_bundle(&bundles.items[i], bundles.count == 1, students, error)) return false;
    return true;
}

static void student_free(Student *student) {
    for (StudentFile *file = student->files; file < student->files + student->count; file++) {
        free(file->shown);
        free(file->own);
        free(file->real);
        free(file->skipped);
    }
    free(student->files);
    free(student->name);
    free(student->identity);
    free(student->folder);
}

void students_free(Students *students) {
    for (int i = 0; i < students->count; i++) student_free(&students->items[i]);
    student_free(&students->nobody);
    free(students->items);
    strings_free(&students->notes);
}
