"""Runs a user's program, and writes down its line every few milliseconds, as
fuzz/profile/hot_lines.c expects."""

import os
import runpy
import signal
import sys
from types import FrameType
from typing import Optional


def main(path: str) -> None:
    samples = os.open(os.environ["GRIDFUZZ_SAMPLES"], os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    write = os.write

    def take_sample(_signal: int, frame: Optional[FrameType]) -> None:
        while frame and frame.f_code.co_filename != path:
            frame = frame.f_back
        if frame and frame.f_lineno:
            write(samples, b"%d\n" % frame.f_lineno)

    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    signal.signal(signal.SIGPROF, take_sample)
    signal.setitimer(signal.ITIMER_PROF, 0.002, 0.002)
    runpy.run_path(path, run_name="__main__")


main(sys.argv[1])
