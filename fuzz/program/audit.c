#include "fuzz/program/audit.h"

#include "fuzz/support/policy.h"
#include "grid/memory.h"
#include "reference/checker.h"

/* Smaller differences between two runs are noise. */
#define MEMORY_NOISE_MB 1.0

/* Besides the audits that a run prompts, routine ones take one part in this many of the time. */
enum { SERVED_PER_AUDITED = 12 };

/* A run sets a record if it passes the audited ones by these factors, and by the noise. */
#define RECORD_OF_TIME 1.25
#define RECORD_OF_MEMORY 1.05

/* A token is one of four kinds of number, or a word, which is told by its first letter. */
enum { NEGATIVE, ZERO_OR_ONE, ONE_DIGIT, SEVERAL_DIGITS, FIRST_WORD_KIND };
enum { WORD_KINDS = 26, TOKEN_KINDS = FIRST_WORD_KIND + WORD_KINDS };

static int kind_of_token(const char *token) {
    char *end = NULL;
    long value = strtol(token, &end, 10);
    if (end == token) return FIRST_WORD_KIND + (unsigned char)*token % WORD_KINDS;

    if (value < 0) return NEGATIVE;
    if (value <= 1) return ZERO_OR_ONE;
    return value <= 9 ? ONE_DIGIT : SEVERAL_DIGITS;
}

/* The kinds of answer in an output, one bit for each. A program has a branch for each word that it
 * prints, for no route, and often for the shortest routes. */
static uint64_t kinds_of(const char *output) {
    uint64_t kinds = 0;
    uint64_t last_kind = 0;
    int tokens = 0;
    FOR_EACH_TOKEN(output, length) {
        last_kind = 1ULL << kind_of_token(output);
        kinds |= last_kind;
        tokens++;
    }

    /* It may also print its last answer, or several answers, in another way. */
    kinds |= last_kind << TOKEN_KINDS;
    if (tokens > 1) kinds |= 1ULL << (2 * TOKEN_KINDS);
    return kinds;
}

bool audit_is_due(Audit *audit, const Limits *limits, const Outcome *served, double seconds) {
    /* Any other run fails, and is confirmed cold before it counts. */
    if (served->ending != ENDED_NORMALLY) return false;
    audit->served_seconds = audit->served_seconds + seconds;

    /* A resident host's heap also grows with the garbage of earlier runs. */
    double noise_mb = MEMORY_NOISE_MB + (double)limits->slack_mb / 2;
    bool is_largest = served->peak_mb > RECORD_OF_MEMORY * audit->peak_mb + noise_mb;
    bool is_slowest = served->seconds > RECORD_OF_TIME * audit->cpu_seconds + CPU_NOISE_SECONDS;
    bool has_new_kind = kinds_of(served->output) & ~audit->kinds;
    bool is_routine = audit->served_seconds > SERVED_PER_AUDITED * audit->price;
    return has_new_kind || is_slowest || is_largest || is_routine;
}

void audit_compare(Audit *audit, const Format *format, const Outcome *served, const Outcome *cold,
                   double seconds) {
    if (cold->ending == ENDED_VOID || cold->ending == ENDED_UNFINISHED) return;

    const char *served_rest = served->output;
    const char *cold_rest = cold->output;
    bool prints_otherwise = checker_find_difference(format, &served_rest, &cold_rest);
    if (served->ending != cold->ending || prints_otherwise) audit->is_distrusted = true;

    audit->kinds |= kinds_of(served->output);
    audit->cpu_seconds = MAX_OF(audit->cpu_seconds, served->seconds);
    audit->peak_mb = MAX_OF(audit->peak_mb, served->peak_mb);
    audit->served_seconds = 0;
    audit->price = seconds;
}
