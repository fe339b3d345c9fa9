"""Asking for the passwords of encrypted PDFs, before any work starts."""

from __future__ import annotations

import getpass
import os
import sys
from collections.abc import Sequence

from puzzlelens.cli.console import plain
from puzzlelens.pipeline.inputs import sources
from puzzlelens.pipeline.messages import DocumentFile
from puzzlelens.pipeline.pool import Pool
from puzzles.errors import PasswordError, PuzzlelensError
from puzzles.limits import MAX_FILE_BYTES

_TRIES = 3
_PATIENCE = 30.0


def passwords_for(inputs: Sequence[str], password: str | None) -> list[str]:
    """The given password or, on a terminal, those that the user types."""
    if password is not None or not (sys.stdin and sys.stdin.isatty()):
        return [password] if password else []
    known: list[str] = []
    with Pool(1) as pool:
        for source in sources(name for name in inputs if os.path.isfile(name) or os.path.isdir(name)):
            if not isinstance(source, DocumentFile) or not _may_be_encrypted(source):
                continue
            for _ in range(_TRIES):
                if not _is_locked(pool, source, known):
                    break
                try:
                    known.append(getpass.getpass(f"Password of {plain(source.name)}: "))
                except EOFError:
                    return known
    return known


def _may_be_encrypted(source: DocumentFile) -> bool:
    if not source.is_pdf:
        return False
    try:
        with open(source.path, "rb") as stream:
            return b"/Encrypt" in stream.read(MAX_FILE_BYTES)
    except OSError:  # it lies in a zip, which the worker opens
        return True


def _is_locked(pool: Pool, source: DocumentFile, passwords: list[str]) -> bool:
    try:
        list(pool.submit("puzzlelens.pipeline.pages:count_pages", source, passwords, patience=_PATIENCE))
    except PuzzlelensError as error:
        return isinstance(error, PasswordError)
    return False
