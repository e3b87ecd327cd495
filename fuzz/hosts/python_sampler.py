"""Runs a user's program, and writes down its stack every few milliseconds, as
fuzz/profile/hot_lines.c expects.

A handler in Python would only run at the next call or loop, and so blame the wrong line.
"""

import faulthandler
import os
import signal
import sys

from python_host import read_source, run_once


def main(path: str) -> int:
    samples = os.open(os.environ["GRIDFUZZ_SAMPLES"], os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    sys.modules["gridfuzz_sampler"] = sys.modules["__main__"]
    # A name that is not ASCII would be written with escapes.
    code = compile(read_source(path), os.path.join(sys.path[0], "sampled.py"), "exec", dont_inherit=True)
    faulthandler.register(signal.SIGPROF, samples, all_threads=False)
    signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
    status, _ = run_once(code)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return status


sys.exit(main(sys.argv[1]))
