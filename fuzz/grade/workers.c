#include "fuzz/grade/workers.h"

#include "fuzz/support/child.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <errno.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t start(const Workers *workers, int task) {
    pid_t worker = child_fork();
    if (worker) return worker;
    if (!freopen("/dev/null", "w", stderr)) _exit(EXIT_TROUBLE);
    _exit(workers->work(workers->context, task));
}

bool workers_run(const Workers *workers, Error *error) {
    OWNED pid_t *running = memory_zeroed((size_t)workers->count + 1, sizeof *running);
    int started = 0;
    int done = 0;
    bool is_well = true;

    while (is_well && done < workers->count && !interrupted()) {
        if (started < workers->count && started - done < workers->jobs) {
            running[started] = start(workers, started);
            if (running[started] < 0)
                is_well = error_set(error, "cannot start a worker: %s", strerror(errno));
            started++;
            continue;
        }

        /* The rig also adopts what killed workers leave behind. */
        int status = 0;
        int task = 0;
        pid_t ended = wait(&status);
        while (task < started && running[task] != ended) task++;
        if (task == started) continue;

        running[task] = 0;
        done++;
        is_well = workers->take(workers->context, task, status, error);
    }

    for (int i = 0; i < started; i++) child_kill(running[i]);
    return is_well;
}
