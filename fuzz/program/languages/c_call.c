/* The driver of a C or C++ function: fuzz/hosts/call_driver.h and a main function follow it. */
#include "fuzz/program/languages/c.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

char *native_wrap(const Build *build) {
    return text_format("%s\n\n#include \"call_main.h\"\n", build->text);
}

/* In C, an array is several arguments; call_driver.h has a macro that lists them. */
static char *main_function(const Call *call) {
    OWNED char *arguments = NULL;
    char *text = text_copy(
        "#include \"call_driver.h\"\n\nint main(void) {\n    while (gridfuzz_has_call()) {\n");
    for (int i = 0; i < call->count; i++) {
        const char *type = type_name(call_passed_type(call, i));
        text_append(&text, "        GRIDFUZZ_READ(%s, gridfuzz_%d);\n", type, i);
        text_append(&arguments, "%sGRIDFUZZ_PASS(%s, gridfuzz_%d)", i ? ", " : "", type, i);
    }
    text_append(&text, "        GRIDFUZZ_RETURN_%s(GRIDFUZZ_FUNCTION(%s), %s);\n",
                type_name(call->result), call->name, arguments);
    text_append(&text, "        gridfuzz_print(\"\\n\");\n    }\n}\n");
    return text;
}

bool native_prepare_call(const Build *build, Error *error) {
    static const char *const headers[] = {"call_prelude.h", "call_driver.h", "call_io.h"};
    OWNED char *hosts = layout_data("hosts");
    for (int i = 0; i < COUNT_OF(headers); i++) {
        OWNED char *from = text_format("%s/%s", hosts, headers[i]);
        OWNED char *to = text_format("%s/%s", build->folder, headers[i]);
        if (!file_copy(from, to, error)) return false;
    }

    OWNED char *text = main_function(build->call);
    return build_write(build, "call_main.h", text, error) &&
           native_take_host(build, "call_io", error);
}

void native_blame_signature(Error *error) {
    OWNED char *first = text_match(error->text, "^([^ ]+: error: .*)");
    OWNED char *cause =
        first ? text_match(first, "^[./]*call_[a-z]+\\.h:[0-9:]+ error: (.*)") : NULL;
    if (cause) (void)error_blame(FAULT_NO_START, error, CANNOT_CALL "%s", cause);
}
