#include "fuzz/cli/commands.h"
#include "fuzz/cli/output.h"
#include "fuzz/descriptor/statement.h"

static json_t *problem_json(const Problem *problem) {
    json_t *aliases = json_array();
    for (int i = 0; i < problem->aliases.count; i++)
        json_array_append_new(aliases, json_text(problem->aliases.items[i]));
    return json_pack("{ss so so so sf sI so}", "name", problem->format->name, "aliases", aliases,
                     "summary", json_owned(statement_summary(problem->format)), "rules",
                     json_owned(statement_text(problem->format)), "seconds", problem->seconds,
                     "memory_mb", (json_int_t)problem->memory_mb, "path", json_text(problem->path));
}

int command_problems(const Options *options) {
    OWNED_PROBLEMS Problems problems = select_problems(options, WITHOUT_NAME_ALL);
    json_t *list = json_array();
    for (int i = 0; i < problems.count; i++) {
        const Problem *problem = problems.items[i];
        OWNED char *title = problems_title(problem);
        OWNED char *text =
            (options->arguments[0] ? statement_text : statement_summary)(problem->format);
        json_array_append_new(list, problem_json(problem));
        if (options->json) continue;
        if (options->arguments[0])
            output(stdout, "%s: %g s, %ld MB\n%s\n", title, problem->seconds, problem->memory_mb,
                   text);
        else
            output(stdout, "%-24s %s\n", title, text);
    }
    options->json ? output_json(json_pack("{so}", "problems", list)) : json_decref(list);
    return EXIT_AGREE;
}
