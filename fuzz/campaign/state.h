/* What a campaign keeps in OUT/PROBLEM/state so that the next one can resume. It is only a head
 * start: it is thrown away whenever the subject or the options have changed. */
#pragma once

#include "fuzz/campaign/campaign.h"

typedef struct {
    char *folder; /* absolute; the engine keeps its own files here too */
    int lock;
    bool is_temporary; /* another campaign holds the usual folder */
    uint64_t key;
    bool resumed;
    uint64_t seed, position;
} State;

State state_open(const Subject *subject, const CampaignOptions *options);
void state_close(State *state, uint64_t seed, uint64_t position);
