/* The warden; see protocol.h. */
#include "fuzz/support/child.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/descendants.h"
#include "fuzz/support/policy.h"
#include "fuzz/support/scratch.h"
#include "fuzz/warden/confine.h"
#include "fuzz/warden/watch.h"

#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static bool receive(void *message, size_t size) {
    return recv(CONTROL_FD, message, size, MSG_WAITALL) == (ssize_t)size;
}

static int refuse_user(void) {
    warnx("the warden is started by gridfuzz, not by hand");
    return EXIT_TROUBLE;
}

/* `environment` must last as long as the warden. */
static bool prepare(const Confinement *confinement, const Words *environment, const char *scratch) {
    Error error;
    if (!confine_prepare(confinement, scratch, &error)) {
        warnx("%s", error.text);
        return false;
    }

    /* With this, some runtimes colour what they print, even in a file. */
    unsetenv("FORCE_COLOR");
    FOR_EACH_WORD(word, environment) putenv((char *)word);
    return true;
}

static int guard(char **command, int child_signals, const char *scratch) {
    static Confinement confinement;
    static Words environment;
    setenv("TMPDIR", scratch, 1);
    if (!receive(&confinement, sizeof confinement) || !receive(&environment, sizeof environment))
        return refuse_user();
    if (!prepare(&confinement, &environment, scratch)) return EXIT_TROUBLE;

    /* The sanitizers of clang 14 crash at start-up under the wider address randomization of newer
     * kernels. This affects only the guarded command. */
    personality(ADDR_NO_RANDOMIZE);
    pid_t child = watch_spawn(command, NULL, false);
    if (child < 0) {
        warn("cannot run %s", command[0]);
        return EXIT_TROUBLE;
    }

    /* When gridfuzz closes the socket, the command is asked to stop, and gets a moment for that. */
    struct pollfd events[] = {{child_signals, POLLIN, 0}, {CONTROL_FD, POLLIN, 0}};
    double give_up = 0;
    int status = SIGKILL;
    while (waitpid(child, &status, WNOHANG) != child && (!give_up || clock_now() < give_up)) {
        poll(events, give_up ? 1 : 2, 100);
        watch_drop_signals(child_signals);

        if (give_up || !events[1].revents) continue;
        kill(child, SIGTERM);
        give_up = clock_now() + GRACE_SECONDS;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static int serve(int child_signals, const char *scratch) {
    static Watch watch;
    watch.child_signals = child_signals;
    if (!receive(&watch.launch, sizeof watch.launch) || chdir(scratch) != 0) return refuse_user();
    if (!prepare(&watch.launch.confinement, &watch.launch.environment, scratch))
        return EXIT_TROUBLE;
    for (int stream = 0; stream < 3; stream++) fcntl(COLD_STREAMS_FD + stream, F_SETFD, FD_CLOEXEC);

    for (Request request; receive(&request, sizeof request);) {
        Reply reply = watch_run(&watch, &request);
        send(CONTROL_FD, &reply, sizeof reply, MSG_NOSIGNAL);
    }
    return 0;
}

int main(int count, char **words) {
    /* Only the closing of the socket ends the warden, so that it always cleans up. */
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    int child_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);

    fcntl(CONTROL_FD, F_SETFD, FD_CLOEXEC);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    child_forbid_core_dumps();

    Error error;
    OWNED_SCRATCH Scratch scratch = {0};
    if (!scratch_open("run", &scratch, &error)) errx(EXIT_TROUBLE, "%s", error.text);
    int status = count > 1 ? guard(words + 1, child_signals, scratch.path)
                           : serve(child_signals, scratch.path);
    descendants_kill(0);
    return status;
}
