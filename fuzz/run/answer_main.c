/* "answer FORMAT SUBJECT" makes a built-in subject answer standard input; FORMAT is a Format in
 * hex. It is built once with sanitizers and once to count lines, each time with the supervisor, and
 * run like a user's program.
 */
#include "fuzz/run/builtin.h"
#include "grid/print.h"

#include <err.h>

int main(int count, char **words) {
    static Input input;

    Error error = {"it is started by gridfuzz, not by hand"};
    static const Problem *problem;
    Format format;
    if (count == 3 && text_to_bytes(words[1], &format, sizeof format))
        problem = problem_new(&format);

    OWNED_SUBJECT Subject *subject = problem ? builtin_open(problem, words[2], &error) : NULL;
    if (!subject || !problem_read_input(problem, "-", &input, &error))
        errx(EXIT_TROUBLE, "%s", error.text);
    Outcome outcome;
    subject_measure(subject, &input, (Budget){0}, &outcome);
    OWNED char *text = answers_text(problem->format, &outcome.answers);
    return fputs(subject->printed ? subject->printed : text, stdout) < 0;
}
