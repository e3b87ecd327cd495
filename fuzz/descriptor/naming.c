#include "fuzz/descriptor/naming.h"

#include "grid/memory.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum { MOST_SUGGESTED = 3 };

/* A name is near a problem if at most one in this many of its letters has to change. */
enum { LETTERS_PER_TYPO = 4 };

/* What the user asked for. */
typedef struct {
    const JudgeProfile *judge; /* NULL if the name does not tell */
    char *part;                /* the rest: a number, a slug or a title */
    char *id;                  /* both together, or else the name as it is */
} Wanted;

static Wanted wanted_by(const char *name) {
    Wanted wanted = {0};
    wanted.part = judge_profile_read_name(name, &wanted.judge);
    wanted.id =
        wanted.judge ? text_format("%s:%s", wanted.judge->key, wanted.part) : text_copy(name);
    return wanted;
}

/* The first `length` bytes in lower case, without blanks and ASCII punctuation. The caller frees
 * it. */
static char *letters_of(const char *text, size_t length) {
    char *letters = memory_zeroed(length + 1, 1);
    char *end = letters;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (isalnum(byte) || !isascii(byte)) *end++ = (char)tolower(byte);
    }
    return letters;
}

static bool has_letters(const char *text, size_t length, const char *letters) {
    OWNED char *own = letters_of(text, length);
    return text_equal(own, letters);
}

bool naming_is_title(const Problem *problem, const char *name) {
    const char *title = problem->title;
    OWNED char *letters = letters_of(name, strlen(name));
    if (!title || !*letters) return false;

    /* A comma parts the languages, but may also stand within one. */
    for (const char *comma = strchr(title, ','); comma; comma = strchr(comma + 1, ','))
        if (has_letters(title, (size_t)(comma - title), letters) ||
            has_letters(comma, strlen(comma), letters))
            return true;
    return has_letters(title, strlen(title), letters);
}

/* The name as the list spells it, or NULL. */
static const char *find_name(const Strings *names, const char *name) {
    for (int i = 0; i < names->count; i++)
        if (strcasecmp(names->items[i], name) == 0) return names->items[i];
    return NULL;
}

/* The problem's id that has `name` after the judge, or NULL. */
static const char *id_ending_in(const Problem *problem, const char *name) {
    for (int i = 0; i < problem->ids.count; i++)
        if (text_equal(strchr(problem->ids.items[i], ':') + 1, name)) return problem->ids.items[i];
    return NULL;
}

/* The problem's id on that judge, or NULL. */
static const char *id_on(const Problem *problem, const JudgeProfile *judge) {
    for (int i = 0; i < problem->ids.count; i++)
        if (judge_profile_of(problem->ids.items[i]) == judge) return problem->ids.items[i];
    return NULL;
}

static bool is_on_wanted_judge(const Problem *problem, const Wanted *wanted) {
    return !wanted->judge || id_on(problem, wanted->judge);
}

/* Says which problem a bare number was taken for. Judges number their problems independently, so
 * the user may mean another judge's. */
static void tell_choice(const Problems *all, const Problem *chosen, const char *name) {
    const char *id = id_ending_in(chosen, name);
    OWNED char *others = NULL;
    for (int i = 0; i < all->count; i++) {
        const char *other = all->items[i] == chosen ? NULL : id_ending_in(all->items[i], name);
        if (other) text_append(&others, "%s%s", others ? " or " : "", other);
    }

    if (others)
        notice("%s is taken as %s; for another judge's, say %s", name,
               id ? id : chosen->format->name, others);
    else if (id && !find_name(&chosen->aliases, name))
        notice("%s is taken as %s", name, id);
}

/* A name such as "slikar" is that of one judge's copy of the problem. */
static void choose_named_judge(Problem *problem, const Wanted *wanted) {
    const char *whole_id = find_name(&problem->ids, wanted->id);
    if (!whole_id && wanted->judge) whole_id = id_on(problem, wanted->judge);
    const char *id = whole_id ? whole_id : id_ending_in(problem, wanted->id);
    if (!id || (!whole_id && id == problem->id)) return;

    problem_choose_judge(problem, id);
    free(problem->spelling);
    problem->spelling = text_copy(id);
}

/* An alias or a whole id comes before an id without its judge. -1 if there is neither. */
static int index_by_id(const Problems *all, const char *name) {
    for (int i = 0; i < all->count; i++)
        if (find_name(&all->items[i]->aliases, name) || find_name(&all->items[i]->ids, name))
            return i;
    for (int i = 0; i < all->count; i++)
        if (id_ending_in(all->items[i], name)) return i;
    return -1;
}

/* -1 unless exactly one problem has the title. */
static int index_by_title(const Problems *all, const Wanted *wanted) {
    int found = -1;
    for (int i = 0; i < all->count; i++) {
        const Problem *problem = all->items[i];
        if (!is_on_wanted_judge(problem, wanted) || !naming_is_title(problem, wanted->part))
            continue;
        if (found >= 0) return -1;
        found = i;
    }
    return found;
}

/* The fewest letters to add, drop or replace so that `letters` stands somewhere in `text`. */
static int typos_within(const char *letters, const char *text) {
    size_t length = strlen(letters);

    /* costs[i] is the fewest for the first i letters, in a match that ends at the present place. */
    OWNED int *costs = memory_zeroed(length + 1, sizeof *costs);
    for (size_t i = 0; i <= length; i++) costs[i] = (int)i;

    int fewest = (int)length;
    for (; *text; text++) {
        int diagonal = 0;
        for (size_t i = 1; i <= length; i++) {
            int by_replacing = diagonal + (letters[i - 1] != *text);
            diagonal = costs[i];
            costs[i] = MIN_OF(by_replacing, MIN_OF(costs[i], costs[i - 1]) + 1);
        }
        fewest = MIN_OF(fewest, costs[length]);
    }
    return fewest;
}

static int typos_from(const Problem *problem, const char *letters) {
    OWNED_STRINGS Strings names = {0};
    strings_add(&names, "%s", problem->format->name);
    strings_add(&names, "%s", problem->title ? problem->title : "");
    for (int i = 0; i < problem->aliases.count; i++)
        strings_add(&names, "%s", problem->aliases.items[i]);
    for (int i = 0; i < problem->ids.count; i++) strings_add(&names, "%s", problem->ids.items[i]);

    int fewest = INT_MAX;
    for (int i = 0; i < names.count; i++) {
        OWNED char *own = letters_of(names.items[i], strlen(names.items[i]));
        fewest = MIN_OF(fewest, typos_within(letters, own));
    }
    return fewest;
}

/* A line for each of the nearest problems; the caller frees it. */
static char *nearest_lines(const Problems *all, const Wanted *wanted) {
    OWNED char *letters = letters_of(wanted->part, strnlen(wanted->part, NAME_MAX));
    int most_typos = *letters ? (int)strlen(letters) / LETTERS_PER_TYPO : -1;
    OWNED int *typos = memory_zeroed((size_t)all->count, sizeof *typos);
    for (int i = 0; i < all->count; i++) typos[i] = typos_from(all->items[i], letters);

    char *lines = text_copy("");
    int listed = 0;
    for (int allowed = 0; allowed <= most_typos; allowed++)
        for (int i = 0; i < all->count && listed < MOST_SUGGESTED; i++) {
            const Problem *problem = all->items[i];
            if (typos[i] != allowed) continue;

            OWNED char *name = naming_label(problem);
            text_append(&lines, "\n  %-24s %s", name, problem->title ? problem->title : "");
            listed++;
        }
    return lines;
}

static void refuse(const Problems *all, const char *name, const Wanted *wanted, Error *error) {
    OWNED char *nearest = nearest_lines(all, wanted);
    error_write(
        error,
        UNKNOWN_PROBLEM " '%.*s'%s%s\n"
                        "gridfuzz problems lists them all. For any other, give a descriptor:\n"
                        "  gridfuzz draft SAMPLE... > mine.json",
        (int)text_fitting_bytes(name, NAME_MAX), name, *nearest ? ". The nearest:" : "", nearest);
}

Problem *naming_take(Problems *all, const char *name, Error *error) {
    Wanted wanted = wanted_by(name);
    OWNED char *part = wanted.part;
    OWNED char *id = wanted.id;

    int index = index_by_id(all, id);
    if (index >= 0) tell_choice(all, all->items[index], id);
    if (index < 0) index = index_by_title(all, &wanted);
    if (index < 0) {
        refuse(all, name, &wanted, error);
        return NULL;
    }

    Problem *problem = all->items[index];
    all->items[index] = NULL;
    choose_named_judge(problem, &wanted);

    /* Different problems share titles such as "Escape". */
    if (!find_name(&problem->ids, id) && naming_is_title(problem, part))
        notice("%s is taken as %s", part, problem->id ? problem->id : problem->format->name);
    return problem;
}

char *naming_label(const Problem *problem) {
    const Strings *aliases = &problem->aliases;
    if (!aliases->count) return text_copy(problem->spelling);

    char *label = text_format("%s (%s", problem->format->name, aliases->items[0]);
    for (int i = 1; i < aliases->count; i++) text_append(&label, ", %s", aliases->items[i]);
    text_append(&label, ")");
    return label;
}
