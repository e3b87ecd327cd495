#include "fuzz/cli/selection.h"

#include "fuzz/cli/fail.h"
#include "fuzz/corpus/inherit.h"
#include "fuzz/descriptor/descriptor.h"
#include "fuzz/program/survey.h"
#include "fuzz/run/builtin.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

static void add_flag(Problem *problem, const char *flag, const char *value) {
    OWNED char *word = text_shell_word(value);
    text_append(&problem->flags, " --%s %s", flag, word);
}

static Problem *named_problem(const Options *options) {
    Error error;
    Problem *problem = problems_find(options->arguments[0], options->corpus, &error);
    REQUIRE(problem, error);
    if (options->corpus && text_starts_with(problem->path, options->corpus))
        add_flag(problem, "corpus", options->corpus);
    if (options->against) add_flag(problem, "against", options->against);
    return problem;
}

Problems select_problems(const Options *options, WithoutName without_name) {
    Problems selected = {0};
    if (options->arguments[0]) {
        problems_add(&selected, named_problem(options));
        return selected;
    }
    if (options->against) fail("--against needs a PROBLEM");

    OWNED char *shipped = layout_data("corpus");
    const char *corpus = without_name == WITHOUT_NAME_ALL ? options->corpus : shipped;
    OWNED_PROBLEMS Problems all = {0};
    Error error;
    REQUIRE(problems_list(corpus, &all, &error), error);
    for (int i = 0; i < all.count; i++) {
        if (without_name == WITHOUT_NAME_RANKED && !all.items[i]->rank) continue;
        problems_add(&selected, all.items[i]);
        all.items[i] = NULL;
    }
    return selected;
}

/* The path of the one program in the solution's folder. */
static const char *only_program(const Problem *problem, const Solution *solution) {
    const char *folder = solution->folder;
    OWNED_SURVEY Survey survey = {0};
    Error error;
    REQUIRE(survey_make(problem, solution, 2, &survey, &error), error);
    if (!survey.count) fail("there is no program in the folder %s", folder);

    if (survey.count > 1) {
        OWNED char *first = path_join(folder, survey.programs[0].entry);
        OWNED char *second = path_join(folder, survey.programs[1].entry);
        fail("the folder %s holds several programs, such as %s and %s: name one, or use gridfuzz "
             "grade",
             folder, first, second);
    }

    static Strings paths; /* they last as long as the command */
    OWNED char *path = path_join(folder, survey.programs[0].entry);
    strings_add(&paths, "%s", path);
    return paths.items[paths.count - 1];
}

/* A folder stands for the one program that it holds. */
static Solution resolve(const Problem *problem, Solution solution) {
    if (solution.name && file_is_folder(solution.name) && !builtin_is_named(solution.name)) {
        solution.folder = solution.name;
        solution.name = only_program(problem, &solution);
    }
    solution_adapt(problem, &solution);
    return solution;
}

Oracle select_oracle(const Options *options, const Problem *problem) {
    if (!options->against && !problem_has_oracle(problem))
        fail("the rules of %s are not known: name a reference with --against PROGRAM",
             problem->format->name);

    Trust trust = options->solution.trust == TRUST_FULLY ? TRUST_FULLY : TRUST_OWN;
    Solution solution = resolve(problem, (Solution){options->against, .trust = trust});
    Subject *reference = options->against ? select_subject(problem, &solution) : NULL;
    if (reference && !reference->launch) fail("--against needs a source or an executable");

    Oracle oracle = oracle_open(problem, reference);
    Error error;
    if (reference) REQUIRE(descriptor_check_examples(&oracle, &error), error);
    return oracle;
}

void select_require_size(const Problem *problem, SizeCap cap) {
    if (!size_exists(problem->format, cap))
        fail("no %s map is that small: it needs %d cells", problem->format->name,
             size_least_cells(problem->format));
}

Solution select_solution(const Options *options, const Problem *problem, int index) {
    Solution solution = options->solution;
    solution.name = options->arguments[index];
    if (solution.name && solution.command) fail("give a SOLUTION or --cmd, not both");
    if (solution.command && !options->arguments[0]) fail("--cmd needs a PROBLEM");
    return resolve(problem, solution);
}

Subject *select_subject(const Problem *problem, const Solution *solution) {
    Error error;
    Subject *subject = solution_open(problem, solution, &error);
    REQUIRE(subject, error);
    return subject;
}

void select_corpus(const Options *options, const Problem *problem, Corpus *corpus) {
    if (options->corpus && !file_is_folder(options->corpus))
        fail("there is no corpus folder %s", options->corpus);

    Error error;
    if (options->arguments[0]) {
        REQUIRE(corpus_load_chosen(problem, options->corpus, corpus, &error), error);
        return;
    }

    OWNED_STRINGS Strings roots = {0};
    corpus_roots(options->corpus, &roots);
    REQUIRE(corpus_load_own(problem, &roots, corpus, &error), error);
}
