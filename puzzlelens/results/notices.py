"""What is told of an input beside its puzzles."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from puzzles.errors import PuzzlelensError


@dataclass(frozen=True)
class Failure:
    """An input, or one page or line of it, that gave no result."""

    file: str
    page: int | None
    error: PuzzlelensError

    def __str__(self) -> str:
        return f"{place_name(self.file, self.page)}: {self.error}"

    def to_json(self) -> dict[str, Any]:
        return {"file": self.file, "page": self.page, "message": str(self.error)}


@dataclass(frozen=True)
class Note:
    """A remark that is no fault: a warning about an input, or something that `check` could not check."""

    file: str
    page: int | None
    message: str

    def __str__(self) -> str:
        return f"{place_name(self.file, self.page)}: {self.message}"

    def to_json(self) -> dict[str, Any]:
        return {"file": self.file, "page": self.page, "message": self.message}


class Progress(NamedTuple):
    """How far the work on one input has come, in steps of no fixed size."""

    file: str
    done: int
    total: int


def place_name(file: str, page: int | None) -> str:
    """An input and its page for a message. A link is cut short."""
    name = file if "://" not in file or len(file) <= 60 else f"{file[:57]}..."
    return name if page is None else f"{name}:{page}"
