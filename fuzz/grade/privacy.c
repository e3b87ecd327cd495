#include "fuzz/grade/privacy.h"

#include "fuzz/support/files.h"
#include "fuzz/support/json.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

/* The length of the folders that the path at `text` begins with, with the last slash; 0 if it is
 * no path of this machine. Folders that exist may have any name. Those below them may be scratch
 * folders that are gone, and count as far as they have no blank. */
static size_t folders_length(const char *text) {
    size_t length = 0;
    const char *slash = text;
    while (true) {
        slash = strpbrk(slash + 1, "/\n");
        if (!slash || *slash != '/') break;
        OWNED char *folder = text_format("%.*s", (int)(slash - text), text);
        bool has_name = folder[strspn(folder, "/.")];
        if (!has_name || !file_is_folder(folder)) break;
        length = (size_t)(slash + 1 - text);
    }

    if (!length) return 0;

    /* The rest of the path, as far as its last slash. */
    size_t end = length + strcspn(text + length, " \t\n\"':)");
    while (end > length && text[end - 1] != '/') end--;
    return end;
}

static bool may_begin_path(const char *text, const char *at) {
    if (*at != '/' || text_starts_with(at, "/dev/")) return false;
    return at == text || !(isalnum((unsigned char)at[-1]) || strchr("._", at[-1]));
}

char *privacy_clean(const char *text, const char *folder) {
    OWNED char *resolved = realpath(folder, NULL);
    OWNED char *prefix = text_format("%s/", resolved ? resolved : folder);
    OWNED char *unlinked = text_replace(text, "file://", "");
    char *clean = text_replace(unlinked, prefix, "");

    char *end = clean;
    OWNED char *original = text_copy(clean);
    const char *at = original;
    while (*at) {
        size_t length = may_begin_path(original, at) ? folders_length(at) : 0;
        if (length)
            at += length;
        else
            *end++ = *at++;
    }
    *end = '\0';
    return clean;
}

static void clean_string(json_t *string, const char *folder) {
    OWNED char *clean = privacy_clean(json_string_value(string), folder);
    json_string_set(string, clean);
}

// NOLINTNEXTLINE(misc-no-recursion): the rig's own records are shallow
void privacy_clean_json(json_t *value, const char *folder) {
    if (json_is_string(value)) clean_string(value, folder);
    for (size_t i = 0; i < json_array_size(value); i++)
        privacy_clean_json(json_array_get(value, i), folder);

    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(value, key, member) {
        bool is_data = text_equal(key, "input") || text_equal(key, "expected");
        if (!is_data) privacy_clean_json(member, folder);
    }
}
