"""Phrases that the terminal, the report and the page share."""

from __future__ import annotations

from puzzlelens.results import Grade, Repair, Result
from puzzles.addresses import describe
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle

NAMED_CELLS = 12


def repair_text(repair: Repair, puzzle: Puzzle | None) -> str:
    return f"repaired {describe(repair.at, puzzle)}: {value_text(repair.before)} became {value_text(repair.after)}"


def value_text(value: object) -> str:
    """What was read at one spot."""
    if isinstance(value, bool):
        return "drawn" if value else "not drawn"
    return "empty" if value in (None, "", ()) else str(value)


def verdict_text(grade: Grade) -> str:
    if grade.of_key:
        return {"mistakes": "wrong", "unfinished": "no key given"}.get(grade.verdict, grade.verdict)
    if grade.verdict == "mistakes" and grade.mistakes:
        return f"{len(grade.mistakes)} cells are wrong" if len(grade.mistakes) > 1 else "1 cell is wrong"
    if grade.verdict == "unfinished" and grade.entries:
        return "right so far" if any(map(any, grade.entries)) else "nothing is entered yet"
    return grade.verdict


def grade_remarks(result: Result) -> list[str]:
    if result.grade is None:
        return []
    lists = (("wrong", result.grade.mistakes), ("could not be read", result.grade.unclear))
    return [f"{name}: {_named(cells)}" for name, cells in lists if cells] + [*filter(None, [result.grade.remark])]


def _named(cells: tuple[Cell, ...]) -> str:
    more = f"; and {len(cells) - NAMED_CELLS} more" if len(cells) > NAMED_CELLS else ""
    return "; ".join(describe(("cells", *cell)) for cell in cells[:NAMED_CELLS]) + more


def remarks(result: Result) -> list[str]:
    """What a user should know of a result beyond its status and answer."""
    lines = [result.message] if result.message else []
    if result.status == "solved" and result.puzzle:
        if "genre" in result.inferred:
            lines.append("the genre was inferred from the marks, and confirmed by the unique solution")
        if "stars" in result.inferred:
            lines.append(f"the number of stars, {result.puzzle.stars}, was inferred from the unique solution")
        if "fleet" in result.inferred:
            lines.append("no fleet was seen: the usual one was taken, and confirmed by the unique solution")
        if "letters" in result.inferred:
            lines.append(f"the letters, {result.puzzle.letters}, were inferred from the unique solution")
    lines += [f"caveat: {caveat}" for caveat in result.caveats]
    return lines + [repair_text(repair, result.puzzle) for repair in result.repairs]
