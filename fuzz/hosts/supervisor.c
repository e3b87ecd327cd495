/* Linked beside a user's unmodified C or C++ program, this turns it into a server in the sense of
 * fuzz/warden/protocol.h. It forks before any of the program's own constructors, and each child
 * returns into normal start-up, so every way of ending a program works as it does on a judge.
 * It is compiled on the user's machine, on its own. */
#include <link.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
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

/* What including <iostream> runs before and after main; absent from other programs. */
void streams_begin(void *token) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
void streams_end(void *token) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
static char streams_token;

static void end_streams(void) {
    streams_end(&streams_token);
}

/* A child inherits no mapping of a file's pages, and faulting the code in again is a quarter of a
 * run. An anonymous copy is inherited, as a single entry where the kernel grants a huge page. This
 * does nothing unless the link has left the code a huge page of its own. */
static void move_code_to_huge_page(void) {
    const size_t page = 2 << 20;
    const ElfW(Phdr) *code = (const void *)getauxval(AT_PHDR); // NOLINT(performance-no-int-to-ptr)
    if (code[0].p_type != PT_LOAD || code[1].p_type != PT_LOAD || code->p_flags != (PF_R | PF_X) ||
        code->p_vaddr % page || code->p_memsz > page || code[1].p_vaddr < code->p_vaddr + page)
        return;
    char *home = (char *)code->p_vaddr; // NOLINT(performance-no-int-to-ptr)
    char *copy = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (copy == MAP_FAILED) return;
    copy += -(uintptr_t)copy % page;
    madvise(copy, page, MADV_HUGEPAGE);
    memcpy(copy, home, code->p_memsz);
    if (mprotect(copy, page, PROT_READ | PROT_EXEC) == 0)
        mremap(copy, page, page, MREMAP_FIXED | MREMAP_MAYMOVE, home);
}

__attribute__((constructor(101))) static void supervise(void) {
    move_code_to_huge_page();
    if (streams_begin && streams_end && atexit(end_streams) == 0) streams_begin(&streams_token);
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
