/* The JSON fields that fuzz and minimize share. */
#pragma once

#include "fuzz/cli/setting.h"
#include "fuzz/finding/record.h"

typedef struct {
    const Subject *subject;
    const Finding *finding; /* may be NULL */
    uint64_t seed, runs, maps;
    double seconds;
} Result;

static inline const char *result_verdict(const Result *result) {
    if (result->finding) return verdict_name(result->finding->failure->trial.verdict);
    return verdict_name(result->maps ? VERDICT_AGREE : VERDICT_NONE);
}

static inline json_t *result_json(const Result *result) {
    json_t *object = json_pack(
        "{ss so ss sI sI sI sf sb so}", "problem", result->subject->problem->format->name,
        "subject", json_text(result->subject->name), "verdict", result_verdict(result), "seed",
        (json_int_t)result->seed, "runs", (json_int_t)result->runs, "maps",
        (json_int_t)result->maps, "seconds", result->seconds, "interrupted", interrupted(),
        "finding", result->finding ? record_json(result->finding) : json_null());
    setting_add_json(object, result->subject);
    return object;
}
