#include "fuzz/generate/unpack.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/generate.h"
#include "fuzz/generate/legalize.h"
#include "fuzz/generate/size.h"
#include "grid/memory.h"
#include "grid/parse.h"

#include <string.h>

/* Where each field lies in the header. The start and the goal take two bytes each. */
enum { WIDTH, START, GOAL = START + 2, NUMBERS = GOAL + 2, HEADER_BYTES = NUMBERS + MAX_NUMBERS };

static char ground_of(const Format *format, char byte) {
    if (byte && (byte == format->open || byte == format->wall || byte == format->source))
        return byte;
    int roll = (unsigned char)byte % 16;
    if (roll == 15 && format->source) return format->source;
    return (char)(roll > 10 ? format->wall : format->open);
}

void unpack_input(const Format *format, const char *bytes, size_t length, Input *input) {
    if (input_parse(format, bytes, length, input, &(ParseError){0})) return;

    /* Bytes that are no input are taken for a header, and then a cell each. */
    unsigned char header[HEADER_BYTES] = {0};
    size_t used = MIN_OF(length, sizeof header);
    if (used) memcpy(header, bytes, used);
    int cells = (int)MIN_OF(length - used, MAX_CELLS);
    int cols = 1 + header[WIDTH] % MAX_OF(1, MIN_OF(cells, 2 * MEDIUM_SIDE));
    Size size = size_clamp(format, (SizeCap){0}, (Size){cells / cols, cols});

    Map *map = input->maps;
    input->count = 1;
    size_blank_map(format, size, map);
    for (int cell = 0; cell < MIN_OF(cells, map_size(map)); cell++) {
        unsigned char byte = (unsigned char)bytes[used + (size_t)cell];
        map->cells[cell] = ground_of(format, (char)byte);
        if (map->values) map->values[cell] += byte % range_size(format->values);
    }
    edit_conform(format, map);

    int start = (header[START] << 8 | header[START + 1]) % map_size(map);
    int goal = (header[GOAL] << 8 | header[GOAL + 1]) % map_size(map);
    if (format->start) map->cells[start] = format->start;
    if (format->goal) map->cells[goal == start ? (goal + 1) % map_size(map) : goal] = format->goal;
    for (int i = 0; i < format->number_count; i++)
        map->numbers[i] = format->numbers[i].range.least +
                          header[NUMBERS + i] % range_size(format->numbers[i].range);

    Rng rng = {0};
    if (!legalize(format, map, &rng)) generate_map(&(Generator){format}, SIZE_TINY, &rng, map);
}
