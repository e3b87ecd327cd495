/* Reads the items of a list. */
#pragma once

#include "grid/parser.h"

/* Reads list number `index` of the map. `length` is the number of its items that the header gave,
 * or -1 if the list's one line tells. */
bool parser_read_list(Parser *parser, int index, int length, Map *map);

/* Reads `length` bytes of the line as the entry in one place of an item. Place 0 begins one. */
bool parser_add_entry(Parser *parser, const Line *line, const ListFormat *format, int place,
                      const char *text, size_t length, List *list);
