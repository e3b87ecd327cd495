#include "grid/print.h"

#include "grid/memory.h"

#include <stdio.h>
#include <string.h>

enum { HEADER_BOUND = 24 };

size_t input_text_bound(const Input *input) {
    size_t bound = HEADER_BOUND;
    for (const Map *map = input->maps; map < input->maps + input->count; map++)
        bound += HEADER_BOUND + (size_t)map->rows * ((size_t)map->cols + 1);
    return bound;
}

size_t input_write(const Format *format, const Input *input, char *out) {
    char *end = out;
    if (format->max_cases > 1) end += snprintf(end, HEADER_BOUND, "%d\n", input->count);
    for (const Map *map = input->maps; map < input->maps + input->count; map++) {
        end += snprintf(end, HEADER_BOUND, "%d %d\n", format->width_first ? map->cols : map->rows,
                        format->width_first ? map->rows : map->cols);
        for (int row = 0; row < map->rows; row++) {
            memcpy(end, map_at(map, row, 0), (size_t)map->cols);
            end += map->cols;
            *end++ = '\n';
        }
    }
    *end = '\0';
    return (size_t)(end - out);
}

char *input_text(const Format *format, const Input *input) {
    char *text = memory_zeroed(input_text_bound(input), 1);
    input_write(format, input, text);
    return text;
}

char *answers_text(const Format *format, const Answers *answers) {
    char *text = memory_zeroed((size_t)answers->count + 1, sizeof(AnswerText)), *end = text;
    for (int i = 0; i < answers->count; i++)
        end += snprintf(end, sizeof(AnswerText), "%s\n",
                        format_answer(format, answers->values[i]).text);
    return text;
}
