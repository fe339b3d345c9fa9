"""Phrases that the terminal, the report and the page share."""

from __future__ import annotations

from puzzlelens.results import Grade, Repair, Result, Run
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


def score_text(run: Run) -> str:
    """Such as "Score: 74 of 91 points; 2 of 3 correct"."""
    grades = [result.grade for result in run.results if result.grade]
    verdicts, worth = [grade.verdict for grade in grades], [grade.worth for grade in grades]
    total = f"Score: {run.score} of {sum(filter(None, worth))} points; " if any(worth) else ""
    unscored = f"; the booklet gives no points for {worth.count(None)}" if None in worth else ""
    unclear = f", {verdicts.count('unclear')} not judged" if "unclear" in verdicts else ""
    return f"{total}{verdicts.count('correct')} of {len(grades)} correct{unclear}{unscored}"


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
