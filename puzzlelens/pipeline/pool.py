"""Worker processes that may die or hang without harm to the others.

The standard pools lose all pending work when one worker dies, cannot stop a single task, and import the caller's
main module again. Here each worker is a freshly spawned interpreter, on every platform, served by one thread.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from puzzlelens.pipeline.messages import WorkerError
from puzzlelens.pipeline.processes import Worker, kill, start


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
        self._workers: dict[Worker, set[str]] = {}
        """With the modules of the tasks that each has run."""
        self._idle: list[Worker] = []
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
                kill(worker)
        self._threads.shutdown()
        for worker in list(self._workers):
            self._retire(worker)

    def _run(self, task: str, args: tuple[Any, ...], patience: float) -> Iterator[Any]:
        worker = self._take(task.partition(":")[0])
        if worker is None:
            return
        assert worker.stdin and worker.stdout
        hung = threading.Event()

        def give_up() -> None:
            hung.set()
            kill(worker)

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

    def _take(self, module: str) -> Worker | None:
        """Of the idle workers, one that has loaded the module goes first."""
        with self._lock:
            if self.closed:
                return None
            self._idle = [worker for worker in self._idle if worker.poll() is None]
            self._idle.sort(key=lambda worker: module in self._workers[worker])
            worker = self._idle.pop() if self._idle else start()
            self._workers.setdefault(worker, set()).add(module)
            return worker

    def _retire(self, worker: Worker) -> int:
        with self._lock:
            self._workers.pop(worker, None)
        kill(worker)
        for pipe in (worker.stdin, worker.stdout):
            with contextlib.suppress(OSError):
                assert pipe
                pipe.close()
        return worker.wait()


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
