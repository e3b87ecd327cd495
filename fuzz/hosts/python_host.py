"""Hosts a user's Python program.

`check FILE` reports a syntax error, and notes whether the program imports modules of its own.
`serve FILE` is a server in the sense of fuzz/warden/protocol.h: it forks for each input.
`trace FILE` also leaves each run's trace, and `count FILE LINES` also adds its counts to LINES.
"""

import atexit
import gc
import os
import struct
import sys
import traceback
from os import _exit  # taken now, since the program gets the same module and may change it
from types import CodeType, ModuleType

TYPE_CHECKING = False  # importing typing would add to every start
if TYPE_CHECKING:
    from typing import Callable

sys.dont_write_bytecode = True
ORDERS_FD, REPORTS_FD = 200, 201

# These keep no state that a fork would freeze, so they can be imported once for all runs.
PRELOADABLE = (
    "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq", "io",
    "itertools", "math", "operator", "pprint", "queue", "re", "string", "threading", "typing",
)


def read_source(path: str) -> bytes:
    with open(path, "rb") as source:
        return source.read()


def check(path: str) -> int:
    import ast
    from importlib.util import find_spec

    try:
        compile(read_source(path), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        return 1
    names = []
    for node in ast.walk(ast.parse(read_source(path))):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    if not all(find_spec(name.partition(".")[0]) for name in names if name != "__main__"):
        open("imports-own-modules", "wb").close()
    return 0


def run_once(code: CodeType, module: ModuleType) -> int:
    """Runs the program and does the part of the interpreter's shutdown that can print."""
    status = 0
    try:
        exec(code, module.__dict__)
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException:
        traceback.print_exc()
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", False):
            stream.flush()
    module.__dict__.clear()  # closes, and so flushes, the files that the program opened itself
    return status


def serve(path: str, code: CodeType, module: ModuleType, finish: "Callable[[], None]") -> int:
    for name in set(PRELOADABLE).intersection(code.co_names):
        __import__(name)
    module.__file__ = path
    sys.modules.update(gridfuzz_host=sys.modules["__main__"], __main__=module)
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    if hasattr(gc, "freeze"):
        gc.freeze()  # a collection would touch, and so copy, every page in each child
    report = (0, 0, 0)
    while os.write(REPORTS_FD, struct.pack("3i", *report)) and os.read(ORDERS_FD, 1):
        child = os.fork()
        if child == 0:
            exit_status = 1
            try:
                os.closerange(ORDERS_FD, REPORTS_FD + 1)
                exit_status = run_once(code, module)
                finish()
            finally:
                _exit(exit_status & 255)
        _, status, usage = os.wait4(child, 0)
        report = (status, int((usage.ru_utime + usage.ru_stime) * 1e6), usage.ru_maxrss)
    return 0


def main(mode: str, path: str, lines_path: str = "") -> int:
    if mode == "check":
        return check(path)
    module = ModuleType("__main__")
    if mode == "serve":
        code = compile(read_source(path), path, "exec", dont_inherit=True)
        return serve(path, code, module, lambda: None)
    from python_trace import Tracer

    tracer = Tracer(read_source(path), path, lines_path)
    return serve(path, tracer.code, module, tracer.publish)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
