/* A solver as a judge-style program: input on stdin, answers on stdout. It is built once for each
 * problem, with STANDALONE_FORMAT and STANDALONE_SOLVE naming the format and the solver. */
#include "grid/memory.h"
#include "grid/parse.h"
#include "solvers/standalone.h"

#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Maps a file and reads a pipe. The text lasts as long as the process. NULL on a read error. */
static const char *standard_input(size_t *length) {
    static char *buffer;
    struct stat status;
    if (fstat(0, &status) == 0 && status.st_size > 0 && lseek(0, 0, SEEK_CUR) == 0) {
        void *text =
            mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, 0, 0);
        if (text != MAP_FAILED) {
            *length = (size_t)status.st_size;
            return text;
        }
    }

    size_t capacity = 0;
    while (true) {
        buffer = memory_reserve(buffer, &capacity, *length + 65536, 1);
        ssize_t count = read(0, buffer + *length, capacity - *length);
        if (count <= 0) return count ? NULL : buffer;
        *length += (size_t)count;
    }
}

int main(void) {
    static Input input;
    size_t length = 0;
    const char *text = standard_input(&length);
    if (!text) {
        perror("stdin");
        return 2;
    }

    /* Clean text is solved in place. Any other is parsed first, which also names its faults. */
    GridfuzzSolver *solver = memory_checked(gridfuzz_solver_new());
    Answers answers;
    ParseError error;
    bool legal = standalone_solve_text(&STANDALONE_FORMAT, STANDALONE_SOLVE, solver, text, length,
                                       true, &answers);
    if (!legal && input_parse(&STANDALONE_FORMAT, text, length, &input, &error)) {
        standalone_solve_input(STANDALONE_SOLVE, solver, &input, &answers);
        legal = true;
    }
    gridfuzz_solver_free(solver);

    if (!legal) {
        for (char *at = error.cause; *at; at++)
            if (*at < ' ' || *at > '~') *at = '?';
        fprintf(stderr, "stdin:%d: %s\n", error.line, error.cause);
        return 2;
    }

    for (int i = 0; i < answers.count; i++)
        puts(format_answer(&STANDALONE_FORMAT, answers.values[i]).text);
    return fflush(stdout) ? 2 : 0;
}
