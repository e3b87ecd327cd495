/* The warden is a small process that stands between the rig and everything that the rig starts.
 * It lives in a session of its own, adopts every orphan, and kills them all when its control
 * socket closes, which happens however the rig ends.
 *
 * "warden COMMAND..." guards one command and exits with its status.
 *
 * "warden" alone runs a program on request. It reads a Launch, then answers each Request with a
 * Reply. The program inherits the warden's descriptors 0 to 2, which the rig fills and reads.
 *
 * A server is a program that answers many inputs. It writes one int to SERVER_STATUS_FD when it is
 * ready, and for each byte on SERVER_ORDERS_FD runs once and writes a wait status there. The hosts
 * in fuzz/hosts repeat these numbers. */
#pragma once

#include "fuzz/run/launch.h"

enum { CONTROL_FD = 3, SERVER_ORDERS_FD = 200, SERVER_STATUS_FD = 201, COVERAGE_FD = 202 };

/* One counter for each edge of an instrumented program, by hash. */
enum { COVERAGE_BYTES = 1024 };

/* The warden keeps at least this much of the end of stderr. */
enum { KEPT_ERROR_BYTES = 1 << 18 };

typedef struct {
    bool use_server;
    double cpu_seconds, wall_seconds; /* after which the run is stopped */
} Request;

typedef enum {
    STOP_NONE, /* it ended by itself */
    STOP_CPU,
    STOP_WALL,
    STOP_MEMORY,
    STOP_OUTPUT,
    STOP_SERVER_LOST,
    STOP_CANNOT_START /* `status` is an errno */
} Stop;

typedef struct {
    Stop stop;
    int status; /* as from wait */
    double cpu_seconds, peak_mb;
} Reply;
