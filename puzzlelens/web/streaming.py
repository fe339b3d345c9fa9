"""One request's course: its place in the queue, its upload, its worker, and a line of JSON for each thing found."""

from __future__ import annotations

import asyncio
import json
import secrets
import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from puzzlelens.pipeline.pool import Pool
from puzzlelens.pipeline.worker import explained
from puzzlelens.web.events import Event, event_of, failure
from puzzlelens.web.guard import refusal
from puzzlelens.web.limits import Limits
from puzzlelens.web.pools import BusyError, PoolQueue
from puzzles.errors import InputError

Work = Callable[[Pool, Path], Iterable[object]]
"""Gets a pool and the file that holds the request's body. It runs in a thread, and must only wait for the pool."""


class TooLargeError(InputError):
    """A body past the limit."""


class StreamedWork(Response):
    """A response that reads its own request, so that a refusal costs no upload and a closed connection no work."""

    def __init__(self, pools: PoolQueue, work: Work, folder: Path, most_bytes: int, limits: Limits) -> None:
        super().__init__()
        self._pools = pools
        self._work = work
        self._body = folder / secrets.token_hex(8)
        self._most_bytes = most_bytes
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with ExitStack() as held:
            try:
                held.enter_context(self._pools.place())
                held.callback(self._discard)
                async with asyncio.timeout(self._limits.upload_seconds):
                    await self._store(Request(scope, receive))
            except ClientDisconnect:
                return
            except BusyError as error:
                refused = refusal(503, str(error))
            except TooLargeError:
                refused = refusal(413, f"the file is too large: the limit is {self._most_bytes / 2**20:g} MB")
            except TimeoutError:
                refused = refusal(408, f"the upload took more than {self._limits.upload_seconds:g} s")
            except OSError as error:
                refused = refusal(507, f"the server cannot store the upload: {error.strerror}")
            else:
                await self._answer(receive, send)
                return
        await refused(scope, receive, send)

    def _discard(self) -> None:
        with suppress(OSError):
            self._body.unlink()

    async def _store(self, request: Request) -> None:
        if int(request.headers.get("content-length", 0)) > self._most_bytes:
            raise TooLargeError
        with self._body.open("wb") as file:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > self._most_bytes:
                    raise TooLargeError
                file.write(chunk)

    async def _answer(self, receive: Receive, send: Send) -> None:
        """Once the body is read, all that can be received is the news that the client has gone."""
        tasks = [asyncio.ensure_future(self._stream(send)), asyncio.ensure_future(receive())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _stream(self, send: Send) -> None:
        async def tell(event: Event, more: bool = True) -> None:
            await send({"type": "http.response.body", "body": f"{json.dumps(event)}\n".encode(), "more_body": more})

        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        if self._pools.all_taken:
            await tell({"type": "waiting"})
        last: Event = {"type": "done"}
        try:
            async with asyncio.timeout(self._limits.work_seconds), self._pools.pool() as pool:
                await tell({"type": "started"})
                events = self._started(pool)
                while event := await events.get():
                    await tell(event)
                if pool.closed:
                    raise BusyError("the server is stopping")
        except TimeoutError:
            last = failure(InputError(f"stopped after {self._limits.work_seconds:g} s")) | {"again": True}
        except BusyError as error:
            last = failure(error) | {"again": True}
        self._discard()
        await tell(last, more=False)

    def _started(self, pool: Pool) -> asyncio.Queue[Event | None]:
        loop = asyncio.get_running_loop()
        events: asyncio.Queue[Event | None] = asyncio.Queue()

        def put(event: Event | None) -> None:
            with suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(events.put_nowait, event)

        def run() -> None:
            try:
                for item in self._work(pool, self._body):
                    put(event_of(item))
            except Exception as error:
                put(failure(explained(error)))
            put(None)

        threading.Thread(target=run, daemon=True).start()
        return events
