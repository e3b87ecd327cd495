#include "fuzz/program/runner.h"

#include "fuzz/program/audit.h"
#include "fuzz/program/outcome.h"
#include "fuzz/program/process.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

/* On larger inputs start-up hardly counts, and a cold run gives true times and sizes. */
enum { SERVED_CELLS = 20000 };

/* A host is no longer restarted once it has died or been stopped this often on inputs that then
 * passed. */
enum { MOST_SETBACKS = 3 };

typedef struct {
    Subject subject;
    Launch launch;
    Process warden;
    ProcessSetup files; /* that the warden has; each is 0 until it is open */
    Trace *trace;
    Audit *audit;
    bool serves_only;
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
    for (int stream = 0; stream < 3; stream++) {
        files->streams[stream] = memory_file_open(error);
        if (files->streams[stream] < 0) return false;
        files->cold_streams[stream] = memory_file_open(error);
        if (files->cold_streams[stream] < 0) return false;
    }

    files->trace = memory_file_open(error);
    if (files->trace < 0) return false;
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
    bool is_rewound = lseek(file, 0, SEEK_SET) == 0;
    bool is_written = is_rewound && (!length || pwrite(file, text, length, 0) == (ssize_t)length);
    bool is_cut = is_written &&
                  (memory_file_size(file) == (off_t)length || ftruncate(file, (off_t)length) == 0);
    return is_cut || error_set(error, "cannot pass the input to the program: %s", strerror(errno));
}

/* Whether the program read its input. One that opens /dev/stdin, or maps it, does not move the
 * rig's offset in the file, but does change the file's access time. */
static bool was_read(int file) {
    struct stat status;
    return lseek(file, 0, SEEK_CUR) > 0 || (fstat(file, &status) == 0 && status.st_atime > 0);
}

static bool await_reply(Runner *runner, const Run *run, Reply *reply) {
    struct pollfd event = {runner->warden.control, POLLIN, 0};
    while (poll(&event, 1, 20) <= 0)
        if (time_is_up(run->budget.deadline)) return false;
    if (recv(event.fd, reply, sizeof *reply, 0) == sizeof *reply) return true;

    /* A warden that cannot start says why. One that dies in silence was killed by the program. */
    OWNED char *said = memory_file_read(runner->files.streams[STDERR_FILENO], 0, 400);
    return error_blame(text_starts_with(said, "warden:") ? FAULT_OF_RIG : FAULT_OF_SOURCE,
                       run->trouble, "the process that runs %s has died. %s", runner->subject.name,
                       said);
}

/* One run, as the request says. Returns why the warden stopped it, if it did. */
static Stop exchange(Runner *runner, const Run *run, const char *text, const Request *request,
                     Outcome *outcome) {
    Error *trouble = run->trouble;
    const int *streams = request->use_server ? runner->files.streams : runner->files.cold_streams;
    bool has_warden =
        !time_is_up(run->budget.deadline) && (runner->warden.pid || start(runner, trouble));
    bool is_ready = has_warden && refill(streams[STDIN_FILENO], text, trouble) &&
                    refill(streams[STDOUT_FILENO], "", trouble) &&
                    refill(streams[STDERR_FILENO], "", trouble);

    /* The time of stdin is set to 0, so that was_read can see it change. */
    if (is_ready) {
        if (!request->use_server) futimens(streams[STDIN_FILENO], (struct timespec[2]){{0}, {0}});
        send(runner->warden.control, request, sizeof *request, MSG_NOSIGNAL);
    }

    Reply reply = {0};
    if (!is_ready || !await_reply(runner, run, &reply)) {
        rest(&runner->subject);
        outcome->ending = ENDED_VOID;
        return STOP_NONE;
    }

    outcome->was_cold = !request->use_server;
    outcome->read_input = request->use_server || was_read(streams[STDIN_FILENO]);
    outcome_read(&runner->subject, &reply, streams, outcome, trouble);

    /* A run that was stopped before the judge's own limit is no timeout. */
    double allowed = reply.stop == STOP_CPU ? request->cpu_seconds : request->wall_seconds;
    const Limits *limits = &runner->launch.limits;
    double limit = reply.stop == STOP_CPU ? 2 * limits->seconds : limits->wall_seconds;
    if (outcome->ending == ENDED_TIMEOUT && allowed < limit) outcome->ending = ENDED_UNFINISHED;
    return reply.stop;
}

/* A cold run up to the judge's limits or, if that is less, up to `seconds`. */
static Request request_within(const Limits *limits, const Budget *budget, double seconds) {
    double bound = seconds > 0 ? seconds : INFINITY;
    double factor = 1 + budget->leniency;
    return (Request){.cpu_seconds = MIN_OF(bound, 2 * limits->seconds * factor),
                     .wall_seconds = MIN_OF(bound, limits->wall_seconds * factor)};
}

static bool may_serve(const Runner *runner, const Input *input) {
    if (!runner->launch.server.length) return false;
    if (runner->serves_only) return true;
    return !runner->audit->is_distrusted && runner->setbacks < MOST_SETBACKS &&
           input_cells(input) <= SERVED_CELLS;
}

/* Returns whether the served run settles the matter. If its server was lost or stopped, it sets
 * `*has_setback`. */
static bool serve(Runner *runner, const Run *run, const char *text, bool *has_setback,
                  Outcome *outcome) {
    const Limits *limits = &runner->launch.limits;
    /* A served run that is at all slow is repeated cold, where it can be measured. */
    double seconds = run->budget.seconds;
    double brief = limits->seconds / 4;
    bool has_whole_budget = runner->serves_only || (seconds > 0 && seconds <= brief);
    Request request = request_within(limits, &run->budget, has_whole_budget ? seconds : brief);
    request.use_server = true;

    double began = clock_now();
    *has_setback = exchange(runner, run, text, &request, outcome) != STOP_NONE;
    if (outcome->ending == ENDED_VOID || runner->serves_only) return true;
    if (*has_setback) return has_whole_budget && outcome->ending == ENDED_UNFINISHED;

    runner->served = *outcome;
    runner->served_hash = text_hash(0, text, strlen(text));
    if (audit_is_due(runner->audit, limits, outcome, clock_now() - began)) return false;

    /* Only cold runs count as measured, and an audited one has taken as much as this. */
    outcome->seconds = 0;
    outcome->waited_seconds = 0;
    outcome->peak_mb = 0;
    return true;
}

static void answer(Subject *subject, const Run *run, Outcome *outcome) {
    Runner *runner = (Runner *)subject;
    OWNED char *text = input_text(run->format, run->input);
    bool has_setback = false;
    if (runner->trace) trace_clear(runner->trace);

    bool is_served = run->budget.mode == RUN_FAST && may_serve(runner, run->input);
    if (is_served && serve(runner, run, text, &has_setback, outcome)) return;

    /* If the cold run ends by itself, a served run that did not was the host's fault. */
    double began = clock_now();
    Request request = request_within(&runner->launch.limits, &run->budget, run->budget.seconds);
    Stop stop = exchange(runner, run, text, &request, outcome);
    if (has_setback && !stop && outcome->ending != ENDED_VOID) runner->setbacks++;

    if (runner->served_hash && runner->served_hash == text_hash(0, text, strlen(text)))
        audit_compare(runner->audit, run->format, &runner->served, outcome, clock_now() - began);
    runner->served_hash = 0;
}

Subject *runner_open(const Problem *problem, const Launch *launch, Error *error) {
    if (launch->cold.overflowed || launch->server.overflowed || launch->environment.overflowed ||
        launch->confinement.readable.overflowed)
        return error_null(error, "the command is too long");
    Runner *runner = subject_new(sizeof *runner, problem, launch->name);
    runner->audit = memory_shared(sizeof(Audit));
    runner->launch = *launch;
    runner->subject.launch = &runner->launch;
    runner->subject.run = answer;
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
