"""Reads logic-puzzle booklets and photos, and proves their solutions."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlelens.api import check, genres, grade, hint, penpa_links, read, solve, verify, write
    from puzzlelens.results import Checks, Failure, Finding, Grade, Hint, Link, Note, Result, Run, Transcript
    from puzzles.errors import PuzzlelensError
    from puzzles.puzzle import Puzzle

__version__ = "0.2.0"

__all__ = [
    "Checks",
    "Failure",
    "Finding",
    "Grade",
    "Hint",
    "Link",
    "Note",
    "Puzzle",
    "PuzzlelensError",
    "Result",
    "Run",
    "Transcript",
    "check",
    "genres",
    "grade",
    "hint",
    "penpa_links",
    "read",
    "solve",
    "verify",
    "write",
]


def __getattr__(name: str) -> object:
    """The API is imported when it is first used, so that the command and its workers start sooner."""
    if name in __all__:
        for module in ("puzzles.errors", "puzzlelens.results", "puzzlelens.api"):
            if hasattr(import_module(module), name):
                return getattr(import_module(module), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), *__all__]
