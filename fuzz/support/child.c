#include "fuzz/support/child.h"

#include "fuzz/support/clock.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t child_fork(void) {
    fflush(NULL);
    pid_t parent = getpid();
    pid_t child = fork();
    if (!child && (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)) _exit(0);
    return child;
}

void child_limit_cpu(double seconds) {
    long micros = (long)(seconds * 1e6) + 1;
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {micros / 1000000, micros % 1000000}},
              NULL);
}

int child_wait(pid_t child) {
    int status = SIGKILL;
    if (child > 0 && interrupted()) kill(child, SIGKILL);
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) kill(child, SIGKILL);
    return status;
}

void child_kill(pid_t child) {
    if (child > 0) kill(child, SIGKILL);
    child_wait(child);
}

/* Where the system pipes dumps to a crash reporter, the kernel ignores a limit of 0. A limit of one
 * byte stops those too. */
void child_forbid_core_dumps(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_CORE, &limit);
    limit.rlim_cur = limit.rlim_max ? 1 : 0;
    setrlimit(RLIMIT_CORE, &limit);
}
