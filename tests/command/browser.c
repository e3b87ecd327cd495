/* The replay page in a real browser. */
#include "fuzz/support/files.h"
#include "tests/support/shell.h"

#include <unistd.h>

enum { EXIT_SKIPPED = 77 };

static char *browser;

TEST(the_page_plays_steps_and_keeps_output_as_text) {
    put("map.in", "2 4\nS..D\n*XXX\n");
    run(1, "gridfuzz explain flood map.in --html page.html --cmd"
           " 'cat > /dev/null; echo \"</script><script>injected=1</script>\"'");
    run(1, "grep -E 'https?:|src=|href=' page.html");
    run(0,
        "{ echo '<script>'; cat \"$SOURCE/tests/command/browser.js\"; echo '</script>'; } >> "
        "page.html;"
        "HOME=$PWD '%s' --headless %s --disable-gpu --disable-quic --no-first-run --disable-sync"
        " --disable-background-networking --disable-component-update --user-data-dir=profile"
        " --window-size=500,800 --virtual-time-budget=10000 --dump-dom \"file://$PWD/page.html\"",
        browser, geteuid() == 0 ? "--no-sandbox" : "");
    assert_contains(last.out,
                    "<title>minute 0 of 3,minute 1 of 3,minute 3 of 3,minute 2 of 3,minute 1 "
                    "of 3,minute 3 of 3; 4 pictures; fits true; injected undefined</title>");
    assert_contains(last.out, "<pre id=\"expected\">3\n</pre>");
    assert_contains(last.out, "&lt;script&gt;injected=1&lt;/script&gt;\n</pre>");
}

int main(void) {
    browser = path_of_program("chromium");
    if (!browser) browser = path_of_program("google-chrome");
    /* Ubuntu has Chromium only as a snap, which cannot read the scratch folder. */
    if (!browser || text_starts_with(browser, "/snap/")) return getenv("CI") ? 1 : EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {SHELL_TEST(the_page_plays_steps_and_keeps_output_as_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
