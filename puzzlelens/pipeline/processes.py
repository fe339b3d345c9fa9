"""Starting and killing worker processes. It imports little, so that the command can start one before all else."""

import atexit
import contextlib
import os
import signal
import subprocess
import sys

# The processes are the parallelism: more threads in each would only compete.
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OMP_THREAD_LIMIT", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1"
)
# glibc would give each freed picture back to the system, and fault the next one in by small pages.
_KEEP_MEMORY = {
    "MALLOC_MMAP_THRESHOLD_": str(32 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(128 * 2**20),
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
}
# Imports and clauses make many objects and few cycles, so the collector is run less often.
_BOOT = (
    "import gc, sys; gc.set_threshold(500_000, 10, 10); sys.path[:] = sys.argv[2:]; "
    "__import__(sys.argv[1]); from puzzlelens.pipeline.worker import serve; serve()"
)

Worker = subprocess.Popen[bytes]

_ahead: list[Worker] = []


def start_ahead() -> None:
    """Starts the next worker now, so that it imports the readers of pages while this process does its own imports."""
    _ahead.append(_spawn("puzzlelens.pipeline.pages"))
    atexit.register(_kill_unused)


def start() -> Worker:
    try:
        return _ahead.pop()
    except IndexError:
        return _spawn("sys")


def kill(worker: Worker) -> None:
    """Ends a worker and the programs that it runs."""
    if worker.returncode is not None:
        return
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(worker.pid)], capture_output=True, check=False)
        else:
            os.killpg(worker.pid, signal.SIGKILL)


def _kill_unused() -> None:
    for worker in _ahead:
        kill(worker)


def _spawn(first_import: str) -> Worker:
    # Its own process group keeps Ctrl-C from it, and lets one signal end it together with its children.
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _BOOT, first_import, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=_KEEP_MEMORY | os.environ | _ONE_THREAD,
        start_new_session=True,
    )
