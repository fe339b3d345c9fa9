"""Writing output files: whole or not at all, and never over an input."""

from __future__ import annotations

import contextlib
import os
import re
import zlib
from collections.abc import Iterable
from pathlib import Path

from puzzles.errors import InputError


def output_stem(name: str) -> str:
    """How files made from an input are named. Inputs of one name in different folders get different stems."""
    stem = re.sub(r"[^\w-]+", "_", Path(name).stem)[:40]
    return f"{stem}-{zlib.crc32(os.fsencode(name)):08x}"


def refuse_inputs(path: str | os.PathLike[str], inputs: Iterable[str]) -> None:
    """Raises InputError if a path is one of the inputs, under whatever name."""
    for name in inputs:
        with contextlib.suppress(OSError, ValueError):
            if os.path.samefile(path, name):
                raise InputError(f"{os.fspath(path)} is an input, and is not written over: choose another name")


def write_file(path: str | os.PathLike[str], data: bytes, inputs: Iterable[str] = ()) -> None:
    refuse_inputs(path, inputs)
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(8).hex()}.part"
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(data)  # a pipe or device is written to, not replaced
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {os.fspath(path)}: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
