#include "tests/support/maps.h"
#include "tests/support/shell.h"

TEST(an_export_is_valid_answered_and_catches_every_mistake) {
    FOR_RANKED_PROBLEM(problem) {
        const char *name = problem->format->name;
        run(0, "rm -rf out; gridfuzz corpus export %s out", name);
        run(0, "grep ^name: out/problem.yaml && " QUICK_GCC
               "out/input_validators/*.c -o valid && " QUICK_GCC
               "out/submissions/accepted/*.c -o accepted");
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
    run(42, "gridfuzz corpus export flood out && " JUDGES_GCC "out/input_validators/*.c -o valid &&"
            "printf '1 2\\nSD\\n' | ./valid");
    for (int i = 0; i < COUNT_OF(inputs); i++)
        run(43, "printf '%s' > map.in; ./valid < map.in", inputs[i]);
}

TEST(a_package_with_routes_checks_them) {
    static const char *const wrong[] = {"NO",        "YES 1 U",    "YES 2 RR",   "YES 1 L",
                                        "YES 3 LL",  "YES 2 LL L", "Y E S 2 LL", "YES +2 LL",
                                        "YES 02 LL", "yes 2 LL"};
    put("a.in", "3 7\n#######\n..A...M\n#######\n");
    run(42, "gridfuzz corpus export monsters out && " QUICK_GCC
            "out/output_validators/*.c -o check && " JUDGES_GCC
            "out/submissions/accepted/*.c -o accepted &&"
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

TEST(a_zip_is_the_same_at_any_time_and_place) {
    run(0, "TZ=UTC gridfuzz corpus export flood a.zip && umask 077 && TZ=KST-9 gridfuzz corpus "
           "export flood b.zip && cmp a.zip b.zip && python3 -m zipfile -l a.zip");
    assert_true(text_matches(last.out, "^\\.timelimit +2000-01-01 00:00:00"));
}

TEST(an_export_replaces_one_with_other_quoting_but_no_edited_one) {
    run(0, "sed 's/COCI/\\\\\"COCI\\\\\"/' \"$SOURCE/corpus/flood/problem.json\" > p.json;"
           "gridfuzz corpus export p.json out && grep -x 'validator_flags: case_sensitive' "
           "out/*.yaml &&"
           "sed -i \"/^validator_flags/d; s/\\\\\\\\\\\"/'/g\" out/problem.yaml && grep \"'COCI'\" "
           "out/*.yaml &&"
           "gridfuzz corpus export p.json out");
    run(2, "sed -i s/educational/cc0/ out/problem.yaml; gridfuzz corpus export p.json out");
}

TEST(a_package_for_a_brute_force_states_its_task_and_holds_the_findings) {
    put("p.json",
        "{\"name\": \"p\", \"header\": \"{rows} {cols}\", \"sides\": [1, 9], \"cells\": "
        "{\"open\": \".\", \"wall\": \"#\"}, \"goal\": \"last-cell\", \"answer\": "
        "\"reference\", \"task\": \"Print 100% of the height.\", \"examples\": [{\"input\": "
        "\"1 2\\n..\", \"output\": \"1\"}], \"seconds\": 1, \"memory_mb\": 64}");
    put("brute.py", "print(input().split()[0])\n");
    put("a.py", "size = input()\nprint(0 if size == '2 3' else size.split()[0])\n");
    run(1, "gridfuzz fuzz p.json a.py --against brute.py --seed 1 --no-edit --time 60 --engine "
           "random");
    run(0, "gridfuzz corpus export p.json out --against brute.py && cat out/problem_statement/* "
           "out/data/sample/*.in out/data/secret/finding-*.in");
    assert_contains(last.out, "\n\nPrint 100\\% of the height.\n\nA map opens");
    assert_contains(last.out, "\n1 2\n..\n2 3\n");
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
        SHELL_TEST(a_zip_is_the_same_at_any_time_and_place),
        SHELL_TEST(an_export_replaces_one_with_other_quoting_but_no_edited_one),
        SHELL_TEST(a_package_for_a_brute_force_states_its_task_and_holds_the_findings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
