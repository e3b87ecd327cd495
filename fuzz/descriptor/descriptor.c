#include "fuzz/descriptor/descriptor.h"

#include "fuzz/descriptor/reader.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "reference/checker.h"

#include <string.h>

const char DESCRIPTOR_KEYS[] =
    "name title task aliases ids credit rank seconds memory_mb examples $schema "
    "header function site numbers first_index sides rows cols layers area square cases cases_end "
    "spaced layer_gaps cells values keys costs others counts islands promises "
    "lists at_most border fixed case_numbers any_order "
    "start goal walled_ends leaves_start collect moves jump_moves jumps spreads slides breaks "
    "break_period deadline tie_on_goal cost total pays_start "
    "answer nothing_to_fill wall_distance forever found no_route prefix hazard tick";

/* Reads a name that is safe as a folder's name and as a word of a command. */
static bool as_name(const Reader *reader, const json_t *value, char *name, size_t size) {
    if (!as_text(reader, value, name, size)) return false;
    if (text_matches(name, "^[A-Za-z0-9][A-Za-z0-9_-]*$") && !strchr(name, '\n')) return true;
    return refuse(reader, "a name has A-Z a-z 0-9 - _ only, and begins with a letter or a digit");
}

static bool read_format(Reader *reader) {
    Format *format = &reader->format;
    snprintf(format->hazard, sizeof format->hazard, "the hazard");
    snprintf(format->tick_noun, sizeof format->tick_noun, "step");

    bool has_name =
        needs(reader, "name") && as_name(reader, reader->value, format->name, sizeof format->name);
    bool has_input = has_name && read_layout(reader) && read_legend(reader) && read_parts(reader);
    bool has_rules = has_input && read_rules(reader) && check_rules(reader);
    return has_rules && read_text(reader, "hazard", format->hazard, sizeof format->hazard) &&
           read_text(reader, "tick", format->tick_noun, sizeof format->tick_noun);
}

static bool as_id(const Reader *reader, const json_t *value, char *id, size_t size) {
    if (!as_text(reader, value, id, size)) return false;
    if (text_matches(id, "^[a-z]+:[A-Za-z0-9_-]+$") && !strchr(id, '\n')) return true;
    return refuse(reader, "an id is a judge and its name for the problem, such as boj:3055");
}

static bool read_names(Reader *reader, const char *key,
                       bool (*as_one)(const Reader *, const json_t *, char *, size_t),
                       Strings *names) {
    char text[200];
    if (has(reader, key) && !json_is_array(reader->value))
        return refuse(reader, "expected a list of names");
    for (size_t i = 0; i < json_array_size(reader->value); i++) {
        if (!as_one(reader, json_array_get(reader->value, i), text, sizeof text)) return false;
        strings_add(names, "%s", text);
    }
    return true;
}

static bool read_line_of_text(Reader *reader, const char *key, char **line) {
    char text[200];
    if (!read_text(reader, key, text, sizeof text)) return false;
    if (reader->value) *line = text_join_lines(text_copy(text));
    return true;
}

static bool read_task(Reader *reader, Problem *problem) {
    char text[4000];
    if (!read_text(reader, "task", text, sizeof text)) return false;
    if (reader->value) problem->task = text_copy(text);
    return true;
}

static bool read_examples(Reader *reader, Problem *problem) {
    static const char wanted[] = "a list of {\"input\": \"...\", \"output\": \"...\"}";
    if (!has(reader, "examples")) return true;
    if (!json_is_array(reader->value)) return refuse(reader, "expected %s", wanted);

    for (size_t i = 0; i < json_array_size(reader->value); i++) {
        json_t *example = json_array_get(reader->value, i);
        const char *input = NULL;
        const char *output = NULL;
        if (json_unpack(example, "{ss ss !}", "input", &input, "output", &output) != 0)
            return refuse(reader, "expected %s", wanted);

        strings_add(&problem->examples, "%s", input);
        strings_add(&problem->examples, "%s", output);
    }
    return true;
}

static bool read_rest(Reader *reader, Problem *problem) {
    if (!read_names(reader, "aliases", as_name, &problem->aliases)) return false;
    if (!read_names(reader, "ids", as_id, &problem->ids)) return false;
    if (!read_line_of_text(reader, "title", &problem->title)) return false;
    if (!read_task(reader, problem)) return false;
    if (!read_line_of_text(reader, "credit", &problem->credit)) return false;
    if (!read_integer(reader, "rank", 1, 1000, &problem->rank)) return false;
    if (!read_examples(reader, problem)) return false;

    if (!needs(reader, "seconds")) return false;
    problem->seconds = json_number_value(reader->value);
    if (problem->seconds <= 0 || problem->seconds > 3600)
        return refuse(reader, "expected a number above 0, up to 3600");

    int memory_mb = 0;
    if (!needs(reader, "memory_mb") || !as_integer(reader, reader->value, 1, 1 << 20, &memory_mb))
        return false;
    problem->memory_mb = memory_mb;
    return true;
}

/* A misspelt key is named before the one that it leaves missing. */
static bool check_keys(Reader *reader) {
    if (!json_is_object(reader->root))
        return error_set(reader->error, "%s: a descriptor is one JSON object", reader->path);

    OWNED_STRINGS Strings known = {0};
    strings_add_words(&known, DESCRIPTOR_KEYS);
    const json_t *value = NULL;
    json_object_foreach(reader->root, reader->key, value) {
        if (!strings_has(&known, reader->key))
            return refuse(reader, "unknown key; the keys are: %s", DESCRIPTOR_KEYS);
    }
    return true;
}

static bool read_shipped_format(const char *name, Format *format) {
    OWNED char *corpus = layout_data("corpus");
    OWNED char *path = text_format("%s/%s/problem.json", corpus, name);
    json_auto_t *root = json_load_file(path, 0, NULL);
    Error unused;
    Reader reader = {path, root, .error = &unused};
    if (!root || !read_format(&reader)) return false;

    *format = reader.format;
    return true;
}

static bool has_same_question(const Format *a, const Format *b) {
    return memcmp(&a->moves, &b->moves, sizeof a->moves) == 0 && a->call.result == b->call.result &&
           format_map_type(a) == format_map_type(b) && a->first_index == b->first_index;
}

/* A pair relies on all that its problem says of inputs, so a copy may change only the limits and
 * the words. */
static bool check_pair(Reader *reader) {
    if (!reader->format.has_pair) return true;

    Format shipped;
    bool is_same = read_shipped_format(reader->format.name, &shipped) &&
                   format_reads_alike(&shipped, &reader->format) &&
                   has_same_question(&shipped, &reader->format);
    reader->key = "answer";
    return is_same || refuse(reader,
                             "its inputs differ from the shipped %s, for which the pair is "
                             "written: use \"reference\"",
                             reader->format.name);
}

Problem *descriptor_read(const char *path, Error *error) {
    OWNED char *text = source_read(path, error);
    return text ? descriptor_parse(path, text, error) : NULL;
}

Problem *descriptor_parse(const char *path, const char *text, Error *error) {
    json_error_t fault;
    Reader reader = {path, json_loads(text, JSON_REJECT_DUPLICATES, &fault), .error = error};
    if (!reader.root) return error_null(error, "%s:%d: %s", path, fault.line, fault.text);

    bool has_format = check_keys(&reader) && read_format(&reader) && check_pair(&reader);
    Problem *problem = has_format ? problem_new(&reader.format) : NULL;
    bool is_read = problem && read_rest(&reader, problem);
    json_decref(reader.root);

    /* The problem is only returned if its examples hold. */
    if (is_read) {
        if (problem->ids.count) problem_choose_judge(problem, problem->ids.items[0]);
        bool goes_by_id = problem->ids.count && !problem->aliases.count;
        problem->path = text_copy(path);
        problem->spelling = text_copy(goes_by_id ? problem->ids.items[0] : problem->format->name);
        problem->flags = text_copy("");

        OWNED_ORACLE Oracle oracle = oracle_open(problem, NULL);
        if (descriptor_check_examples(&oracle, error)) return problem;
    }

    problem_free(problem);
    return NULL;
}

char *descriptor_path(const char *folder) {
    OWNED char *usual = text_format("%s/problem.json", folder);
    OWNED_STRINGS Strings paths = {0};
    if (!file_exists(usual)) folder_list(folder, "", &paths, NULL);
    for (int i = 0; i < paths.count; i++)
        if (strcasecmp(paths.items[i], usual) == 0) return text_copy(paths.items[i]);
    return text_copy(usual);
}

static bool check_example(Oracle *oracle, const char *text, const char *output, Error *error) {
    const Problem *problem = oracle->rules.problem;
    OWNED_INPUT Input input = {0};
    if (!problem_parse_input(problem, "its input", text, strlen(text), &input, error)) return false;
    if (!problem_has_oracle(problem) && !oracle->reference) return true;

    OWNED char *right = oracle_output(oracle, &input, ASK_IN_FULL, error);
    if (!right) return false;
    Expected expected = {.tokens = right};
    Outcome outcome;
    if (problem_has_rules(problem)) {
        expected.tokens = NULL;
        checker_read(&oracle->rules.search, problem->format, &input, right, &expected.values,
                     &(Flaw){0});
    }
    return oracle_accepts(oracle, &input, &expected, output, &outcome) ||
           error_set(error, "its output is %s, but %s %s", text_quote(output).text,
                     problem_has_oracle(problem) ? "the rules give" : "the reference prints",
                     text_quote(right).text);
}

bool descriptor_check_examples(Oracle *oracle, Error *error) {
    const Problem *problem = oracle->rules.problem;
    for (int i = 0; i < problem->examples.count; i += 2) {
        Error cause;
        if (!check_example(oracle, problem->examples.items[i], problem->examples.items[i + 1],
                           &cause))
            return error_set(error, "%s: \"examples\": number %d: %.2000s", problem->path,
                             i / 2 + 1, cause.text);
    }
    return true;
}
