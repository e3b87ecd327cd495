#include "grid/print.h"

#include "grid/memory.h"

#include <stdio.h>
#include <string.h>

enum { FIELD_BOUND = 12 };

size_t input_text_bound(const Format *format, const Input *input) {
    size_t bound = FIELD_BOUND;
    for (const Map *map = input->maps; map < input->maps + input->count; map++)
        bound += FIELD_BOUND * (size_t)format_field_count(format) +
                 (size_t)map->rows * ((size_t)map->cols * (1 + format->is_spaced) + 1);
    return bound;
}

size_t input_write(const Format *format, const Input *input, char *out) {
    char *end = out;
    if (format->max_cases > 1) end += snprintf(end, FIELD_BOUND, "%d\n", input->count);
    for (const Map *map = input->maps; map < input->maps + input->count; map++) {
        for (const HeaderField *field = format->header;
             field < format->header + format_field_count(format); field++)
            end += snprintf(end, FIELD_BOUND + 1, field->ends_line ? "%d\n" : "%d ",
                            map_field(map, field->meaning));
        for (int row = 0; row < map->rows; row++) {
            const char *cells = map_at(map, row, 0);
            int col = 0;
            for (; format->is_spaced && col < map->cols - 1; col++, *end++ = ' ')
                *end++ = cells[col];
            memcpy(end, cells + col, (size_t)(map->cols - col));
            end += map->cols - col;
            *end++ = '\n';
        }
    }
    *end = '\0';
    return (size_t)(end - out);
}

char *input_text(const Format *format, const Input *input) {
    char *text = memory_zeroed(input_text_bound(format, input), 1);
    input_write(format, input, text);
    return text;
}

char *answers_text(const Format *format, const Answers *answers) {
    char *text = memory_zeroed((size_t)answers->count + 1, 2 * sizeof(AnswerText)), *end = text;
    for (int i = 0; i < answers->count; i++)
        end += snprintf(end, 2 * sizeof(AnswerText), "%s%s\n", format_prefix(format, i).text,
                        format_answer(format, answers->values[i]).text);
    return text;
}
