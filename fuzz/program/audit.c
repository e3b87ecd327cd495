#include "fuzz/program/audit.h"

#include "fuzz/support/policy.h"
#include "grid/memory.h"
#include "reference/checker.h"

/* Smaller differences between two runs are noise. */
#define MEMORY_NOISE_MB 1.0

/* Besides the audits that a run prompts, routine ones take one part in this many of the time. */
enum { SERVED_PER_AUDITED = 12 };

/* The kinds of answer in an output, one bit for each. A program has a branch for each word that it
 * prints, for no route, and often for the shortest routes. It may also print its last answer, or
 * several, in another way. */
static uint64_t kinds_of(const char *output) {
    enum { NUMBER_KINDS = 4, WORD_KINDS = 26, KINDS = NUMBER_KINDS + WORD_KINDS };
    uint64_t kinds = 0;
    uint64_t last = 0;
    for (size_t length; (length = checker_next_token(&output)); output += length) {
        char *end = NULL;
        long value = strtol(output, &end, 10);
        if (last) kinds |= 1ULL << 2 * KINDS; /* several */
        last = end > output ? 1U << ((value >= 0) + (value > 1) + (value > 9))
                            : 1U << (NUMBER_KINDS + (unsigned char)*output % WORD_KINDS);
        kinds |= last;
    }
    return kinds | last << KINDS;
}

bool audit_is_due(Audit *audit, const Limits *limits, const Outcome *served, double seconds) {
    /* Any other run fails, and is confirmed cold before it counts. */
    if (served->ending != ENDED_NORMALLY) return false;
    audit->served_seconds = audit->served_seconds + seconds;

    /* A resident host's heap also grows with the garbage of earlier runs. */
    double noise_mb = MEMORY_NOISE_MB + (double)limits->slack_mb / 2;
    return kinds_of(served->output) & ~audit->kinds ||
           served->seconds > 1.25 * audit->cpu_seconds + CPU_NOISE_SECONDS ||
           served->peak_mb > 1.05 * audit->peak_mb + noise_mb ||
           audit->served_seconds > SERVED_PER_AUDITED * audit->price;
}

void audit_compare(Audit *audit, const Format *format, const Outcome *served, const Outcome *cold,
                   double seconds) {
    if (cold->ending == ENDED_VOID || cold->ending == ENDED_UNFINISHED) return;
    if (served->ending != cold->ending ||
        checker_find_difference(format, &(const char *){served->output},
                                &(const char *){cold->output}))
        audit->is_distrusted = true;
    audit->kinds |= kinds_of(served->output);
    audit->cpu_seconds = MAX_OF(audit->cpu_seconds, served->seconds);
    audit->peak_mb = MAX_OF(audit->peak_mb, served->peak_mb);
    audit->served_seconds = 0;
    audit->price = seconds;
}
