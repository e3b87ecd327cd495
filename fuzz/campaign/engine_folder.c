#include "fuzz/campaign/engine_folder.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void engine_folder_clear(const char *folder) {
    OWNED_STRINGS Strings paths = {0};
    folder_list(folder, "", &paths, NULL);
    for (int i = 0; i < paths.count; i++) {
        if (text_matches(path_name(paths.items[i]), "^(position|seeded|log)$")) continue;

        /* A link is removed itself, and never what it leads to. */
        if (unlink(paths.items[i]) != 0) folder_remove(paths.items[i]);
    }
}

static bool link_inside(const char *folder, const char *target, const char *name, Error *error) {
    OWNED char *link = text_format("%s/%s", folder, name);
    return symlink(target, link) == 0 ||
           error_set(error, "cannot create %s: %s", link, strerror(errno));
}

bool engine_folder_prepare(const char *folder, const Queue *queue, const Driver *const *drivers,
                           int driver_count, Error *error) {
    OWNED char *failures = text_format("%s/failures", folder);
    OWNED char *start = text_format("%s/start", folder);
    engine_folder_clear(folder);
    if (!folder_make(failures, error) || !folder_make(start, error) ||
        !link_inside(folder, queue->folder, "queue", error))
        return false;

    OWNED_STRINGS Strings inputs = {0};
    folder_list(queue->folder, "", &inputs, NULL);
    for (int i = 0; i < inputs.count; i++) queue_add_file(&(Queue){start}, inputs.items[i]);

    /* libFuzzer merges through a shell, so the harness needs a name with nothing odd. */
    for (int i = 0; i < driver_count; i++) {
        OWNED char *harness = layout_helper(drivers[i]->harness);
        if (!link_inside(folder, harness, drivers[i]->harness, error)) return false;
    }
    return true;
}
