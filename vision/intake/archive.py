"""Zip files, which are read as folders: `round.zip/a.pdf` names a file in one. Nothing is unpacked to disk."""

from __future__ import annotations

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from puzzles.errors import InputError
from puzzles.limits import MAX_FILE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_FILES

_ENCRYPTED = 0x1
# Only these are inflated a bounded piece at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Archive:
    def __init__(self, zipped: zipfile.ZipFile) -> None:
        self._zipped = zipped
        entries = [entry for entry in zipped.infolist() if not entry.filename.endswith("/")]
        if len(entries) > MAX_ZIP_FILES:
            raise InputError(f"the zip holds {len(entries):,} files: the limit is {MAX_ZIP_FILES:,}")
        if sum(entry.file_size for entry in entries) > MAX_ZIP_BYTES:
            raise InputError(f"the zip unpacks to more than the limit of {MAX_ZIP_BYTES >> 20} MB: split it")
        self._entries = {_plain_name(entry.filename): entry for entry in entries}

    @property
    def names(self) -> list[str]:
        """In order, without hidden files and those that climb out of the zip."""
        return sorted(name for name in self._entries if not any(part.startswith(".") for part in name.split("/")))

    def read(self, name: str, most: int = MAX_FILE_BYTES) -> bytes:
        """A file's first `most` bytes."""
        entry = self._entries.get(name)
        if entry is None:
            raise InputError("no such file in the zip")
        if entry.file_size > MAX_FILE_BYTES:
            raise InputError(f"the file has {entry.file_size >> 20} MB: the limit is {MAX_FILE_BYTES >> 20} MB")
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in _METHODS:
            raise InputError("the zip is encrypted, or packed by a method that cannot be read: unpack it first")
        with _damage_named(), self._zipped.open(entry) as stream:
            return stream.read(min(most, entry.file_size + 1))


@contextmanager
def open_archive(path: str | os.PathLike[str]) -> Iterator[Archive]:
    with _damage_named():
        if os.path.getsize(path) > MAX_FILE_BYTES:
            raise InputError(f"the zip is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
        zipped = zipfile.ZipFile(path)
    with zipped:
        yield Archive(zipped)


def zipped_file(path: Path) -> bytes | None:
    """The content of a path that leads through a zip. None for any other path."""
    holder = next((parent for parent in path.parents if os.path.isfile(parent)), None)
    if holder is None or not zipfile.is_zipfile(holder):
        return None
    with open_archive(holder) as archive:
        return archive.read(path.relative_to(holder).as_posix())


def _plain_name(name: str) -> str:
    return PurePosixPath(name.replace("\\", "/").lstrip("/")).as_posix()


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError) as error:
        raise InputError("the zip is damaged or cut short: download it again") from error
