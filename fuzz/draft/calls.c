#include "fuzz/draft/calls.h"

#include "fuzz/support/text.h"

#include <ctype.h>
#include <string.h>

static const char INPUT_LABEL[] = "input:";
static const char OUTPUT_LABEL[] = "output:";
static const char SEPARATORS[] = " \t\r\n,";

/* Passes over separators, and over "name =". */
static const char *next_value(const char *at) {
    at += strspn(at, SEPARATORS);

    const char *end = at;
    while (isalnum((unsigned char)*end) || *end == '_') end++;
    end += strspn(end, " \t");
    return *end == '=' ? end + 1 : at;
}

/* NULL if there is none. */
static json_t *read_value(const char **cursor, const char *end) {
    const char *start = next_value(*cursor);
    json_error_t fault;
    if (start >= end) return NULL;

    json_t *value =
        json_loadb(start, (size_t)(end - start), JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &fault);
    if (value) *cursor = start + fault.position;
    return value;
}

/* NULL unless there is nothing but values, of which one is a list or a string. */
static json_t *read_arguments(const char *text, const char *end) {
    json_auto_t *arguments = json_array();
    bool has_content = false;
    while (true) {
        json_t *value = read_value(&text, end);
        if (!value) break;
        has_content |= json_is_array(value) || json_is_string(value);
        json_array_append_new(arguments, value);
    }

    bool is_whole = text + strspn(text, SEPARATORS) >= end;
    return is_whole && has_content ? json_incref(arguments) : NULL;
}

static json_t *read_call(const char *text, const char *end) {
    const char *output = strcasestr(text, OUTPUT_LABEL);
    if (output >= end) output = NULL;

    json_t *arguments = read_arguments(text, output ? output : end);
    if (!arguments) return NULL;

    if (output) output += strlen(OUTPUT_LABEL);
    return json_pack("{so so*}", "arguments", arguments, "result",
                     output ? read_value(&output, end) : NULL);
}

bool calls_read(const char *text, json_t *calls) {
    json_auto_t *found = json_array();
    const char *label = strcasestr(text, INPUT_LABEL);

    do {
        const char *start = label ? label + strlen(INPUT_LABEL) : text;
        label = strcasestr(start, INPUT_LABEL);

        json_t *call = read_call(start, label ? label : start + strlen(start));
        if (!call) return false;
        json_array_append_new(found, call);
    } while (label);

    json_array_extend(calls, found);
    return true;
}

char *calls_input(const json_t *call) {
    const json_t *arguments = json_object_get(call, "arguments");
    char *text = NULL;
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        OWNED char *line = json_dumps(json_array_get(arguments, i), JSON_ENCODE_ANY | JSON_COMPACT);
        text_append(&text, "%s\n", line);
    }
    return text;
}

char *calls_output(const json_t *call) {
    const json_t *result = json_object_get(call, "result");
    return result ? json_dumps(result, JSON_ENCODE_ANY | JSON_COMPACT) : NULL;
}
