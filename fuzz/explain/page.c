#include "fuzz/explain/page.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

#include <string.h>

/* Neighbours' times differ by little, so each is stored as the change from the one before, and a
 * cell that is never reached as an empty item. That keeps a full-size page to a few megabytes. */
static json_t *pack_times(const int *times, int count) {
    OWNED char *text = NULL;
    size_t size = 0;
    FILE *stream = memory_checked(open_memstream(&text, &size));
    while (count && times[count - 1] == NEVER) count--;
    for (int i = 0, previous = 0; i < count; i++) {
        if (i) fputc(',', stream);
        if (times[i] == NEVER) continue;
        fprintf(stream, "%d", times[i] - previous);
        previous = times[i];
    }
    fclose(stream);
    return json_string(text);
}

static char *replay_data(const Replay *replay, json_t *facts) {
    const Format *format = replay->format;
    int *const *first = replay->timeline->first;
    int size = map_size(replay->map);
    json_t *data = json_pack(
        "{so si si ss# ss# si si si so so so so ss ss? sb}", "facts", json_copy(facts), "rows",
        replay->map->rows, "cols", replay->map->cols, "cells", replay->map->cells, size, "wall",
        &format->wall, 1, "goal", map_goal(format, replay->map), "lastMinute", replay->last_minute,
        "closingCell", replay->closing_cell, "hazard", pack_times(first[LAYER_HAZARD], size),
        "walker", pack_times(first[LAYER_WALKER], size), "spent",
        pack_times(first[LAYER_SPENT], size), "path", pack_times(replay->path, replay->path_length),
        "tick", format->tick_noun, "hazardName", format->source ? format_hazard_noun(format) : NULL,
        "mayBreak", format->breaks > 0);
    json_object_del(json_object_get(data, "facts"), "path"); /* packed above */
    char *text = memory_checked(json_dumps(data, JSON_COMPACT));
    json_decref(data);
    return text;
}

char *page_render(const Replay *replay, json_t *facts, Error *error) {
    static const char marker[] = "<!-- data and script -->";
    OWNED char *page_path = layout_data("replay.html");
    OWNED char *script_path = layout_data("replay.js");
    OWNED char *page = file_read(page_path, NULL, error);
    OWNED char *script = file_read(script_path, NULL, error);
    if (!page || !script) return NULL;
    OWNED char *data = replay_data(replay, facts);
    const char *place = strstr(page, marker);
    if (!place) return error_null(error, "%s is damaged", page_path);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = memory_checked(open_memstream(&text, &size));
    fprintf(stream, "%.*s<script type=\"application/json\" id=\"data\">", (int)(place - page),
            page);
    for (const char *at = data; *at; at++) /* so that a program's output cannot end the script */
        *at == '<' ? fputs("\\u003c", stream) : fputc(*at, stream);
    fprintf(stream, "</script>\n<script>\n%s</script>%s", script, place + strlen(marker));
    fclose(stream);
    return text;
}
