/* How each online judge builds, limits and checks a program. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *key; /* as in the id "boj:3055" */
    const char *name;
    const char *address;   /* matches a problem's address, up to its number or slug */
    const char *symbols;   /* the names that it defines for a program, parted by blanks */
    const char *extras_of; /* the key of the judge whose extra time and memory languages get */
    long memory_mb;        /* for every problem; 0 if each has its own */
    bool ignores_case;     /* in the output */
    bool is_assumed;       /* its limits are not published, or have not been checked */
} JudgeProfile;

/* Baekjoon's, which applies to a problem whose own judge is not known. */
extern const JudgeProfile *const USUAL_JUDGE;

/* The judge of an id such as "cses:1194"; NULL if it is not known. */
const JudgeProfile *judge_profile_of(const char *id);

/* Reads an id, with the judge's key or its name before the colon, or the address of a problem's
 * page. Returns what names the problem on that judge, for the caller to free. Any other name is
 * returned whole, with no judge. */
char *judge_profile_read_name(const char *name, const JudgeProfile **judge);

/* Programs test this name to tell the judge from their author's machine. */
#define JUDGE_SYMBOL "ONLINE_JUDGE"

bool judge_profile_defines_symbol(const JudgeProfile *profile);
