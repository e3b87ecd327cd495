#include "fuzz/finding/words.h"

#include "fuzz/program/io_hints.h"

/* Whether the output is a table with a wrong number. If so, the outcome's detail is the first such
 * number. */
static bool has_wrong_table(const Format *format, const Trial *trial) {
    return format->answer_kind == ANSWER_TABLE && trial->outcome.flawed_map >= 0;
}

char *words_cause(const Subject *subject, const Trial *trial, const char *right) {
    if (trial->verdict == VERDICT_LUCKY)
        return text_format("it passes as a judge builds it, but %s under the sanitizers, with "
                           "garbage in the memory that it never set",
                           trial->outcome.ending == ENDED_NORMALLY ? "gives this answer"
                                                                   : "crashes");

    const Format *format = subject->problem->format;
    OWNED char *hint = io_hints_describe(format, trial, right);
    const char *detail = has_wrong_table(format, trial) ? "" : trial->outcome.detail;
    if (!hint) return *detail ? text_copy(detail) : NULL;
    return *detail ? text_format("%s; %s", detail, hint) : text_copy(hint);
}

char *words_difference(const Format *format, const Trial *trial) {
    if (!trial->expected.count) return text_copy(trial->difference);

    int index = trial_first_wrong_case(format, trial);
    int count = trial->expected.count;
    if (has_wrong_table(format, trial)) {
        char *flaw = text_copy(trial->outcome.detail);
        if (count > 1)
            text_append(&flaw, " in case %d of %d", trial->outcome.flawed_map + 1, count);
        return flaw;
    }

    /* An output that cannot be read may lack its prefix, so that is shown too. */
    int right = trial->expected.values[index];
    char *text = text_copy("expected ");
    if (!trial_is_comparable(trial)) text_append(&text, "%s", format_prefix(format, index).text);
    if (format->answer_kind == ANSWER_ANY_ROUTE && right != NO_ROUTE)
        text_append(&text, "YES and any route");
    else
        text_append(&text, "%s", format_answer(format, right).text);

    if (trial_is_comparable(trial)) {
        text_append(&text, ", got %s",
                    format_answer(format, trial->outcome.answers.values[index]).text);
        if (trial->outcome.flawed_map == index) text_append(&text, " with a wrong route");
        if (count > 1) text_append(&text, " in case %d of %d", index + 1, count);
        return text;
    }

    /* The output cannot be read as answers, so the first few right ones stand beside all of it. */
    enum { MOST_SHOWN = 3 };
    for (int i = 1; i < MIN_OF(count, MOST_SHOWN); i++)
        text_append(&text, " %s", format_answer(format, trial->expected.values[i]).text);
    if (count > MOST_SHOWN) text_append(&text, " ...");

    if (trial->outcome.ending != ENDED_NORMALLY) return text;
    OWNED char *printed = trial_output(format, trial);
    text_append(&text, ", got %s", text_quote(printed).text);
    return text;
}

char *words_line(const Finding *finding) {
    if (!finding->line || !finding->subject->source) return NULL;
    return text_line(finding->subject->source, finding->line);
}

char *words_growth(const Finding *finding) {
    const Growth *growth = &finding->growth;
    if (!growth_is_known(growth)) return NULL;

    bool is_of_memory = finding->failure->trial.verdict == VERDICT_MEMORY;
    char *text = growth_text(growth, is_of_memory);
    if (growth_is_textbook(growth))
        text_append(&text, "; so does a textbook search's, and this one is only too slow");
    if (finding->alternative_seconds > 0)
        text_append(&text, "; %s (--" ALTERNATIVE_OPTION ") passes this input in %.1f s",
                    finding->subject->language->alternative->name, finding->alternative_seconds);
    return text;
}

static void add_mistakes(const Diagnosis *diagnosis, Strings *sentences) {
    for (int i = 0; i < diagnosis->count; i++) {
        const MistakeWords *mistake = &diagnosis->named[i];
        strings_add(sentences, "%s like %s: %s", i ? "and also" : "behaves", mistake->name,
                    mistake->wrong);
        strings_add(sentences, "fix: %s", mistake->fix);
    }

    if (diagnosis->alike.name[0])
        strings_add(sentences, "or like %s, which gives the same answers: %s",
                    diagnosis->alike.name, diagnosis->alike.wrong);
    if (diagnosis->maps)
        strings_add(sentences, "evidence: the same answers on all %s, %d of them wrong",
                    text_count((uint64_t)diagnosis->maps, "input").text, diagnosis->wrong_maps);
    if (diagnosis->is_partial)
        strings_add(sentences, "on some other inputs it gives no answer, so there is more to mend");
}

void words_add_diagnosis(const Finding *finding, Strings *sentences) {
    if (finding->sibling)
        strings_add(sentences, "it passes the samples of %s: is it a solution to that problem?",
                    finding->sibling);
    add_mistakes(&finding->diagnosis, sentences);

    OWNED char *growth = words_growth(finding);
    if (growth) strings_add(sentences, "%s", growth);
}

char *words_mend(const Mend *mend) {
    if (!mend->edit.line) return NULL;
    OWNED char *passed = proof_text(&mend->proof);
    return text_format("this edit of line %d mends it: the copy passes %s", mend->edit.line,
                       passed);
}

/* Clues are the weakest reasons, so any other one replaces them. */
static bool needs_clues(const Finding *finding) {
    const Trial *trial = &finding->failure->trial;
    bool misprints =
        finding->cause && trial->verdict == VERDICT_WRONG_ANSWER && !trial_is_comparable(trial);
    bool has_line = finding->mend.edit.line || finding->line;
    return !finding->diagnosis.count && !has_line && !finding->sibling && !misprints;
}

void words_add_pointers(const Finding *finding, Strings *sentences) {
    OWNED char *hot =
        growth_is_textbook(&finding->growth) ? NULL : hot_lines_text(&finding->growth.hot);
    if (hot) strings_add(sentences, "%s", hot);

    OWNED char *line = words_line(finding);
    if (line && finding->line != finding->mend.edit.line)
        strings_add(sentences, "line %d: %.200s", finding->line, line);
    if (finding->warning)
        strings_add(sentences, "the compiler warns of line %d: %s", finding->warning_line,
                    finding->warning);

    if (finding->location.text && needs_clues(finding))
        strings_add(sentences, "%s", finding->location.text);
    for (int i = 0; i < finding->clues.count && needs_clues(finding); i++)
        strings_add(sentences, CLUE_OPENING "%s", finding->clues.items[i].text);
}

void words_add_reasons(const Finding *finding, Strings *sentences) {
    OWNED char *claim = words_mend(&finding->mend);
    if (finding->cause) strings_add(sentences, "%s", finding->cause);
    words_add_diagnosis(finding, sentences);
    if (finding->failure) words_add_pointers(finding, sentences);
    if (claim) strings_add(sentences, "%s", claim);
}
