/* Single runs of the compiler and the linker for C and C++. */
#include "fuzz/program/languages/c.h"

#include "fuzz/program/cache.h"
#include "fuzz/program/project.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

/* The sanitizers miss accesses that the optimizer has removed. */
static const char SANITIZE[] =
    "-O0 -fsanitize=address,undefined -fno-sanitize-recover=all -g -D_GLIBCXX_ASSERTIONS";

/* LeetCode itself runs C and C++ under these, so what they stop fails there too. */
static const char AS_LEETCODE[] = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -g1";

/* Only checks after which a program can go on as it would have. Every access becomes a call to
 * fuzz/hosts/luck.c. Hidden names keep a global such as "read" from replacing the library's. */
static const char TEST_LUCK[] =
    "-O0 -g1 -fsanitize=address,bounds,signed-integer-overflow,shift -fsanitize-recover=all "
    "-fno-sanitize-address-use-after-scope --param=asan-instrumentation-with-call-threshold=0 "
    "-fvisibility=hidden";

const char *native_sanitizers(const Build *build) {
    const BuildVariant *variant = &build->solution->variant;
    if (variant->tests_luck) return TEST_LUCK;
    if (variant->counts || variant->warns) return NULL;
    if (build_is_for_leetcode(build)) return AS_LEETCODE;
    return build->solution->sanitize ? SANITIZE : NULL;
}

const char *native_usual_flags(const Build *build) {
    const char *sanitizers = native_sanitizers(build);
    return sanitizers ? sanitizers : "-O2 -g1";
}

static void add_header_folder(Native *native, const char *folder) {
    if (!strings_has(&native->header_folders, folder))
        strings_add(&native->header_folders, "%s", folder);
}

void native_find_headers(Native *native) {
    const char *root = native->build->root;
    OWNED_STRINGS Strings files = {0};
    project_list_files(root, &files);
    add_header_folder(native, root);

    for (int i = 0; i < files.count; i++) {
        if (!language_includes(files.items[i])) continue;
        OWNED char *folder = path_folder(files.items[i]);
        add_header_folder(native, folder);

        /* For #include "grid/map.h", where that lies in include/grid. */
        OWNED char *parent = text_format("%s../", folder);
        if (!text_equal(folder, root)) add_header_folder(native, parent);
    }
}

/* The part is compiled as a decoded copy, whose messages name the original. */
static bool copy_part(Build *build, const char *part, const char *copy, Error *error) {
    OWNED char *escaped = text_for_literal(part);
    OWNED char *heading = text_format("#line 1 \"%s\"\n", escaped);
    return build_copy_source(build, part, copy, heading, error);
}

static void add_judges_flags(const Build *build, Strings *command) {
    /* Judges run x86-64, where char is signed. */
    strings_add(command, "-fsigned-char");

    OWNED_STRINGS Strings symbols = {0};
    strings_add_words(&symbols, build->judge->symbols);
    for (int i = 0; i < symbols.count; i++) strings_add(command, "-D%s", symbols.items[i]);

    if (build->call) strings_add_words(command, "-include call_prelude.h");
    if (build_is_for_leetcode(build)) strings_add(command, "-DGRIDFUZZ_LEETCODE");
}

static void add_header_flags(const Native *native, const char *flag, Strings *command) {
    for (int i = 0; i < native->header_folders.count; i++)
        strings_add(command, "%s%s", flag, native->header_folders.items[i]);
}

bool native_compile(const Native *native, const char *part, const char *flags, const char *name,
                    Error *error) {
    Build *build = native->build;
    const BuildVariant *variant = &build->solution->variant;
    OWNED char *copy = part ? text_format("%s.source", name) : text_copy(build->copy_name);
    if (part && !copy_part(build, part, copy, error)) return false;

    bool stays_c = part && native->dialect->keeps_c && language_of_file(part) == &C_LANGUAGE;
    const Dialect *dialect = stays_c ? C_DIALECT : native->dialect;
    bool keeps_warnings = !part && (variant->counts || variant->warns);
    OWNED char *folder = path_folder(part ? part : build->source);

    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", dialect->compiler);
    strings_add_words(&command, dialect->flags);
    strings_add_words(&command, keeps_warnings ? "-Wall -Wextra" : "-w");
    add_judges_flags(build, &command);
    strings_add_words(&command, flags);
    if (variant->recovers) strings_add(&command, "-fsanitize-recover=all");

    OWNED char *files = text_format("-MD -c %s -o %s.o", copy, name);
    strings_add_words(&command, files);
    strings_add(&command, "-iquote%s", folder);
    if (build_is_project(build)) add_header_flags(native, "-iquote", &command);
    OWNED char *log = build_run(build, &command, error);

    /* The user's headers can hide the system's from #include <...>, so they come in only now. */
    if (!log && text_matches(error->text, "fatal error: .*: No such file")) {
        add_header_flags(native, "-I", &command);
        log = build_run(build, &command, error);
    }
    return log && (!keeps_warnings || build_write(build, WARNINGS_RECORD, log, error));
}

bool native_compile_all(const Native *native, const char *flags, const char *name, Error *error) {
    OWNED char *joining = text_format("-r -nostdlib -o %s.o", name);

    /* Unit 0 is the copy. */
    for (int number = 0; number <= native->sources.count; number++) {
        const char *part = number ? native->sources.items[number - 1] : NULL;
        OWNED char *unit = text_format("%s-%d", name, number);
        if (!native_compile(native, part, flags, unit, error)) return false;

        OWNED char *rule = text_format("%s.d", unit);
        build_note_rule(native->build, rule);
        text_append(&joining, " %s.o", unit);
    }
    return build_run_words(native->build, native->dialect->compiler, joining, error);
}

bool native_link(const Native *native, const char *arguments, Error *error) {
    const Build *build = native->build;
    const char *compiler = native->dialect->compiler;
    const char *sanitizers = native_sanitizers(build);
    OWNED char *flags =
        text_format("%s %s -lm -pthread", arguments, build->call ? "call_io.o" : "");
    OWNED char *statically = text_format("%s -static", flags);

    /* Checking the libraries' own references would take half of the linker's time. */
    OWNED char *dynamically = text_format("%s -no-pie -Wl,--allow-shlib-undefined %s", flags,
                                          sanitizers ? sanitizers : "");

    /* The C library cannot unwind a static program's signal, as a sampler must. */
    bool may_be_static = !sanitizers && !build->solution->variant.samples;
    if (may_be_static && build_run_words(build, compiler, statically, error)) return true;
    return build_run_words(build, compiler, dynamically, error);
}

/* Leaves host.o, and host.names with the names that it needs from libraries. */
static bool compile_host(const char *compiler, const char *name, CacheEntry *entry, Error *error) {
    const char *folder = entry->workshop.path;
    OWNED char *hosts = layout_data("hosts");
    OWNED_STRINGS Strings compiling = {0};
    strings_add(&compiling, "%s", compiler);
    strings_add(&compiling, "%s/%s.c", hosts, name);
    strings_add_words(&compiling, "-O2 -D_GNU_SOURCE -c -o host.o");
    OWNED char *log = process_run(&compiling, folder, error);
    if (!log) return false;

    OWNED_STRINGS Strings listing = {0};
    strings_add_words(&listing, "nm --portability --undefined-only host.o");
    OWNED char *names = process_run(&listing, folder, error);
    OWNED char *path = path_join(folder, "host.names");
    if (!names || !file_write_in_place(path, names, error)) return false;
    return cache_commit(entry, &(Strings){0}, error);
}

static bool copy_from_host(const CacheEntry *entry, const Build *build, const char *name,
                           const char *extension, Error *error) {
    OWNED char *from = text_format("%s/host.%s", entry->folder, extension);
    OWNED char *to = text_format("%s/%s.%s", build->folder, name, extension);
    return file_exists(to) || file_copy(from, to, error);
}

bool native_take_host(const Build *build, const char *name, Error *error) {
    OWNED char *compiler = language_require_tool(C_LANGUAGE.tool, C_LANGUAGE.install, error);
    if (!compiler) return false;

    /* It is compiled once for each compiler, and then serves every program. */
    OWNED char *recipe = text_format("%s.o and its names", name);
    OWNED_CACHE_ENTRY CacheEntry entry = {0};
    if (!cache_open(NULL, cache_key(compiler, recipe), &entry, error)) return false;
    if (entry.workshop.path && !compile_host(compiler, name, &entry, error)) return false;

    return copy_from_host(&entry, build, name, "o", error) &&
           copy_from_host(&entry, build, name, "names", error);
}
