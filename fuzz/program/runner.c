#include "fuzz/program/runner.h"

#include "fuzz/program/audit.h"
#include "fuzz/program/outcome.h"
#include "fuzz/program/process.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

/* On larger inputs start-up hardly counts, and a cold run gives true times and sizes. */
enum { SERVED_CELLS = 20000 };

/* A server that is lost or stopped this often, on inputs that then pass, is not worth restarting.
 */
enum { MOST_SETBACKS = 3 };

typedef struct {
    Subject subject;
    Launch launch;
    Process warden;
    ProcessSetup files; /* that the warden has; each is 0 until it is open */
    Trace *trace;
    Audit *audit;
    bool serves_only;
    bool was_cold; /* the latest run */
    int setbacks;
    Outcome served;       /* the latest served run ... */
    uint64_t served_hash; /* ... and its input; 0 once a cold run has been compared with it */
} Runner;

static void rest(Subject *subject) {
    Runner *runner = (Runner *)subject;
    process_stop(&runner->warden);
    if (runner->trace) munmap(runner->trace, sizeof(Trace));
    runner->trace = NULL;
    for (int stream = 0; stream < 3; stream++) {
        if (runner->files.streams[stream] > 0) close(runner->files.streams[stream]);
        if (runner->files.cold_streams[stream] > 0) close(runner->files.cold_streams[stream]);
    }
    if (runner->files.trace > 0) close(runner->files.trace);
    runner->files = (ProcessSetup){0};
}

static void release(Subject *subject) {
    memory_unshare(((Runner *)subject)->audit, sizeof(Audit));
}

static bool start(Runner *runner, Error *error) {
    ProcessSetup *files = &runner->files;
    for (int stream = 0; stream < 3; stream++)
        if ((files->streams[stream] = memory_file_open(error)) < 0 ||
            (files->cold_streams[stream] = memory_file_open(error)) < 0)
            return false;
    if ((files->trace = memory_file_open(error)) < 0) return false;
    void *trace = mmap(NULL, sizeof(Trace), PROT_READ | PROT_WRITE, MAP_SHARED, files->trace, 0);
    if (trace == MAP_FAILED || ftruncate(files->trace, sizeof(Trace)) != 0)
        return error_set(error, "cannot share memory: %s", strerror(errno));
    runner->trace = trace;
    if (!process_start(files, &runner->warden, error)) return false;
    send(runner->warden.control, &runner->launch, sizeof runner->launch, MSG_NOSIGNAL);
    return true;
}

static bool refill(int file, const char *text, Error *error) {
    size_t length = strlen(text);
    return (lseek(file, 0, SEEK_SET) == 0 &&
            (!length || pwrite(file, text, length, 0) == (ssize_t)length) &&
            (memory_file_size(file) == (off_t)length || ftruncate(file, (off_t)length) == 0)) ||
           error_set(error, "cannot pass the input to the program: %s", strerror(errno));
}

/* A program that opens /dev/stdin, or maps it, moves no offset of ours but does touch the file. */
static bool was_read(int file) {
    struct stat status;
    return lseek(file, 0, SEEK_CUR) > 0 || (fstat(file, &status) == 0 && status.st_atime > 0);
}

static void clear_trace(Trace *trace) {
    for (uint32_t i = 0; i < MIN_OF(trace->count, TRACE_SITES); i++)
        trace->sites[trace->used[i] % TRACE_SITES].hits = 0;
    trace->count = 0;
}

static bool await_reply(Runner *runner, Reply *reply) {
    Subject *subject = &runner->subject;
    struct pollfd event = {runner->warden.control, POLLIN, 0};
    while (poll(&event, 1, 20) <= 0)
        if (subject_must_stop(subject)) return false;
    if (recv(event.fd, reply, sizeof *reply, 0) == sizeof *reply) return true;
    OWNED char *said = memory_file_read(runner->files.streams[STDERR_FILENO], 0, 400);
    return error_set(&subject->trouble, "the process that runs %s has died. %s", subject->name,
                     said);
}

/* One run, as the request says. Returns why the warden stopped it, if it did. */
static Stop exchange(Runner *runner, const Input *input, const char *text, const Request *request,
                     Outcome *outcome) {
    Error *trouble = &runner->subject.trouble;
    const int *streams = request->use_server ? runner->files.streams : runner->files.cold_streams;
    Reply reply = {0};
    bool is_ready =
        !subject_must_stop(&runner->subject) && (runner->warden.pid || start(runner, trouble)) &&
        refill(streams[STDIN_FILENO], text, trouble) &&
        refill(streams[STDOUT_FILENO], "", trouble) && refill(streams[STDERR_FILENO], "", trouble);
    if (is_ready) {
        if (!request->use_server) futimens(streams[STDIN_FILENO], (struct timespec[2]){{0}, {0}});
        send(runner->warden.control, request, sizeof *request, MSG_NOSIGNAL);
    }
    if (!is_ready || !await_reply(runner, &reply)) {
        rest(&runner->subject);
        outcome->ending = ENDED_VOID;
        return STOP_NONE;
    }
    outcome->was_cold = !request->use_server;
    outcome->read_input = request->use_server || was_read(streams[STDIN_FILENO]);
    runner->was_cold = outcome->was_cold;
    outcome_read(&runner->subject, input, &reply, streams, outcome);
    return reply.stop;
}

static bool may_serve(const Runner *runner, const Input *input) {
    return runner->launch.server.length &&
           (runner->serves_only ||
            (!runner->audit->is_distrusted && runner->setbacks < MOST_SETBACKS &&
             input_cells(input) <= SERVED_CELLS));
}

static void run(Subject *subject, const Input *input, RunMode mode, Outcome *outcome) {
    Runner *runner = (Runner *)subject;
    const Limits *limits = &runner->launch.limits;
    OWNED char *text = input_text(subject->problem->format, input);
    uint64_t hash = input_cells(input) <= SERVED_CELLS ? text_hash(0, text, strlen(text)) : 1;
    Request cold = {false, 2 * limits->seconds * subject->patience,
                    limits->wall_seconds * subject->patience};
    Stop setback = STOP_NONE;
    if (runner->trace) clear_trace(runner->trace);
    if (mode == RUN_FAST && may_serve(runner, input)) {
        /* A served run that is at all slow is repeated cold, where it can be measured. */
        Request served = {true, cold.cpu_seconds,
                          runner->serves_only ? cold.wall_seconds
                                              : MIN_OF(cold.cpu_seconds, limits->seconds / 4)};
        double began = clock_now();
        setback = exchange(runner, input, text, &served, outcome);
        if (outcome->ending == ENDED_VOID || runner->serves_only) return;
        runner->served = *outcome;
        runner->served_hash = setback ? 0 : hash;
        if (!setback && !audit_is_due(runner->audit, outcome, clock_now() - began)) {
            outcome->cpu_seconds = outcome->peak_mb = 0; /* a cold run has shown at least as much */
            return;
        }
    }
    double began = clock_now();
    runner->setbacks += exchange(runner, input, text, &cold, outcome) == STOP_NONE && setback &&
                        outcome->ending != ENDED_VOID;
    if (hash == runner->served_hash)
        audit_compare(runner->audit, &runner->served, outcome, clock_now() - began);
    runner->served_hash = 0;
}

static char *whole_output(const Subject *subject) {
    const Runner *runner = (const Runner *)subject;
    int file =
        (runner->was_cold ? runner->files.cold_streams : runner->files.streams)[STDOUT_FILENO];
    return memory_file_read(file, 0, runner->warden.pid ? (size_t)memory_file_size(file) : 0);
}

Subject *runner_open(const Problem *problem, const Launch *launch, Error *error) {
    if (launch->cold.overflowed || launch->server.overflowed || launch->environment.overflowed)
        return error_null(error, "the command is too long");
    Runner *runner = subject_new(sizeof *runner, problem, launch->name);
    runner->audit = memory_shared(sizeof(Audit));
    runner->launch = *launch;
    runner->subject.launch = &runner->launch;
    runner->subject.run = run;
    runner->subject.whole_output = whole_output;
    runner->subject.rest = rest;
    runner->subject.release = release;
    return &runner->subject;
}

void runner_serve_only(Subject *subject) {
    ((Runner *)subject)->serves_only = true;
}

const Trace *runner_trace(const Subject *subject) {
    return ((const Runner *)subject)->trace;
}
