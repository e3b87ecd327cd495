/* Builds C and C++. One source gives two programs: "plain", exactly as the judge would build it,
 * and "served", with the supervisor linked in. The judge's build finds the dialect and the further
 * sources, and the variants take both from its record. */
#include "fuzz/program/languages/c.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <limits.h>
#include <string.h>

#define OLDER_STANDARD(year)                                                                       \
    "it does not compile as C++17, so it was built as C++" year ": choose that on your judge"

/* In the order in which they are tried. People save C++ as .c. Judges have compilers older than
 * GCC 14, which only warned of much that C now forbids. */
static const Dialect DIALECTS[] = {
    {"gcc", "-x c -std=gnu11 -fpermissive"},
    {"g++", "-x c++ -std=gnu++17"},
    {"g++", "-x c++ -std=gnu++17", .keeps_c = true},
    {"g++", "-x c++ -std=gnu++2b"},
    {"g++", "-x c++ -std=gnu++14", OLDER_STANDARD("14")},
    {"g++", "-x c++ -std=gnu++11", OLDER_STANDARD("11")},
};

const Dialect *const C_DIALECT = DIALECTS;

/* Its lines are the index of the dialect, the flags of plain.o, and the further sources. */
#define CHOICE_RECORD "choice"

/* Inlining makes the standard library cheap; without -fno-... conditions lose their comparisons. */
static const char TRACE[] = "-O1 -fno-tree-phiprop -fno-ssa-phiopt -fno-tree-reassoc "
                            "-fno-tree-switch-conversion -fsanitize-coverage=trace-pc,trace-cmp";
static const char COUNT[] = "-O0 --coverage -fsanitize-coverage=trace-pc";

/* Lets the supervisor move the code to a huge page. */
static const char CODE_APART[] = "-Wl,-z,noseparate-code,-z,max-page-size=0x200000";

/* A program may have a "read" or a "fork" of its own. Those must stay its own: every name that the
 * `hosts` ask for is made local to the program, in served.o. */
static bool hide_names(const Build *build, const char *hosts, const char *object, Error *error) {
    OWNED_STRINGS Strings records = {0};
    strings_add_words(&records, hosts);

    /* The line counter needs these. */
    OWNED char *list = text_copy("open\nfcntl\naccess\nmkdir\ngetpid\n");
    for (int i = 0; i < records.count; i++) {
        OWNED char *path = text_format("%s/%s.names", build->folder, records.items[i]);
        OWNED char *names = file_read(path, NULL, error);
        if (!names) return false;

        /* For objcopy, # makes a comment of the rest of a line. */
        OWNED char *commented = text_replace(names, " ", "#");
        text_append(&list, "%s", commented);
    }

    OWNED char *arguments = text_format("--localize-symbols=names %s served.o", object);
    return build_write(build, "names", list, error) &&
           build_run_words(build, "objcopy", arguments, error);
}

static bool compile_traced(const Native *native, Error *error) {
    const Solution *solution = native->build->solution;
    const char *instruments = solution->variant.counts ? COUNT : TRACE;
    const char *optimization = solution->sanitize ? "-O0" : "";
    OWNED char *flags =
        text_format("%s %s %s", native_usual_flags(native->build), instruments, optimization);
    return native_compile_all(native, flags, "traced", error);
}

static bool build_served(const Native *native, Error *error) {
    const Build *build = native->build;
    const BuildVariant *variant = &build->solution->variant;
    bool is_traced = variant->guided || variant->counts;
    if (is_traced && !compile_traced(native, error)) return false;

    const char *placement = native_sanitizers(build) ? "" : CODE_APART;
    const char *counting = variant->counts ? "--coverage" : "";
    OWNED char *arguments =
        text_format("served.o supervisor.o -o served %s %s", placement, counting);
    return native_take_host(build, "supervisor", error) &&
           hide_names(build, "supervisor", is_traced ? "traced.o" : "plain.o", error) &&
           native_link(native, arguments, error);
}

/* One program serves for cold runs too, since the supervisor stands aside in those. */
static bool build_luck_test(const Native *native, Error *error) {
    /* GCC 12 added this flag. An older one leaves local variables to the stack's own garbage. */
    static const char fill_locals[] = "-ftrivial-auto-var-init=pattern";
    const Build *build = native->build;
    OWNED char *probe = text_format("%s -x c -E /dev/null", fill_locals);
    bool can_fill = build_run_words(build, native->dialect->compiler, probe, &(Error){0});
    OWNED char *flags =
        text_format("%s %s", native_usual_flags(build), can_fill ? fill_locals : "");

    if (!native_compile_all(native, flags, "plain", error)) return false;
    if (!native_take_host(build, "luck", error) || !native_take_host(build, "supervisor", error))
        return false;
    return hide_names(build, "luck supervisor", "plain.o", error) &&
           native_link(native, "luck.o supervisor.o served.o -o served", error);
}

/* Makes whatever the variant needs beyond plain.o and its plain program. */
static bool finish(const Native *native, Error *error) {
    const Build *build = native->build;
    const BuildVariant *variant = &build->solution->variant;
    if (native->dialect->note && !build_write(build, NOTE_RECORD, native->dialect->note, error))
        return false;
    if (variant->tests_luck) return build_luck_test(native, error);
    if (variant->samples)
        return native_take_host(build, "sampler", error) &&
               native_link(native, "plain.o sampler.o -o plain", error);
    return variant->is_cold || build_served(native, error);
}

/* Compiling C++ takes seconds, so a variant with the same flags copies the judge's object. */
static bool make_plain(const Native *native, const char *built_flags, Error *error) {
    Build *build = native->build;
    const BuildVariant *variant = &build->solution->variant;
    const char *flags = native_usual_flags(build);
    if (variant->counts || variant->tests_luck) return true;

    OWNED char *from = text_format("%s/plain.o", variant->built);
    OWNED char *to = text_format("%s/plain.o", build->folder);
    bool is_alike =
        text_equal(flags, built_flags) && !variant->draft && !variant->warns && !variant->recovers;
    if (is_alike) strings_add(&build->inputs, "%s", from);
    bool has_object =
        is_alike ? file_copy(from, to, error) : native_compile_all(native, flags, "plain", error);
    return has_object && (variant->samples || native_link(native, "plain.o -o plain", error));
}

static bool build_as_chosen(Native *native, Error *error) {
    OWNED char *path = text_format("%s/" CHOICE_RECORD, native->build->solution->variant.built);
    OWNED char *record = file_read(path, NULL, error);
    OWNED_STRINGS Strings lines = {0};
    strings_add_lines(&lines, record);
    strings_add(&native->build->inputs, "%s", path);
    if (lines.count < 2) return error_set(error, "%s is damaged", path);

    native->dialect = &DIALECTS[strtoul(lines.items[0], NULL, 10) % COUNT_OF(DIALECTS)];
    for (int i = 2; i < lines.count; i++) strings_add(&native->sources, "%s", lines.items[i]);
    return make_plain(native, lines.items[1], error);
}

static bool record_choice(const Native *native, Error *error) {
    OWNED char *sources = strings_join(&native->sources, "\n");
    OWNED char *record = text_format("%d\n%s\n%s\n", (int)(native->dialect - DIALECTS),
                                     native_usual_flags(native->build), sources);
    return build_write(native->build, CHOICE_RECORD, record, error);
}

/* Stands for the line of an error in the code that calls a function, which follows the source. */
enum { IN_DRIVER = INT_MAX - 1 };

/* What is known from the dialects that have been tried so far. */
typedef struct {
    int furthest;      /* the line of the latest first error; INT_MAX once the source compiles */
    bool has_compiled; /* as C++17 */
    bool only_lacks_names; /* every file compiled as C++, so another standard will not help */
} Attempts;

static bool has_c_neighbour(const Build *build) {
    OWNED_STRINGS Strings neighbours = build_neighbours(build);
    for (int i = 0; i < neighbours.count; i++)
        if (language_of_file(neighbours.items[i]) == &C_LANGUAGE) return true;
    return false;
}

static bool is_worth_trying(const Build *build, const Dialect *dialect, const Attempts *attempts) {
    if (dialect == C_DIALECT) return build->language == &C_LANGUAGE;
    if (dialect->keeps_c) return attempts->has_compiled && has_c_neighbour(build);
    return !attempts->only_lacks_names;
}

/* How far into the source the compiler got before its first error. */
static int line_of_first_error(const char *log) {
    OWNED char *first = text_match(log, "^([^ ]+ (fatal )?error: )");
    if (first && text_starts_with(first + strspn(first, "./"), "call_")) return IN_DRIVER;
    OWNED char *line = text_match(log, "Main\\.[a-z]+:([0-9]+)(:[0-9]+: (fatal )?error|[:,]$)");
    return line ? (int)strtol(line, NULL, 10) : 0;
}

/* Returns how far it got, as `Attempts` counts that. `cause` stays empty if it succeeds. */
static int attempt(Native *native, Attempts *attempts, Error *cause) {
    const Dialect *dialect = native->dialect;
    OWNED char *install = text_format(BY_APT "%s", dialect->compiler);
    OWNED char *compiler = language_require_tool(dialect->compiler, install, cause);
    if (!compiler) return 0;
    if (!native_compile(native, NULL, native_usual_flags(native->build), "main", cause)) {
        int line = line_of_first_error(cause->text);
        attempts->only_lacks_names |= line == IN_DRIVER && dialect != C_DIALECT;
        return line;
    }

    Linking linking = native_link_with_parts(native, cause);
    if (linking == LINKED) cause->text[0] = '\0';
    if (dialect != C_DIALECT) {
        attempts->has_compiled = true;
        attempts->only_lacks_names |= linking == LINK_FAILED;
    }
    return INT_MAX;
}

/* Of all the dialects' errors, the one that is kept is from the dialect that got furthest. */
static bool build_afresh(Native *native, Error *error) {
    Attempts attempts = {.furthest = -1};
    for (const Dialect *dialect = DIALECTS; dialect < DIALECTS + COUNT_OF(DIALECTS); dialect++) {
        if (!is_worth_trying(native->build, dialect, &attempts)) continue;
        native->dialect = dialect;
        Error cause = {""};
        int reached = attempt(native, &attempts, &cause);
        if (reached == INT_MAX && !cause.text[0]) return record_choice(native, error);

        bool is_final = cause.fault != FAULT_OF_SOURCE;
        if (reached > attempts.furthest || is_final) *error = cause;
        attempts.furthest = MAX_OF(attempts.furthest, reached);
        if (is_final) break;
    }
    if (native->build->call) native_blame_signature(error);
    return false;
}

bool native_build(Build *build, Error *error) {
    if (build->call && !native_prepare_call(build, error)) return false;
    Native native = {build};
    native_find_headers(&native);

    bool is_chosen = build->solution->variant.built;
    bool is_built = is_chosen ? build_as_chosen(&native, error) : build_afresh(&native, error);
    is_built = is_built && finish(&native, error);
    strings_free(&native.header_folders);
    strings_free(&native.sources);
    return is_built;
}

bool native_plan(const Build *build, Launch *launch, Error *error) {
    (void)error;
    const BuildVariant *variant = &build->solution->variant;
    words_add(&launch->cold, "%s/%s", build->folder, variant->tests_luck ? "served" : "plain");
    if (!variant->is_cold) words_add(&launch->server, "%s/served", build->folder);

    if (native_sanitizers(build))
        launch_expect_sanitizers(launch, variant->recovers ? "halt_on_error=0" : "");
    if (variant->counts) launch_count_with_gcov(launch, build->folder, variant->counts);
    return true;
}
