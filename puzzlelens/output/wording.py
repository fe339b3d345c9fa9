"""Phrases that the terminal, the report and the page share."""

from __future__ import annotations

from puzzlelens.results import Repair, Result
from puzzles.addresses import describe
from puzzles.puzzle import Puzzle


def repair_text(repair: Repair, puzzle: Puzzle | None) -> str:
    return f"repaired {describe(repair.at, puzzle)}: {value_text(repair.before)} became {value_text(repair.after)}"


def value_text(value: object) -> str:
    """What was read at one spot."""
    if isinstance(value, bool):
        return "drawn" if value else "not drawn"
    return "empty" if value in (None, "", ()) else str(value)


def remarks(result: Result) -> list[str]:
    """What a user should know of a result beyond its status and answer."""
    lines = [result.message] if result.message else []
    if result.status == "solved" and result.puzzle:
        if "genre" in result.inferred:
            lines.append("the genre was inferred from the marks, and confirmed by the unique solution")
        if "stars" in result.inferred:
            lines.append(f"the number of stars, {result.puzzle.stars}, was inferred from the unique solution")
    lines += [f"caveat: {caveat}" for caveat in result.caveats]
    return lines + [repair_text(repair, result.puzzle) for repair in result.repairs]
