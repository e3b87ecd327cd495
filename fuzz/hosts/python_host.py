"""Hosts a user's Python program.

`check FILE` reports a syntax error, or else records the real interpreter's path.
`serve FILE` is a server in the sense of fuzz/warden/protocol.h: it forks for each input.
"""

import atexit
import gc
import os
import sys
import traceback
from types import CodeType, ModuleType

ORDERS_FD, STATUS_FD = 200, 201

# These keep no state that a fork would freeze, so they can be imported once for all runs.
PRELOADABLE = (
    "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq", "io",
    "itertools", "math", "operator", "pprint", "queue", "re", "string", "threading", "typing",
)


def compile_file(path: str) -> CodeType:
    with open(path, "rb") as source:
        code: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    return code


def check(path: str) -> int:
    try:
        compile_file(path)
    except (SyntaxError, ValueError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        return 1
    with open("interpreter", "wb") as record:
        record.write(os.fsencode(sys.executable))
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


def serve(path: str) -> int:
    code = compile_file(path)
    for name in set(PRELOADABLE).intersection(code.co_names):
        __import__(name)
    host, module = sys.modules["__main__"], ModuleType("__main__")
    module.__file__ = path
    sys.modules.update(__main__=module, gridfuzz_host=host)
    sys.argv = [path]
    if hasattr(gc, "freeze"):
        gc.freeze()  # a collection would touch, and so copy, every page in each child
    status = 0
    while os.write(STATUS_FD, status.to_bytes(4, sys.byteorder)) and os.read(ORDERS_FD, 1):
        child = os.fork()
        if child == 0:
            exit_status = 1
            try:
                exit_status = run_once(code, module)
            finally:
                os._exit(exit_status & 255)
        status = os.waitpid(child, 0)[1]
    return 0


if __name__ == "__main__":
    sys.exit({"check": check, "serve": serve}[sys.argv[1]](sys.argv[2]))
