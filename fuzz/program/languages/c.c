/* C and C++. c_build.c says how they are built. */
#include "fuzz/program/languages/c.h"

static const Syntax SYNTAX = {LIKE_C,
                              .has_preprocessor = true,
                              .quotes = "\"'",
                              .digit_separator = '\'',
                              .imports = "using",
                              .printers = "cout",
                              .choice = "gridfuzz_choice()",
                              .choice_declaration =
                                  "#include <stdio.h>\nstatic int gridfuzz_choice(void) { static "
                                  "int choice = -1; FILE *file;\n"
                                  "if (choice < 0 && (file = fopen(\"PATH\", \"r\"))) fscanf(file, "
                                  "\"%d\", &choice); return choice; }\n",
                              .choice_definition = ""};

static const Symptoms SYMPTOMS = {.exceptions =
                                      "terminate called after throwing an instance of '(.*)'",
                                  .out_of_memory = "std::bad_alloc",
                                  .cannot_start = "error while loading shared libraries",
                                  .line_mark = ":"};

#define C_RESULTS                                                                                  \
    {                                                                                              \
        [TYPE_INT] = "int", [TYPE_BOOL] = "bool", [TYPE_LIST] = "int*", [TYPE_INTS] = "int**",     \
        [TYPE_STRING] = "char*", [TYPE_STRINGS] = "char**", [TYPE_VOID] = "void"                   \
    }

#define CPP_RESULTS                                                                                \
    {                                                                                              \
        [TYPE_INT] = "int", [TYPE_BOOL] = "bool", [TYPE_LIST] = "vector<int>",                     \
        [TYPE_INTS] = "vector<vector<int>>", [TYPE_STRING] = "string",                             \
        [TYPE_STRINGS] = "vector<string>", [TYPE_VOID] = "void"                                    \
    }

static const Spelling C_ON_LEETCODE = {"RESULT NAME(PARAMETERS)",
                                       {[TYPE_INT] = "int %",
                                        [TYPE_LIST] = "int* %, int %Size",
                                        [TYPE_INTS] = "int** %, int %Size, int* %ColSize",
                                        [TYPE_CHARS] = "char** %, int %Size, int* %ColSize",
                                        [TYPE_STRING] = "char* %",
                                        [TYPE_STRINGS] = "char** %, int %Size"},
                                       C_RESULTS,
                                       {[TYPE_LIST] = "int* returnSize",
                                        [TYPE_INTS] = "int* returnSize, int** returnColumnSizes",
                                        [TYPE_STRINGS] = "int* returnSize"}};

static const Spelling C_ON_PROGRAMMERS = {"RESULT NAME(PARAMETERS)",
                                          {[TYPE_INT] = "int %",
                                           [TYPE_LIST] = "int %[], size_t %_len",
                                           [TYPE_INTS] = "int** %, size_t %_rows, size_t %_cols",
                                           [TYPE_CHARS] = "char** %, size_t %_rows, size_t %_cols",
                                           [TYPE_STRING] = "const char* %",
                                           [TYPE_STRINGS] = "const char* %[], size_t %_len"},
                                          C_RESULTS,
                                          .hides_lengths = true};

static const Spelling CPP_ON_LEETCODE = {"class Solution { public: RESULT NAME(PARAMETERS) };",
                                         {[TYPE_INT] = "int %",
                                          [TYPE_LIST] = "vector<int>& %",
                                          [TYPE_INTS] = "vector<vector<int>>& %",
                                          [TYPE_CHARS] = "vector<vector<char>>& %",
                                          [TYPE_STRING] = "string %",
                                          [TYPE_STRINGS] = "vector<string>& %"},
                                         CPP_RESULTS};

static const Spelling CPP_ON_PROGRAMMERS = {"RESULT NAME(PARAMETERS)",
                                            {[TYPE_INT] = "int %",
                                             [TYPE_LIST] = "vector<int> %",
                                             [TYPE_INTS] = "vector<vector<int>> %",
                                             [TYPE_CHARS] = "vector<vector<char>> %",
                                             [TYPE_STRING] = "string %",
                                             [TYPE_STRINGS] = "vector<string> %"},
                                            CPP_RESULTS};

#define BUILT_BY_GCC                                                                               \
    .includes = " .h .hh .hpp .hxx .inc .inl .tpp .ipp ", .litter = " CMakeFiles ",                \
    .syntax = &SYNTAX, .start = "main", .symptoms = &SYMPTOMS, .wrap = native_wrap,                \
    .compile = native_build, .plan = native_plan, .can_sanitize = true, .can_count_lines = true,   \
    .can_sample = true, .can_edit = true

const Language C_LANGUAGE = {.name = "C",
                             .extensions = " .c ",
                             .tool = "gcc",
                             .install = BY_APT "gcc",
                             .on_leetcode = &C_ON_LEETCODE,
                             .on_programmers = &C_ON_PROGRAMMERS,
                             BUILT_BY_GCC};

const Language CPP_LANGUAGE = {.name = "C++",
                               .extensions = " .cpp .cc .cxx .c++ .C ",
                               .tool = "g++",
                               .install = BY_APT "g++",
                               .on_leetcode = &CPP_ON_LEETCODE,
                               .on_programmers = &CPP_ON_PROGRAMMERS,
                               BUILT_BY_GCC};
