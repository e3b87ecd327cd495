#include "fuzz/campaign/progress.h"

#include "fuzz/support/clock.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <unistd.h>

void progress_show(Progress *progress, uint64_t maps, double share, const char *doing) {
    enum { BAR = 12 };
    progress->own_maps = MAX_OF(progress->own_maps, maps);
    maps = progress->own_maps + progress->engine_maps;

    bool is_terminal = isatty(STDERR_FILENO);
    double now = clock_now();
    double elapsed = now - progress->began;
    double since_shown = now - (progress->last_shown ? progress->last_shown : progress->began);
    double interval = is_terminal ? 0.1 : MAX_OF(5, elapsed / 10);
    if (since_shown < interval) return;
    progress->last_shown = now;

    /* The search ends with its inputs or with its time, whichever runs out first. */
    if (progress->seconds > 0) share = MAX_OF(share, elapsed / progress->seconds);
    if (is_terminal) fprintf(stderr, "\r\033[K[%-*.*s] ", BAR, (int)(BAR * share), "============");
    fprintf(stderr, "%s: %s, %s/s, ", progress->title, text_count(maps, "map").text,
            text_count((uint64_t)((double)maps / elapsed), "").text);
    if (share > 0 && share < 1)
        fprintf(stderr, "%.0f s left", elapsed / share - elapsed);
    else
        fprintf(stderr, "%.0f s%s", elapsed, share >= 1 ? ", finishing" : "");

    /* A line that wrapped could not be redrawn. */
    OWNED char *safe = text_printable(doing);
    fprintf(stderr, is_terminal ? "\033[?7l; %s\033[?7h" : "; %s\n", safe);
}

void progress_clear(void) {
    if (isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
}
