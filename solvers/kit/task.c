#include "solvers/kit/task.h"

#include <stdlib.h>

static void read_cells(Task *task) {
    const Format *format = task->format;

    /* What each symbol stands for: its number, or else its first character. */
    int written[COUNT_OF(format->symbols)];
    for (const char *code = format->codes; *code; code++) {
        const char *text = format_symbol(format, *code)->text;
        if (!*text) text = format_symbol(format, format->open)->text;

        char *end = NULL;
        long number = strtol(text, &end, 10);
        written[(int)*code] = end == text ? *text : (int)number;
    }

    task->cells = task_ints(task, task->size);
    for (int cell = 0; cell < task->size; cell++) {
        char code = task->map->cells[cell];
        bool has_value = task->map->values && !format_symbol(format, code)->text[0];
        task->cells[cell] = has_value ? task->map->values[cell] : written[(int)code];
    }
}

bool task_run(const PairSolver *solver, const Format *format, const Map *maps, int index,
              const bool *falls_into, FILE *out) {
    const Map *map = &maps[index];
    Task task = {format, maps, map, map->rows, map->cols, map_size(map), .out = out};
    for (int i = 0; falls_into && i < MAX_PITFALLS; i++)
        if (falls_into[i]) task.pitfalls[task.pitfall_count++] = solver->pitfalls[i];

    read_cells(&task);
    solver->solve(&task);
    arena_free(&task.arena);
    return !task.breaks_promise;
}

int *task_ints(Task *task, int count) {
    return arena_zeroed(&task->arena, (size_t)count + 1, sizeof(int));
}

long *task_longs(Task *task, int count) {
    return arena_zeroed(&task->arena, (size_t)count + 1, sizeof(long));
}

int *task_where(Task *task, int value) {
    int *marks = task_ints(task, task->size);
    for (int cell = 0; cell < task->size; cell++) marks[cell] = task->cells[cell] == value;
    return marks;
}

void task_print_numbers(const Task *task, const int *numbers, int count, const char *separator) {
    for (int i = 0; i < count; i++) fprintf(task->out, "%s%d", i ? separator : "", numbers[i]);
}
