#include "fuzz/program/audit.h"

#include "grid/memory.h"

/* The audits that nothing special prompts take one part in this many of the time. */
enum { SERVED_PER_AUDITED = 12 };

/* Smaller differences between runs are noise. */
#define CPU_NOISE_SECONDS 0.02
#define MEMORY_NOISE_MB 1.0

/* A program has a branch for no route and often for the shortest ones, and prints its last answer,
 * or several, in ways of their own. */
static uint32_t kinds_of(const Answers *answers) {
    enum { CLASSES = 4 };
    uint32_t kinds = (uint32_t)(answers->count > 1) << 2 * CLASSES;
    for (int i = 0; i < answers->count; i++) {
        int value = answers->values[i];
        kinds |= (i == answers->count - 1 ? 1U << CLASSES | 1 : 1)
                 << ((value != NO_ROUTE) + (value > 1) + (value > 9));
    }
    return kinds;
}

bool audit_is_due(Audit *audit, const Outcome *served, double seconds) {
    /* Any other run fails, and is confirmed cold before it counts. */
    if (served->ending != ENDED_NORMALLY || !served->well_formed) return false;
    audit->served_seconds = audit->served_seconds + seconds;
    return kinds_of(&served->answers) & ~audit->kinds ||
           served->cpu_seconds > 1.25 * audit->cpu_seconds + CPU_NOISE_SECONDS ||
           served->peak_mb > 1.05 * audit->peak_mb + MEMORY_NOISE_MB ||
           audit->served_seconds > SERVED_PER_AUDITED * audit->price;
}

void audit_compare(Audit *audit, const Outcome *served, const Outcome *cold, double seconds) {
    if (cold->ending == ENDED_VOID) return;
    if (served->ending != cold->ending || served->is_flawed != cold->is_flawed ||
        served->well_formed != cold->well_formed ||
        !answers_equal(&served->answers, &cold->answers))
        audit->is_distrusted = true;
    audit->kinds |= kinds_of(&served->answers);
    audit->cpu_seconds = MAX_OF(audit->cpu_seconds, served->cpu_seconds);
    audit->peak_mb = MAX_OF(audit->peak_mb, served->peak_mb);
    audit->served_seconds = 0;
    audit->price = seconds;
}
