"""The loop that a worker process runs: tasks come in on standard input, and their items go out."""

from __future__ import annotations

import os
import pickle
import pkgutil
import queue
import signal
import sys
import threading
import traceback
from typing import Any, BinaryIO

from puzzlelens.pipeline.messages import WorkerError
from puzzles.errors import PuzzlelensError


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Libraries and child programs must not touch the pipes.
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    tasks: queue.SimpleQueue[tuple[str, tuple[Any, ...]]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, tasks), daemon=True).start()

    def reply(ended: bool, item: object) -> None:
        message = pickle.dumps((ended, item))
        try:
            replies.write(message)
            replies.flush()
        except OSError:
            _leave()

    while True:
        name, args = tasks.get()
        try:
            for item in pkgutil.resolve_name(name)(*args):
                reply(False, item)
        except Exception as error:
            reply(True, explained(error))
        else:
            reply(True, None)


def explained(error: Exception) -> PuzzlelensError:
    """The error being handled, as one that a user can be shown."""
    if isinstance(error, PuzzlelensError):
        return error
    if isinstance(error, MemoryError):
        return WorkerError("out of memory")
    if os.environ.get("PUZZLELENS_TRACEBACK"):
        traceback.print_exc()
    cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
    return WorkerError(f"internal error ({cause}); please report it, with the input")


def _listen(requests: BinaryIO, tasks: queue.SimpleQueue[tuple[str, tuple[Any, ...]]]) -> None:
    """Runs beside the task, so that a worker whose parent is gone ends at once."""
    try:
        while True:
            tasks.put(pickle.load(requests))
    finally:
        _leave()


def _leave() -> None:
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)
