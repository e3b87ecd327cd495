#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/setting.h"
#include "fuzz/descriptor/naming.h"
#include "fuzz/descriptor/statement.h"

#include <string.h>

static json_t *problem_json(const Problem *problem) {
    return json_pack("{ss so so so so so sf sI so}", "name", problem->format->name, "aliases",
                     json_texts(&problem->aliases), "ids", json_texts(&problem->ids), "title",
                     json_text(problem->title), "summary",
                     json_owned(statement_summary(problem->format)), "rules",
                     json_owned(statement_text(problem->format)), "seconds", problem->seconds,
                     "memory_mb", (json_int_t)problem->memory_mb, "path", json_text(problem->path));
}

/* The line that lists it; the caller frees it. */
static char *list_line(const Problem *problem) {
    OWNED char *name = naming_label(problem);
    OWNED char *summary = statement_summary(problem->format);
    if (!problem->title) return text_format("%-24s %s", name, summary);
    return text_format("%-24s %s: %s", name, problem->title, summary);
}

static bool has_words(const Problem *problem, const char *const *words) {
    OWNED char *text = list_line(problem);
    text_append(&text, " %s", problem->credit ? problem->credit : "");
    for (int i = 0; i < problem->ids.count; i++) text_append(&text, " %s", problem->ids.items[i]);

    for (; *words; words++)
        if (!strcasestr(text, *words)) return false;
    return true;
}

/* NULL if the arguments are words to search for. */
static Problem *named_problem(const Options *options) {
    const char *name = options->arguments[0];
    Error error;
    if (!name || options->arguments[1]) return NULL;
    Problem *problem = problems_find(name, options->corpus, &error);
    REQUIRE(problem || text_starts_with(error.text, UNKNOWN_PROBLEM), error);

    /* Words of a title are searched for, since other titles may hold them too. */
    bool is_only_title = problem && naming_is_title(problem, name) &&
                         strcasestr(problem->title, name) &&
                         !text_equal(name, problem->format->name);
    if (!is_only_title) return problem;
    problem_free(problem);
    return NULL;
}

int command_problems(const Options *options) {
    OWNED_PROBLEMS Problems problems = {0};
    Problem *named = named_problem(options);
    Error error;
    if (named)
        problems_add(&problems, named);
    else
        REQUIRE(problems_list(options->corpus, &problems, &error), error);

    json_t *list = json_array();
    for (int i = 0; i < problems.count; i++) {
        const Problem *problem = problems.items[i];
        if (!named && !has_words(problem, options->arguments)) continue;
        json_array_append_new(list, problem_json(problem));
        if (options->json) continue;

        /* A problem that is named gets its limits and rules, and any other one a line. */
        OWNED char *title = naming_label(problem);
        if (named)
            output(stdout, "%s: %g s, %ld MB for %s, judged as on %s\n", title, problem->seconds,
                   problem_memory_mb(problem), EXECUTABLE_LANGUAGE->name,
                   setting_judge_name(problem).text);
        OWNED char *text = named ? statement_whole(problem) : list_line(problem);
        output(stdout, "%s\n", text);
    }
    if (!json_array_size(list))
        fail(UNKNOWN_PROBLEM
             " '%s', and no problem has that in its description: see gridfuzz problems",
             options->arguments[0]);
    output_json_if(options->json, json_pack("{so}", "problems", list));
    return EXIT_AGREE;
}
