/* docs/judges.md gives the source of each figure. */
#include "fuzz/problem/judges.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <string.h>

static const JudgeProfile PROFILES[] = {
    {"boj", "Baekjoon", "(acmicpc\\.net/problem|boj\\.kr)/", JUDGE_SYMBOL " BOJ", "boj"},
    {"cses", "CSES", "cses\\.fi/.*task/", JUDGE_SYMBOL, "cses"},
    {"kattis", "Kattis", "kattis\\.com/.*problems/", "", "kattis", .memory_mb = 1024,
     .ignores_case = true, .is_assumed = true},
    {"uva", "UVa", "onlinejudge\\.org/external/[0-9]+/p?", JUDGE_SYMBOL, "boj", .is_assumed = true},
    {"leetcode", "LeetCode", "leetcode\\.(com|cn)/.*problems/", JUDGE_SYMBOL, "boj",
     .is_assumed = true},
    {"programmers", "Programmers", "programmers\\.co\\.kr/.*lessons/", JUDGE_SYMBOL, "programmers",
     .is_assumed = true},
};

const JudgeProfile *const USUAL_JUDGE = PROFILES;

const JudgeProfile *judge_profile_of(const char *id) {
    size_t length = strcspn(id, ":");
    for (const JudgeProfile *profile = PROFILES; profile < PROFILES + COUNT_OF(PROFILES); profile++)
        if (id[length] && strlen(profile->key) == length && !strncasecmp(profile->key, id, length))
            return profile;
    return NULL;
}

/* The number or slug in the address of a page of that judge, or NULL. The caller frees it. */
static char *part_of_address(const JudgeProfile *profile, const char *name) {
    OWNED char *pattern = text_format("^(.*%s)[[:alnum:]]", profile->address);
    OWNED char *opening = text_match(name, pattern);
    return opening ? text_match(name + strlen(opening), "^([[:alnum:]-]+)") : NULL;
}

char *judge_profile_read_name(const char *name, const JudgeProfile **judge) {
    OWNED char *before_colon = text_match(name, "^([^:]*):");
    for (int i = 0; i < COUNT_OF(PROFILES); i++) {
        *judge = &PROFILES[i];
        char *part = part_of_address(*judge, name);
        if (part) return part;

        bool is_named = before_colon && strcasecmp(before_colon, PROFILES[i].name) == 0;
        if (is_named || judge_profile_of(name) == *judge) return text_copy(strchr(name, ':') + 1);
    }
    *judge = NULL;
    return text_copy(name);
}

bool judge_profile_defines_symbol(const JudgeProfile *profile) {
    return strstr(profile->symbols, JUDGE_SYMBOL);
}
