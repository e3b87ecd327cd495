#include "fuzz/grade/result.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

ShortText grade_verdict_words(const Grade *grade) {
    bool agrees = grade_agrees(grade);
    const char *slow = agrees && grade->is_slow ? ", slow" : "";
    const char *partial = agrees && grade->is_partial ? ", partial" : "";

    ShortText words;
    snprintf(words.text, sizeof words.text, "%s%s%s", grade_verdict_name(grade), slow, partial);
    return words;
}

void grade_set_error(Grade *grade, const Error *error) {
    grade->has_error = true;
    grade->fault = error->fault;
    free(grade->why);
    grade->why = text_copy(error->text);
}

bool grade_save(const Grade *grade, const char *path, Error *error) {
    json_t *record = json_pack(
        "{si sb si so so so sb sb sI sf sf sf sf ss sO? sO}", "verdict", grade->verdict,
        "has_error", grade->has_error, "fault", grade->fault, "why", json_text(grade->why),
        "reasons", json_texts(&grade->reasons), "notes", json_texts(&grade->notes), "is_slow",
        grade->is_slow, "is_partial", grade->is_partial, "maps", (json_int_t)grade->maps,
        "slowest_seconds", grade->slowest_seconds, "time_limit", grade->time_limit, "peak_mb",
        grade->peak_mb, "extremes_seconds", grade->extremes_seconds, "size", grade->size.text,
        "finding", grade->finding, "fails_on", grade->fails_on);
    OWNED char *text = memory_checked(json_dumps(record, 0));
    json_decref(record);
    return file_write_in_place(path, text, error);
}

static Strings strings_in(const json_t *record, const char *key) {
    const json_t *list = json_object_get(record, key);
    Strings strings = {0};
    for (size_t i = 0; json_is_string(json_array_get(list, i)); i++)
        strings_add(&strings, "%s", json_string_value(json_array_get(list, i)));
    return strings;
}

static double number_in(const json_t *record, const char *key) {
    return json_number_value(json_object_get(record, key));
}

static Grade grade_in(const json_t *record) {
    const char *why = json_string_value(json_object_get(record, "why"));
    const char *size = json_string_value(json_object_get(record, "size"));
    json_t *finding = json_object_get(record, "finding");

    Grade grade = {.verdict = (Verdict)number_in(record, "verdict"),
                   .has_error = json_is_true(json_object_get(record, "has_error")),
                   .fault = (Fault)number_in(record, "fault"),
                   .why = why ? text_copy(why) : NULL,
                   .reasons = strings_in(record, "reasons"),
                   .notes = strings_in(record, "notes"),
                   .is_slow = json_is_true(json_object_get(record, "is_slow")),
                   .is_partial = json_is_true(json_object_get(record, "is_partial")),
                   .maps = (long)number_in(record, "maps"),
                   .slowest_seconds = number_in(record, "slowest_seconds"),
                   .time_limit = number_in(record, "time_limit"),
                   .peak_mb = number_in(record, "peak_mb"),
                   .extremes_seconds = number_in(record, "extremes_seconds"),
                   .finding = json_is_object(finding) ? json_incref(finding) : NULL,
                   .fails_on = json_incref(json_object_get(record, "fails_on"))};
    snprintf(grade.size.text, sizeof grade.size.text, "%s", size ? size : "");
    return grade;
}

bool grade_load(const char *path, Grade *grade) {
    json_t *record = json_load_file(path, 0, NULL);
    double verdict = number_in(record, "verdict");
    bool is_whole = json_is_object(json_object_get(record, "fails_on")) && verdict >= 0 &&
                    verdict <= VERDICT_NONE;

    if (is_whole) {
        bool is_reused = grade->is_reused;
        grade_free(grade);
        *grade = grade_in(record);
        grade->is_reused = is_reused;
    }
    json_decref(record);
    return is_whole;
}

void grade_free(Grade *grade) {
    free(grade->why);
    strings_free(&grade->reasons);
    strings_free(&grade->notes);
    json_decref(grade->finding);
    json_decref(grade->fails_on);
}
