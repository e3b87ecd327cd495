"""Hosts a user's Python program.

`serve FILE` is a server in the sense of fuzz/warden/protocol.h: it forks workers, each of which
runs the program afresh on input after input, for as long as it leaves no trace of itself.
`trace FILE` also leaves each run's trace, and `count FILE LINES` also adds its counts to LINES.
`once FILE` is one plain run of a function, which needs its driver, or of a module in a package.
"""

import atexit
import builtins
import gc
import os
import sys
import traceback

# Taken now, since the program gets the same modules and may change them.
from mmap import mmap
from os import _exit, dup2, read, write
from resource import RUSAGE_SELF, getrusage
from struct import pack
from types import CodeType, ModuleType

TYPE_CHECKING = False  # importing typing would add to every start
if TYPE_CHECKING:
    from resource import struct_rusage
    from typing import Callable

sys.dont_write_bytecode = True

PACKAGE_ROOT = os.environ.get("GRIDFUZZ_PACKAGE_ROOT", "")
IS_FUNCTION = "GRIDFUZZ_CALL" in os.environ
if IS_FUNCTION:
    from python_call import run_function
ORDERS_FD, REPORTS_FD, SPARE_STREAMS_FD = 200, 201, 210

# Bounds whatever a worker's runs leave behind unnoticed. PyPy closes files late, so it reuses none.
WORKER_RUNS = 300 if sys.implementation.name == "cpython" else 1

# Of the worker's CPU time. The server, which reports a worker's last run, shares it.
REPORTED_MICROSECONDS = memoryview(mmap(-1, 8)).cast("q")

# These keep no state that a fork would freeze, so they can be imported once for all runs.
PRELOADABLE = (
    "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq", "io",
    "itertools", "math", "operator", "pprint", "queue", "re", "string", "threading", "typing",
)


def read_source(path: str) -> bytes:
    with open(path, "rb") as source:
        return source.read()


def enter_package(module: ModuleType, path: str) -> None:
    """As "python -m" or an IDE would, for a program whose imports start from a folder above it."""
    if PACKAGE_ROOT not in sys.path:
        sys.path.append(PACKAGE_ROOT)
    if path.startswith(PACKAGE_ROOT + "/"):
        module.__package__ = os.path.dirname(path[len(PACKAGE_ROOT) + 1 :]).replace("/", ".")


def run_once(code: CodeType) -> "tuple[int, bool]":
    """Runs the program and does the part of the interpreter's shutdown that can print.

    Returns the exit status, and whether the interpreter can go on after that.
    """
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = code.co_filename
    if PACKAGE_ROOT:
        enter_package(module, code.co_filename)

    status = 0
    try:
        if IS_FUNCTION:
            run_function(code)
        else:
            exec(code, module.__dict__)
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != code.co_filename:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        status = 1

    # What the interpreter does as it ends.
    has_threads = "threading" in sys.modules and sys.modules["threading"].active_count() > 1
    if has_threads:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", False):
            stream.flush()
    module.__dict__.clear()  # closes, and so flushes, the files that the program opened itself
    return status, not status and not has_threads


class Interpreter:
    """What programs are known to change, as it is before the first run."""

    def __init__(self) -> None:
        self.scopes = [(scope, dict(scope)) for scope in (vars(sys), vars(builtins), vars(os))]
        self.recursion_limit = sys.getrecursionlimit()
        self.modules = len(sys.modules)
        for number in range(3):
            dup2(number, SPARE_STREAMS_FD + number, inheritable=False)

    def restore(self) -> bool:
        """Returns False if that cannot be done, since a new module may hold anything."""
        for scope, original in self.scopes:
            for name in scope.keys() - original.keys():
                del scope[name]
            scope.update(original)
        gc.collect()  # a file that is still open must not close its descriptor during the next run
        sys.setrecursionlimit(self.recursion_limit)
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            dup2(SPARE_STREAMS_FD + number, number)
            old = getattr(sys, name)
            new = open(number, old.mode, -1, old.encoding, old.errors, "\n", closefd=False)
            vars(sys).update({name: new, f"__{name}__": new})
        return len(sys.modules) == self.modules


def report(status: int, usage: "struct_rusage") -> bool:
    """`usage` is the worker's so far. Returns whether there is another input."""
    microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
    write(REPORTS_FD, pack("3i", status, microseconds - REPORTED_MICROSECONDS[0], usage.ru_maxrss))
    REPORTED_MICROSECONDS[0] = microseconds
    return bool(read(ORDERS_FD, 1))


def work(code: CodeType, interpreter: Interpreter, finish: "Callable[[], None]") -> int:
    """Reports each run but the last, whose status it returns."""
    for runs_left in reversed(range(WORKER_RUNS)):
        status, can_go_on = run_once(code)
        finish()
        if not (runs_left and can_go_on and interpreter.restore()):
            break
        if not report(0, getrusage(RUSAGE_SELF)):
            break
    return status


def serve(code: CodeType, finish: "Callable[[], None]") -> int:
    for name in set(PRELOADABLE).intersection(code.co_names):
        __import__(name)
    sys.argv = [code.co_filename]
    sys.path[0] = os.path.dirname(code.co_filename)
    interpreter = Interpreter()
    if hasattr(gc, "freeze"):
        gc.freeze()  # a collection would touch, and so copy, every page in each worker

    # The server reports the last run of each worker, and forks the next worker.
    status, usage = 0, getrusage(RUSAGE_SELF)
    while report(status, usage):
        REPORTED_MICROSECONDS[0] = 0
        worker = os.fork()
        if worker == 0:
            exit_status = 1
            try:
                exit_status = work(code, interpreter, finish)
            finally:
                _exit(exit_status & 255)
        _, status, usage = os.wait4(worker, 0)
    return 0


def main(mode: str, path: str, lines_path: str = "") -> int:
    sys.modules["gridfuzz_host"] = sys.modules["__main__"]
    if mode in ("once", "serve"):
        code = compile(read_source(path), path, "exec", dont_inherit=True)
        sys.path[0] = os.path.dirname(path)
        return run_once(code)[0] if mode == "once" else serve(code, lambda: None)
    from python_trace import Tracer

    tracer = Tracer(read_source(path), path, lines_path)
    return serve(tracer.code, tracer.publish)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
