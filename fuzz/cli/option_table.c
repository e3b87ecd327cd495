#include "fuzz/cli/option_table.h"

#include "fuzz/cli/fail.h"

#include <errno.h>
#include <string.h>

static long long whole_number(const char *name, const char *text, long long least, long long most) {
    char *end = NULL;
    errno = 0;
    long long value = strtoll(text, &end, 10);

    bool is_number = end != text && !*end && !errno;
    if (!is_number || value < least || value > most)
        fail("--%s needs a whole number from %lld to %lld, not '%s'", name, least, most, text);
    return value;
}

static double seconds_of(const char *name, const char *text) {
    char *end = NULL;
    double value = strtod(text, &end);
    if (*end || !(value > 0 && value <= 1e7))
        fail("--%s needs a number of seconds above 0, not '%s'", name, text);
    return value;
}

static void read_two_numbers(const char *name, const char *text, const char *separators, int *first,
                             int *second) {
    size_t length = strcspn(text, separators);
    if (!text[length])
        fail("--%s needs two numbers, as in 2%c4, not '%s'", name, *separators, text);

    OWNED char *left = text_format("%.*s", (int)length, text);
    *first = (int)whole_number(name, left, 1, 1000000);
    *second = (int)whole_number(name, text + length + 1, 1, 1000000);
}

static void read_size(Options *options, const char *name, const char *value) {
    read_two_numbers(name, value, "xX", &options->size.rows, &options->size.cols);
}

static void read_shard(Options *options, const char *name, const char *value) {
    int part = 0;
    read_two_numbers(name, value, "/", &part, &options->campaign.shard.count);
    if (part > options->campaign.shard.count) fail("--%s %s is past the last part", name, value);
    options->campaign.shard.index = part - 1;
}

static void read_seed(Options *options, const char *name, const char *value) {
    options->campaign.seed = (uint64_t)whole_number(name, value, 0, INT64_MAX);
}

static void read_engine(Options *options, const char *name, const char *value) {
    for (Engine engine = 0; engine < ENGINE_COUNT; engine++) {
        options->campaign.engine = engine;
        if (text_equal(value, engine_name(engine))) return;
    }
    fail("unknown %s '%s': choose from random, exhaustive, libfuzzer, afl, all", name, value);
}

static void read_family(Options *options, const char *name, const char *value) {
    options->campaign.family = family_named(value);
    if (options->campaign.family) return;

    char *known = NULL;
    for (int i = 0; i < FAMILY_COUNT; i++)
        text_append(&known, "%s%s", i ? ", " : "", FAMILIES[i].name);
    fail("unknown %s '%s': choose from %s", name, value, known);
}

static void trust_programs(Options *options, const char *name, const char *value) {
    (void)name;
    (void)value;
    options->solution.trust = TRUST_FULLY;
}

/* The sets of commands that take an option: those that run one program, and those and `grade`. */
#define ONE_PROGRAM ",fuzz,minimize,explain,corpus check,"
#define ANY_PROGRAMS ONE_PROGRAM "grade,"

OptionTable option_table(Options *options) {
    CampaignOptions *campaign = &options->campaign;
    Solution *solution = &options->solution;
    Limits *limits = &solution->limits;

    return (OptionTable){{
        {"engine", "NAME",
         "random, exhaustive, libfuzzer, afl or all (default: all that can see inside the "
         "solution)",
         ",fuzz,", .read = read_engine, .is_given = &options->has_engine},
        {"time", "SECONDS", "Bound the search (default 10)", ",fuzz,grade,minimize,explain,",
         .seconds = &campaign->seconds, .is_given = &campaign->has_time},
        {"seed", "N", "Repeat an earlier result", ",fuzz,grade,minimize,gen,", .read = read_seed,
         .is_given = &campaign->has_seed},
        {"jobs", "N", "Processes to use (default: all cores)", ",fuzz,grade,",
         .number = &campaign->jobs, .range = {1, 1024}},
        {"shard", "I/N", "Run part I of N, counted from 1", ",fuzz,", .read = read_shard},
        {"out", "DIR", "Where findings and engine state go (default findings)",
         ",fuzz,grade,minimize,corpus export,", .text = &campaign->out,
         .is_given = &campaign->has_out},
        {"no-corpus", NULL, "Leave out the corpus and earlier findings", ",fuzz,",
         .is_given = &options->no_corpus},
        {"max-cells", "N", "Cap the cells of each map", ",fuzz,grade,gen,",
         .number = &campaign->cap.cells, .range = {1, INT32_MAX}},
        {"max-side", "N", "Cap the height and width of each map", ",fuzz,grade,gen,",
         .number = &campaign->cap.side, .range = {1, INT32_MAX}},
        {"family", "NAME", "Generate only this family of maps", ",fuzz,gen,", .read = read_family},
        {"size", "ROWSxCOLS", "The size of the map", ",gen,", .read = read_size},
        {"name", "NAME", "The case's name; a list gets NAME-1, NAME-2 ...", ",corpus add,",
         .text = &options->name},
        {"note", "TEXT", "One line on what the case tests", ",corpus add,", .text = &options->note,
         .may_be_empty = true},
        {"expect", "ANSWER", "Refuse the case unless this is its answer", ",corpus add,",
         .text = &options->expect},
        {"split", NULL, "Make a case of each map of an input with several", ",corpus add,",
         .is_given = &options->split},
        {"reference", NULL, "Answer with the oracle, not the optimized solver", ",solve,",
         .is_given = &options->reference},
        {"function", "NAME", "The name of the function whose test cases these are", ",draft,",
         .text = &options->function},
        {"html", "FILE", "Also write a replay page", ",explain,", .text = &options->html},
        {"case", "N", "The case to replay (default: the first that fails)", ",explain,",
         .number = &options->case_number, .range = {1, MAX_CASES}},
        {"corpus", "DIR", "Use this corpus alone",
         ANY_PROGRAMS
         "corpus add,corpus list,corpus export,corpus score,solve,gen,mistakes,problems,",
         .text = &options->corpus},
        {"junit", "FILE", "Also write the result as JUnit XML", ",fuzz,grade,corpus check,",
         .text = &options->junit},
        {"lcov", "FILE", "Write a guided campaign's coverage", ",fuzz,", .text = &options->lcov},
        {"csv", "FILE", "Also write the table for a spreadsheet", ",grade,", .text = &options->csv},
        {"pages", "DIR", "Where the students' pages go (default: below --out)", ",grade,",
         .text = &options->pages},
        {"depth", "N", "Each student's work lies N folders deep; 0 makes each PATH one student",
         ",grade,", .number = &options->depth, .range = {0, 50}},
        {"tests", "DIR", "Add these tests, such as a graded class's", ",corpus export,",
         .text = &options->tests},
        {"json", NULL, "Print one JSON object", NULL, .is_given = &options->json},
        {"edit", NULL, "Look for an edit that mends each failing program", ",grade,",
         .is_given = &options->edit},
        {"no-edit", NULL, "Do not look for an edit that mends the program",
         ",fuzz,minimize,explain,", .is_given = &options->no_edit},

        {"against", "PROGRAM", "Take your own program as the reference",
         ANY_PROGRAMS "corpus add,corpus export,solve,", .text = &options->against,
         .is_for_programs = true},
        {"cmd", "COMMAND", "Run a shell command as the solution", ONE_PROGRAM,
         .text = &solution->command, .is_for_programs = true},
        {ALTERNATIVE_OPTION, NULL, ALTERNATIVE_HELP, ANY_PROGRAMS,
         .is_given = &solution->uses_alternative, .is_for_programs = true},
        {"no-confine", NULL, "Let programs use your files and the network", ANY_PROGRAMS,
         .read = trust_programs, .is_for_programs = true},
        {"sanitize", NULL, "Fail on any memory error or undefined behaviour, even a harmless one",
         ANY_PROGRAMS, .is_given = &solution->sanitize, .is_for_programs = true},
        {"time-limit", "SECONDS", "CPU limit; a timeout takes twice this", ANY_PROGRAMS,
         .seconds = &limits->seconds, .is_for_programs = true},
        {"wall-limit", "SECONDS", "Wall-clock limit for a program that waits", ANY_PROGRAMS,
         .seconds = &limits->wall_seconds, .is_for_programs = true},
        {"memory-limit", "MB", "Memory limit", ANY_PROGRAMS, .megabytes = &limits->memory_mb,
         .range = {1, 1 << 20}, .is_for_programs = true},
        {"stack-limit", "MB", "Stack limit (default: the memory limit)", ANY_PROGRAMS,
         .megabytes = &limits->stack_mb, .range = {1, 1 << 20}, .is_for_programs = true},
        {"output-limit", "MB", "Output limit (default 16)", ANY_PROGRAMS,
         .megabytes = &limits->output_mb, .range = {1, 1024}, .is_for_programs = true},
    }};
}

bool option_is_taken_by(const Option *option, const Command *command) {
    OWNED char *listed = text_format(",%s,", command->name);
    return !option->commands || strstr(option->commands, listed);
}

void option_set(const Option *option, const char *value, Options *options) {
    const char *name = option->name;
    Range range = option->range;
    if (value && !*value && !option->may_be_empty) fail("--%s needs a value", name);

    if (option->is_given) *option->is_given = true;
    if (option->read) option->read(options, name, value);
    if (!value) return;

    if (option->text) *option->text = value;
    if (option->seconds) *option->seconds = seconds_of(name, value);
    if (option->number) *option->number = (int)whole_number(name, value, range.least, range.most);
    if (option->megabytes)
        *option->megabytes = (long)whole_number(name, value, range.least, range.most);
}
