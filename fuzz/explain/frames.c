#include "fuzz/explain/frames.h"

#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

enum {
    SCREEN_COLS = 80,
    GAP = 3,
    VIEW_ROWS = 18,
    VIEW_COLS = 36,
    MOST_FRAMES = 12,
    LARGE_FRAMES = 5
};

typedef struct {
    int minute;
    bool shows_path; /* the whole best path instead of the walker */
    int top, left;
    char title[2][48];
} Frame;

typedef struct {
    const Replay *replay;
    int rows, cols; /* of the view */
    Frame frames[MOST_FRAMES + 2];
    int count;
} Film;

/* 0 and 1 are hard to tell apart at a glance. */
static char shown_ground(const Format *format, char symbol) {
    if (!isdigit((unsigned char)symbol) || (symbol != format->wall && symbol != format->open))
        return symbol;
    return symbol == format->wall ? '#' : '.';
}

static char walker_mark(const Format *format) {
    return (char)(format->start ? format->start : '@');
}

static char path_mark(const Replay *replay, int minute) {
    int cell = replay->path[minute], cols = replay->map->cols;
    if (replay->is_own_route && minute == replay->path_length - 1) return '!';
    if (replay_breaks(replay, cell)) return 'B';
    if (minute == replay->path_length - 1)
        return (char)(replay->format->goal ? replay->format->goal : walker_mark(replay->format));
    int step = replay->path[minute + 1] - cell;
    if (step == cols || step == -cols) return step > 0 ? 'v' : '^';
    return step > 0 ? '>' : '<';
}

static char mark(const Replay *replay, const Frame *frame, int cell) {
    const Format *format = replay->format;
    char ground = replay->map->cells[cell];
    if (frame->shows_path)
        return (char)(replay->minutes[cell] != NEVER ? path_mark(replay, replay->minutes[cell])
                                                     : shown_ground(format, ground));
    if (cell == replay->closing_cell && frame->minute == replay->closing_minute) return '!';
    if (replay_reached(replay, LAYER_HAZARD, cell, frame->minute))
        return (char)(ground == format->source ? ground : '~');
    if (cell == replay->path[MIN_OF(frame->minute, replay->path_length - 1)])
        return (char)(replay_breaks(replay, cell) ? 'B' : walker_mark(format));
    if (replay->is_own_route) return shown_ground(format, ground);
    if (replay_reached(replay, LAYER_WALKER, cell, frame->minute)) return 'o';
    if (ground != format->wall && replay_reached(replay, LAYER_SPENT, cell, frame->minute))
        return '+';
    return shown_ground(format, ground);
}

static void add_frame(Film *film, int minute, bool shows_path) {
    const Replay *replay = film->replay;
    const Map *map = replay->map;
    int focus = replay->path[MIN_OF(minute, replay->path_length - 1)];
    if (minute == replay->closing_minute && replay->closing_cell >= 0) focus = replay->closing_cell;
    for (int step = 0; shows_path && !replay->is_own_route && step < replay->path_length; step++)
        if (replay_breaks(replay, replay->path[step])) focus = replay->path[step];
    Frame *frame = &film->frames[film->count++];
    *frame = (Frame){minute, shows_path,
                     MAX_OF(0, MIN_OF(focus / map->cols - film->rows / 2, map->rows - film->rows)),
                     MAX_OF(0, MIN_OF(focus % map->cols - film->cols / 2, map->cols - film->cols))};
    if (shows_path)
        snprintf(frame->title[0], sizeof frame->title[0],
                 replay->is_own_route ? "its route" : "best path");
    else
        snprintf(frame->title[0], sizeof frame->title[0], "%s %d", replay->format->tick_noun,
                 minute);
    if (film->rows * film->cols < map_size(map))
        snprintf(frame->title[1], sizeof frame->title[1], "from row %d, column %d", frame->top + 1,
                 frame->left + 1);
}

static void choose_frames(Film *film) {
    const Replay *replay = film->replay;
    int most = film->rows * film->cols > 200 ? LARGE_FRAMES : MOST_FRAMES;
    int gaps = MIN_OF(replay->last_minute, most - 1), previous = -1;
    for (int i = 0; i <= gaps; i++) {
        int minute = gaps ? (int)((long)replay->last_minute * i / gaps) : 0;
        if (replay->closing_minute > previous && replay->closing_minute < minute)
            add_frame(film, replay->closing_minute, false);
        add_frame(film, minute, false);
        previous = minute;
    }
    if (replay->answer != NO_ROUTE || replay->is_own_route)
        add_frame(film, replay->last_minute, true);
}

static void print_mark(FILE *out, const Format *format, char symbol, bool colour) {
    const char *code = NULL;
    if (strchr("*~!", symbol)) code = "31";
    if (strchr("o+", symbol)) code = "36";
    if (strchr("B<>^v", symbol) || symbol == walker_mark(format)) code = "1;32";
    if (colour && code)
        fprintf(out, "\033[%sm%c\033[0m", code, symbol);
    else
        fputc(symbol, out);
}

/* Lines -2 and -1 are the titles. */
static void print_strip(FILE *out, const Film *film, int first, int end, int width, bool colour) {
    const Map *map = film->replay->map;
    for (int line = -2; line < film->rows; line++) {
        if (line == -1 && !film->frames[first].title[1][0]) continue;
        int padding = 2;
        for (const Frame *frame = film->frames + first; frame < film->frames + end; frame++) {
            fprintf(out, "%*s", padding, "");
            padding = width - (line < 0 ? fprintf(out, "%s", frame->title[line + 2]) : film->cols);
            for (int col = 0; line >= 0 && col < film->cols; col++)
                print_mark(
                    out, film->replay->format,
                    mark(film->replay, frame, (frame->top + line) * map->cols + frame->left + col),
                    colour);
        }
        fputc('\n', out);
    }
    fputc('\n', out);
}

void frames_print(FILE *out, const Replay *replay, bool colour) {
    const Format *format = replay->format;
    Film film = {replay, MIN_OF(replay->map->rows, VIEW_ROWS),
                 MIN_OF(replay->map->cols, VIEW_COLS)};
    choose_frames(&film);
    int width = film.cols;
    for (int i = 0; i < 2 * film.count; i++)
        width = MAX_OF(width, (int)strlen(film.frames[i / 2].title[i % 2]));
    width += GAP;
    for (int first = 0, across = SCREEN_COLS / width; first < film.count; first += across)
        print_strip(out, &film, first, MIN_OF(first + across, film.count), width, colour);
    fprintf(out, "  %c walker   o within reach   %c wall", walker_mark(format),
            shown_ground(format, format->wall));
    if (format->breaks) fputs("   + reached with a break   B broken", out);
    if (format->source)
        fprintf(out, "   %c source   ~ %s", format->source, format_hazard_noun(format));
    if (replay->closing_cell >= 0)
        fputs(replay->is_own_route ? "   ! where it goes wrong" : "   ! last route cut", out);
    fputc('\n', out);
}
