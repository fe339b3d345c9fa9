"""`puzzlelens serve`: a page for taking photos, and seeing and correcting what was read.

Workers import this package too, so the server's libraries are imported only when it starts.
"""

from __future__ import annotations

from collections.abc import Callable

__all__ = ["serve"]


def serve(port: int, lan: bool, jobs: int | None, timeout: float, announce: Callable[[str], None]) -> None:
    """Serves until Ctrl-C, and then raises KeyboardInterrupt. Raises InputError if the port cannot be had."""
    from puzzlelens.web.network import invitation
    from puzzlelens.web.server import Server, interrupted_by_termination

    with interrupted_by_termination(), Server(port, lan, jobs, timeout) as server:
        server.keep_warm()
        announce(invitation(server.url, lan))
        server.wait()
