#include "fuzz/draft/drafting.h"

void drafting_set_member(Drafting *self, const char *key, const char *name, json_t *value) {
    if (!json_object_get(self->keys, key)) drafting_set(self, key, json_object());
    json_object_set_new(json_object_get(self->keys, key), name, value);
}

void drafting_name_slot(Drafting *self, int slot, const char *field) {
    if (slot != NO_SLOT) snprintf(self->fields[slot], sizeof self->fields[slot], "%s", field);
}

int drafting_count(const Drafting *self, int index, const char *symbol) {
    const Strings *cells = drafting_cells(self, index);
    int count = 0;
    for (int cell = 0; cell < cells->count; cell++) count += text_equal(cells->items[cell], symbol);
    return count;
}

Range drafting_counts(const Drafting *self, const char *symbol) {
    Range counts = {0};
    for (int i = 0; i < self->cases.count; i++)
        range_include(&counts, drafting_count(self, i, symbol), i == 0);
    return counts;
}

const char *drafting_border(const Drafting *self) {
    const char *symbol = drafting_cells(self, 0)->items[0];
    for (int i = 0; i < self->cases.count; i++) {
        int rows = self->cases.items[i].rows;
        int cols = self->cases.items[i].cols;
        if (rows < 3 || cols < 3) return NULL;

        for (int cell = 0; cell < rows * cols; cell++) {
            int row = cell / cols;
            int col = cell % cols;
            bool is_border = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            if (is_border && !text_equal(drafting_cells(self, i)->items[cell], symbol)) return NULL;
        }
    }
    return symbol;
}

ShortText drafting_list_name(const Reading *reading, int section) {
    int number = 1;
    for (int i = 0; i < section; i++) number += reading->sections[i].kind == SECTION_LIST;

    ShortText name;
    snprintf(name.text, sizeof name.text, "list%d", number);
    return name;
}
