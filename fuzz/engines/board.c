#include "fuzz/engines/board.h"

#include "fuzz/support/fail.h"
#include "fuzz/support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static Board *map_board(const char *path, int flags) {
    int file = open(path, O_RDWR | O_CLOEXEC | flags, 0666);
    if (file >= 0) errno = posix_fallocate(file, 0, sizeof(Board));
    Board *board =
        errno ? MAP_FAILED : mmap(NULL, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (board == MAP_FAILED) fail("cannot use %s: %s", path, strerror(errno));
    close(file);
    return board;
}

Board *board_create(const char *path) {
    return map_board(path, O_CREAT | O_TRUNC);
}

void board_close(Board *board) {
    munmap(board, sizeof *board);
}

Board *board_current(void) {
    static Board *board, standalone = {.builtin = "solver:all"};
    if (board) return board;
    const char *path = getenv(BOARD_VARIABLE);
    if (path) return board = map_board(path, 0);
    const char *dash = strrchr(program_invocation_short_name, '-');
    snprintf(standalone.problem, sizeof standalone.problem, "%s", dash ? dash + 1 : "");
    return board = &standalone;
}

Generator board_generator(const Board *board) {
    return (Generator){problem_named(board->problem)->format, board->cap,
                       family_named(board->family)};
}
