"""The bounded queue. Each request has a pool of workers to itself, so that ending one harms no other."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from puzzlelens.pipeline.pool import Pool
from puzzles.errors import PuzzlelensError

_WARM_UP_SECONDS = 120.0


class BusyError(PuzzlelensError):
    """The queue is full."""


class PoolQueue:
    """`count` pools of up to `workers` each. Only `keep_warm` and `close` may be called from outside the event loop."""

    def __init__(self, count: int, workers: int, waiting: int) -> None:
        self._workers = workers
        self._warm_up: tuple[Any, ...] = ()
        self._room = count + waiting
        self._free = asyncio.Semaphore(count)
        self._lock = threading.Lock()
        self._idle: list[Pool] = []
        self._taken: set[Pool] = set()
        self._closed = False

    @property
    def all_taken(self) -> bool:
        return self._free.locked()

    def keep_warm(self, task: str, *args: object) -> None:
        """Has a pool run this task now, and again whenever the last warm one was killed."""
        with self._lock:
            self._warm_up = (task, *args)
            self._replenish()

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
    async def pool(self) -> AsyncIterator[Pool]:
        """Waits for a pool. If the block does not end well, the pool's workers are killed."""
        async with self._free:
            with self._lock:
                if self._closed:
                    raise BusyError("the server is stopping")
                self._taken.add(pool := self._idle.pop() if self._idle else Pool(self._workers))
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
                    self._replenish()

    def _replenish(self) -> None:
        if self._warm_up and not (self._idle or self._taken or self._closed):
            self._idle.append(pool := Pool(self._workers))
            pool.submit(*self._warm_up, patience=_WARM_UP_SECONDS)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            pools = [*self._idle, *self._taken]
        for pool in pools:
            pool.close()
