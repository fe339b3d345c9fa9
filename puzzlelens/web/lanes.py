"""The bounded queue. Each request has a worker to itself, so that ending one harms no other."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from puzzlelens.pipeline.pool import Pool
from puzzles.errors import PuzzlelensError

_WARM_UP_SECONDS = 120.0


class BusyError(PuzzlelensError):
    """The queue is full."""


class Lanes:
    """Some pools of one worker each. Only `warm_up` and `close` may be called from outside the event loop."""

    def __init__(self, count: int, waiting: int) -> None:
        self._room = count + waiting
        self._free = asyncio.Semaphore(count)
        self._lock = threading.Lock()
        self._idle = [Pool(1)]
        self._taken: set[Pool] = set()
        self._closed = False

    @property
    def all_taken(self) -> bool:
        return self._free.locked()

    def warm_up(self, task: str) -> None:
        self._idle[-1].submit(task, patience=_WARM_UP_SECONDS)

    @contextmanager
    def place(self) -> Iterator[None]:
        """A place in the queue, or BusyError."""
        if not self._room:
            raise BusyError("the server is busy: try again in a moment")
        self._room -= 1
        try:
            yield
        finally:
            self._room += 1

    @asynccontextmanager
    async def lane(self) -> AsyncIterator[Pool]:
        """Waits for a pool. If the block does not end well, the pool's worker is killed."""
        async with self._free:
            with self._lock:
                if self._closed:
                    raise BusyError("the server is stopping")
                self._taken.add(pool := self._idle.pop() if self._idle else Pool(1))
            try:
                yield pool
            except BaseException:
                pool.close()
                raise
            finally:
                with self._lock:
                    self._taken.remove(pool)
                    if not pool.closed:
                        self._idle.append(pool)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            pools = [*self._idle, *self._taken]
        for pool in pools:
            pool.close()
