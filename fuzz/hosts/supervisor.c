/* Linked beside a user's unmodified C or C++ program, this turns it into a server in the sense of
 * fuzz/warden/protocol.h. It forks before any of the program's own constructors, and each child
 * returns into normal start-up, so every way of ending a program works as it does on a judge.
 * It is compiled on the user's machine, on its own. */
#include <stdint.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ORDERS_FD = 200, STATUS_FD = 201, COVERAGE_FD = 202, COVERAGE_BYTES = 1024 };

static unsigned char *coverage;

/* The compiler calls this in every block of an instrumented program. */
void __sanitizer_cov_trace_pc(void) { // NOLINT: the compiler chooses the name
    static uint32_t previous;
    uint32_t block = (uint32_t)(uintptr_t)__builtin_return_address(0) * 0x9e3779b1U >> 16;
    if (!coverage) return;
    unsigned char *counter = &coverage[(block ^ previous) % COVERAGE_BYTES];
    *counter += *counter < 255;
    previous = block >> 1;
}

__attribute__((constructor(101))) static void supervise(void) {
    void *shared = mmap(NULL, COVERAGE_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, COVERAGE_FD, 0);
    if (shared != MAP_FAILED) coverage = shared;
    int status = 0;
    char order = 0;
    while (write(STATUS_FD, &status, sizeof status) > 0 && read(ORDERS_FD, &order, 1) > 0) {
        pid_t child = fork();
        if (child == 0) return;
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
    }
    _exit(0);
}
