"""From a file to its pages."""

from __future__ import annotations

import os
import stat
from pathlib import Path

from puzzles.errors import InputError
from puzzles.limits import MAX_FILE_BYTES
from vision.intake.document import Document
from vision.intake.kinds import HEAD_BYTES, KINDS, kind_of

__all__ = ["Document", "open_document"]


def open_document(path: str | os.PathLike[str], password: str | None = None) -> Document:
    """Open a PDF or a picture, told by its content. Raises InputError, or PasswordError for a locked PDF."""
    file: Path | bytes = Path(path)
    if not os.path.lexists(path):
        from vision.intake.archive import zipped_file

        file = zipped_file(Path(path)) or file
    kind = kind_of(_head(file) if isinstance(file, Path) else file[:HEAD_BYTES])
    if kind is None:
        raise InputError(f"not a PDF or a picture: the kinds that can be read are {', '.join(KINDS)}")
    if kind == "PDF":
        from vision.intake.pdf import PdfDocument

        return PdfDocument(file, password)
    from vision.intake.picture import PictureDocument

    return PictureDocument(file, kind)


def _head(file: Path) -> bytes:
    try:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError("not a regular file")
        if status.st_size == 0:
            raise InputError("the file is empty")
        if status.st_size > MAX_FILE_BYTES:
            raise InputError(f"the file has {status.st_size / 2**20:.0f} MB: the limit is {MAX_FILE_BYTES >> 20} MB")
        with file.open("rb") as stream:
            return stream.read(HEAD_BYTES)
    except FileNotFoundError:
        raise InputError("no such file") from None
    except OSError as error:
        raise InputError(f"the file cannot be read: {error.strerror}") from None
