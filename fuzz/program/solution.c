#include "fuzz/program/solution.h"

#include "fuzz/program/cache.h"
#include "fuzz/program/language.h"
#include "fuzz/program/outcome.h"
#include "fuzz/program/runner.h"
#include "fuzz/program/source.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const Language *const LANGUAGES[] = {&C_LANGUAGE,    &CPP_LANGUAGE,  &PYTHON_LANGUAGE,
                                            &PYPY_LANGUAGE, &JAVA_LANGUAGE, &NODE_LANGUAGE};

/* A sanitized build is several times slower and larger, through no fault of the program. */
enum { SANITIZED_TIME_FACTOR = 15, SANITIZED_MEMORY_FACTOR = 6, OUTPUT_MB = 16 };

char *language_require_tool(const char *tool, const char *package) {
    char *path = path_of_program(tool);
    if (!path) fail("%s is not installed: sudo apt-get install %s", tool, package);
    return path;
}

/* NULL if the name is not that of a source. */
static const Language *language_of_source(const Solution *solution) {
    const char *dot = strrchr(path_name(solution->name), '.');
    OWNED char *extension = text_format(" %s ", dot ? dot : "none");
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < COUNT_OF(LANGUAGES); i++)
            if ((pass ? strcasestr : strstr)(LANGUAGES[i]->extensions, extension))
                return LANGUAGES[i] == &PYTHON_LANGUAGE && solution->pypy ? &PYPY_LANGUAGE
                                                                          : LANGUAGES[i];
    return NULL;
}

/* Whose allowances a command or a #! line gets. An unknown language gets the most generous. */
static const Language *language_of_command(const char *command) {
    if (strstr(command, "pypy")) return &PYPY_LANGUAGE;
    if (strstr(command, "python")) return &PYTHON_LANGUAGE;
    if (strstr(command, "java ")) return &JAVA_LANGUAGE;
    return strstr(command, "node") ? &NODE_LANGUAGE : &PYPY_LANGUAGE;
}

static Limits limits_for(const Problem *problem, const Language *language,
                         const Solution *solution) {
    Limits limits = solution->limits;
    if (limits.seconds <= 0)
        limits.seconds = (problem->seconds * language->time_factor + language->extra_seconds) *
                         (solution->sanitize ? SANITIZED_TIME_FACTOR : 1);
    if (!limits.memory_mb)
        limits.memory_mb = (problem->memory_mb * language->memory_factor + language->extra_mb) *
                           (solution->sanitize ? SANITIZED_MEMORY_FACTOR : 1);
    if (limits.wall_seconds <= 0) limits.wall_seconds = 2 * limits.seconds + 1;
    if (!limits.stack_mb) limits.stack_mb = limits.memory_mb;
    if (!limits.output_mb) limits.output_mb = OUTPUT_MB;
    limits.slack_mb = MIN_OF(language->slack_mb, limits.memory_mb / 2);
    return limits;
}

static void begin_launch(const Problem *problem, const Language *language, const Solution *solution,
                         Launch *launch) {
    bool is_native = language == &C_LANGUAGE || language == &CPP_LANGUAGE;
    if (solution->sanitize && !is_native) fail("--sanitize needs a C or C++ source file");
    *launch = (Launch){.limits = limits_for(problem, language, solution), .pace = language->pace};
    snprintf(launch->name, sizeof launch->name, "%s",
             solution->command ? solution->command : solution->name);
    words_add(&launch->environment, "LC_ALL=C.UTF-8");
}

/* The copy is UTF-8, so a line that declares another encoding must not say so any more. */
static void drop_coding_line(char *text) {
    for (int line = 0; line < 2; line++) {
        size_t length = strcspn(text, "\n");
        char *coding = memmem(text, length, "coding", 6);
        if (text[0] == '#' && text[1] != 'i' && coding) coding[0] = 'C';
        text += length + (text[length] != '\0');
    }
}

static Subject *open_source(const Problem *problem, const Language *language,
                            const Solution *solution) {
    static Launch launch;
    begin_launch(problem, language, solution, &launch);
    char *text = source_read(solution->name);
    if (language->plan == PYTHON_LANGUAGE.plan) drop_coding_line(text);
    OWNED char *tool = language_require_tool(language->tool, language->package);
    const char *extension = language->extensions + 1;
    OWNED char *copy_name = text_format("Main%.*s", (int)strcspn(extension, " "), extension);
    /* A source with headers of its own is built anew each time, since those may have changed. */
    bool has_headers = strstr(text, "#include \"") || strstr(text, "#include\"");
    OWNED char *recipe =
        text_format("%s %d %d %ld %s", language->name, solution->sanitize, solution->coverage,
                    has_headers ? (long)time(NULL) * 65536 + getpid() : 0, text);
    uint64_t key = cache_key(tool, recipe);
    CacheEntry entry = cache_open(key);
    snprintf(launch.copy_path, sizeof launch.copy_path, "%s/%s",
             entry.workshop ? entry.workshop : entry.folder, copy_name);
    Build build = {language, solution, text, tool, entry.workshop, copy_name};
    if (entry.workshop) {
        OWNED char *log = NULL;
        file_write_in_place(launch.copy_path, text);
        if (!language->compile(&build, &log)) {
            cache_abandon(&entry);
            fail("%s does not compile:\n%s", solution->name, outcome_rename(&launch, log));
        }
        cache_commit(&entry);
        snprintf(launch.copy_path, sizeof launch.copy_path, "%s/%s", entry.folder, copy_name);
    }
    build.folder = entry.folder;
    language->plan(&build, &launch);
    free(entry.folder);
    Subject *subject = runner_open(problem, &launch);
    subject->source = text;
    subject->identity = key;
    return subject;
}

static bool is_elf(const char *bytes) {
    return bytes && text_starts_with(bytes, "\177ELF");
}

/* An executable or a command: `text` is that of its main file, or NULL. */
static Subject *open_ready(const Problem *problem, const Language *language,
                           const Solution *solution, const Words *command, const char *text) {
    static Launch launch;
    if (solution->sanitize) fail("--sanitize needs a C or C++ source file");
    begin_launch(problem, language, solution, &launch);
    launch.cold = *command;
    launch.via_shell = solution->command;
    launch.pace = language == &C_LANGUAGE ? 600 : SPAWNED_PACE;
    if (language == &JAVA_LANGUAGE) {
        /* Without the heap limit that a source gets, a JVM lets garbage pile up. */
        OWNED char *here = path_absolute("");
        if (!getenv("CLASSPATH")) words_add(&launch.environment, "CLASSPATH=%s", here);
        words_add(&launch.environment, "JDK_JAVA_OPTIONS=-Xmx%ldm", launch.limits.memory_mb);
    }
    Subject *subject = runner_open(problem, &launch);
    if (text && !is_elf(text)) subject->source = text_copy(text);
    return subject;
}

static Subject *open_executable(const Problem *problem, const Solution *solution) {
    if (access(solution->name, X_OK) != 0)
        fail("%s is neither executable nor a source in C, C++, Python, Java or JavaScript; for "
             "another language use --cmd 'COMMAND'",
             solution->name);
    size_t length = 0;
    OWNED char *bytes = file_read(solution->name, &length);
    if (!is_elf(bytes) && !text_starts_with(bytes, "#!"))
        fail("cannot run %s: it is no Linux program, and has no #! line", solution->name);
    OWNED char *path = path_absolute(solution->name);
    OWNED char *first_line = text_format("%.*s", (int)strcspn(bytes, "\n"), bytes);
    Words command = {0};
    words_add(&command, "%s", path);
    Subject *subject =
        open_ready(problem, is_elf(bytes) ? &C_LANGUAGE : language_of_command(first_line), solution,
                   &command, bytes);
    if (is_elf(bytes)) subject->identity = text_hash(0, bytes, length);
    return subject;
}

static Subject *open_command(const Problem *problem, const Solution *solution) {
    OWNED char *file = NULL;
    OWNED char *anchored = source_anchor_command(solution->command, &file);
    OWNED char *text = file && !text_starts_with(file, "/dev/") ? file_try_read(file, NULL) : NULL;
    Words command = {0};
    words_add(&command, "/bin/sh");
    words_add(&command, "-c");
    words_add(&command, "%s", anchored);
    bool is_native = file && is_elf(text) && text_equal(file, solution->command);
    return open_ready(problem, is_native ? &C_LANGUAGE : language_of_command(solution->command),
                      solution, &command, text);
}

Subject *solution_open(const Problem *problem, const Solution *solution) {
    if (solution->command) return open_command(problem, solution);
    const char *name = solution->name;
    if (!name || (subject_is_builtin(name) && (!file_exists(name) || file_is_folder(name)))) {
        if (solution->sanitize) fail("--sanitize needs a C or C++ source file");
        return subject_open_builtin(problem, name ? name : "solver");
    }
    if (!file_exists(name) || file_is_folder(name))
        fail("cannot read %s: %s", name, strerror(file_exists(name) ? EISDIR : errno));
    const Language *language = language_of_source(solution);
    if (solution->pypy && language != &PYPY_LANGUAGE) fail("--pypy needs a Python source file");
    return language ? open_source(problem, language, solution) : open_executable(problem, solution);
}

char *solution_arguments(const Solution *solution) {
    char *words = text_copy(solution->command ? " --cmd" : "");
    const char *name = solution->command ? solution->command : solution->name;
    if (name) {
        OWNED char *word = text_shell_word(name);
        text_append(&words, " %s%s", !solution->command && name[0] == '-' ? "./" : "", word);
    }
    const Limits *limits = &solution->limits;
    if (solution->pypy) text_append(&words, " --pypy");
    if (solution->sanitize) text_append(&words, " --sanitize");
    if (limits->seconds > 0) text_append(&words, " --time-limit %g", limits->seconds);
    if (limits->wall_seconds > 0) text_append(&words, " --wall-limit %g", limits->wall_seconds);
    if (limits->memory_mb) text_append(&words, " --memory-limit %ld", limits->memory_mb);
    if (limits->stack_mb) text_append(&words, " --stack-limit %ld", limits->stack_mb);
    if (limits->output_mb) text_append(&words, " --output-limit %ld", limits->output_mb);
    return words;
}
