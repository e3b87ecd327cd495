#include "fuzz/campaign/notes.h"

bool notes_is_slow(const Subject *subject, const Tally *tally) {
    return subject->launch && tally->slowest.value > subject->launch->limits.seconds;
}

void notes_add_resources(const Subject *subject, const Tally *tally, Strings *notes) {
    if (!subject->launch) return;
    const Limits *limits = &subject->launch->limits;
    OWNED char *waiting =
        text_format(" on the wall clock, %.2f s of it waiting,", tally->waited_seconds);
    if (tally->slowest.value >= limits->seconds / 2)
        strings_add(notes,
                    "%s took %.2f s%s against a limit of %g s: it may be too slow for a judge",
                    tally->slowest.where, tally->slowest.value,
                    tally->waited_seconds > 0 ? waiting : "", limits->seconds);
    if (tally->largest.value > (double)limits->memory_mb)
        strings_add(notes,
                    "%s used %.0f MB against a limit of %ld MB: it may be too much for a judge",
                    tally->largest.where, tally->largest.value, limits->memory_mb);
    if (subject->launch->note[0]) strings_add(notes, "%s", subject->launch->note);
}

void notes_add_luck(const Campaign *campaign, Strings *notes) {
    for (int i = 0; i < campaign->luck_notes.count; i++)
        strings_add(notes, "%s", campaign->luck_notes.items[i]);
}

char *notes_left_out(const Campaign *campaign) {
    if (campaign->is_complete) return NULL;

    char *text = NULL;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        uint64_t missed = (uint64_t)campaign->missed[stage];
        if (!missed) continue;

        if (text) text_append(&text, " and ");
        if (stage == STAGE_EXHAUSTIVE)
            text_append(&text, "the rest of the maps");
        else
            text_append(&text, "%s", text_count(missed, stage_words(stage)->noun).text);
    }
    return text;
}
