#include "reference/kit/frames.h"

#include "grid/memory.h"

#include <stdlib.h>

/* The cells of all frames that are kept. */
enum { MOST_FRAME_CELLS = 300000 };

NaiveFrame *naive_frames_add(NaiveFrames *frames, int cells) {
    bool is_full = frames->count >= MAX_OF(2, MOST_FRAME_CELLS / cells);
    if (is_full) {
        frames->count--;
        frames->left_out++;
        free(frames->items[frames->count].cells);
    }

    frames->items = memory_reserve(frames->items, &frames->capacity, (size_t)frames->count + 1,
                                   sizeof(NaiveFrame));
    NaiveFrame *frame = &frames->items[frames->count++];
    *frame = (NaiveFrame){.cells = memory_zeroed((size_t)cells, sizeof(NaiveCell)), .walker = -1};
    return frame;
}

void naive_frames_free(NaiveFrames *frames) {
    for (int i = 0; i < frames->count; i++) free(frames->items[i].cells);
    free(frames->items);
    *frames = (NaiveFrames){0};
}
