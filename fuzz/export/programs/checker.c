/* The output validator, where answers are routes. It is called with the input, the jury's answer
 * and a folder for feedback, and exits with 42 if standard input is a right output, and else
 * with 43. */
#include "reference/checker.h"
#include "fuzz/export/programs/read_input.h"

#include <string.h>

/* NULL if the output is right. */
static const char *complaint(const Input *input, const char *output, size_t length) {
    static Search search;
    static Flaw flaw;
    const Format *format = &rules.format;
    Answers given;
    Answers right = {input->count};

    if (strlen(output) != length || !checker_read(&search, format, input, output, &given, &flaw))
        return "the output is not just answers";
    if (flaw.why[0]) return flaw.why;

    for (int i = 0; i < input->count; i++)
        right.values[i] = search_map(&search, format, &input->maps[i]).answer;
    return answers_agree(format, &right, &given) ? NULL : "a wrong answer, or too many or too few";
}

int main(int count, char **words) {
    static Input input;
    char path[4096];
    if (count < 4) return 1;
    snprintf(path, sizeof path, "%s/judgemessage.txt", words[3]);
    FILE *input_file = fopen(words[1], "r");
    FILE *feedback = fopen(path, "w");
    if (!input_file || !feedback) return 1;

    size_t length = 0;
    free(read_input(input_file, &input, &length));
    const char *output = read_all(stdin, &length);
    const char *cause = complaint(&input, output, length);
    if (cause) fprintf(feedback, "%s\n", cause);
    return cause ? INVALID : VALID;
}
