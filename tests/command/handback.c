/* What a grading leaves behind, and what grading again does to that. */
#include "tests/support/class.h"

TEST(no_page_has_a_path_of_the_teachers_machine) {
    static const File files[] = {
        {"my class/ada/main.py", "from part import nothing\n"},
        {"my class/ada/part.py", ""},
        {"my class/ben/main.py", "import json, part\ninput()\npart.fail()\n"},
        {"my class/ben/part.py", "import json\ndef fail(): json.loads('{')\n"},
        {"my class/cy/main.mjs", "import fs from 'fs';\nimport {fail} from './part.mjs';\n"
                                 "fs.readFileSync(0);\nfail();\n"},
        {"my class/cy/part.mjs", "export const fail = () => null.row;\n"},
        {"my class/dee.py",
         "import os, sys\ninput()\nprint(__file__, os.getcwd(), sys.executable)\n"},
        {"my class/eve.c", "#include <stdio.h>\nint puts(int);\n"}};
    put_all(files, COUNT_OF(files));
    run(1, GRADE "\"$PWD/my class\" --json --pages pages");
    assert_rows("submissions", "verdict",
                "ada: error\nben: crash\ncy: crash\ndee: wrong-answer\neve: error\n");
    assert_contains(text_at("submissions.0.why"),
                    "cannot import name 'nothing' from 'part' (part.py)");

    run(1, "grep -E -o \".{20}($PWD|$BUILD|$SOURCE|$HOME/|/usr/|my class|scratch-[^ ]*/).{20}\" "
           "pages/*");
    run(0, "grep -q 'part.mjs' pages/cy.html");
}

TEST(a_failure_without_a_reason_says_so_and_what_to_try) {
    put("class/ada.sh", "#!/bin/sh\nread size\necho 77\n");
    run(1, "chmod +x class/ada.sh; gridfuzz grade boj:2589 class/ada.sh --pages pages");
    run(0, "cat pages/ada.html");
    assert_contains(last.out, "The reason could not be found");
    assert_contains(last.out, "What to do next");
}

TEST(a_compile_error_keeps_its_lines_in_the_table) {
    put("ada.c", "int main(void) {\n    return missing;\n}\n");
    run(1, GRADE "ada.c");
    assert_contains(last.out,
                    "\n        2 |     return missing;\n          |            ^~~~~~~\n");
}

/* Each counts a map's cells, and is wrong on the sizes that `when` picks. */
static void put_counter(const char *path, const char *when) {
    OWNED char *source = text_format("rows, cols = map(int, input().split())\n"
                                     "print(rows * cols + (%s))\n",
                                     when);
    put(path, source);
}

/* With this little time, a campaign meets only the extremes and the smallest maps. Ann fails on an
 * extreme, which shrinks to 1x707; Bob only at the widths 707 and 706; and Cy only at 706. */
TEST(a_map_that_turns_up_late_is_met_by_all_at_the_first_grading) {
    put("count.json",
        "{\"name\": \"count\", \"header\": \"{rows} {cols}\", \"rows\": [1, 1], "
        "\"cols\": [1, 900], \"cells\": {\"open\": \".\", \"wall\": \"#\"}, \"goal\": "
        "\"last-cell\", \"answer\": \"reference\", \"seconds\": 1, \"memory_mb\": 64}");
    put_counter("brute.py", "0");
    put_counter("class/ann.py", "cols >= 707");
    put_counter("class/bob.py", "cols in (706, 707)");
    put_counter("class/cy.py", "cols == 706");

    static const char grade[] = "gridfuzz grade count.json class --against brute.py --time 0.01";
    run(1, "%s --json --csv first.csv", grade);
    assert_rows("submissions", "verdict",
                "ann: wrong-answer\nbob: wrong-answer\ncy: wrong-answer\n");
    run(1, "%s --csv second.csv", grade);
    run(0, "cmp first.csv second.csv");
}

TEST(an_interrupted_grading_keeps_the_finished_files) {
    put("class/ada.py", RIGHT_PY);
    run(0, GRADE
        "class --csv a.csv --junit a.xml --pages pages && mkdir kept && cp -R a.* pages kept");
    run(130,
        "gridfuzz grade flood class --max-cells 2 --time 300 --csv a.csv --junit a.xml --pages "
        "pages & until compgen -G 'gridfuzz-run-*' >&2; do sleep .05; done; kill -INT $!; wait $!");
    run(0, "cmp a.csv kept/a.csv && cmp a.xml kept/a.xml && diff -r pages kept/pages");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(no_page_has_a_path_of_the_teachers_machine),
        SHELL_TEST(a_failure_without_a_reason_says_so_and_what_to_try),
        SHELL_TEST(a_compile_error_keeps_its_lines_in_the_table),
        SHELL_TEST(a_map_that_turns_up_late_is_met_by_all_at_the_first_grading),
        SHELL_TEST(an_interrupted_grading_keeps_the_finished_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
