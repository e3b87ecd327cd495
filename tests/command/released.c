/* tests/released/format-1 is what commit 8c67195 wrote: a corpus, findings, a campaign's state, and
 * for each of its commands the exit status and the shape of the JSON. It is never edited. */
#include "tests/support/shell.h"

#define RELEASED "/tests/released/format-1"

// NOLINTNEXTLINE(misc-no-recursion): as deep as the stored JSON
static void assert_keeps_shape(const json_t *old, const json_t *now, const char *name) {
    bool is_alike =
        json_is_null(old) || (json_is_number(old)    ? json_is_number(now)
                              : json_is_boolean(old) ? json_is_boolean(now)
                                                     : now && json_typeof(old) == json_typeof(now));
    REQUIRE(now && is_alike, "the field %s is gone, or has another type", name);
    if (json_array_size(old))
        assert_keeps_shape(json_array_get(old, 0), json_array_get(now, 0), name);
    json_t *object = json_copy((json_t *)old);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        assert_keeps_shape(json_object_iter_value(at),
                           json_object_get(now, json_object_iter_key(at)),
                           json_object_iter_key(at));
    json_decref(object);
}

TEST(its_commands_keep_their_status_and_fields) {
    json_t *commands = json_load_file(GRIDFUZZ_SOURCE RELEASED "/commands.json", 0, NULL);
    assert_true(json_array_size(commands) > 10);
    run(0, "cp -R \"$SOURCE\"" RELEASED "/* .");
    for (size_t i = 0; i < json_array_size(commands); i++) {
        const json_t *entry = json_array_get(commands, i);
        const char *command = json_string_value(json_object_get(entry, "command"));
        run((int)json_integer_value(json_object_get(entry, "status")), "gridfuzz %s --json",
            command);
        assert_keeps_shape(json_object_get(entry, "fields"), last.json, command);
    }
    json_decref(commands);
}

TEST(its_corpus_findings_and_state_open_whole) {
    run(0, "cp -R \"$SOURCE\"" RELEASED "/* .; gridfuzz corpus list --corpus corpus --json");
    assert_int_equal(json_array_size(field("cases")), 2);
    assert_string_equal(text_at("cases.0.note"), "Stored by the first release.");
    run(1, "gridfuzz fuzz wallbreak mistake:shared-visited --json");
    assert_string_equal(text_at("found_in"), "findings");
    run(0,
        "gridfuzz fuzz flood --engine exhaustive --time 0.2 && diff -r corpus \"$SOURCE\"" RELEASED
        "/corpus");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(its_commands_keep_their_status_and_fields),
        SHELL_TEST(its_corpus_findings_and_state_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
