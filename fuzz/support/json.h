/* JSON strings from any bytes. Only code that links Jansson includes this; the harnesses do not. */
#pragma once

#include "fuzz/support/text.h"

#include <jansson.h>

/* The text as a JSON string; JSON's null for NULL. */
static inline json_t *json_text(const char *text) {
    if (!text) return json_null();
    OWNED char *valid = text_as_utf8(text);
    return json_string(valid);
}

/* As json_text, and frees `text`. */
static inline json_t *json_owned(char *text) {
    json_t *string = json_text(text);
    free(text);
    return string;
}

static inline json_t *json_texts(const Strings *texts) {
    json_t *list = json_array();
    for (int i = 0; i < texts->count; i++) json_array_append_new(list, json_text(texts->items[i]));
    return list;
}
