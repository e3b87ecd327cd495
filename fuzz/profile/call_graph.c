#include "fuzz/profile/call_graph.h"

#include "fuzz/support/files.h"

#include <string.h>

static bool holds(const Strings *functions, const char *function) {
    for (int i = 0; i < functions->count; i++)
        if (text_equal(functions->items[i], function)) return true;
    return false;
}

static char *static_name(const char *unit, const char *name) {
    const char *file = path_name(unit), *dot = strrchr(file, '.');
    return text_format("%.*s:%s", (int)(dot ? (size_t)(dot - file) : strlen(file)), file, name);
}

/* Adds the function that follows `key` in the line, if any. The compiler calls a static one
 * "SOURCE:NAME". */
static void add_field(Strings *list, const char *unit, const char *line, const char *key) {
    const char *field = strstr(line, key);
    if (!field) return;
    field += strlen(key);

    OWNED char *title = text_format("%.*s", (int)strcspn(field, "\""), field);
    const char *colon = strrchr(title, ':');
    OWNED char *function = colon ? static_name(unit, colon + 1) : text_copy(title);
    strings_add(list, "%s", function);
}

CallGraph call_graph_read(const char *folder) {
    CallGraph graph = {0};
    OWNED_STRINGS Strings units = {0};
    folder_list(folder, ".ci", &units, NULL);
    for (int i = 0; i < units.count; i++) {
        OWNED char *text = file_read(units.items[i], NULL, NULL);
        for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
            if (strstr(line, "\"__sanitizer_cov")) continue; /* every block calls that hook */
            add_field(&graph.functions, units.items[i], line, "node: { title: \"");
            add_field(&graph.calls, units.items[i], line, "sourcename: \"");
            add_field(&graph.calls, units.items[i], line, "targetname: \"");
        }
    }
    return graph;
}

void call_graph_free(CallGraph *graph) {
    strings_free(&graph->functions);
    strings_free(&graph->calls);
    strings_free(&graph->reached);
}

static char *function_named(const CallGraph *graph, const char *unit, const char *name) {
    OWNED char *if_static = static_name(unit, name);
    return text_copy(holds(&graph->functions, if_static) ? if_static : name);
}

void call_graph_enter(CallGraph *graph, const char *unit, const char *name) {
    Strings *reached = &graph->reached;
    OWNED char *function = function_named(graph, unit, name);
    if (holds(reached, function)) return;

    strings_add(reached, "%s", function);
    for (int next = reached->count - 1; next < reached->count; next++)
        for (int i = 0; i + 1 < graph->calls.count; i += 2)
            if (text_equal(graph->calls.items[i], reached->items[next]) &&
                !holds(reached, graph->calls.items[i + 1]))
                strings_add(reached, "%s", graph->calls.items[i + 1]);
}

bool call_graph_reaches(const CallGraph *graph, const char *unit, const char *name) {
    OWNED char *function = function_named(graph, unit, name);
    return holds(&graph->reached, function);
}
