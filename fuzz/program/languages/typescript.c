/* TypeScript. fuzz/hosts/typescript_build.js translates it, and then it runs as JavaScript does. */
#include "fuzz/program/languages/node.h"

static const Spelling SPELLING = {"function NAME(PARAMETERS): RESULT",
                                  {[TYPE_INT] = "%: number",
                                   [TYPE_LIST] = "%: number[]",
                                   [TYPE_INTS] = "%: number[][]",
                                   [TYPE_CHARS] = "%: string[][]",
                                   [TYPE_STRING] = "%: string",
                                   [TYPE_STRINGS] = "%: string[]"},
                                  {[TYPE_INT] = "number",
                                   [TYPE_BOOL] = "boolean",
                                   [TYPE_LIST] = "number[]",
                                   [TYPE_INTS] = "number[][]",
                                   [TYPE_STRING] = "string",
                                   [TYPE_STRINGS] = "string[]",
                                   [TYPE_VOID] = "void"}};

const Language TYPESCRIPT_LANGUAGE = {.name = "TypeScript",
                                      .extensions = " .ts .cts .mts ",
                                      .on_leetcode = &SPELLING,
                                      .on_programmers = &SPELLING,
                                      RUNS_ON_NODE};
