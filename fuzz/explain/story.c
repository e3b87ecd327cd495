#include "fuzz/explain/story.h"

#include "fuzz/problem/oracle.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

static bool is_end(const Story *story, int cell, int goal) {
    const Map *map = story->map;
    return goal >= 0 ? cell == goal : map_on_border(map, cell / map->cols, cell % map->cols);
}

/* The neighbour in direction `way`, or -1. */
static int neighbour(const Map *map, int cell, int way) {
    int row = cell / map->cols + ROW_STEP[way], col = cell % map->cols + COL_STEP[way];
    return map_contains(map, row, col) ? row * map->cols + col : -1;
}

/* Follows the first-arrival times back from a cell to the start. */
static void trace_back(Story *story, int cell, Layer layer) {
    int *const *first = story->timeline->first;
    int minute = first[layer][cell];
    story->path_length = minute + 1;
    story->path = memory_zeroed((size_t)story->path_length, sizeof(int));
    for (story->path[minute] = cell; minute > 0; story->path[--minute] = cell) {
        if (story->map->cells[cell] == story->format->wall) {
            story->broken_cell = cell;
            layer = LAYER_WALKER;
        }
        for (int way = 0; way < 4; way++) {
            int before = neighbour(story->map, story->path[minute], way);
            if (before >= 0 && first[layer][before] == minute - 1) cell = before;
        }
    }
}

/* A route ends at its goal at the answer's minute. Without one, take the latest cell reached. */
static void find_path(Story *story) {
    const Format *format = story->format;
    int goal = map_goal(format, story->map), best_cell = 0, best_minute = -1;
    int arrival = story->answer - format->answer_offset - (goal < 0);
    Layer best_layer = LAYER_WALKER;
    for (Layer layer = LAYER_WALKER; layer <= LAYER_SPENT; layer++)
        for (int cell = 0; cell < map_size(story->map); cell++) {
            int minute = story->timeline->first[layer][cell];
            bool fits =
                story->answer == NO_ROUTE || (minute == arrival && is_end(story, cell, goal));
            if (!fits || minute <= best_minute) continue;
            best_cell = cell;
            best_layer = layer;
            best_minute = minute;
        }
    trace_back(story, best_cell, best_layer);
    story->last_minute = best_minute;
}

/* If the hazard stopped at this minute, could the walker still arrive? If so, `*cut` is a cell of
 * such a route that the hazard takes next, or stays as it is. Minute -1 ignores even the sources.
 */
static bool route_is_open(const Story *story, int minute, int *cut) {
    int size = map_size(story->map), goal = map_goal(story->format, story->map), tail = 0;
    OWNED int *queue = memory_zeroed((size_t)size, sizeof(int));
    OWNED int *parent = memory_zeroed((size_t)size, sizeof(int));
    for (int cell = 0; cell < size; cell++) {
        bool is_his = story_reached(story, LAYER_WALKER, cell, MAX_OF(minute, 0)) &&
                      !story_reached(story, LAYER_HAZARD, cell, minute);
        parent[cell] = is_his ? cell : -1;
        if (is_his) queue[tail++] = cell;
    }
    for (int head = 0; head < tail; head++) {
        for (int cell = queue[head]; is_end(story, queue[head], goal); cell = parent[cell]) {
            if (story_reached(story, LAYER_HAZARD, cell, minute + 1) && parent[cell] != cell)
                *cut = cell;
            if (parent[cell] == cell) return true;
        }
        for (int way = 0; way < 4; way++) {
            int next = neighbour(story->map, queue[head], way);
            if (next < 0 || parent[next] >= 0 || story->map->cells[next] == story->format->wall ||
                story_reached(story, LAYER_HAZARD, next, minute))
                continue;
            parent[next] = queue[head];
            queue[tail++] = next;
        }
    }
    return false;
}

/* Routes only ever close, and all have once the walker finds no new cell. */
static void find_closing(Story *story) {
    int open = -1, closed = story->last_minute + 1, cut = -1;
    if (!story->format->source || !route_is_open(story, open, &cut)) return;
    while (closed - open > 1) {
        int middle = (open + closed + 1) / 2;
        *(route_is_open(story, middle, &cut) ? &open : &closed) = middle;
    }
    route_is_open(story, open, &story->closing_cell);
    story->closing_minute = closed;
    story->last_minute++;
}

static void append_place(char **text, const Story *story, int cell) {
    text_append(text, "row %d, column %d", cell / story->map->cols + 1,
                cell % story->map->cols + 1);
}

static char *summarize_route(const Story *story) {
    const Format *format = story->format;
    int last = story->path[story->path_length - 1], moves = story->answer - format->answer_offset;
    char *text =
        text_format("A best path takes %s", text_count((uint64_t)moves, format->tick_noun).text);
    if (format->answer_offset)
        text_append(&text, ", over %s", text_count((uint64_t)story->answer, "cell").text);
    if (format->goal_kind == GOAL_OUTSIDE) {
        text_append(&text, ", the last of them to step off the map at ");
        append_place(&text, story, last);
    }
    if (story->broken_cell >= 0) {
        text_append(&text, ", and breaks the wall at ");
        append_place(&text, story, story->broken_cell);
    } else if (format->may_break_wall) {
        text_append(&text, ", and breaks no wall");
    }
    text_append(&text, ".");
    for (int minute = story->path_length - 1; minute >= 0; minute--) {
        if (story->timeline->first[LAYER_HAZARD][story->path[minute]] != minute + 1) continue;
        text_append(&text, " The walker is just one %s ahead of the %s at ", format->tick_noun,
                    format->hazard_noun);
        append_place(&text, story, story->path[minute]);
        text_append(&text, ".");
        break;
    }
    return text;
}

static char *summarize_failure(const Story *story) {
    const Format *format = story->format;
    if (story->closing_minute == NEVER)
        return text_copy(format->may_break_wall
                             ? "No route: every way needs two or more walls broken."
                             : "No route: walls alone shut the walker in.");
    if (story->closing_minute == 0)
        return text_format("No route: the %s blocks every way from the start.",
                           format->hazard_noun);
    char *text = text_format("No route: the last one closes at %s %d", format->tick_noun,
                             story->closing_minute);
    if (story->closing_cell >= 0) {
        text_append(&text, ", when the %s reaches ", format->hazard_noun);
        append_place(&text, story, story->closing_cell);
    }
    text_append(&text, ".");
    return text;
}

Story story_tell(const Problem *problem, const Map *map) {
    OracleResult result = oracle_map(problem, map, true);
    Story story = {problem->format,         map,
                   result.timeline,         result.simulated,
                   result.answer,           .broken_cell = -1,
                   .closing_minute = NEVER, .closing_cell = -1};
    find_path(&story);
    if (story.answer == NO_ROUTE) find_closing(&story);
    story.summary = story.answer == NO_ROUTE ? summarize_failure(&story) : summarize_route(&story);
    return story;
}

void story_free(Story *story) {
    free(story->path);
    free(story->summary);
}
