#include "tests/support/maps.h"
#include "tests/support/shell.h"

TEST(an_export_is_valid_answered_and_catches_every_mistake) {
    FOR_RANKED_PROBLEM(problem) {
        const char *name = problem->format->name;
        run(0, "rm -rf out; gridfuzz corpus export %s out", name);
        run(0, "grep ^name: out/problem.yaml && gcc -Wall -Werror -O2 out/input_validators/*.c -o "
               "valid && gcc -Wall -Werror -O2 out/submissions/accepted/*.c -o accepted");
        run(0,
            "for f in out/data/{sample,secret}/*.in; do ./valid < $f; [ $? = 42 ] &&"
            " ./accepted < $f | cmp - ${f%%.in}.ans && gridfuzz-%s < $f | cmp - ${f%%.in}.ans || "
            "exit; done",
            name);
        run(0,
            "gridfuzz corpus score %s out && ! md5sum out/data/*/*.in | sort | uniq -dw32 | grep .",
            name);
    }
}

TEST(the_validator_is_strict) {
    static const char *const inputs[] = {"1 2\\nSD",       "1 2\\r\\nSD\\r\\n", "1  2\\nSD\\n",
                                         "01 2\\nSD\\n",   "1 2\\nSD \\n",      "1 2\\nSD\\n\\n",
                                         "1 2\\nSS\\n",    "1 2\\nS.\\n",       "1 3\\nS#D\\n",
                                         "1 3\\nS\\0D\\n", "51 1\\n",           ""};
    run(42, "gridfuzz corpus export flood out && gcc out/input_validators/*.c -o valid &&"
            "printf '1 2\\nSD\\n' | ./valid");
    for (int i = 0; i < COUNT_OF(inputs); i++)
        run(43, "printf '%s' > map.in; ./valid < map.in", inputs[i]);
}

TEST(a_package_with_routes_checks_them) {
    static const char *const wrong[] = {"NO",      "YES 1 U",  "YES 2 RR",
                                        "YES 1 L", "YES 3 LL", "YES 2 LL L"};
    put("a.in", "3 7\n#######\n..A...M\n#######\n");
    run(42, "gridfuzz corpus export monsters out && gcc -O2 out/output_validators/*.c -o check && "
            "gcc -O2 out/submissions/accepted/*.c -o accepted &&"
            "for f in out/data/sample/*.in; do ./accepted < $f | ./check $f - .; [ $? = 42 ] || "
            "exit; done; echo YES 4 LRLL | ./check a.in - .");
    for (int i = 0; i < COUNT_OF(wrong); i++) run(43, "echo %s | ./check a.in - .", wrong[i]);
}

TEST(a_package_prints_and_accepts_any_prefix) {
    put("p.json", "{\"name\": \"p\", \"header\": \"{rows} {cols}\", \"sides\": [1, 6], \"cases\": "
                  "12, \"cells\": {\"open\": \".\", \"wall\": \"#\"}, \"goal\": \"last-cell\", "
                  "\"answer\": \"shortest-route\", \"prefix\": \"\\\"{case}\\\"?\?)\\nof {case}: "
                  "\", \"seconds\": 1, \"memory_mb\": 64}");
    run(0,
        "gridfuzz corpus export p.json out && gcc out/output_validators/*.c -o check && gcc "
        "out/submissions/accepted/*.c -o accepted && gridfuzz fuzz p.json ./accepted --time 0.3");
    run(42, "f=out/data/secret/extreme-hundred-cases; ./check $f.in - . < $f.ans");
}

TEST(a_descriptors_text_stays_text_in_yaml_and_latex) {
    put("p.json", "{\"name\": \"16_933\", \"header\": \"{rows} {cols}\", \"sides\": [1, 3], "
                  "\"cells\": {\"open\": \"~\", \"wall\": \"\\\\\"}, \"goal\": \"last-cell\", "
                  "\"answer\": \"moves\", \"no_route\": \"--\", \"credit\": \"\\\"A\\\" \\\\q\", "
                  "\"seconds\": 1, \"memory_mb\": 64}");
    run(0, "gridfuzz corpus export p.json out && cat out/problem.yaml out/problem_statement/*");
    assert_contains(last.out, "name: \"16_933\"\nsource: \"\\\"A\\\" \\\\q\"\n");
    assert_contains(last.out, "\\problemname{16\\_933}");
    assert_contains(last.out, "'\\textasciitilde{}' is open and '\\textbackslash{}' a wall");
    assert_contains(last.out, "or -\\mbox{}- if");
}

TEST(a_zip_has_the_package_at_its_root_with_further_tests) {
    run(0, "mkdir more; printf '1 5\\nSX*XD\\n' > more/extra.in; gridfuzz corpus export flood "
           "flood.zip --tests more && python3 -m zipfile -l flood.zip");
    assert_contains(last.out, "\nproblem.yaml ");
    assert_contains(last.out, "\nproblem.txt ");
    assert_contains(last.out, "\ndata/secret/case-extra.in ");
    run(2, "gridfuzz corpus export flood flood.zip");
}

TEST(exports_are_reproducible_and_spare_other_folders) {
    run(0, "for d in a b b; do gridfuzz corpus export flood $d; done; diff -r a b");
    run(2, "mkdir mine; touch mine/notes; gridfuzz corpus export flood mine");
    assert_contains(last.err, "not empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_export_is_valid_answered_and_catches_every_mistake),
        SHELL_TEST(the_validator_is_strict),
        SHELL_TEST(a_package_with_routes_checks_them),
        SHELL_TEST(a_package_prints_and_accepts_any_prefix),
        SHELL_TEST(a_descriptors_text_stays_text_in_yaml_and_latex),
        SHELL_TEST(a_zip_has_the_package_at_its_root_with_further_tests),
        SHELL_TEST(exports_are_reproducible_and_spare_other_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
