#include "fuzz/roster/name_list.h"

#include "fuzz/program/source.h"
#include "fuzz/support/json.h"

#include <string.h>
#include <yaml.h>

/* NULL unless the node is a text. */
static const char *text_of(const yaml_node_t *node) {
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

/* Ruby writes a colon before each key. */
static yaml_node_t *field_of(yaml_document_t *document, const yaml_node_t *node, const char *key) {
    if (!node || node->type != YAML_MAPPING_NODE) return NULL;
    const yaml_node_pair_t *end = node->data.mapping.pairs.top;
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair < end; pair++) {
        const char *name = text_of(yaml_document_get_node(document, pair->key));
        if (name && name[0] == ':') name++;
        if (name && text_equal(name, key)) return yaml_document_get_node(document, pair->value);
    }
    return NULL;
}

static char *submitters_of(yaml_document_t *document, const yaml_node_t *submission) {
    const yaml_node_t *list = field_of(document, submission, "submitters");
    if (!list || list->type != YAML_SEQUENCE_NODE) return NULL;

    char *names = NULL;
    const yaml_node_item_t *end = list->data.sequence.items.top;
    for (const yaml_node_item_t *item = list->data.sequence.items.start; item < end; item++) {
        const yaml_node_t *submitter = yaml_document_get_node(document, *item);
        const char *name = text_of(field_of(document, submitter, "name"));
        if (name) text_append(&names, "%s%s", names ? ", " : "", name);
    }
    return names;
}

static void add_names(yaml_document_t *document, json_t *names) {
    const yaml_node_t *root = yaml_document_get_root_node(document);
    if (!root || root->type != YAML_MAPPING_NODE) return;

    const yaml_node_pair_t *end = root->data.mapping.pairs.top;
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < end; pair++) {
        const char *folder = text_of(yaml_document_get_node(document, pair->key));
        OWNED char *who = submitters_of(document, yaml_document_get_node(document, pair->value));
        if (folder && who) json_object_set_new(names, folder, json_text(who));
    }
}

bool name_list_read(const char *path, const char *shown, json_t *names, Error *error) {
    OWNED char *text = source_read(path, error);
    if (!text) return false;

    yaml_parser_t parser;
    yaml_document_t document;
    if (!yaml_parser_initialize(&parser)) abort();
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));

    bool is_read = yaml_parser_load(&parser, &document);
    if (is_read) {
        add_names(&document, names);
        yaml_document_delete(&document);
    } else {
        error_write(error, "%s:%zu: %s", shown, parser.problem_mark.line + 1,
                    parser.problem ? parser.problem : "it cannot be read");
    }

    yaml_parser_delete(&parser);
    return is_read;
}
