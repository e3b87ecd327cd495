#include "fuzz/export/programs.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <string.h>

/* As a literal of C. */
static void append_field(char **text, const char *name, const char *value) {
    text_append(text, "    .%s = \"", name);
    for (; *value; value++)
        if (*value == '\n')
            text_append(text, "\\n");
        else
            text_append(text, strchr("\"\\?", *value) ? "\\%c" : "%c", *value);
    text_append(text, "\", \\\n");
}

static void append_answers(char **text, const Format *format) {
    text_append(
        text,
        "    .steps_off = %d, .answer_offset = %d, .has_routes = %d, .takes_any_route = %d, \\\n",
        format_steps_off(format), (format->goal_kind == GOAL_OUTSIDE) + format->answer_offset,
        format_has_routes(format), format->answer_kind == ANSWER_ANY_ROUTE);
    append_field(text, "no_route", format->no_route);
    append_field(text, "prefix", format->prefix);
}

/* A range as the validators take it. */
static void append_range(char **text, int what, int least, int most) {
    text_append(text, "{%d, %d, %d}, ", what, least, most);
}

static char *rules_in_c(const Format *format) {
    char *text = text_format(
        "/* The rules of %s. Symbols are character codes; 0 means that there is none. */\n#define "
        "RULES \\\n    .open = %d, .wall = %d, .source = %d, .start = %d, .goal = %d, \\\n"
        "    .last_cell_is_goal = %d, .max_cases = %d, .is_spaced = %d, .promises_route = %d, \\\n "
        "   .breaks = %d, .breaks_field = %d, \\\n",
        format->name, format->open, format->wall, format->source, format->start, format->goal,
        format->goal_kind == GOAL_LAST_CELL, format->max_cases, format->is_spaced,
        format->promises_route, format->breaks,
        format->breaks_number ? FIELD_NUMBER + format->breaks_number - 1 : 0);
    append_answers(&text, format);
    text_append(&text, "    .others = {");
    for (int i = 0; i < format->other_count; i++)
        append_range(&text, format->others[i].name[0], format->others[i].least,
                     format->others[i].most);
    text_append(&text, "{0, 0, 0}}, \\\n    .header = {");
    for (const HeaderField *field = format->header;
         field < format->header + format_field_count(format); field++) {
        Range range = format_field_range(format, field->meaning);
        append_range(&text, field->meaning, range.least, range.most);
    }
    text_append(&text, "}, \\\n    .endings = \"");
    for (int i = 0; i < format_field_count(format); i++)
        text_append(&text, format->header[i].ends_line ? "\\n" : " ");
    text_append(&text, "\"\n");
    return text;
}

char *programs_source(const Format *format, const char *name, Error *error) {
    OWNED char *folder = layout_data("programs");
    OWNED char *shared_path = text_format("%s/maps.h", folder);
    OWNED char *own_path = text_format("%s/%s", folder, name);
    OWNED char *shared = file_read(shared_path, NULL, error);
    OWNED char *own = file_read(own_path, NULL, error);
    if (!shared || !own) return NULL;
    OWNED char *rules = rules_in_c(format);
    text_append(&rules, "\n%s", shared);
    return text_replace(own, "#include \"maps.h\"\n", rules);
}
