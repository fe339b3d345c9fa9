"""The server's life: its socket, thread, workers and folder for uploads."""

from __future__ import annotations

import secrets
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import uvicorn

from puzzlelens.options import DEFAULT_TIMEOUT
from puzzlelens.pipeline.pool import usable_cores
from puzzlelens.web import network
from puzzlelens.web.app import build_app
from puzzlelens.web.guard import Guard
from puzzlelens.web.limits import Limits
from puzzlelens.web.pools import PoolQueue

FILES_AT_ONCE = 2
"""So that one heavy file cannot hold up all others."""
CORRECTIONS_AT_ONCE = 2
TOKEN_BYTES = 16
_STOP_SECONDS = 0.6
# A wait without a limit cannot be interrupted on Windows.
_POLL_SECONDS = 0.2


class Server:
    """Listens from its making, and answers inside a `with` block."""

    def __init__(
        self,
        port: int = 0,
        lan: bool = False,
        jobs: int | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        limits: Limits | None = None,
    ) -> None:
        limits = limits or Limits()
        address = network.lan_address() if lan else network.LOOPBACK
        root = f"/{secrets.token_urlsafe(TOKEN_BYTES)}" if lan else ""
        self._owned = ExitStack()
        listeners = []
        for each in dict.fromkeys((address, network.LOOPBACK)):
            listeners.append(self._owned.enter_context(network.listener(each, port)))
            port = listeners[0].getsockname()[1]
        self.url = f"http://{address}:{port}{root}/"
        self.uploads = Path(
            self._owned.enter_context(tempfile.TemporaryDirectory(prefix="puzzlelens-", ignore_cleanup_errors=True))
        )
        self._reading = PoolQueue(min(jobs or FILES_AT_ONCE, FILES_AT_ONCE), jobs or usable_cores(), limits.waiting)
        self._correcting = PoolQueue(CORRECTIONS_AT_ONCE, 1, limits.waiting)
        app = Guard(build_app(self._reading, self._correcting, self.uploads, timeout, limits), address, root)
        config = uvicorn.Config(
            app, log_config=None, log_level="critical", lifespan="off", ws="none", proxy_headers=False
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._uvicorn.run, args=(listeners,), daemon=True)

    def __enter__(self) -> Server:
        self._thread.start()
        self._owned.callback(self._thread.join, _STOP_SECONDS)
        for pools in (self._reading, self._correcting):
            self._owned.enter_context(closing(pools))
        return self

    def keep_warm(self) -> None:
        """From now on, a worker of each kind has done its imports and loaded its networks before it is needed."""
        self._reading.keep_warm("puzzlelens.web.warming:read_a_picture", self.uploads)
        self._correcting.keep_warm("puzzlelens.web.warming:correct_a_puzzle")

    def __exit__(self, *_: object) -> None:
        self._uvicorn.should_exit = self._uvicorn.force_exit = True
        self._owned.close()

    def wait(self) -> None:
        while self._thread.is_alive():
            self._thread.join(_POLL_SECONDS)


@contextmanager
def interrupted_by_termination() -> Iterator[None]:
    """Treats a request to terminate, or the terminal's closing, like Ctrl-C, so that no upload is left behind."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
