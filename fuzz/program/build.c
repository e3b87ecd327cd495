#include "fuzz/program/build.h"

#include "fuzz/program/access.h"
#include "fuzz/program/project.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

static int compare_distances(const void *a, const void *b, void *source) {
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    int difference = project_distance(source, first) - project_distance(source, second);
    return difference ? difference : strcmp(first, second);
}

Strings build_neighbours(const Build *build) {
    OWNED_STRINGS Strings files = {0};
    project_list_files(build->root, &files);

    Strings neighbours = {0};
    for (int i = 0; i < files.count; i++) {
        const Language *language = language_of_file(files.items[i]);
        bool is_alike = language && language->compile == build->language->compile;
        if (is_alike && !file_is_same(files.items[i], build->source))
            strings_add(&neighbours, "%s", files.items[i]);
    }
    if (neighbours.count)
        qsort_r(neighbours.items, (size_t)neighbours.count, sizeof(char *), compare_distances,
                (void *)build->source);
    return neighbours;
}

void build_note_part(Build *build, const char *path) {
    if (path[0] != '/' || path_is_within(path, build->folder)) return;
    OWNED char *resolved = realpath(path, NULL);
    bool is_own = resolved && path_is_within(resolved, build->root);

    /* The system's headers are many, and change only with its packages. */
    if (is_own || !access_is_open(path)) strings_add(&build->inputs, "%s", path);
    if (is_own && !file_is_same(path, build->source) && !strings_has(&build->parts, resolved))
        strings_add(&build->parts, "%s", resolved);
}

void build_note_parts(Build *build, const char *lines) {
    OWNED_STRINGS Strings paths = {0};
    strings_add_lines(&paths, lines);
    for (int i = 0; i < paths.count; i++) build_note_part(build, paths.items[i]);
}

static bool is_escape(const char *at) {
    if (at[0] == '$') return at[1] == '$';
    return at[0] == '\\' && (at[1] == ' ' || at[1] == '#');
}

/* Copies a word of a rule for make, without its escapes. Returns where the word ends. */
static const char *read_rule_word(const char *at, char *word) {
    size_t length = 0;
    for (; *at && *at != ' ' && *at != '\n'; at++) {
        if (is_escape(at)) at++;
        word[length++] = *at;
    }
    word[length] = '\0';
    return at;
}

void build_note_rule(Build *build, const char *record) {
    static const char between_words[] = " \n\\";
    OWNED char *rule = build_read(build, record);
    if (!rule) return;

    OWNED char *word = text_copy(rule);
    const char *at = rule + strspn(rule, between_words);
    while (*at) {
        at = read_rule_word(at, word);
        if (file_exists(word)) build_note_part(build, word);
        at += strspn(at, between_words);
    }
}

bool build_write(const Build *build, const char *name, const char *text, Error *error) {
    OWNED char *path = text_format("%s/%s", build->folder, name);
    return file_write_in_place(path, text, error);
}

char *build_read(const Build *build, const char *name) {
    OWNED char *path = text_format("%s/%s", build->folder, name);
    return file_read(path, NULL, NULL);
}

bool build_copy_source(Build *build, const char *path, const char *name, const char *heading,
                       Error *error) {
    OWNED char *text = source_read(path, &(Error){0});
    OWNED char *whole = text_format("%s%s", heading, text ? text : "");
    strings_add(&build->inputs, "%s", path);
    return build_write(build, name, whole, error);
}

static void confine_tool(const Build *build, const char *tool, const ToolSetting *setting,
                         Confinement *confinement) {
    *confinement = (Confinement){CONFINE_FULLY, .is_build = true};
    access_add_system(confinement);
    words_add(&confinement->readable, "%s", build->root);
    words_add(&confinement->writable, "%s", build->folder);
    if (setting->readable) words_add(&confinement->readable, "%s", setting->readable);
    if (setting->writable) words_add(&confinement->writable, "%s", setting->writable);
    if (setting->helper) access_add_tool(confinement, setting->helper);

    OWNED char *path = tool[0] == '/' ? text_copy(tool) : path_of_program(tool);
    if (path) access_add_tool(confinement, path);
}

char *build_run_with(const Build *build, const Strings *command, ToolSetting setting,
                     Error *error) {
    ProcessSetup setup = {command, setting.environment, build->folder};
    if (setting.folder) setup.folder = setting.folder;

    /* Building runs none of the program, so only another person's source needs confining. */
    Confinement confinement;
    if (build->solution->trust == TRUST_NOTHING) {
        confine_tool(build, command->items[0], &setting, &confinement);
        setup.confinement = &confinement;
    }
    return process_run_as(setup, MAX_OF(build->language->build_cost, 1), error);
}

char *build_run(const Build *build, const Strings *command, Error *error) {
    return build_run_with(build, command, (ToolSetting){0}, error);
}

bool build_run_words(const Build *build, const char *tool, const char *arguments, Error *error) {
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", tool);
    strings_add_words(&command, arguments);
    OWNED char *log = build_run(build, &command, error);
    return log;
}

bool build_plan_executable(const Build *build, Launch *launch, Error *error) {
    (void)error;
    words_add(&launch->cold, "%s/plain", build->folder);
    return true;
}
