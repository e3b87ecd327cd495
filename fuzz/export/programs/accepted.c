/* The accepted submission. */
#include "fuzz/export/programs/read_input.h"
#include "reference/output.h"

static void answer(const Input *input, int index) {
#ifdef PAIR_SOLVER
    fputs(format_prefix(&rules.format, index).text, stdout);
    task_run(&PAIR_SOLVER, &rules.format, input->maps, index, NULL, stdout);
#else
    static Search search;
    output_print(stdout, &search, index,
                 search_map(&search, &rules.format, &input->maps[index]).answer);
#endif
}

int main(void) {
    static Input input;
    size_t length = 0;
    free(read_input(stdin, &input, &length));
    for (int i = 0; i < input.count; i++) answer(&input, i);
    return 0;
}
