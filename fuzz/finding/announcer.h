/* Shows a failure on stderr while the work on it goes on, so that nobody waits for the report to
 * learn of it. Work that is over in a moment is not announced. */
#pragma once

#include "fuzz/campaign/tally.h"

typedef struct {
    Subject *subject;
    const Failure *failure;
    double due;        /* nothing is shown before then */
    const char *doing; /* NULL once it has been shown */
    long shown_cells;  /* 0 until then */
} Announcer;

/* Takes the subject's `on_wait`, until it is closed. */
void announcer_open(Announcer *announcer, Subject *subject, const Failure *failure,
                    const char *doing);

/* The work moves on. The failure is shown again if it has become smaller. */
void announcer_go_on(Announcer *announcer, const char *doing);

void announcer_close(Announcer *announcer);

#define OWNED_ANNOUNCER __attribute__((cleanup(announcer_close)))
