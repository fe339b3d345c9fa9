"""Where the server listens, and how a phone learns of it."""

from __future__ import annotations

import errno
import socket

import segno

from puzzlelens.cli.console import has_colour
from puzzles.errors import InputError

LOOPBACK = "127.0.0.1"
_ELSEWHERE = ("192.0.2.1", 9)
"""An address that is reserved for documentation. It stands for any host beyond this one."""
_QUIET_ZONE = 4


def lan_address() -> str:
    """This computer's address on the local network. Asking for a route sends no packet."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        raise InputError("this computer is on no network: join the phone's Wi-Fi, or leave out --lan") from None


def listener(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
        raise InputError(f"port {port} {cause}: choose another with --port, or any free one with --port 0") from None


def invitation(url: str, lan: bool) -> str:
    lines = [f"Serving at {url} (Ctrl-C ends it)"]
    if lan:
        lines += ["Scan this with a phone on the same network. Whoever has the address can use the page.", qr_code(url)]
    return "\n".join(lines)


def qr_code(text: str) -> str:
    """In ASCII alone. A terminal with colours gets it black on white, whatever its own background is."""
    light, dark, end = ("\x1b[107m  ", "\x1b[40m  ", "\x1b[0m") if has_colour() else ("  ", "##", "")
    rows = segno.make_qr(text, error="L").matrix_iter(border=_QUIET_ZONE)
    return "\n".join("".join(dark if module else light for module in row) + end for row in rows)
