"""Runs a job in other processes, on any system, and whatever script called pnp.

A worker only saves time. If one cannot start, or fails, its caller does that share of the work itself.
`multiprocessing` would run the caller's script again, unless that has a `__main__` guard.
"""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

MOST_WORKERS = 8


class Task(NamedTuple):
    """One share of work, in two forms. Both give the same bytes."""

    in_fork: Callable[[], bytes]  # Runs in a fork, which has all that this process has loaded.
    in_subprocess: Callable[[], bytes]  # Is pickled, and runs in a new Python.


def can_fork() -> bool:
    """A fork is safe only on Linux, and only while there is no second thread."""
    if sys.platform != "linux" or os.environ.get("PNP_NO_FORK"):
        return False
    with suppress(OSError):
        return len(list(Path("/proc/self/task").iterdir())) == 1
    return False


def processes_for(work: float, per_fork: float, per_subprocess: float) -> int:
    """How many processes should share the work, this one included. PNP_WORKERS sets their number."""
    if (stated := os.environ.get("PNP_WORKERS", "")).isdecimal():
        return min(max(int(stated), 1), MOST_WORKERS)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return max(min(cores, MOST_WORKERS, int(work / (per_fork if can_fork() else per_subprocess))), 1)


@contextmanager
def run_workers(tasks: Sequence[Task]) -> Iterator[Iterator[bytes]]:
    """Starts a worker for each task, and gives their results in order. A failed task gives no bytes."""
    with ExitStack() as stack:
        started: list[tuple[IO[bytes], Callable[[], bool]]] = []
        with suppress(OSError):
            for task in tasks:
                output = stack.enter_context(tempfile.TemporaryFile())
                worker = _forked(task.in_fork, output) if can_fork() else _spawned(task.in_subprocess, output)
                started.append((output, stack.enter_context(worker)))
        yield (_result(output) if succeeded() else b"" for output, succeeded in started)


def _result(output: IO[bytes]) -> bytes:
    output.seek(0)
    return output.read()


@contextmanager
def _forked(job: Callable[[], bytes], output: IO[bytes]) -> Iterator[Callable[[], bool]]:
    """Gives a function that waits for the worker, and tells whether it succeeded."""
    pid, is_running = os.fork(), True
    if pid == 0:
        status = 1
        try:
            output.write(job())
            output.flush()
            status = 0
        finally:
            os._exit(status)  # The parent's files and exit handlers are not the child's to touch.

    def wait() -> bool:
        nonlocal is_running
        try:
            _, status = os.waitpid(pid, 0)
        except ChildProcessError:  # The caller's program reaps children itself.
            status = 1
        is_running = False
        return status == 0

    try:
        yield wait
    finally:
        if is_running:
            import signal

            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            wait()


@contextmanager
def _spawned(job: Callable[[], bytes], output: IO[bytes]) -> Iterator[Callable[[], bool]]:
    import pickle
    import subprocess

    if getattr(sys, "frozen", False) or "python" not in Path(sys.executable or "").name.lower():
        raise OSError("pnp is part of another program")
    # -P keeps the current folder, which may be a stranger's game, out of the import path.
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=output, stderr=subprocess.DEVNULL
    ) as process:
        try:
            assert process.stdin
            with process.stdin:
                pickle.dump(job, process.stdin)
            yield lambda: process.wait() == 0
        finally:
            process.kill()


if __name__ == "__main__":
    import gc
    import pickle

    gc.disable()  # A worker is short-lived, and makes few cycles.
    sys.stdout.buffer.write(pickle.load(sys.stdin.buffer)())
