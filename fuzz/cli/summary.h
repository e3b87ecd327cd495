/* What a campaign tried and measured, for people and for programs. */
#pragma once

#include "fuzz/campaign/campaign.h"

#include <jansson.h>

/* The slowest run and the peak memory against the limits, and any notes. Only for programs. */
void summary_print_resources(const Subject *subject, const Tally *tally);

/* The body of a clean result. */
void summary_print(const Subject *subject, const Campaign *campaign);

/* Adds the counts and measurements to a result. */
void summary_add_json(json_t *result, const Subject *subject, const Campaign *campaign);
