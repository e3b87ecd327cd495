#include "fuzz/finding/announcer.h"

#include "fuzz/finding/words.h"
#include "fuzz/support/clock.h"
#include "grid/print.h"

#define PATIENCE_SECONDS 0.4

enum { SHOWN_CELLS = 150 };

static bool announce_if_due(void *context) {
    Announcer *announcer = context;
    if (!announcer->doing || clock_now() < announcer->due) return false;
    const Format *format = announcer->subject->problem->format;
    const Failure *failure = announcer->failure;
    announcer->shown_cells = input_cells(&failure->input);
    OWNED char *difference = words_difference(format, &failure->trial);
    OWNED char *map =
        announcer->shown_cells <= SHOWN_CELLS ? input_text(format, &failure->input) : text_copy("");
    notice("%s%s on %s: %s; %s", map, verdict_words(failure->trial.verdict),
           input_size_text(&failure->input).text, difference, announcer->doing);
    announcer->doing = NULL;
    return false;
}

void announcer_open(Announcer *announcer, Subject *subject, const Failure *failure,
                    const char *doing) {
    *announcer = (Announcer){subject, failure, clock_now() + PATIENCE_SECONDS, doing};
    subject->on_wait = announce_if_due;
    subject->context = announcer;
}

void announcer_go_on(Announcer *announcer, const char *doing) {
    announcer->doing =
        input_cells(&announcer->failure->input) == announcer->shown_cells ? NULL : doing;
}

void announcer_close(Announcer *announcer) {
    if (announcer->subject) announcer->subject->on_wait = NULL;
}
