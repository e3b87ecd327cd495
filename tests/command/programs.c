/* The sample programs. "scripts/bench programs" runs the slow ones too, on several seeds. */
#include "tests/support/shell.h"

#define WRONG "wrong-answer"

/* A program's name opens with its problem's. */
static void fuzz(int status, const char *folder, const char *file, const char *flags) {
    run(status, "gridfuzz fuzz %.*s \"$PROGRAMS/%s/%s\" --seed 1 --json %s",
        (int)strcspn(file, "-."), file, folder, file, flags);
}

TEST(wrong_programs_are_caught_and_diagnosed_without_guessing) {
    static const struct {
        const char *file, *verdict, *diagnosis;
    } programs[] = {
        {"wallbreak-shared-visited.py", WRONG, "shared-visited"},
        {"wallbreak-single-cell.java", WRONG, "single-cell"},
        {"wallbreak-must-break.js", WRONG, "must-break"},
        {"wallbreak-depth-first.cpp", WRONG, "recursive-search"},
        {"wallbreak-never-left.py", WRONG, NULL},
        {"wallbreak-array-of-1000.java", "crash", NULL},
        {"flood-walker-first.py", WRONG, "hazard-late"},
        {"flood-never-is-zero.cpp", WRONG, "unreached-is-zero"},
        {"flood-sources-in-turn.java", WRONG, "sources-in-turn"},
        {"fire-stale-queue.cpp", WRONG, "stale-queue"},
        {"fire-header-swapped.c", WRONG, "header-swapped"},
        {"fire-spreads-diagonally.py", WRONG, NULL},
    };
    for (int i = 0; i < COUNT_OF(programs); i++) {
        fuzz(1, "wrong", programs[i].file, "");
        assert_string_equal(text_at("verdict"), programs[i].verdict);
        assert_true(programs[i].diagnosis || json_is_object(field("finding.where")) ||
                    json_array_size(field("finding.clues")));
        if (programs[i].diagnosis)
            assert_string_equal(text_at("finding.diagnosis.name"), programs[i].diagnosis);
        else
            assert_true(json_is_null(field("finding.diagnosis")));
    }
}

TEST(right_programs_pass_in_every_language) {
    static const char *const files[] = {"flood.c", "fire.cpp", "flood.py", "fire.java",
                                        "wallbreak.js"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        fuzz(0, "right", files[i], "--time 2");
        assert_true(json_number_value(field("resources.peak_mb")) > 0);
    }
}

TEST(a_program_that_is_right_by_luck_fails_only_under_sanitizers) {
    fuzz(0, "wrong", "flood-reads-before-bounds.cpp", "--time 1");
    setenv("LD_PRELOAD", "libm.so.6", 1); /* as stdbuf and fakeroot do */
    fuzz(1, "wrong", "flood-reads-before-bounds.cpp", "--sanitize");
    unsetenv("LD_PRELOAD");
    assert_contains(text_at("finding.cause"), "flood-reads-before-bounds.cpp:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(wrong_programs_are_caught_and_diagnosed_without_guessing),
        SHELL_TEST(right_programs_pass_in_every_language),
        SHELL_TEST(a_program_that_is_right_by_luck_fails_only_under_sanitizers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
