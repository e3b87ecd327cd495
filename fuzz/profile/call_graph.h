/* Which functions can call which, from the files that gcc -fcallgraph-info leaves. A function is
 * known by its name and its unit, which is the name of any file built from its source, such as
 * "a.c.gcda". */
#pragma once

#include "fuzz/support/text.h"

typedef struct {
    Strings functions; /* "UNIT:NAME" if it is static, and else "NAME" */
    Strings calls;     /* a caller, then its callee */
    Strings reached;
} CallGraph;

/* From the ".ci" files in the folder. Nothing is reached yet. */
CallGraph call_graph_read(const char *folder);
void call_graph_free(CallGraph *graph);

#define OWNED_CALL_GRAPH __attribute__((cleanup(call_graph_free)))

/* Reaches the function, and all that it can call, directly or not. */
void call_graph_enter(CallGraph *graph, const char *unit, const char *name);
bool call_graph_reaches(const CallGraph *graph, const char *unit, const char *name);
