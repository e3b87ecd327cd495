/* Linked beside a user's unmodified C or C++ program, this turns it into a server in the sense of
 * fuzz/warden/protocol.h. It forks before any of the program's own constructors, and each child
 * returns into normal start-up, so every way of ending a program works as it does on a judge.
 * It is compiled on the user's machine, on its own. */
#include "trace_hooks.h"

#include <errno.h>
#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ORDERS_FD = 200, REPORTS_FD = 201, TRACE_FD = 202 };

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
    if (code[0].p_type != PT_LOAD || code[1].p_type != PT_LOAD || code->p_flags != (PF_R | PF_X))
        return;
    bool has_own_page = code->p_vaddr % page == 0 && code->p_memsz <= page &&
                        code[1].p_vaddr >= code->p_vaddr + page;
    if (!has_own_page) return;

    char *home = (char *)code->p_vaddr; // NOLINT(performance-no-int-to-ptr)
    char *copy = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (copy == MAP_FAILED) return;
    copy += -(uintptr_t)copy % page; /* up to the next huge page */
    madvise(copy, page, MADV_HUGEPAGE);
    memcpy(copy, home, code->p_memsz);
    if (mprotect(copy, page, PROT_READ | PROT_EXEC) == 0)
        mremap(copy, page, page, MREMAP_FIXED | MREMAP_MAYMOVE, home);
}

__attribute__((constructor(101))) static void supervise(void) {
    bool is_cold_run = lseek(ORDERS_FD, 0, SEEK_CUR) < 0 && errno == EBADF;
    errno = 0;
    if (is_cold_run) return;

    move_code_to_huge_page();
    if (streams_begin && streams_end && atexit(end_streams) == 0) streams_begin(&streams_token);
    void *shared = mmap(NULL, sizeof(Trace), PROT_READ | PROT_WRITE, MAP_SHARED, TRACE_FD, 0);
    if (shared != MAP_FAILED) trace = shared;

    /* For each order, a child goes on into main. Its status, CPU time and memory are reported. */
    struct {
        int32_t status, cpu_microseconds, peak_kb;
    } report = {0};
    char order = 0;
    while (write(REPORTS_FD, &report, sizeof report) > 0 && read(ORDERS_FD, &order, 1) > 0) {
        struct rusage usage;
        pid_t child = fork();
        if (child == 0) {
            close(ORDERS_FD);
            close(REPORTS_FD);
            return;
        }

        if (child < 0 || wait4(child, &report.status, 0, &usage) < 0) break;
        long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
        long microseconds = usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
        report.cpu_microseconds = (int32_t)(seconds * 1000000 + microseconds);
        report.peak_kb = (int32_t)usage.ru_maxrss;
    }
    _exit(0);
}
