#include "fuzz/mend/diff.h"

#include "fuzz/support/files.h"

#include <string.h>

/* What follows line `number` of the text, as a diff writes that. */
static const char *line_ending(const char *text, int number) {
    const char *end = strchr(text, '\n');
    for (; end && number > 1; number--) end = strchr(end + 1, '\n');
    if (!end) return "\n\\ No newline at end of file\n";
    return end > text && end[-1] == '\r' ? "\r\n" : "\n";
}

char *edit_diff(const char *path, const char *source, const Edit *edit) {
    /* The source has been decoded, which may have changed the ends of its lines. */
    OWNED char *bytes = file_read(path, NULL, NULL);
    const char *ending = line_ending(bytes ? bytes : source, edit->line);

    /* A tab tells where a name with blanks ends. */
    const char *name_end = strchr(path, ' ') ? "\t" : "";
    return text_format("--- %s%s\n+++ %s%s\n@@ -%d +%d @@\n-%s%s+%s%s", path, name_end, path,
                       name_end, edit->line, edit->line, edit->old, ending, edit->new, ending);
}
