#include "fuzz/cli/setting.h"

#include "fuzz/cli/output.h"
#include "fuzz/support/layout.h"

static bool is_solver(const Subject *subject) {
    return !subject->launch && text_starts_with(subject->name, "solver");
}

ShortText setting_judge_name(const Problem *problem) {
    ShortText name;
    snprintf(name.text, sizeof name.text, "%s%s", problem->judge->name,
             problem->judge->is_assumed ? " (limits assumed)" : "");
    return name;
}

void setting_print(FILE *out, const Subject *subject) {
    const Launch *launch = subject->launch;
    if (launch) {
        output_wrapped(out, "  judge     ", "%s: %g s, %ld MB",
                       setting_judge_name(subject->problem).text, launch->limits.seconds,
                       launch->limits.memory_mb);
    } else if (is_solver(subject)) {
        OWNED char *rig = realpath("/proc/self/exe", NULL);
        const char *which =
            layout_is_installed() ? "the installed one, in" : "the checkout's, as last built into";
        output_wrapped(out, "  solver    ", "%s %s", which, rig ? rig : "gridfuzz");
    }
}

void setting_add_json(json_t *result, const Subject *subject) {
    const char *solver = layout_is_installed() ? "installed" : "built";
    json_object_update_new(result, json_pack("{ss ss?}", "judge", subject->problem->judge->key,
                                             "solver", is_solver(subject) ? solver : NULL));
}
