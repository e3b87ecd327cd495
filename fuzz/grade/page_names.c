#include "fuzz/grade/page_names.h"

#include "fuzz/support/files.h"
#include "fuzz/support/json.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

/* A name that any file system takes, without an extension. The caller frees it. */
static char *safe_name(const char *student) {
    enum { LONGEST = 80 };
    char *name = text_printable(student);
    name[text_fitting_bytes(name, LONGEST)] = '\0';
    for (char *at = name; *at; at++) {
        bool is_kept = *at & 0x80 || isalnum((unsigned char)*at) || (*at == '-' && at > name);
        if (!is_kept) *at = '_';
    }
    return name;
}

/* Some file systems ignore case. The caller frees it. */
static char *folded(const char *name) {
    char *lower = text_copy(name);
    for (char *at = lower; *at; at++) *at = (char)tolower((unsigned char)*at);
    return lower;
}

/* Returns false if the name was taken already. */
static bool take_name(json_t *taken, const char *name) {
    OWNED char *key = folded(name);
    if (json_object_get(taken, key)) return false;
    return json_object_set_new(taken, key, json_true()) == 0;
}

static char *new_name(const char *student, json_t *taken) {
    OWNED char *stem = safe_name(student);
    char *name = text_format("%s.html", stem);
    for (int number = 2; !take_name(taken, name); number++) {
        free(name);
        name = text_format("%s-%d.html", stem, number);
    }
    return name;
}

static bool is_page_name(const char *name) {
    return name && !strchr(name, '/') && text_ends_with(name, ".html");
}

static void remove_departed(const char *folder, json_t *owners, const json_t *present) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(owners, key, value) {
        const char *name = json_string_value(value);
        OWNED char *path = is_page_name(name) ? text_format("%s/%s", folder, name) : NULL;
        if (path && !json_object_get(present, key)) unlink(path);
    }
}

bool page_names_assign(const Students *students, const char *folder, Strings *paths, Error *error) {
    OWNED char *record_path = text_format("%s/.owners.json", folder);
    json_t *owners = json_object();
    json_t *taken = json_object();
    json_t *present = json_object();
    json_object_update_new(owners, json_load_file(record_path, 0, NULL));

    /* No new page may get a name that anyone has ever had. */
    const char *known = NULL;
    json_t *value = NULL;
    take_name(taken, "index.html");
    json_object_foreach(owners, known, value) {
        if (json_is_string(value)) take_name(taken, json_string_value(value));
    }

    /* Students with the same identity are told apart by their order. */
    for (int i = 0; i < students->count; i++) {
        const Student *student = &students->items[i];
        OWNED char *key = text_as_utf8(student->identity);
        while (json_object_get(present, key)) text_append(&key, "+");
        json_object_set_new(present, key, json_true());

        if (!is_page_name(json_string_value(json_object_get(owners, key))))
            json_object_set_new(owners, key, json_owned(new_name(student->name, taken)));
        strings_add(paths, "%s/%s", folder, json_string_value(json_object_get(owners, key)));
    }
    remove_departed(folder, owners, present);

    OWNED char *record = memory_checked(json_dumps(owners, JSON_INDENT(2)));
    json_decref(owners);
    json_decref(taken);
    json_decref(present);
    return file_write(record_path, record, error);
}
