#include "fuzz/explain/pair_frames.h"

#include "grid/memory.h"

#include <string.h>

enum { SCREEN_COLS = 78, GAP = 3, VIEW_ROWS = 18, MOST_FRAMES = 12, LARGE_FRAMES = 4 };

typedef struct {
    FILE *out;
    const Map *map;
    bool colour;
    const NaiveFrame *frames[MOST_FRAMES];
    int count;
    int rows, cols; /* of the view */
    int cell_width, frame_width;
} Strip;

/* Where the cells would only repeat the input, a letter stands for each colour instead. */
static const char *text_of(const NaiveFrame *frame, int cell, char letter[2]) {
    const NaiveCell *shown = &frame->cells[cell];
    if (cell == frame->walker) return "@";
    if (frame->has_own_text) return shown->text;

    letter[0] = (char)(shown->colour > 0 ? 'a' + (shown->colour - 1) % 26 : '.');
    letter[1] = '\0';
    return letter;
}

static void choose_frames(const NaiveFrames *all, Strip *strip) {
    int most = map_size(strip->map) > 200 ? LARGE_FRAMES : MOST_FRAMES;
    strip->count = MIN_OF(all->count, most);
    for (int i = 0; i < strip->count; i++)
        strip->frames[i] = &all->items[i * (all->count - 1) / MAX_OF(strip->count - 1, 1)];
}

static void measure(Strip *strip) {
    int widest_cell = 1;
    int widest_caption = 0;
    for (int i = 0; i < strip->count; i++) {
        widest_caption = MAX_OF(widest_caption, (int)strlen(strip->frames[i]->caption));
        for (int cell = 0; cell < map_size(strip->map); cell++)
            widest_cell =
                MAX_OF(widest_cell, (int)strlen(text_of(strip->frames[i], cell, (char[2]){0})));
    }

    strip->cell_width = widest_cell > 1 ? widest_cell + 1 : 1;
    strip->rows = MIN_OF(strip->map->rows, VIEW_ROWS);
    strip->cols = MIN_OF(strip->map->cols, SCREEN_COLS / strip->cell_width);
    strip->frame_width = MAX_OF(strip->cols * strip->cell_width, widest_caption) + GAP;
}

/* Returns its width. */
static int print_row(const Strip *strip, const NaiveFrame *frame, int row) {
    for (int col = 0; col < strip->cols; col++) {
        int cell = row * strip->map->cols + col;
        int colour = strip->colour ? frame->cells[cell].colour : 0;

        if (colour > 0) fprintf(strip->out, "\033[1;3%dm", 1 + colour % 6);
        fprintf(strip->out, "%*s", strip->cell_width, text_of(frame, cell, (char[2]){0}));
        if (colour > 0) fputs("\033[0m", strip->out);
    }
    return strip->cols * strip->cell_width;
}

/* Row -1 holds the captions. */
static void print_side_by_side(const Strip *strip, int first, int end) {
    for (int row = -1; row < strip->rows; row++) {
        int padding = 2;
        for (int i = first; i < end; i++) {
            const NaiveFrame *frame = strip->frames[i];
            fprintf(strip->out, "%*s", padding, "");

            int width =
                row < 0 ? fprintf(strip->out, "%s", frame->caption) : print_row(strip, frame, row);
            padding = strip->frame_width - width;
        }
        fputc('\n', strip->out);
    }
    fputc('\n', strip->out);
}

static void print_legend(const Strip *strip) {
    bool has_letters = false;
    bool has_walker = false;
    for (int i = 0; i < strip->count; i++) {
        has_letters |= !strip->frames[i]->has_own_text;
        has_walker |= strip->frames[i]->walker >= 0;
    }

    if (has_letters) fputs("  cells with one letter belong together\n", strip->out);
    if (has_walker) fputs("  @ who moves, or where it starts\n", strip->out);
    if (strip->rows * strip->cols < map_size(strip->map))
        fputs("  only the top left corner is shown; --html shows all\n", strip->out);
}

void pair_frames_print(FILE *out, const Replay *replay, bool colour) {
    Strip strip = {out, replay->map, colour};
    choose_frames(&replay->frames, &strip);
    if (!strip.count) return;
    measure(&strip);

    int across = MAX_OF(1, (SCREEN_COLS + GAP) / strip.frame_width);
    for (int first = 0; first < strip.count; first += across)
        print_side_by_side(&strip, first, MIN_OF(first + across, strip.count));
    print_legend(&strip);
}
