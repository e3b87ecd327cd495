#include "fuzz/cli/junit.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>
#include <time.h>

static void print_element(FILE *out, const char *opening, const char *text, const char *closing) {
    OWNED char *safe = text_for_markup(text ? text : "");
    fprintf(out, "%s%s%s", opening, safe, closing);
}

void junit_add(Junit *junit, const TestCase *test) {
    static const char *const elements[TEST_RESULTS] = {NULL, "failure", "error", "skipped"};
    enum { LONGEST_DETAILS = 20000 };

    TextStream stream;
    text_stream_open(&stream);
    FILE *out = stream.file;
    print_element(out, "    <testcase classname=\"", test->group, "\"");
    print_element(out, " name=\"", test->name, "\"");
    fprintf(out, " time=\"%.3f\">", test->seconds);

    if (test->result != TEST_PASSED) {
        OWNED char *details =
            text_format("%.*s", LONGEST_DETAILS, test->details ? test->details : "");
        fprintf(out, "<%s", elements[test->result]);
        if (test->result != TEST_SKIPPED) print_element(out, " type=\"", test->type, "\"");
        print_element(out, " message=\"", test->message, "\"");
        print_element(out, ">", details, "");
        fprintf(out, "</%s>", elements[test->result]);
    }

    OWNED char *text = text_stream_close(&stream);
    strings_add(&junit->cases, "%s</testcase>\n", text);
    junit->counts[test->result]++;
    junit->seconds += test->seconds;
}

bool junit_finish(Junit *junit, const char *suite, const char *path, Error *error) {
    TextStream stream;
    text_stream_open(&stream);
    FILE *out = stream.file;

    char began[32];
    time_t moment = time(NULL) - (time_t)junit->seconds;
    strftime(began, sizeof began, "%Y-%m-%dT%H:%M:%S", localtime_r(&moment, &(struct tm){0}));
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
            "  <testsuite name=\"%s\" package=\"gridfuzz\" id=\"0\" hostname=\"localhost\" "
            "timestamp=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\" "
            "time=\"%.3f\">\n    <properties/>\n",
            suite, began, junit->cases.count, junit->counts[TEST_FAILED],
            junit->counts[TEST_IN_ERROR], junit->counts[TEST_SKIPPED], junit->seconds);
    for (int i = 0; i < junit->cases.count; i++) fputs(junit->cases.items[i], out);
    fputs("    <system-out/>\n    <system-err/>\n  </testsuite>\n</testsuites>\n", out);

    OWNED char *text = text_stream_close(&stream);
    strings_free(&junit->cases);
    return !path || file_write_in_place(path, text, error);
}
