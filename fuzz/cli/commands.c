/* The commands, with their help. */
#include "fuzz/cli/commands.h"

const Command COMMANDS[] = {
    {"fuzz", "[PROBLEM [SOLUTION]]", "Search for a map on which SOLUTION fails, and minimize it.",
     "  gridfuzz fuzz 2206 answer.py\n"
     "  gridfuzz fuzz fire answer.cpp --engine afl --sanitize --time 60\n"
     "  gridfuzz fuzz flood --engine exhaustive --max-cells 9\n",
     0, 2, command_fuzz},
    {"grade", "PROBLEM PATH...",
     "Judge a class's files, folders or zips, and write a page for each student.",
     "  gridfuzz grade 2206 submissions.zip --csv grades.csv\n  gridfuzz grade fire old.cpp "
     "new.cpp\n",
     2, INT32_MAX, command_grade,
     "How long each submission gets generated maps (default 1, and longer until it has had the "
     "same maps as the others)"},
    {"minimize", "PROBLEM FILE [SOLUTION]", "Shrink a failing input, and print the result.",
     "  gridfuzz minimize wallbreak big.in answer.py > small.in\n", 2, 3, command_minimize},
    {"explain", "PROBLEM FILE [SOLUTION]", "Replay a map, in the terminal or as a web page.",
     "  gridfuzz explain fire small.in answer.py --html replay.html\n", 2, 3, command_explain},
    {"corpus add", "PROBLEM FILE --name NAME", "Keep a map, or a pasted list, as regression cases.",
     "  gridfuzz corpus add wallbreak small.in --name late-break --expect 5\n", 2, 2,
     command_corpus_add},
    {"corpus check", "[PROBLEM [SOLUTION]]",
     "Run SOLUTION on every case, and check the stored answers.",
     "  gridfuzz corpus check fire Main.java\n", 0, 2, command_corpus_check},
    {"corpus list", "[PROBLEM]", "List the cases.", "  gridfuzz corpus list flood\n", 0, 1,
     command_corpus_list},
    {"corpus export", "PROBLEM DIR",
     "Write the corpus, the findings and the extremes as a problem package.",
     "  gridfuzz corpus export fire fire.zip\n", 2, 2, command_corpus_export},
    {"corpus score", "PROBLEM [DIR]", "Show which known mistakes a set of tests catches.",
     "  gridfuzz corpus score fire my-tests\n", 1, 2, command_corpus_score},
    {"solve", "PROBLEM [FILE]", "Print the answers to an input.",
     "  gridfuzz solve flood map.in --reference\n", 1, 2, command_solve},
    {"gen", "PROBLEM", "Print a generated input.",
     "  gridfuzz gen fire --family maze --size 21x41 --seed 7\n", 1, 1, command_gen},
    {"mistakes", "[PROBLEM]", "List the known mistakes, each usable as mistake:NAME.",
     "  gridfuzz mistakes wallbreak\n", 0, 1, command_mistakes},
    {"problems", "[PROBLEM | WORD...]", "List or search the problems, or state the rules of one.",
     "  gridfuzz problems monsters\n  gridfuzz problems leetcode keys\n", 0, INT32_MAX,
     command_problems},
    {"draft", "SAMPLE...", "Print a descriptor for a problem of your own, from its sample inputs.",
     "  gridfuzz draft 1.in 2.in > mine.json\n"
     "  gridfuzz fuzz mine.json answer.py --against accepted.cpp\n"
     "  gridfuzz draft testcases.txt --function maximalSquare > mine.json\n",
     1, INT32_MAX, command_draft},
    {0},
};
