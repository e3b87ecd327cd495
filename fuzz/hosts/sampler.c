/* Linked beside a user's C or C++ program, this writes down where it is every few milliseconds, as
 * fuzz/profile/hot_lines.c expects. It is compiled on the user's machine, on its own. */
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/uio.h>

/* The first frames are the handler's and the kernel's. */
enum { OWN_FRAMES = 2, MOST_FRAMES = 14 };

static int samples;

/* It allocates nothing, once backtrace has been called before. */
static void take_sample(int signal_number) {
    (void)signal_number;
    void *frames[MOST_FRAMES];
    char line[MOST_FRAMES * 20];
    size_t length = 0;
    /* A return address may belong to the line after the call. */
    for (int i = OWN_FRAMES, count = backtrace(frames, MOST_FRAMES); i < count; i++)
        length += (size_t)snprintf(line + length, sizeof line - length, "%p ",
                                   (void *)((char *)frames[i] - (i > OWN_FRAMES)));
    line[length] = '\n';
    if (writev(samples, &(struct iovec){line, length + 1}, 1) < 0) samples = -1;
}

__attribute__((constructor(101))) static void start_sampling(void) {
    const char *path = getenv("GRIDFUZZ_SAMPLES");
    void *frame = NULL;
    backtrace(&frame, 1);
    samples = path ? openat(AT_FDCWD, path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600) : -1;
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = take_sample, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){{0, 2000}, {0, 2000}}, NULL);
}
