"""What the page is told, as JSON objects with a `type`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from puzzlelens.results import Failure, Note, Progress, Result
from puzzles.addresses import describe
from puzzles.errors import MalformedPuzzleError, PasswordError, PuzzlelensError
from puzzles.puzzle import Puzzle

Event = dict[str, Any]


@dataclass(frozen=True)
class CardResult(Result):
    """A card on its way through the pipeline, which adds a caveat if the example of its section went wrong."""

    card: Event = field(default_factory=dict)


_CURES = {
    r"compare the picture with `puzzlelens read[^`]*`, and correct that": "compare it with the picture, and correct it",
    r"`puzzlelens verify` shows where": "correct it",
    r"`puzzlelens genres` lists them": "choose one from the list",
    r"(?:pass|give it with) --genre(?= [\w-]+ or )": "choose the genre:",
    r"(?:pass|give|give it with) --genre": "choose the genre",
    r"pass --variant": "choose the genre with its variant",
    r"--variant": "with the variant",
    r"Pass --genre": "Choose the genre",
    r"--genre": "genre",
    r"(?:pass|mark some with) --set 'markers=[^']*'(?:, counting from 0)?": "mark them under Details",
    r"give the key with --key, as in --key '[^']*'": "choose what the answer gives under Details",
    r"pass --turn [\d, ]+ or 270": "turn the picture upright under Read again",
    r"if the pencil has buried a clue, .* --against": "the pencil may have buried a clue",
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


def fault_text(error: MalformedPuzzleError, puzzle: Puzzle) -> str:
    """A fault by its place in the drawing, and not by the keys of the formats."""
    lead = error.at and re.match(rf"{re.escape(str(error.at[0]))}(?: \([^()]*\))?: ", str(error))
    if not lead:
        return for_page(str(error))
    problem = for_page(str(error)[lead.end() :])
    if problem.startswith(("the ", "'")):
        return problem
    return describe(error.at, puzzle) + (" " if problem.startswith(("is ", "has ")) else ": ") + problem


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
        case CardResult():
            item.card["origin"]["caveats"] = list(map(for_page, item.caveats))
            return item.card
    assert isinstance(item, dict)
    return item
