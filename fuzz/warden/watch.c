#include "fuzz/warden/watch.h"

#include "fuzz/support/clock.h"
#include "fuzz/support/descendants.h"
#include "fuzz/support/files.h"
#include "fuzz/support/policy.h"
#include "fuzz/warden/confine.h"
#include "grid/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SAMPLE_MILLISECONDS = 25 };

static void set_limit(int resource, rlim_t value) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = MIN_OF(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/* Whatever a function prints, and by whatever means, is dropped. */
static void set_results_apart(void) {
    dup2(STDOUT_FILENO, RESULTS_FD);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
}

/* Returns only if it fails, with errno set. */
static void execute(char *const *command, const Launch *launch, bool on_cold_streams) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);

    for (int stream = 0; on_cold_streams && stream < 3; stream++)
        dup2(COLD_STREAMS_FD + stream, stream);
    if (launch && launch->has_driver) set_results_apart();
    if (launch) set_limit(RLIMIT_STACK, (rlim_t)launch->limits.stack_mb << 20);
    if (confine_child()) execvp(command[0], command);
}

pid_t watch_spawn(char *const *command, const Launch *launch, bool on_cold_streams) {
    int report[2];
    int cause = 0;
    if (pipe2(report, O_CLOEXEC) != 0) return -1;

    /* The child tells through the pipe why it could not start. A successful exec closes that. */
    pid_t child = fork();
    if (child == 0) {
        execute(command, launch, on_cold_streams);
        cause = errno;
        _exit(write(report[1], &cause, sizeof cause) < 0 ? 126 : 127);
    }

    if (child < 0) cause = errno;
    close(report[1]);
    if (read(report[0], &cause, sizeof cause) > 0) waitpid(child, NULL, 0);
    close(report[0]);
    errno = cause;
    return cause ? -1 : child;
}

static pid_t spawn_words(const Words *words, const Launch *launch, bool is_cold) {
    OWNED_STRINGS Strings command = {0};
    FOR_EACH_WORD(word, words) strings_add(&command, "%s", word);
    return command.count ? watch_spawn(command.items, launch, is_cold) : -1;
}

static off_t file_size(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

/* Judges ignore stderr, so it has no limit: all but its end is thrown away instead. */
static void trim_errors(int file) {
    off_t excess = file_size(file) - KEPT_ERROR_BYTES;
    if (excess > 0) fallocate(file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0, excess);
}

static int stream_of(const Request *request, int standard) {
    return request->use_server ? standard : COLD_STREAMS_FD + standard;
}

static Stop passed_limit(const Limits *limits, const Request *request, const Reply *reply) {
    if (file_size(stream_of(request, STDOUT_FILENO)) > (off_t)limits->output_mb << 20)
        return STOP_OUTPUT;
    if (reply->peak_mb > (double)(limits->memory_mb + limits->slack_mb)) return STOP_MEMORY;
    return reply->cpu_seconds > request->cpu_seconds ? STOP_CPU : STOP_NONE;
}

void watch_drop_signals(int child_signals) {
    struct signalfd_siginfo signal_info;
    while (read(child_signals, &signal_info, sizeof signal_info) > 0) continue;
}

/* Returns whether the child has ended. If so, the reply gets its status, time and memory. */
static bool reap(const Watch *watch, pid_t child, Reply *reply) {
    watch_drop_signals(watch->child_signals);
    struct rusage usage;
    if (wait4(child, &reply->status, WNOHANG, &usage) != child) return false;

    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    reply->cpu_seconds = MAX_OF(reply->cpu_seconds, seconds);
    reply->peak_mb = MAX_OF(reply->peak_mb, (double)usage.ru_maxrss / 1024);
    return true;
}

static void read_report(Watch *watch, Reply *reply) {
    Report report;
    if (read(watch->reports, &report, sizeof report) != sizeof report) {
        reply->stop = STOP_SERVER_LOST;
        return;
    }

    Usage usage = {report.cpu_microseconds / 1e6, report.peak_kb / 1024.0};
    if (!report.peak_kb) {
        double before = watch->server_cpu_seconds;
        usage = descendant_usage(watch->server);
        watch->server_cpu_seconds = usage.cpu_seconds;
        usage.cpu_seconds -= before;
    }

    reply->status = report.status;
    reply->cpu_seconds = usage.cpu_seconds;
    reply->peak_mb = MAX_OF(reply->peak_mb, usage.resident_mb);
}

/* Waits for `child` to end or, if that is 0, for the server's next report. */
static Reply await(Watch *watch, const Request *request, pid_t child) {
    struct pollfd events[] = {{child ? watch->child_signals : watch->reports, POLLIN, 0},
                              {CONTROL_FD, POLLIN, 0}};
    Reply reply = {0};
    Usage usage = {.is_busy = true};
    double sampled = clock_now();
    double waited = 0;
    /* A server's CPU time includes its earlier runs, so it is counted from the first sample. */
    double earlier_seconds = child ? 0 : INFINITY;

    while (!reply.stop) {
        poll(events, 2, SAMPLE_MILLISECONDS);
        if (events[0].revents && !child) read_report(watch, &reply);
        bool has_ended = events[0].revents && (!child || reap(watch, child, &reply));

        if (!has_ended) {
            usage = descendants_usage(getpid(), child ? watch->server : 0);
            earlier_seconds = MIN_OF(earlier_seconds, usage.cpu_seconds);
            reply.cpu_seconds = MAX_OF(reply.cpu_seconds, usage.cpu_seconds - earlier_seconds);
            reply.peak_mb = MAX_OF(reply.peak_mb, usage.resident_mb);
            trim_errors(stream_of(request, STDERR_FILENO));
        }

        /* Time counts as waited while no thread could run. */
        double now = clock_now();
        if (!usage.is_busy) waited += now - sampled;
        if (waited > WAITING_SECONDS) reply.waited_seconds = waited;
        sampled = now;

        if (!reply.stop) reply.stop = passed_limit(&watch->launch.limits, request, &reply);
        if (has_ended) break;

        /* The wall clock stops only a run that waits, since a busy machine slows any other. */
        bool is_waiting = !usage.is_busy && reply.waited_seconds > 0;
        bool is_overdue = is_waiting && waited + reply.cpu_seconds > request->wall_seconds;
        bool has_rig_gone = events[1].revents;
        if (!reply.stop && (has_rig_gone || is_overdue)) reply.stop = STOP_WALL;
    }
    return reply;
}

static void stop_server(Watch *watch) {
    close(watch->orders);
    close(watch->reports);
    watch->server = 0;
    descendants_kill(0);
}

static bool start_server(Watch *watch) {
    int orders[2];
    int reports[2];
    if (pipe2(orders, O_CLOEXEC) != 0 || pipe2(reports, O_CLOEXEC) != 0) return false;

    dup2(orders[0], SERVER_ORDERS_FD);
    dup2(reports[1], SERVER_REPORTS_FD);
    watch->server = spawn_words(&watch->launch.server, &watch->launch, false);

    const int theirs[] = {orders[0], reports[1], SERVER_ORDERS_FD, SERVER_REPORTS_FD};
    for (int i = 0; i < COUNT_OF(theirs); i++) close(theirs[i]);
    watch->orders = orders[1];
    watch->reports = reports[0];

    Request start = {.use_server = true, SERVER_START_SECONDS, SERVER_START_SECONDS};
    if (watch->server > 0 && !await(watch, &start, 0).stop) return true;
    stop_server(watch);
    return false;
}

static Reply run_on_server(Watch *watch, const Request *request) {
    Reply reply = {.stop = STOP_SERVER_LOST};
    if (!watch->server && !start_server(watch)) return reply;
    if (write(watch->orders, "", 1) == 1) reply = await(watch, request, 0);
    if (reply.stop) stop_server(watch);
    return reply;
}

/* Judges run programs in the root folder, so some open "./dev/stdin". */
static void prepare_folder(void) {
    static const char *const streams[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    folder_empty(".");
    bool is_made = mkdir("dev", 0700) == 0;
    for (int i = 0; is_made && i < COUNT_OF(streams); i++)
        is_made = symlink(streams[i], streams[i] + 1) == 0;
}

static bool folder_has_files(void) {
    OWNED_STRINGS Strings entries = {0};
    folder_list(".", "", &entries, NULL);
    return entries.count > 1;
}

static Reply run_cold(Watch *watch, const Request *request) {
    prepare_folder();
    pid_t child = spawn_words(&watch->launch.cold, &watch->launch, true);
    if (child < 0) return (Reply){.stop = STOP_CANNOT_START, .status = errno};
    Reply reply = await(watch, request, child);
    reply.wrote_file = folder_has_files();
    return reply;
}

Reply watch_run(Watch *watch, const Request *request) {
    Reply reply = request->use_server ? run_on_server(watch, request) : run_cold(watch, request);
    descendants_kill(watch->server);
    return reply;
}
