#include "fuzz/program/access.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

#include <string.h>

/* The system's folders that every confined program may read. /usr/src and /opt are left out, since
 * containers often keep a user's work there. */
static const char SYSTEM[] =
    "/bin /sbin /lib /lib32 /lib64 /etc /proc /sys /snap /nix/store /dev/zero /dev/random "
    "/dev/urandom /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include "
    "/usr/share /usr/local/bin /usr/local/lib /usr/local/libexec /usr/local/include";

static const char INSTALLATION[] =
    "bin lib lib64 libexec include conf release build.txt pyvenv.cfg ssl/openssl.cnf "
    "x86_64-conda-linux-gnu aarch64-conda-linux-gnu";

void access_add_system(Confinement *confinement) {
    OWNED_STRINGS Strings paths = {0};
    strings_add_words(&paths, SYSTEM);
    for (int i = 0; i < paths.count; i++) words_add(&confinement->readable, "%s", paths.items[i]);

    OWNED char *hosts = layout_data("hosts");
    words_add(&confinement->readable, "%s", hosts);
}

static void add_installation(Confinement *confinement, const char *tool) {
    OWNED char *folder = path_folder(tool);
    OWNED_STRINGS Strings names = {0};
    strings_add_words(&names, INSTALLATION);
    words_add(&confinement->readable, "%s", tool);

    for (int i = 0; i < names.count; i++) {
        OWNED char *path = text_format("%s../%s", folder, names.items[i]);
        if (file_exists(path) && !access_is_open(path))
            words_add(&confinement->readable, "%s", path);
    }
}

void access_add_tool(Confinement *confinement, const char *tool) {
    /* A virtual environment has libraries beside its link, and further ones beside the target. */
    OWNED char *target = realpath(tool, NULL);
    add_installation(confinement, tool);
    if (target && !text_equal(target, tool)) add_installation(confinement, target);
}

bool access_is_open(const char *path) {
    OWNED char *resolved = realpath(path, NULL);
    OWNED_STRINGS Strings folders = {0};
    strings_add_words(&folders, SYSTEM);
    for (int i = 0; resolved && i < folders.count; i++)
        if (path_is_within(resolved, folders.items[i])) return true;
    return false;
}
