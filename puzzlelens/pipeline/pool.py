"""Worker processes that may die or hang without harm to the others.

The standard pools lose all pending work when one worker dies, cannot stop a single task, and import the caller's
main module again. Here each worker is a freshly spawned interpreter, on every platform, served by one thread.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from puzzles.errors import PuzzlelensError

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
    "import gc, sys; gc.set_threshold(100_000, 10, 10); sys.path[:] = sys.argv[1:]; "
    "from puzzlelens.pipeline.worker import serve; serve()"
)


class WorkerError(PuzzlelensError):
    """A worker died, hung or met an unforeseen error."""


class Stream:
    """What a task has yielded and will yield. Iterating waits for it, and ends by raising the task's error."""

    # A wait without a limit cannot be interrupted on Windows.
    _POLL_SECONDS = 0.2

    def __init__(self) -> None:
        self._queue: queue.SimpleQueue[tuple[bool, Any]] = queue.SimpleQueue()
        self._ended = False

    def fill(self, task: Callable[[], Iterable[Any]]) -> None:
        try:
            for item in task():
                self._queue.put((False, item))
        except Exception as error:
            self._queue.put((True, error))
        else:
            self._queue.put((True, None))

    def __iter__(self) -> Iterator[Any]:
        while not self._ended:
            try:
                self._ended, item = self._queue.get(timeout=self._POLL_SECONDS)
            except queue.Empty:
                continue
            if not self._ended:
                yield item
            elif item is not None:
                raise item


class Pool:
    """Runs tasks in up to `size` workers, which start when they are first needed."""

    def __init__(self, size: int | None = None) -> None:
        self.size = size or usable_cores()
        self._threads = ThreadPoolExecutor(self.size)
        self._lock = threading.Lock()
        self._workers: set[subprocess.Popen[bytes]] = set()
        self._idle: list[subprocess.Popen[bytes]] = []
        self.closed = False

    def __enter__(self) -> Pool:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, task: str, *args: Any, patience: float) -> Stream:
        """Starts the generator function named "module:function". It is killed if silent for `patience` seconds."""
        stream = Stream()
        with self._lock:
            if self.closed:
                stream.fill(tuple)
            else:
                self._threads.submit(stream.fill, lambda: self._run(task, args, patience))
        return stream

    def close(self) -> None:
        """Kills the workers and the programs that they run. Unfinished streams end without an error."""
        with self._lock:
            self.closed = True
            for worker in self._workers:
                _kill(worker)
        self._threads.shutdown()
        for worker in list(self._workers):
            self._retire(worker)

    def _run(self, task: str, args: tuple[Any, ...], patience: float) -> Iterator[Any]:
        worker = self._take()
        if worker is None:
            return
        assert worker.stdin and worker.stdout
        hung = threading.Event()

        def give_up() -> None:
            hung.set()
            _kill(worker)

        try:
            pickle.dump((task, args), worker.stdin)
            worker.stdin.flush()
            while True:
                watchdog = threading.Timer(min(patience, threading.TIMEOUT_MAX), give_up)
                watchdog.daemon = True
                watchdog.start()
                try:
                    ended, item = pickle.load(worker.stdout)
                finally:
                    watchdog.cancel()
                if ended:
                    break
                yield item
        except (EOFError, OSError, pickle.UnpicklingError):
            code = self._retire(worker)
            if self.closed:
                return
            if hung.is_set():
                raise WorkerError(f"gave up after {patience:.0f} s without progress") from None
            raise WorkerError(f"the worker process died (exit code {code}); the input may be damaged") from None
        with self._lock:
            self._idle.append(worker)
        if item is not None:
            raise item

    def _take(self) -> subprocess.Popen[bytes] | None:
        with self._lock:
            if self.closed:
                return None
            while self._idle:
                if (worker := self._idle.pop()).poll() is None:
                    return worker
            # Its own session keeps Ctrl-C from it, and lets one signal end it together with its children.
            worker = subprocess.Popen(
                [sys.executable, "-P", "-c", _BOOT, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_KEEP_MEMORY | os.environ | _ONE_THREAD,
                start_new_session=True,
            )
            self._workers.add(worker)
            return worker

    def _retire(self, worker: subprocess.Popen[bytes]) -> int:
        with self._lock:
            self._workers.discard(worker)
        _kill(worker)
        for pipe in (worker.stdin, worker.stdout):
            with contextlib.suppress(OSError):
                assert pipe
                pipe.close()
        return worker.wait()


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _kill(worker: subprocess.Popen[bytes]) -> None:
    if worker.returncode is not None:
        return
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(worker.pid)], capture_output=True, check=False)
        else:
            os.killpg(worker.pid, signal.SIGKILL)
