/* The replay page and a class's pages in real browsers. Starting one takes seconds, so each opens
 * all pages in turn. */
#include "fuzz/support/files.h"
#include "tests/support/shell.h"

#include <unistd.h>

enum { EXIT_SKIPPED = 77 };

typedef struct {
    const char *behaviour;
    const char *command; /* ends in "gridfuzz explain ...", to which --html is added */
    const char *script;  /* runs in that page, with the helpers of browser.js */
    const char *report;
} Scenario;

#define ROOM "printf '2 3\\nA.B\\n.#.\\n' | gridfuzz explain labyrinth - "
#define PRINTING(route) "--cmd 'cat > /dev/null; echo YES " route "'"
#define CORRIDOR(size)                                                                             \
    "gridfuzz gen 2206 --family corridor --seed 1 --size " size " | gridfuzz explain 2206 -"
#define TWO_CASES                                                                                  \
    "printf '2\\n1 1\\n@\\n3 3\\n*..\\n.@.\\n..*\\n' | gridfuzz explain fire - "                   \
    "mistake:hazard-late"

static const Scenario SCENARIOS[] = {
    {"it plays and steps, and output stays text",
     "printf '2 4\\nS..D\\n*XXX\\n' | gridfuzz explain flood - --cmd 'cat > /dev/null; echo "
     "\"</script><script>injected=1</script>\"'",
     "const first = picture(); press('ArrowRight'); const second = text('clock'); press(' '); "
     "clock.tick(); clock.tick();report(second, text('clock'), picture() !== first, "
     "window.injected, text('actual').length);",
     "minute 1 of 3|minute 3 of 3|true||36"},
    {"of many cases the failing one is marked, and any can be viewed",
     "for i in {1..40}; do [ $i = 30 ] && printf '3 3\\n*..\\n.@.\\n..*\\n' || printf '3 "
     "3\\n...\\n.@.\\n...\\n'; done | gridfuzz explain fire - mistake:hazard-late",
     "const seen = () => [text('expected'), text('actual'), element('actual').className];const "
     "failing = seen(), buttons = [...element('cases').children]; buttons[2].click(); "
     "press('End');report(failing, buttons.filter(b => b.className).map(b => "
     "parseInt(b.textContent)), seen(), text('clock'));",
     "IMPOSSIBLE,2,wrong|30|2,2,right|second 2 of 2"},
    {"the failing case's button is in view, and after a click the space plays",
     "for i in {1..40}; do [ $i = 39 ] && printf '3 3\\n*..\\n.@.\\n..*\\n' || printf '3 "
     "3\\n...\\n.@.\\n...\\n'; done | gridfuzz explain fire - mistake:hazard-late",
     "const box = element('cases').children[38].getBoundingClientRect(); element('back').focus();"
     "element('back').dispatchEvent(new MouseEvent('click', {detail: 1, bubbles: true})); press(' "
     "', document.activeElement);"
     "report(box.left > 0 && box.right < 390, text('play'));",
     "true|Pause"},
    {"a pinch zooms about its middle", CORRIDOR("60x60"),
     "const {left, top} = canvas.getBoundingClientRect(), under = () => viewCentre().x + (100 - "
     "left - canvas.clientWidth / 2) / cellSize().x;"
     "const before = under(); point('pointerdown', 99, 1); point('pointerdown', 100.5, 2); "
     "point('pointermove', 101, 2); point('pointermove', 98.5, 1);"
     "report(view.zoom > 1.5, Math.abs(under() - before) < 0.2);",
     "true|true"},
    {"the view follows the walker until a real drag, and again after a capital F",
     CORRIDOR("60x60"),
     "const whole = picture(); press('+'); press('+'); const near = picture(); drag(1); const "
     "still = picture(); drag(80); const moved = picture(); press('F');"
     "report(near !== whole, still === near, moved !== near, picture() === near);",
     "true|true|true|true"},
    {"on a phone everything fits and no button moves; the slowest speed is slow",
     CORRIDOR("999x999"),
     "const boxes = () => [...document.querySelectorAll('button, select, #map')].map(b => "
     "b.getBoundingClientRect());const before = JSON.stringify(boxes()); press('End'); "
     "press('ArrowLeft'); press('Home');element('speed').selectedIndex = 0; press(' '); "
     "clock.tick();report(JSON.stringify(boxes()) === before, boxes().every(box => box.right <= "
     "390), view.minute, clock.milliseconds);",
     "true|true|1|1000"},
    {"a route into a wall is drawn as wrong, beside a right one", ROOM PRINTING("2 DR"),
     "report(paintAt(1.2, 1.7), paintAt(1.5, 0.5), paintAt(1.83, 1.05), "
     "text('legend').includes('broken'), text('summary').includes('step 2 enters'));",
     "wrong|path|×|false|true"},
    {"a route that is only too long is drawn", ROOM PRINTING("4 DURR"),
     "report(paintAt(0.7, 1.4), paintAt(1.5, 0.5), scene.own.bad, text('summary').includes('too "
     "long'));",
     "wrong|path|2|true"},
    {"a first step off the map shows its direction", ROOM PRINTING("1 L"),
     "report(paintAt(-0.1, 0.7), paintAt(0.7, -0.1) === 'wrong');", "wrong|false"},
    {"the button copies the whole input", TWO_CASES,
     "Object.defineProperty(navigator, 'clipboard', {value: {writeText: input => "
     "report(input.replaceAll('\\n', '/'))}});element('copy').click();",
     "2/1 1/@/3 3/*../.@./..*/"},
    {"a passing case is shown as passing, and the buttons stay put beside the map", TWO_CASES,
     "const seen = () => [text('verdict'), element('why-box').hidden], box = id => "
     "element(id).getBoundingClientRect();const failing = seen(), before = box('cases').top; "
     "element('cases').firstChild.click();report(failing, seen(), box('cases').top - before, "
     "box('map').top - box('cases').bottom < 20);",
     "wrong answer: mistake:hazard-late,false|passes: mistake:hazard-late,true|0|true"},
    {"the last frame has the fire of its own second",
     "printf '6 3\\n######\\n*.....\\n###@##\\n' | gridfuzz explain fire -",
     "press('End'); report(text('clock'), paintAt(1.5, 1.5), paintAt(2.5, 1.5));",
     "second 1 of 1|hazard|open"},
    {"a strip has an edge", "printf '1 1000\\n%01000d\\n' 0 | gridfuzz explain 2206 -",
     "const [red, , , alpha] = paintAt(500, -0.03); report(red < 140, alpha > 200);", "true|true"},
    {"the wheel zooms gently about the pointer, and not sideways", CORRIDOR("60x60"),
     "wheel(100, 100, 100, 3); const sideways = view.zoom; const [x, y] = pixelOf(20, 40);for (let "
     "i = 0; i < 10; i++) wheel(x, y, 0, -100); const [u, v] = pixelOf(20, 40);report(sideways, "
     "view.zoom.toFixed(1), Math.hypot(u - x, v - y) < 8);",
     "1|2.7|true"},
    {"the mark of a cut route hides no walker, and the space presses a focused button",
     "printf '1 4\\nD*S*\\n' | gridfuzz explain flood -",
     "scene.closingCell = 2; press('End'); report(paintAt(2.25, 0.5), press(' ', element('back')), "
     "text('play'));",
     "W|true|Play"},
    {"it shows the file's name and the edit",
     "mkdir deep; sed 's/KAKTUS/CACTUS/' \"$PROGRAMS/right/flood.py\" > deep/a.py; printf '1 "
     "3\\nSXD\\n' | gridfuzz explain flood - deep/a.py --time 100",
     "report(text('verdict'), element('edit').hidden, text('new').startsWith('+ '), "
     "text('reasons').includes('mends it'));",
     "wrong answer: a.py|false|true|true"},
    {"it shows the keys that are carried", "printf '1 5\\n1A0.a\\n' | gridfuzz explain boj:1194 -",
     "press('End'); report(text('clock'), scene.labels[1]);", "step 6 of 6, carrying a|A"},
    {"it shows the cost so far", "printf '2\\n5 9\\n1 2\\n0\\n' | gridfuzz explain boj:4485 -",
     "press('ArrowRight'); report(text('clock'));", "step 1 of 2, cost 6"},
    {"it states the rules, and the legend explains each label",
     "printf '1 6\\n1A0.a1\\n' | gridfuzz explain boj:1194 -",
     "report(text('rules').includes(\"'a' opens 'A'\"), ['aa key', 'Aa door'].every(entry => "
     "text('legend').includes(entry)), scene.goals);",
     "true|true|0,5"},
    {"keys can be told where cells are too small for labels",
     "{ echo 50 50; echo 0a1$(printf '.%.0s' {1..47}); for i in {1..49}; do printf '.%.0s' "
     "{1..50}; echo; done; } | gridfuzz explain boj:1194 -",
     "report(cellSize().x < 11, colourOf(1) === COLOURS.key);", "true|true"},
    {"a dearer cell is darker", "printf '2\\n0 9\\n0 0\\n0\\n' | gridfuzz explain boj:4485 -",
     "report(paintAt(0.85, 1.85), paintAt(1.85, 0.15)[0] < 150);", "reach|true"},
    {"the nearest wrong cell of a table is marked, and nobody walks",
     "printf '2 3\\n1 1 1\\n1 1 2\\n' | gridfuzz explain boj:14940 - --cmd 'cat > /dev/null; echo "
     "5 4 1 2 1 0'",
     "report(paintAt(1.5, 1), text('summary').includes('row 1, column 2'), "
     "text('legend').includes('walker'));",
     "wrong|true|false"},
    {"all sources spread",
     "printf '5 2\\n1 0 0 0 1\\n-1 -1 0 -1 -1\\n' | gridfuzz explain boj:7576 -",
     "press('ArrowRight'); report(paintAt(1.7, 0.7), paintAt(2.7, 0.7), paintAt(3.7, 0.7));",
     "reach|open|reach"},
    {"the located step is drawn",
     "printf '1 5\\nS...D\\n' | gridfuzz explain flood - --time 100 --cmd 'gridfuzz-flood | tr 34 "
     "99'",
     "report(paintAt(3.5, 0), paintAt(3.2, 0.7), text('reasons').includes('column 3 to row 1, "
     "column 4'));",
     "wrong|wrong|true"},
    {"a crash shows no answer",
     "printf '2\\n1 1\\n@\\n1 1\\n@\\n' | gridfuzz explain fire - --cmd 'cat > /dev/null; echo 7; "
     "exit 3'",
     "report(text('actual'));", "(no answer: crash)"},
    {"a step between layers is marked and not drawn",
     "printf '2 2 1\\nS\\n#\\n\\n.\\nE\\n\\n0 0 0\\n' | gridfuzz explain boj:6593 -",
     "press('End'); report(paintAt(0.5, 1.5), text('legend').includes('another layer'));",
     "wall|true"},
    {"it shows the layers",
     "printf '2 1 2\\nS#\\n\\n.E\\n\\n0 0 0\\n' | gridfuzz explain boj:6593 -",
     "press('End'); report(text('size'), text('clock'), paintAt(1.5, 1));",
     "boj-6593 2 layers of 1×2|minute 2 of 2, layer 2|floor"},
};

/* The pages of a class whose names and output look like markup. A frame loads the page, and the
 * script sees its document as `page`; or, after a click on the index, the page that was linked. */
#define HOSTILE "<img src=x onerror=parent.injected=1>"

static const struct {
    const char *behaviour, *link; /* the link's text begins so; NULL for the index itself */
    const char *script, *report;
} CLASS_SCENARIOS[] = {
    {"the index has the totals, the groups and every student", NULL,
     "report(all('#totals'), all('h2'), all('a'), page.images.length, fits());",
     "6 students handed in 6 programs: 2 passed, 3 failed, and 1 could not be run. 1 student "
     "handed in no program.|Group 1: wrong answer,Passed,Could not be run,No program found,Files "
     "that were not graded|" HOSTILE ",both (b.py),김 #1?,both (a.py),right,typo,paper|0|true"},
    {"a failing student gets the verdict, the input, the answers and a next step", "<img",
     "report(all('h2'), all('h3'), all('pre'), page.images.length, fits());",
     "a.py: wrong answer|The input,The right answer,Your program's answer,Why,What to do next,"
     "Watch the right answer|1 2 DS,1," HOSTILE "|0|true"},
    {"the replay plays inside the page", "<img",
     "const replay = page.querySelector('iframe').contentDocument;"
     "replay.getElementById('forward').click();"
     "report(replay.getElementById('clock').textContent, replay.images.length);",
     "minute 1 of 1|0"},
    {"any name can be linked to, and a page names no other student", "김",
     "report(all('h1'), page.documentElement.outerHTML.includes('typo'));",
     "김 #1?: results for flood|false"},
    {"a student with two programs has both on one page", "both", "report(all('li'), all('h2'));",
     "a.py: passed,b.py: wrong answer,notes.txt: it is no source in a language that gridfuzz runs|"
     "a.py: passed,b.py: wrong answer,Files that were not graded"},
    {"a student who passes is told on how many maps", "right",
     "report(all('h2'), /right answer on all [0-9,]+ maps/.test(all('p')));",
     "right.py: passed|true"},
    {"the compiler's words stay text, in their own lines", "typo",
     "report(all('h2'), all('pre').includes('<img src'), page.images.length, fits(),"
     "page.querySelector('pre').innerText.trim().split('\\n').length > 2);",
     "typo.py: it could not be run|true|0|true|true"},
    {"a student without a program is told why", "paper", "report(all('li'));",
     "a.pdf: it is no source in a language that gridfuzz runs"},
};

enum { PAGES = COUNT_OF(SCENARIOS) + COUNT_OF(CLASS_SCENARIOS) };

static char *chromium, *firefox;

static void write_class_pages(void) {
    put("wrong.py", "input()\nprint('" HOSTILE "')\n");
    put("right.py", "input()\nprint(1)\n");
    run(1, "mkdir class; cd class; mkdir '" HOSTILE
           "' '김 #1?' paper both; touch paper/a.pdf both/notes.txt;"
           "cp ../right.py both/a.py; cp ../wrong.py both/b.py; mv ../right.py .;"
           "for s in '<'* 김*; do cp ../wrong.py \"$s/a.py\"; done; echo '" HOSTILE
           "' > typo.py; cd ..;"
           "gridfuzz grade flood class --max-cells 2 --time 0.05 --pages pages");
    for (int i = 0; i < COUNT_OF(CLASS_SCENARIOS); i++) {
        const char *link = CLASS_SCENARIOS[i].link;
        OWNED char *path = text_format("%d.html", COUNT_OF(SCENARIOS) + i);
        OWNED char *page = text_format(
            "<!DOCTYPE html><meta charset=utf-8><iframe src=pages/index.html "
            "width=390></iframe><script>\n"
            "const report = (...seen) => parent.postMessage(seen.join('|') + (window.injected ?? "
            "''), '*');\n"
            "window.onerror = message => report(message);\n"
            "let link = '%s';\n"
            "document.querySelector('iframe').onload = ({target: {contentDocument: page}}) => {\n"
            "const all = selector => [...page.querySelectorAll(selector)].map(e => "
            "e.textContent.trim().replace(/\\n/g, ' ')).join();\n"
            "const fits = () => page.documentElement.scrollWidth <= 390;\n"
            "const next = link && [...page.links].find(a => a.textContent.startsWith(link));\n"
            "link = ''; if (next) return next.click();\n%s };</script>\n",
            link ? link : "", CLASS_SCENARIOS[i].script);
        put(path, page);
    }
}

static void write_pages(void) {
    for (int i = 0; i < COUNT_OF(SCENARIOS); i++) {
        OWNED char *script = text_format("onload = () => { draw(); %s };\n", SCENARIOS[i].script);
        put("test.js", script);
        run(0,
            "%s --html %d.html; [ $? -lt 2 ] && ! grep -E 'https?:|src=|href=' %d.html && { echo "
            "'<script>'; cat \"$SOURCE/tests/command/browser.js\" test.js; echo '</script>'; } >> "
            "%d.html",
            SCENARIOS[i].command, i, i, i);
    }
    run(0, "cp \"$SOURCE/tests/command/browser.html\" .");
}

static void assert_reports(const char *browser) {
    for (int i = 0; i < PAGES; i++) {
        int of_class = i - COUNT_OF(SCENARIOS);
        const char *expected =
            of_class < 0 ? SCENARIOS[i].report : CLASS_SCENARIOS[of_class].report;
        OWNED char *pattern = text_format("^%d: (.*)$", i);
        OWNED char *line = text_match(last.out, pattern);
        OWNED char *opened =
            text_replace(line ? line : "nothing", "&lt;", "<"); /* as Chromium prints it */
        OWNED char *report = text_replace(opened, "&gt;", ">");
        REQUIRE(text_equal(report, expected), "%s: %s: expected %s, got %s", browser,
                of_class < 0 ? SCENARIOS[i].behaviour : CLASS_SCENARIOS[of_class].behaviour,
                expected, report);
    }
}

TEST(every_scenario_holds_in_chromium_and_firefox) {
    write_pages();
    write_class_pages();
    run(0,
        "HOME=$PWD '%s' --headless %s --disable-gpu --disable-quic --no-first-run --disable-sync "
        "--disable-background-networking --disable-component-update --user-data-dir=chromium "
        "--allow-file-access-from-files --window-size=500,900 --virtual-time-budget=60000 "
        "--dump-dom \"file://$PWD/browser.html#%d\"",
        chromium, geteuid() == 0 ? "--no-sandbox" : "", PAGES - 1);
    assert_reports("Chromium");

    /* Firefox does not end by itself. */
    run(0,
        "mkdir firefox; echo 'user_pref(\"browser.dom.window.dump.enabled\", true); "
        "user_pref(\"security.fileuri.strict_origin_policy\", false);' > "
        "firefox/user.js;"
        "HOME=$PWD '%s' --headless --offline --no-remote --profile firefox "
        "\"file://$PWD/browser.html#%d\" > log 2>&1 &"
        "until grep -qs '^%d: ' log || ((SECONDS > 200)); do sleep .1; done; kill $!; wait; cat "
        "log",
        firefox, PAGES - 1, PAGES - 1);
    assert_reports("Firefox");
}

TEST(a_page_of_many_full_size_cases_stays_small) {
    run(0, "gridfuzz gen fire --family noise --size 1000x1000 --seed 1 | tail -n +2 > one;cat one "
           "one one one one one one one | gridfuzz explain fire - --html page.html;test $(wc -c < "
           "page.html) -lt 9000000");
}

/* Ubuntu has browsers only as snaps, which cannot read the scratch folder. */
static char *find_browser(const char *name, const char *other_name) {
    char *path = path_of_program(name);
    if (!path) path = path_of_program(other_name);
    OWNED char *snap = text_format("/snap/bin/%s", name);
    return path && !file_exists(snap) && !text_starts_with(path, "/snap/") ? path : NULL;
}

int main(void) {
    chromium = find_browser("chromium", "google-chrome");
    firefox = find_browser("firefox", "firefox-esr");
    if (!chromium || !firefox) return getenv("CI") ? 1 : EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_scenario_holds_in_chromium_and_firefox),
        SHELL_TEST(a_page_of_many_full_size_cases_stays_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
