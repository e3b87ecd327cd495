/* The inputs that the guided engines have found worth keeping: a folder in OUT/PROBLEM/state with
 * one in each file. It belongs to the subject's name, so it outlives edits and rebuilds. */
#pragma once

#include "fuzz/campaign/types.h"

typedef struct {
    char *folder;     /* absolute */
    Strings kept;     /* the paths that earlier campaigns left, sorted */
    Strings gathered; /* the engines' own files that it has taken in, as they were listed */
} Queue;

/* Also takes in what the engines kept in folders of their own under format 1 of the state. */
bool queue_open(const Subject *subject, const CampaignOptions *options, Queue *queue, Error *error);

/* The folder "seeded" in `parent`, for a campaign that must not depend on earlier ones. */
bool queue_open_empty(const char *parent, Queue *queue, Error *error);

/* A file is named for its content, so nothing is added twice. A failed write adds nothing. */
void queue_add(const Queue *queue, const char *text);
void queue_add_file(const Queue *queue, const char *path);

/* Takes in those of an engine's files that are new. One that the engine is still writing is left
 * for the next call, which must list the files in the same order. */
void queue_gather(Queue *queue, const Format *format, const Strings *paths);

/* Whether it has grown enough since it was last pruned. */
bool queue_is_overgrown(const Queue *queue);

/* Removes every input of which `folder` has no copy. */
void queue_keep_only(const Queue *queue, const char *folder);

/* How many of its inputs are new. */
int queue_count_added(const Queue *queue);
void queue_close(Queue *queue);
