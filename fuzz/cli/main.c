#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/support/child.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/files.h"
#include "fuzz/support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* The wardens of killed workers are still clearing up; the rig has adopted them. */
static void wait_for_helpers(void) {
    double give_up = clock_now() + 3;
    while (waitpid(-1, NULL, WNOHANG) >= 0 && clock_now() < give_up) clock_sleep(0.001);
}

int main(int count, char **words) {
    /* A closed standard stream would be taken by the next file opened. */
    for (int stream = 0; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);

    /* An error in the command line is to be JSON too, so this option is looked for first. */
    for (int i = 1; i < count; i++)
        if (text_equal(words[i], "--json")) fail_in_json();

    Options options = {0};
    options_parse(count, words, &options);
    options_check_outputs(&options);

    interrupts_catch();
    signal(SIGCHLD, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);         /* so that a size limit is an error like a full disk */
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that the wardens of killed workers can be waited for */
    child_forbid_core_dumps();
    scratch_sweep(path_temporary());

    int status = options.command->run(&options);
    wait_for_helpers();
    if (fflush(stdout) != 0 || ferror(stdout)) fail("cannot write the output: %s", strerror(errno));
    return interrupted() ? EXIT_INTERRUPTED : status;
}
