#include "fuzz/explain/frames.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

enum {
    SCREEN_COLS = 80,
    GAP = 3,        /* the blanks between two frames */
    VIEW_ROWS = 18, /* a frame shows at most this much of the map */
    VIEW_COLS = 36,
    MOST_FRAMES = 12,
    LARGE_VIEW_CELLS = 200, /* a view with more cells than this ... */
    LARGE_FRAMES = 5        /* ... gets only this many frames */
};

typedef struct {
    int minute;
    bool shows_path; /* the whole best path instead of the walker */
    int top, left;
    char title[2][48];
} Frame;

typedef struct {
    const Replay *replay;
    int cell_width;
    int rows, cols; /* of the view */
    Frame frames[MOST_FRAMES + 2];
    int count;
} Film;

/* A symbol as one character. 0 and 1 are hard to tell apart at a glance. */
static char shown_ground(const Format *format, char code) {
    const char *text = format_symbol(format, code)->text;
    bool is_clear = strlen(text) == 1 && !isdigit((unsigned char)*text);
    if (code == format->wall && !is_clear) return '#';
    if (code == format->open && !is_clear) return '.';
    if (code == format->start && !is_clear) return 'S';
    if (code == format->goal && !is_clear) return 'G';
    if (code == format->source && !is_clear) return '*';
    return (char)(text[1] ? '?' : *text);
}

static char walker_mark(const Format *format) {
    return (char)(format_is_marker(format, format->start) ? shown_ground(format, format->start)
                                                          : '@');
}

static char path_mark(const Replay *replay, int minute) {
    const Format *format = replay->format;
    int cell = replay->path[minute];
    int cols = replay->map->cols;
    bool is_last = minute == replay->path_length - 1;
    if (replay->is_own_route && is_last) return '!';
    if (replay_breaks(replay, cell)) return 'B';
    if (is_last)
        return (char)(format->goal ? shown_ground(format, format->goal) : walker_mark(format));

    /* Any other cell points to the next one, or has an x if no arrow can. */
    int next = replay->path[minute + 1];
    int height = map_height(replay->map);
    bool changes_layer = next / cols / height != cell / cols / height;
    if (next / cols == cell / cols) return next > cell ? '>' : '<';
    if (next % cols != cell % cols || changes_layer) return 'x';
    return next > cell ? 'v' : '^';
}

/* 0 where the cell shows its ground. */
static char mark(const Replay *replay, const Frame *frame, int cell) {
    const Format *format = replay->format;
    char ground = replay->map->cells[cell];
    if (frame->shows_path) {
        if (replay->minutes[cell] == NEVER) return 0;
        return path_mark(replay, replay->minutes[cell]);
    }
    if (cell == replay->closing_cell && frame->minute == replay->closing_minute) return '!';
    if (replay_reached(replay, RACER_HAZARD, cell, frame->minute))
        return ground == format->source ? 0 : '~';
    if (replay->has_walker && cell == replay->path[MIN_OF(frame->minute, replay->path_length - 1)])
        return (char)(replay_breaks(replay, cell) ? 'B' : walker_mark(format));

    /* Only plain ground shows who can have got there. */
    bool stays_shown = ground == format->wall || strchr(format_others(format), ground) ||
                       (ground == format->start && !format_is_marker(format, ground));
    if (replay->is_own_route || stays_shown) return 0;
    if (replay_reached(replay, RACER_WALKER, cell, frame->minute)) return 'o';
    return replay_reached(replay, RACER_SPENT, cell, frame->minute) ? '+' : 0;
}

/* Values of several digits stand apart. */
static int cell_width(const Map *map) {
    int widest = 1;
    for (int cell = 0; map->values && cell < map_size(map); cell++)
        widest = MAX_OF(widest, snprintf(NULL, 0, "%d", map->values[cell]));
    return widest > 1 ? widest + 1 : 1;
}

static void add_frame(Film *film, int minute, bool shows_path) {
    const Replay *replay = film->replay;
    const Map *map = replay->map;
    /* A view of a large map is centred on the walker, or on the cell that the frame is about. */
    int focus = replay->path[MIN_OF(minute, replay->path_length - 1)];
    if (minute == replay->closing_minute && replay->closing_cell >= 0) focus = replay->closing_cell;
    for (int step = 0; shows_path && !replay->is_own_route && step < replay->path_length; step++)
        if (replay_breaks(replay, replay->path[step])) focus = replay->path[step];

    int top = MIN_OF(focus / map->cols - film->rows / 2, map->rows - film->rows);
    int left = MIN_OF(focus % map->cols - film->cols / 2, map->cols - film->cols);
    Frame *frame = &film->frames[film->count++];
    *frame = (Frame){minute, shows_path, MAX_OF(0, top), MAX_OF(0, left)};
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
    int most = film->rows * film->cols > LARGE_VIEW_CELLS ? LARGE_FRAMES : MOST_FRAMES;
    int gaps = MIN_OF(replay->last_minute, most - 1);

    /* The frames are evenly spaced, with one more for the moment at which the last route closes. */
    int previous = -1;
    for (int i = 0; i <= gaps; i++) {
        int minute = gaps ? (int)((long)replay->last_minute * i / gaps) : 0;
        if (replay->closing_minute > previous && replay->closing_minute < minute)
            add_frame(film, replay->closing_minute, false);
        add_frame(film, minute, false);
        previous = minute;
    }

    if (replay->has_walker && (replay->answer != NO_ROUTE || replay->is_own_route))
        add_frame(film, replay->last_minute, true);
}

static void print_cell(FILE *out, const Film *film, const Frame *frame, int cell, bool colour) {
    const Replay *replay = film->replay;
    const Format *format = replay->format;
    char symbol = mark(replay, frame, cell);
    char ground = replay->map->cells[cell];
    if (!symbol && replay->map->values && !format_symbol(format, ground)->text[0]) {
        fprintf(out, "%*d", film->cell_width, replay->map->values[cell]);
        return;
    }

    /* Danger is red, the walker's reach cyan, and he and his path are bold green. */
    bool is_danger = symbol == '~' || symbol == '!' || (!symbol && ground == format->source);
    const char *code = NULL;
    if (is_danger)
        code = "31";
    else if (symbol == 'o' || symbol == '+')
        code = "36";
    else if (symbol)
        code = "1;32";
    if (colour && code) fprintf(out, "\033[%sm", code);
    fprintf(out, "%*c", film->cell_width, symbol ? symbol : shown_ground(format, ground));
    if (colour && code) fputs("\033[0m", out);
}

static void print_titles(FILE *out, const Film *film, int first, int end, int width, int line) {
    int padding = 2;
    for (int i = first; i < end; i++) {
        const char *title = film->frames[i].title[line];
        fprintf(out, "%*s%s", padding, "", title);
        padding = width - (int)strlen(title);
    }
    fputc('\n', out);
}

/* The frames from `first` up to `end`, side by side. */
static void print_strip(FILE *out, const Film *film, int first, int end, int width, bool colour) {
    const Map *map = film->replay->map;
    print_titles(out, film, first, end, width, 0);
    if (film->frames[first].title[1][0]) print_titles(out, film, first, end, width, 1);

    for (int row = 0; row < film->rows; row++) {
        for (int i = first; i < end; i++) {
            const Frame *frame = &film->frames[i];
            int padding = i == first ? 2 : width - film->cols * film->cell_width;
            fprintf(out, "%*s", padding, "");

            int leftmost = (frame->top + row) * map->cols + frame->left;
            for (int col = 0; col < film->cols; col++)
                print_cell(out, film, frame, leftmost + col, colour);
        }
        fputc('\n', out);

        bool ends_layer = (row + 1) % map_height(map) == 0;
        if (ends_layer && film->rows == map->rows && row + 1 < map->rows) fputc('\n', out);
    }
    fputc('\n', out);
}

static void list_symbols(const Replay *replay, Strings *entries) {
    const Format *format = replay->format;
    if (replay->has_walker) strings_add(entries, "%c walker", walker_mark(format));
    strings_add(entries, "o within reach");
    if (format_has_walls(format))
        strings_add(entries, "%c wall", shown_ground(format, format->wall));
    if (format->start && !format_is_marker(format, format->start))
        strings_add(entries, "%c start", shown_ground(format, format->start));

    if (format->breaks.most) strings_add(entries, "+ reached with a break");
    if (format->jumps.most) strings_add(entries, "+ reached with a jump");
    if (format->breaks.most || !format_symbol(format, format->wall)->blocks ||
        format_symbol(format, format->wall)->opened_by)
        strings_add(entries, "B broken");
    if (format_has_layers(format) || (!format_steps_sideways(format) && !format->slides))
        strings_add(entries, "x another move");

    if (format->source)
        strings_add(entries, "%c source   ~ %s", shown_ground(format, format->source),
                    format_hazard_noun(format));
    if (replay->closing_cell >= 0)
        strings_add(entries, replay->is_own_route ? "! where it goes wrong" : "! last route cut");
}

static void print_legend(FILE *out, const Replay *replay) {
    OWNED_STRINGS Strings entries = {0};
    list_symbols(replay, &entries);
    for (int i = 0, used = 0; i < entries.count; i++) {
        if (used && used + GAP + (int)strlen(entries.items[i]) > SCREEN_COLS) {
            fputc('\n', out);
            used = 0;
        }
        used += fprintf(out, "%*s%s", used ? GAP : 2, "", entries.items[i]);
    }
    fputc('\n', out);
}

void frames_print(FILE *out, const Replay *replay, bool colour) {
    Film film = {replay, cell_width(replay->map), MIN_OF(replay->map->rows, VIEW_ROWS)};
    int view_width = film.cell_width > 1 ? 2 * VIEW_COLS : VIEW_COLS;
    film.cols = MIN_OF(replay->map->cols, view_width / film.cell_width);
    choose_frames(&film);

    int width = film.cols * film.cell_width;
    for (int i = 0; i < film.count; i++)
        for (int line = 0; line < 2; line++)
            width = MAX_OF(width, (int)strlen(film.frames[i].title[line]));
    width += GAP;

    int across = SCREEN_COLS / width;
    for (int first = 0; first < film.count; first += across)
        print_strip(out, &film, first, MIN_OF(first + across, film.count), width, colour);
    print_legend(out, replay);
}
