#include "fuzz/engines/traced.h"

#include "fuzz/hosts/trace_hooks.h"
#include "fuzz/run/builtin.h"

__attribute__((visibility("default"))) TracedOpener traced_open;

Subject *traced_open(const Problem *problem, const char *name, Trace *into, Error *error) {
    trace = into;
    /* The caller's problem is bound to the caller's solver. */
    return builtin_open(problem_new(problem->format), name, error);
}
