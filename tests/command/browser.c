/* The replay page in a real browser. */
#include "fuzz/support/files.h"
#include "tests/support/shell.h"

#include <unistd.h>

enum { EXIT_SKIPPED = 77 };

static char *browser;

/* Runs a script in page.html, as wide as a phone's screen, and checks what it reports. */
static void assert_page_reports(const char *script, const char *seen) {
    put("test.js", script);
    run(0,
        "{ echo '<style>html { width: 390px }</style><script>'; cat "
        "\"$SOURCE/tests/command/browser.js\" test.js; echo '</script>'; } >> page.html;"
        "HOME=$PWD '%s' --headless %s --disable-gpu --disable-quic --no-first-run --disable-sync"
        " --disable-background-networking --disable-component-update --user-data-dir=profile"
        " --window-size=500,800 --virtual-time-budget=10000 --dump-dom \"file://$PWD/page.html\""
        " | sed -n 's/^<title>\\(.*\\)<.title>/\\1/p'",
        browser, geteuid() == 0 ? "--no-sandbox" : "");
    assert_string_equal(text_join_lines(last.out), seen);
}

TEST(the_page_plays_steps_and_keeps_output_as_text) {
    put("map.in", "2 4\nS..D\n*XXX\n");
    run(1, "gridfuzz explain flood map.in --html page.html --cmd"
           " 'cat > /dev/null; echo \"</script><script>injected=1</script>\"'");
    run(1, "grep -E 'https?:|src=|href=' page.html");
    assert_page_reports(
        "const first = picture(); press('ArrowRight'); const second = text('clock');"
        "press(' ', element('back'));"
        "setTimeout(() => report(second, text('clock'), picture() !== first, window.injected, "
        "text('actual').length), 5000);",
        "minute 1 of 3|minute 3 of 3|true||36");
}

TEST(of_many_cases_the_failing_one_is_marked_and_any_can_be_viewed) {
    run(1, "for i in {1..40}; do [ $i = 30 ] && printf '3 3\\n*..\\n.@.\\n..*\\n' || printf '3 "
           "3\\n...\\n.@.\\n...\\n'; done"
           " | gridfuzz explain fire - mistake:hazard-late --html page.html");
    assert_page_reports(
        "const seen = () => [text('expected'), text('actual'), element('actual').className];"
        "const failing = seen(), buttons = [...element('cases').children]; buttons[2].click(); "
        "press('End');"
        "report(failing, buttons.filter(b => b.className).map(b => parseInt(b.textContent)), "
        "seen(), text('clock'), element('input').value.length);",
        "IMPOSSIBLE,2,wrong|30|2,2,right|second 2 of 2|18");
}

TEST(a_page_of_many_full_size_cases_stays_small) {
    run(0, "gridfuzz gen fire --family noise --size 1000x1000 --seed 1 | tail -n +2 > one;"
           "cat one one one one one one one one | gridfuzz explain fire - --html page.html;"
           "test $(wc -c < page.html) -lt 9000000");
}

TEST(the_view_follows_the_walker_until_a_real_drag_and_on_request) {
    run(0, "gridfuzz gen 2206 --family corridor --size 60x60 --seed 1 | gridfuzz explain 2206 - "
           "--html page.html");
    assert_page_reports(
        "const whole = picture(); point('pointerdown', 100, 1); point('pointerdown', 120, 2); "
        "point('pointermove', 200, 2);"
        "point('pointerup', 0, 1); point('pointerup', 0, 2);"
        "const near = picture(); drag(1); const still = picture(); drag(80); const moved = "
        "picture(); element('follow').click();"
        "report(near !== whole, still === near, moved !== near, picture() === near);",
        "true|true|true|true");
}

TEST(on_a_phone_everything_fits_and_no_button_moves) {
    run(0, "gridfuzz gen 2206 --family corridor --size 999x999 --seed 1 | gridfuzz explain 2206 - "
           "--html page.html");
    assert_page_reports(
        "const boxes = () => [...document.querySelectorAll('button, select, #map')].map(b => "
        "b.getBoundingClientRect());"
        "const before = JSON.stringify(boxes()); press('End'); press('ArrowLeft'); press(' ');"
        "report(JSON.stringify(boxes()) === before, boxes().every(box => box.right <= 390));",
        "true|true");
}

int main(void) {
    browser = path_of_program("chromium");
    if (!browser) browser = path_of_program("google-chrome");
    /* Ubuntu has Chromium only as a snap, which cannot read the scratch folder. */
    if (!browser || text_starts_with(browser, "/snap/")) return getenv("CI") ? 1 : EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_page_plays_steps_and_keeps_output_as_text),
        SHELL_TEST(of_many_cases_the_failing_one_is_marked_and_any_can_be_viewed),
        SHELL_TEST(a_page_of_many_full_size_cases_stays_small),
        SHELL_TEST(the_view_follows_the_walker_until_a_real_drag_and_on_request),
        SHELL_TEST(on_a_phone_everything_fits_and_no_button_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
