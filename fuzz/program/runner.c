#include "fuzz/program/runner.h"

#include "fuzz/program/outcome.h"
#include "fuzz/program/process.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <errno.h>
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
    int input, output, errors, coverage_file;
    unsigned char *coverage;
    bool has_run_cold;
    int setbacks;
} Runner;

void words_add(Words *words, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    size_t room = sizeof words->bytes - (size_t)words->length;
    int length = vsnprintf(words->bytes + words->length, room, pattern, arguments);
    va_end(arguments);
    if ((size_t)length >= room) fail("the command is too long");
    words->length += length + 1;
}

static void start(Runner *runner) {
    runner->input = memory_file_open();
    runner->output = memory_file_open();
    runner->errors = memory_file_open();
    runner->coverage_file = memory_file_open();
    runner->coverage =
        mmap(NULL, COVERAGE_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, runner->coverage_file, 0);
    if (runner->coverage == MAP_FAILED || ftruncate(runner->coverage_file, COVERAGE_BYTES) != 0)
        fail("cannot share memory: %s", strerror(errno));
    runner->warden = process_start(&(ProcessSetup){.input = runner->input,
                                                   .output = runner->output,
                                                   .errors = runner->errors,
                                                   .coverage = runner->coverage_file});
    send(runner->warden.control, &runner->launch, sizeof runner->launch, MSG_NOSIGNAL);
}

static void rest(Subject *subject) {
    Runner *runner = (Runner *)subject;
    if (!runner->warden.pid) return;
    process_stop(&runner->warden);
    munmap(runner->coverage, COVERAGE_BYTES);
    runner->coverage = NULL;
    const int files[] = {runner->input, runner->output, runner->errors, runner->coverage_file};
    for (int i = 0; i < COUNT_OF(files); i++) close(files[i]);
}

static void refill(int file, const char *text, size_t length) {
    if (lseek(file, 0, SEEK_SET) != 0 ||
        (length && pwrite(file, text, length, 0) != (ssize_t)length) ||
        (memory_file_size(file) != (off_t)length && ftruncate(file, (off_t)length) != 0))
        fail("cannot pass the input to the program: %s", strerror(errno));
}

/* A program that opens /dev/stdin, or maps it, moves no offset of ours but does touch the file. */
static bool input_was_read(const Runner *runner) {
    struct stat status;
    return lseek(runner->input, 0, SEEK_CUR) > 0 ||
           (fstat(runner->input, &status) == 0 && status.st_atime > 0);
}

/* Returns false if the user interrupts. */
static bool exchange(Runner *runner, const char *text, const Request *request, Reply *reply) {
    if (!runner->warden.pid) start(runner);
    refill(runner->input, text, strlen(text));
    refill(runner->output, "", 0);
    refill(runner->errors, "", 0);
    if (!request->use_server) futimens(runner->input, (struct timespec[2]){{0}, {0}});
    memset(runner->coverage, 0, COVERAGE_BYTES);
    send(runner->warden.control, request, sizeof *request, MSG_NOSIGNAL);
    while (!interrupted()) {
        ssize_t count = recv(runner->warden.control, reply, sizeof *reply, 0);
        if (count == sizeof *reply) return true;
        if (count >= 0 || errno != EINTR)
            fail("the process that runs %s has died. %s", runner->launch.name,
                 memory_file_read(runner->errors, 0, 400));
    }
    rest(&runner->subject);
    return false;
}

static void run(Subject *subject, const Input *input, RunMode mode, Outcome *outcome) {
    Runner *runner = (Runner *)subject;
    const Limits *limits = &runner->launch.limits;
    OWNED char *text = input_text(subject->problem->format, input);
    Request cold = {false, 2 * limits->seconds * subject->patience,
                    limits->wall_seconds * subject->patience};
    /* A served run that is at all slow is repeated cold, where it can be measured. */
    Request served = {true, cold.cpu_seconds, MIN_OF(cold.cpu_seconds, limits->seconds / 4)};
    bool is_served = mode == RUN_FAST && runner->has_run_cold && runner->launch.server.length &&
                     runner->setbacks < MOST_SETBACKS && input_cells(input) <= SERVED_CELLS;
    Reply reply = {0};
    bool answered = exchange(runner, text, is_served ? &served : &cold, &reply);
    if (answered && is_served && reply.stop) {
        is_served = false;
        answered = exchange(runner, text, &cold, &reply);
        runner->setbacks += !reply.stop;
    }
    if (!answered) {
        outcome->ending = ENDED_INTERRUPTED;
        return;
    }
    runner->has_run_cold |= !is_served;
    outcome->was_cold = !is_served;
    outcome->read_input = is_served || input_was_read(runner);
    outcome_read(subject->problem->format, &runner->launch, &reply, runner->output, runner->errors,
                 outcome);
}

Subject *runner_open(const Problem *problem, const Launch *launch) {
    Runner *runner = memory_zeroed(1, sizeof *runner);
    runner->launch = *launch;
    runner->subject = (Subject){.problem = problem,
                                .name = text_copy(launch->name),
                                .pace = launch->pace,
                                .patience = 1,
                                .launch = &runner->launch,
                                .run = run,
                                .rest = rest};
    return &runner->subject;
}

const unsigned char *runner_coverage(const Subject *subject) {
    static const unsigned char none[COVERAGE_BYTES];
    const Runner *runner = (const Runner *)subject;
    return runner->coverage ? runner->coverage : none;
}
