"""What the command's process and its workers send each other."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, NamedTuple

from puzzles.errors import MissingProgramError, ProgramError, PuzzlelensError


class WorkerError(PuzzlelensError):
    """A worker died, hung or met an unforeseen error."""


class DocumentFile(NamedTuple):
    """A PDF or a picture."""

    name: str
    path: str
    is_pdf: bool = False
    data: bytes = b""
    """Its content, if it has no path yet."""


class Job(NamedTuple):
    """What to do with the inputs. The functions are generators named "module:function", and run in a worker."""

    exhibit: str | None = "puzzlelens.pipeline.solving:solve_exhibit"
    """Gets each Exhibit, the options, and `args`."""
    record: str = "puzzlelens.pipeline.transcribed:solve_record"
    """Gets a transcription's name, each sound Record of it, and the options."""
    booklet: str | None = None
    """Gets a document's name and Booklet, after its last page."""
    args: tuple[Any, ...] = ()
    spare: str | None = None
    """Gets a document's name, the PlacedGrid and Diagram of each grid that is no exhibit's, the options, and `args`."""


class PageCount(NamedTuple):
    pages: int


class NextExhibit(NamedTuple):
    """Comes before the items of each exhibit."""

    tested_section: Hashable
    """Which section it is in, if that prints an Example Answer; else None."""
    picked: bool = True
    """False for an example that the user did not ask for, and that is solved only to test its section's key."""


class Surveyed(NamedTuple):
    """A surveyed page. Its parts stay pickled, so that this process needs no OpenCV."""

    survey: bytes
    cells: int
    """Of all its grids."""
    words: bytes | None = None
    """Those that were recognised afterwards."""
    text_error: MissingProgramError | ProgramError | None = None
    """Why they could not be."""


class PageWords(NamedTuple):
    """What was recognised on a page, and its whole text, both pickled."""

    words: bytes
    text: bytes
    has_heading: bool
