#include "fuzz/cli/options.h"

#include "fuzz/cli/fail.h"
#include "fuzz/cli/option_table.h"
#include "fuzz/roster/students.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <argp.h>
#include <errno.h>
#include <sched.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

/* An option's key is this plus its index. Keys lie above ASCII, so that argp makes no short options
 * of them. */
enum { FIRST_KEY = 0x100 };

/* The groups of options. The help has a paragraph for each. */
enum { GROUP_GENERAL = 1, GROUP_PROGRAMS, GROUP_ABOUT };

typedef struct {
    struct argp_option items[MOST_OPTIONS + 2];
} ArgpOptions;

typedef struct {
    Options *options;
    OptionTable table;
    bool is_given[MOST_OPTIONS];
    const char **words;
    int word_count;
    bool wants_help;
} Parsing;

/* The options that the command takes; with NULL, all options. */
static ArgpOptions argp_options(const OptionTable *table, const Command *command) {
    ArgpOptions listed = {{{"help", 'h', NULL, 0, "Show this help", GROUP_ABOUT},
                           {"version", 'V', NULL, 0, "Show the version", GROUP_ABOUT}}};
    int count = 2;

    for (int i = 0; table->items[i].name; i++) {
        const Option *option = &table->items[i];
        if (command && !option_is_taken_by(option, command)) continue;

        bool has_own_help = command && command->time_help && text_equal(option->name, "time");
        listed.items[count++] =
            (struct argp_option){.name = option->name,
                                 .key = FIRST_KEY + i,
                                 .arg = option->value_name,
                                 .doc = has_own_help ? command->time_help : option->help,
                                 .group = option->is_for_programs ? GROUP_PROGRAMS : GROUP_GENERAL};
    }
    return listed;
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes this signature
static error_t on_option(int key, char *value, struct argp_state *state) {
    Parsing *parsing = state->input;
    int index = key - FIRST_KEY;

    if (key == 'V') {
        puts("gridfuzz " GRIDFUZZ_VERSION);
        exit(0);
    } else if (key == 'h') {
        parsing->wants_help = true;
    } else if (key == ARGP_KEY_ARG) {
        parsing->words[parsing->word_count++] = value;
    } else if (index >= 0 && index < MOST_OPTIONS) {
        parsing->is_given[index] = true;
        option_set(&parsing->table.items[index], value, parsing->options);
    } else {
        return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static void print_overview(FILE *out) {
    fputs("gridfuzz finds the smallest map on which a solution to a grid problem fails, and shows "
          "why.\n\nUsage:\n",
          out);
    for (const Command *command = COMMANDS; command->name; command++)
        fprintf(out, "  gridfuzz %s %s\n      %s\n", command->name, command->usage,
                command->summary);
    fputs("\nPROBLEM is flood (3055), wallbreak (2206), fire (5427), an id such as boj:7576 or\n"
          "leetcode:1293, or the path of a .json descriptor. gridfuzz problems lists them all.\n",
          out);
    OWNED char *languages = language_names(NULL);
    fprintf(out, "\nSOLUTION is a source in %s;\n", languages);
    fputs("a folder with one program; an executable; mistake:NAME or solver:PATH. --cmd 'COMMAND' "
          "runs\n"
          "anything else. FILE may be - for stdin.\n\n"
          "Examples:\n"
          "  gridfuzz fuzz 2206 answer.py\n"
          "  gridfuzz minimize wallbreak big.in answer.py > small.in\n"
          "  gridfuzz corpus add wallbreak small.in --name my-case\n\n"
          "Exit status: 0 no disagreement, 1 disagreement, 2 bad call or input, 130 interrupted.\n"
          "Each command lists its options with --help; most take --json. --version shows the "
          "version.\n",
          out);
}

static bool takes_option(const OptionTable *table, const Command *command, const char *name) {
    const Option *option = table->items;
    while (!text_equal(option->name, name)) option++;
    return option_is_taken_by(option, command);
}

static void print_help(const OptionTable *table, const Command *command) {
    ArgpOptions own = argp_options(table, command);
    printf("Usage: gridfuzz %s %s [OPTION...]\n%s\n\n", command->name, command->usage,
           command->summary);
    argp_help(&(struct argp){.options = own.items}, stdout, ARGP_HELP_LONG, "gridfuzz");

    if (takes_option(table, command, "family")) {
        puts("\nFamilies:");
        for (int i = 0; i < FAMILY_COUNT; i++)
            printf("  %-10s%s\n", FAMILIES[i].name, FAMILIES[i].summary);
    }
    printf("\nExamples:\n%s", command->examples);
}

/* A command's name is the first word, or the first two. NULL if there is no such command. */
static const Command *find_command(const Parsing *parsing) {
    if (!parsing->word_count) return NULL;

    const char *second = parsing->word_count > 1 ? parsing->words[1] : "";
    OWNED char *two_words = text_format("%s %s", parsing->words[0], second);
    for (const Command *command = COMMANDS; command->name; command++)
        if (text_equal(command->name, parsing->words[0]) || text_equal(command->name, two_words))
            return command;
    return NULL;
}

static _Noreturn void fail_without_command(const Parsing *parsing) {
    if (!parsing->word_count) {
        print_overview(stderr);
        fail("no command given");
    }
    if (text_equal(parsing->words[0], "corpus"))
        fail("corpus needs one of add, check, list, export, score");
    fail("unknown command '%s': see gridfuzz --help", parsing->words[0]);
}

static void check_call(const Parsing *parsing, const Command *command, int arguments) {
    for (int i = 0; parsing->table.items[i].name; i++) {
        const Option *option = &parsing->table.items[i];
        if (parsing->is_given[i] && !option_is_taken_by(option, command))
            fail("%s takes no --%s: see gridfuzz %s --help", command->name, option->name,
                 command->name);
    }

    if (arguments < command->least || arguments > command->most)
        fail("too %s arguments; usage: gridfuzz %s %s", arguments < command->least ? "few" : "many",
             command->name, command->usage);
}

static void set_defaults(CampaignOptions *campaign) {
    cpu_set_t cores;
    uint32_t random = 1;
    if (getrandom(&random, sizeof random, 0) < 0) random = 1;
    *campaign = (CampaignOptions){
        .seconds = 10, .seed = random % 1000000000, .shard = {0, 1}, .out = "findings"};
    campaign->jobs = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void options_parse(int count, char **words, Options *options) {
    enum { SPARE_WORDS = 4 };
    static const char **all_words; /* they last as long as the program */
    all_words = memory_zeroed((size_t)count + SPARE_WORDS, sizeof *all_words);

    set_defaults(&options->campaign);
    options->depth = DEPTH_UNKNOWN;

    Parsing parsing = {options, option_table(options), .words = all_words};
    ArgpOptions all = argp_options(&parsing.table, NULL);
    struct argp parser = {.options = all.items, .parser = on_option};
    if (argp_parse(&parser, count, words, ARGP_NO_HELP | ARGP_NO_EXIT, NULL, &parsing) != 0)
        fail("bad option");

    const Command *command = find_command(&parsing);
    if (parsing.wants_help || (parsing.word_count && text_equal(parsing.words[0], "help"))) {
        if (command)
            print_help(&parsing.table, command);
        else
            print_overview(stdout);
        exit(0);
    }
    if (!command) fail_without_command(&parsing);

    int name_words = 1 + text_count_of(command->name, " ");
    check_call(&parsing, command, parsing.word_count - name_words);
    options->command = command;
    options->arguments = parsing.words + name_words;
}

/* Ends the command if the file cannot be written, before any work is lost. */
static void require_writable(const Options *options, const char *flag, const char *path) {
    if (!path) return;
    for (int i = 1; options->arguments[i]; i++)
        if (file_is_same(path, options->arguments[i]))
            fail("--%s would overwrite %s", flag, options->arguments[i]);

    OWNED char *folder = path_folder(path);
    if (file_is_folder(path)) fail("cannot write %s: %s", path, strerror(EISDIR));
    if (access(file_exists(path) ? path : folder, W_OK) != 0)
        fail("cannot write %s: %s", path, strerror(errno));
}

void options_check_outputs(const Options *options) {
    require_writable(options, "html", options->html);
    require_writable(options, "junit", options->junit);
    require_writable(options, "lcov", options->lcov);
    require_writable(options, "csv", options->csv);
}
