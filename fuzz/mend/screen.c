#include "fuzz/mend/screen.h"

#include "fuzz/generate/generate.h"
#include "fuzz/mend/switched.h"
#include "fuzz/program/language.h"
#include "fuzz/program/solution.h"
#include "fuzz/support/files.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <string.h>

/* A compiler reports only some of its errors at once. */
enum { MOST_BUILDS = 4 };

/* The small maps that an edit must pass, besides the failing input. */
enum { FURTHER_MAPS = 16 };

/* Leaves out each edit on whose line the compiler has reported an error. Returns how many. */
static int drop_refused(const Switched *switched, const char *log, bool *is_held) {
    OWNED_STRINGS Strings lines = {0};
    strings_add_lines(&lines, log);

    int dropped = 0;
    for (int i = 0; i < lines.count; i++) {
        OWNED char *digits = text_match(lines.items[i], "[^0-9]:([0-9]+):([0-9]+:)? error");
        long line = digits ? strtol(digits, NULL, 10) : 0;
        int edit = line >= 1 && line <= switched->lines ? switched->edit_of_line[line] : -1;
        if (edit < 0 || !is_held[edit]) continue;

        is_held[edit] = false;
        dropped++;
    }
    return dropped;
}

static Subject *build_switched(const Screening *self, const char *folder, const char *choice_path,
                               bool *is_held) {
    const Subject *original = self->judge->subject;
    for (int build = 0; build < MOST_BUILDS; build++) {
        OWNED_SWITCHED Switched switched = switched_make(
            original->source, original->language->syntax, self->edits, is_held, choice_path);
        if (!memchr(is_held, true, (size_t)self->edits->count)) return NULL;

        BuildVariant variant = {.is_cold = true, .draft = switched.text, .draft_folder = folder};
        Solution draft = solution_variant(original, self->solution, variant);
        Error error = {""};
        Subject *subject = solution_open(original->problem, &draft, &error);
        if (subject || !drop_refused(&switched, error.text, is_held)) return subject;
    }
    return NULL;
}

static Prospect prospect_of(const Screening *self, Judge *judge, double deadline) {
    Budget budget = judge_neighbour_budget(self->judge, self->failure, deadline);
    budget.seconds -= NEIGHBOUR_SECONDS - SCREENING_SECONDS;

    OWNED_INPUT Input further = {0};
    Trial trial;
    Verdict verdict = judge_run(judge, self->input, budget, &trial);
    for (int i = 0; i < FURTHER_MAPS && verdict == VERDICT_AGREE; i++) {
        Rng rng = rng_for(5, (uint64_t)i);
        generate_input(&(Generator){judge_format(judge)}, SIZE_SMALL, 1, &rng, &further);
        verdict = judge_run(judge, &further, budget, &trial);
    }
    if (verdict == VERDICT_AGREE) return PROSPECT_GOOD;
    return trial_failed(&trial) ? PROSPECT_NONE : PROSPECT_UNKNOWN;
}

void screen_edits(const Screening *screening, const char *folder, double deadline) {
    int count = screening->edits->count;
    if (!screening->judge->subject->language->syntax->choice || !folder_make(folder, NULL)) return;

    OWNED bool *is_held = memory_zeroed((size_t)count, sizeof *is_held);
    memset(is_held, true, (size_t)count);
    OWNED char *choice_path = path_join(folder, "choice");
    OWNED_SUBJECT Subject *subject = build_switched(screening, folder, choice_path, is_held);
    Judge judge = {subject, screening->judge->oracle};

    for (int edit = 0; subject && edit < count && !judge_must_stop(&judge, deadline); edit++) {
        OWNED char *choice = text_format("%d", edit);
        if (!is_held[edit] || !file_write_in_place(choice_path, choice, &(Error){0})) continue;

        Prospect unknown = PROSPECT_UNKNOWN;
        atomic_compare_exchange_strong(&screening->prospects[edit], &unknown,
                                       prospect_of(screening, &judge, deadline));
    }
}
