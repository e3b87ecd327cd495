"""The driver of a user's Python function, as fuzz/program/call.h describes it."""

import json
import os
import sys
import traceback
from importlib import import_module
from importlib.util import find_spec
from types import CodeType, ModuleType

TYPE_CHECKING = False  # importing typing would add to every start
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

SITE, NAME, RESULT, *PARAMETERS = os.environ["GRIDFUZZ_CALL"].split()
EXIT_CANNOT_CALL = 126

# Under another name than __main__, a saved copy does not run its own tests. No module of the user's
# is likely to have this one.
MODULE = "gridfuzz_function"

# LeetCode takes every name from each of these in this order, and then the modules themselves. So
# `pow` is the built-in function, while `bisect`, `copy` and `random` are modules.
IMPLICIT_MODULES = (
    "array string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json"
).split()
LEETCODE_RECURSION_LIMIT = 550000
RESULTS_FD = 206  # as in fuzz/warden/protocol.h


def implicit_names() -> "dict[str, Any]":
    names: "dict[str, Any]" = {}
    extra = ["sortedcontainers"] if find_spec("sortedcontainers") else []
    exec("\n".join(f"from {module} import *" for module in [*IMPLICIT_MODULES, "builtins", *extra]), names)
    names.update({module: import_module(module) for module in IMPLICIT_MODULES})
    exec("from typing import *", names)
    return names


IMPLICIT_NAMES = implicit_names() if SITE == "leetcode" else {}


def lift_c_recursion_limit() -> None:
    """CPython 3.12 and 3.13 allow only some thousand calls through C, as by any() or @cache, however
    large the stack is. The sites' versions have no such limit. In the thread's state, the count of
    calls that are left follows the ordinary recursion limit."""
    import ctypes

    unmistakable, usual = 987654321, sys.getrecursionlimit()
    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    state = ctypes.pythonapi.PyThreadState_Get()
    sys.setrecursionlimit(unmistakable)
    state[state[:32].index(unmistakable) + 1] = 1 << 30
    sys.setrecursionlimit(usual)


if sys.implementation.name == "cpython" and (3, 12) <= sys.version_info < (3, 14):
    lift_c_recursion_limit()


def refuse(cause: str) -> "NoReturn":
    print(f"cannot call the function: {cause}", file=sys.__stderr__)
    sys.exit(EXIT_CANNOT_CALL)


def find_function(scope: "dict[str, Any]") -> "Callable[..., Any]":
    """LeetCode makes a new Solution for each call."""
    if SITE == "leetcode" and not isinstance(scope.get("Solution"), type):
        refuse("there is no class Solution")
    function: "Callable[..., Any] | None" = (
        getattr(scope["Solution"](), NAME, None) if SITE == "leetcode" else scope.get(NAME)
    )
    return function if callable(function) else refuse(f"there is no function {NAME}")


def call(function: "Callable[..., Any]", lines: "list[str]") -> "Any":
    arguments = [json.loads(line) for line in lines]
    try:
        result = function(*arguments)
        return arguments[0] if RESULT == "void" else result
    except TypeError as error:
        if error.__traceback__ and not error.__traceback__.tb_next:
            refuse(str(error))
        raise


def as_json(value: "Any") -> "Any":
    """For what json cannot write, such as a deque or NumPy's numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__len__") else repr(value)


ENCODER = json.JSONEncoder(separators=(",", ":"), default=as_json)


def load(code: CodeType, scope: "dict[str, Any]") -> None:
    """No map is to blame for what goes wrong here. The arguments have been read, so a program that
    reads stdin fails at once."""
    try:
        exec(code, scope)
    except SystemExit:
        refuse("the file ends the process as it is loaded")
    except Exception as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames)
        if NAME not in scope and "Solution" not in scope and isinstance(error, EOFError):
            refuse("it is a program that reads stdin")
        refuse(f"line {frames.tb_lineno if frames else 1} fails as the file is loaded: {error!r}")


def run_function(code: CodeType) -> None:
    module = sys.modules[MODULE] = ModuleType(MODULE)
    vars(module).update(IMPLICIT_NAMES)
    if SITE == "leetcode":
        vars(module).update(stdin=sys.stdin, stdout=sys.stdout, stderr=sys.stderr)
        sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)

    lines = sys.stdin.readlines()
    try:
        load(code, vars(module))
        with open(RESULTS_FD, "w", encoding="utf-8", closefd=False) as results:
            for first in range(0, len(lines), len(PARAMETERS)):
                result = call(find_function(vars(module)), lines[first : first + len(PARAMETERS)])
                # Only LeetCode checks the type.
                is_whole = SITE != "leetcode" and isinstance(result, float) and result.is_integer()
                results.write(ENCODER.encode(int(result) if is_whole else result) + "\n")
    finally:
        del sys.modules[MODULE]
