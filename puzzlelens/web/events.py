"""What the page is told, as JSON objects with a `type`."""

from __future__ import annotations

import re
from typing import Any

from puzzlelens.results import Failure, Note, Progress
from puzzles.errors import PasswordError, PuzzlelensError

Event = dict[str, Any]

_CURES = {
    r"compare the picture with `puzzlelens read[^`]*`, and correct that": "compare it with the picture, and correct it",
    r"`puzzlelens verify` shows where": "correct it",
    r"`puzzlelens genres` lists them": "choose one from the list",
    r"(?:pass|give it with) --genre(?= \w+ or )": "choose the genre:",
    r"(?:pass|give it with) --genre": "choose the genre",
    r"Pass --genre": "Choose the genre",
    r"--genre": "genre",
    r"pass --set (?:top|bottom|left|right|across|down)=\S+": "tap the clue to correct it",
    r"pass --set (?:'(\w+)=[^']*'|(\w+)=\S+)": r"give the \1\2 under Details",
    r"pass --password": "type its password",
    r"raise --timeout": "start the server with a longer --timeout",
}
"""A message's advice for the command line, and what to do on the page instead."""


def for_page(message: str) -> str:
    for flag, cure in _CURES.items():
        message = re.sub(flag, cure, message)
    return message


def failure(error: PuzzlelensError, page: int | None = None) -> Event:
    locked = isinstance(error, PasswordError)
    return {"type": "failure", "message": for_page(str(error)), "page": page, "locked": locked}


def event_of(item: object) -> Event:
    match item:
        case Progress(_, done, total):
            return {"type": "progress", "done": done, "total": total}
        case Failure():
            return failure(item.error, item.page)
        case Note():
            return {"type": "note", "message": for_page(item.message), "page": item.page}
    assert isinstance(item, dict)
    return item
