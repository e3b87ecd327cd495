#include "fuzz/program/call.h"

#include <string.h>

Type call_passed_type(const Call *call, int index) {
    Type type = call->parameters[index].type;
    return type == TYPE_PAIR ? TYPE_LIST : type;
}

char *call_signature(const Call *call, const Spelling *spelling) {
    OWNED char *parameters = NULL;
    for (int i = 0; i < call->count; i++) {
        const char *pattern = spelling->parameters[call_passed_type(call, i)];
        OWNED char *typed = text_replace(pattern ? pattern : "%", "%", call->parameters[i].name);
        text_append(&parameters, "%s%s", i ? ", " : "", typed);
    }
    if (spelling->size_parameters[call->result])
        text_append(&parameters, ", %s", spelling->size_parameters[call->result]);

    const char *result = spelling->results[call->result];
    OWNED char *typed = text_replace(spelling->frame, "RESULT", result ? result : "");
    OWNED char *named = text_replace(typed, "NAME", call->name);
    return text_replace(named, "PARAMETERS", parameters);
}

char *call_description(const Call *call) {
    char *text = text_format("%s %s %s", call->site == SITE_LEETCODE ? "leetcode" : "programmers",
                             call->name, type_name(call->result));
    for (int i = 0; i < call->count; i++)
        text_append(&text, " %s", type_name(call_passed_type(call, i)));
    return text;
}

typedef struct {
    const char *begin, *end;
} Marks;

static const Marks PLUG_IN_MARKS[] = {
    {"@lc code=start", "@lc code=end"},                             /* VS Code's */
    {"@lc code=begin", "@lc code=end"},                             /* leetgo */
    {"leetcode submit region begin", "leetcode submit region end"}, /* JetBrains' */
    {"@leet start", "@leet end"},                                   /* Neovim's */
    {0},
};

void call_keep_submitted(char *text) {
    const Marks *marks = PLUG_IN_MARKS;
    while (marks->begin && !strstr(text, marks->begin)) marks++;
    if (!marks->begin) return;

    /* The part runs from the end of the first mark's line to the start of the second's. */
    const char *first = strchrnul(strstr(text, marks->begin), '\n');
    const char *end = strstr(first, marks->end);
    while (end && end > first && end[-1] != '\n') end--;

    char *kept = text;
    for (const char *at = text; *at; at++) {
        bool is_submitted = at >= first && (!end || at < end);
        if (is_submitted || *at == '\n') *kept++ = *at;
    }
    *kept = '\0';
}
