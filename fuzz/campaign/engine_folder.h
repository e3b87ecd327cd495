/* The folder that the guided engines run in. Their command lines name only what is inside it, so no
 * odd character of a user's path reaches them. */
#pragma once

#include "fuzz/campaign/queue.h"
#include "fuzz/engines/driver.h"

/* Empties the folder, and puts in a folder for failures, a copy of the queue to start from, and
 * links to the queue and to each driver's harness. */
bool engine_folder_prepare(const char *folder, const Queue *queue, const Driver *const *drivers,
                           int driver_count, Error *error);

/* Deletes all but the saved position, the queue of a campaign with --seed, and the log. */
void engine_folder_clear(const char *folder);
