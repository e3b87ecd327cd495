#include "fuzz/program/process.h"

#include "fuzz/support/clock.h"
#include "fuzz/support/descendants.h"
#include "fuzz/support/layout.h"
#include "fuzz/support/policy.h"
#include "fuzz/warden/protocol.h"
#include "grid/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The memory for each run of a compiler or other tool. */
enum { BUILD_MB = 1024 };

static void arrange_files(const ProcessSetup *setup, int control,
                          posix_spawn_file_actions_t *actions) {
    posix_spawn_file_actions_init(actions);
    posix_spawn_file_actions_addopen(actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

    for (int stream = 0; stream < 3; stream++) {
        if (setup->streams[stream])
            posix_spawn_file_actions_adddup2(actions, setup->streams[stream], stream);
        if (setup->cold_streams[stream])
            posix_spawn_file_actions_adddup2(actions, setup->cold_streams[stream],
                                             COLD_STREAMS_FD + stream);
    }

    if (setup->trace) posix_spawn_file_actions_adddup2(actions, setup->trace, TRACE_FD);
    posix_spawn_file_actions_adddup2(actions, control, CONTROL_FD);
    if (setup->folder) posix_spawn_file_actions_addchdir_np(actions, setup->folder);
}

static void send_conditions(const ProcessSetup *setup, int control) {
    static const Confinement none;
    send(control, setup->confinement ? setup->confinement : &none, sizeof none, MSG_NOSIGNAL);

    Words environment = {0};
    for (int i = 0; setup->environment && i < setup->environment->count; i++)
        words_add(&environment, "%s", setup->environment->items[i]);
    send(control, &environment, sizeof environment, MSG_NOSIGNAL);
}

bool process_start(const ProcessSetup *setup, Process *process, Error *error) {
    OWNED char *warden = layout_helper("warden");
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", warden);
    for (int i = 0; setup->command && i < setup->command->count; i++)
        strings_add(&command, "%s", setup->command->items[i]);

    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return error_set(error, "cannot open a socket: %s", strerror(errno));

    /* The warden gets a session of its own, so that Ctrl-C reaches only gridfuzz. */
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    arrange_files(setup, ends[1], &actions);
    sigfillset(&all);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    *process = (Process){.control = ends[0]};
    int cause = posix_spawn(&process->pid, warden, &actions, &attributes, command.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    close(ends[1]);

    if (!cause && setup->command) send_conditions(setup, process->control);
    if (!cause) return true;
    close(ends[0]);
    *process = (Process){0};
    return error_set(error, "cannot start %s: %s", warden, strerror(cause));
}

static bool reap(Process *process, int flags) {
    int status = 0;
    pid_t reaped = waitpid(process->pid, &status, flags);
    if (reaped == 0 || (reaped < 0 && errno == EINTR)) return false;

    /* As a shell does, it tells of a signal by 128 plus its number. */
    int exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    close(process->control);
    *process = (Process){.status = exit_status};
    return true;
}

bool process_has_ended(Process *process) {
    return !process->pid || reap(process, WNOHANG);
}

void process_stop(Process *process) {
    if (!process->pid) return;
    shutdown(process->control, SHUT_RDWR);
    while (process->pid) reap(process, 0);
}

/* Returns false if the tool had to be stopped at a limit. What it prints is in memory too. */
static bool await_tool(const Process *process, int log, int factor, Error *error) {
    enum { SAMPLE_MILLISECONDS = 100 };
    int seconds = factor * BUILD_SECONDS;
    int mb = factor * BUILD_MB;
    double waited = 0;
    /* The socket closes as the warden ends. */
    struct pollfd ending = {process->control, POLLIN, 0};
    while (!interrupted() && poll(&ending, 1, SAMPLE_MILLISECONDS) <= 0) {
        Usage usage = descendants_usage(process->pid, 0);
        if (!usage.is_busy) waited += SAMPLE_MILLISECONDS / 1e3;
        if (usage.cpu_seconds + waited > seconds)
            return error_blame(FAULT_TOO_COSTLY, error, "stopped at the limit on build time, %d s",
                               seconds);
        if (usage.resident_mb + (double)(memory_file_size(log) >> 20) > mb)
            return error_blame(FAULT_TOO_COSTLY, error,
                               "stopped at the limit on build memory, %d MB", mb);
    }
    return true;
}

char *process_run_as(ProcessSetup setup, int factor, Error *error) {
    /* In another locale, some compilers cannot name a file whose name is not ASCII. */
    OWNED_STRINGS Strings environment = {0};
    strings_add(&environment, "LC_ALL=C.UTF-8");
    for (int i = 0; setup.environment && i < setup.environment->count; i++)
        strings_add(&environment, "%s", setup.environment->items[i]);
    setup.environment = &environment;

    int log = memory_file_open(error);
    if (log < 0) return NULL;
    setup.streams[STDOUT_FILENO] = log;
    setup.streams[STDERR_FILENO] = log;

    Process process = {0};
    bool has_ended =
        process_start(&setup, &process, error) && await_tool(&process, log, factor, error);
    process_stop(&process);
    char *output = has_ended ? memory_file_read(log, 0, (size_t)memory_file_size(log)) : NULL;
    close(log);
    if (!output || process.status == 0) return output;

    error_write(error, "%.6000s", output);
    bool is_rigs =
        layout_ran_out_of_space(output) || text_starts_with(output, "warden: cannot confine");
    if (!is_rigs) error->fault = FAULT_OF_SOURCE;
    free(output);
    return NULL;
}

char *process_run_costly(const Strings *command, const char *folder, int factor, Error *error) {
    return process_run_as((ProcessSetup){command, .folder = folder}, factor, error);
}

char *process_run(const Strings *command, const char *folder, Error *error) {
    return process_run_costly(command, folder, 1, error);
}

int memory_file_open(Error *error) {
    int file = memfd_create("gridfuzz", MFD_CLOEXEC);
    if (file < 0)
        error_write(error, "cannot create a file in memory: %s%s", strerror(errno),
                    errno == ENOSYS ? ". On Windows, gridfuzz needs WSL2, not WSL1" : "");
    return file;
}

off_t memory_file_size(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

char *memory_file_read(int file, off_t offset, size_t size) {
    char *text = memory_zeroed(size + 1, 1);
    ssize_t length = size ? pread(file, text, size, offset) : 0;
    for (ssize_t i = 0; i < length; i++)
        if (!text[i]) text[i] = '\1';
    return text;
}
