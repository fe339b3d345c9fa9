"""Who may ask: the checks on every request, and the headers on every response."""

from __future__ import annotations

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_LOCAL_NAMES = ("localhost", "127.0.0.1", "[::1]")


def refusal(status: int, message: str) -> Response:
    return JSONResponse({"type": "failure", "message": message}, status)


class Guard:
    """Lets through what the page itself asks for. With a `root`, which is the token, every path must start with it."""

    def __init__(self, app: ASGIApp, address: str, root: str) -> None:
        self._app = app
        self._hosts = {address, *_LOCAL_NAMES}
        self._root = root

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        answer = self._turned_away(Headers(scope=scope), scope["path"]) or self._app
        await answer({**scope, "root_path": self._root}, receive, send_with_headers)

    def _turned_away(self, headers: Headers, path: str) -> Response | None:
        host = headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        # Another name means that some site has pointed its own at this address.
        if (name if port.isdigit() else host) not in self._hosts:
            return refusal(403, "this is not the server's address: use the one that it printed")
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return refusal(403, "requests from other sites are refused")
        if not secrets.compare_digest(path[: len(self._root)].encode(errors="replace"), self._root.encode()):
            return refusal(403, "the token is missing or out of date: scan the QR code again")
        return RedirectResponse(f"{self._root}/") if path == self._root else None
