"""An Example Answer against the answer of the proven solution."""

from __future__ import annotations

from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from puzzlelens.judging.check.evidence import Judgement
from puzzlelens.judging.phrases import listed
from puzzlelens.results import Finding, Result
from puzzles.addresses import cell_name
from puzzles.grid import Cell
from puzzles.keys import AnswerPart, key_of, key_parts, spelled
from puzzles.puzzle import Marker, Puzzle

if TYPE_CHECKING:
    from puzzlelens.pipeline.exhibits import Exhibit

NAMED_CELLS = 3


def answer_judgement(result: Result, exhibit: Exhibit) -> Judgement:
    from puzzlelens.pipeline.booklet_words import look_alike

    if result.printed_answer is None:
        return Judgement("absent")
    if result.matches_printed or result.rekeyed:
        return Judgement("passed")
    if result.solution is None:
        return Judgement("unchecked")
    if result.answer is None:
        why = (exhibit.section and exhibit.section.key_caveat) or "no key can be made of what is marked"
        return Judgement("unchecked", (), f"its Example Answer was not checked: {why}")
    if exhibit.page.origin == "picture" and look_alike(result.answer, result.printed_answer):
        why = f"it was read as {result.printed_answer}"
        return Judgement("unchecked", (), f"its Example Answer was not checked to the letter: {why}")
    message = f"the Example Answer is printed as {result.printed_answer}, but the solution gives {result.answer}"
    if 0 < len(cells := _cells_at_fault(result)) <= NAMED_CELLS:
        message += f". They differ at {listed(map(cell_name, cells), '; ', '; and ')}"
    return Judgement("failed", (Finding("answer-mismatch", message, tuple(("cells", *cell) for cell in cells)),))


def differing(answer: str, printed: str) -> tuple[set[int], set[int]]:
    """The positions at which either differs from the other, in their characters without commas and spaces."""
    first, second = ("".join(key_parts(text)) for text in (answer, printed))
    if len(first) == len(second):
        positions = {at for at, pair in enumerate(zip(first, second, strict=True)) if pair[0] != pair[1]}
        return positions, positions
    edits = [edit for edit in SequenceMatcher(None, first, second, autojunk=False).get_opcodes() if edit[0] != "equal"]
    return {at for edit in edits for at in range(*edit[1:3])}, {at for edit in edits for at in range(*edit[3:])}


def _cells_at_fault(result: Result) -> list[Cell]:
    """The cell that gives each wrong character, or all of its line where no one cell does."""
    puzzle, solution = result.puzzle, result.solution
    assert puzzle and solution and result.answer and result.printed_answer
    sources = [
        cells
        for part in spelled(puzzle, solution)
        for item, cells in zip(part.items, _sources(puzzle, part), strict=True)
        for _ in item
    ]
    wrong = differing(result.answer, result.printed_answer)[0]
    return sorted({cell for at in wrong if at < len(sources) for cell in sources[at]})


def _sources(puzzle: Puzzle, part: AnswerPart) -> list[list[Cell]]:
    key = key_of(puzzle)
    assert key
    lines = [_cells(puzzle, marker, tuple(key.flags)) for marker in part.markers]
    if "right-to-left" in key.flags and all(None not in marker for marker in part.markers):
        lines.reverse()
    cells = [cell for line in lines for cell in line]
    if len(lines) == len(part.items):
        return lines
    return [[cell] for cell in cells] if len(cells) == len(part.items) else [cells] * len(part.items)


def _cells(puzzle: Puzzle, marker: Marker, flags: tuple[str, ...]) -> list[Cell]:
    if marker.row is not None and marker.col is not None:
        return [(marker.row, marker.col)]
    if marker.row is not None:
        return puzzle.grid.line("right" if "right-to-left" in flags else "left", marker.row)
    return puzzle.grid.line("bottom" if "bottom-to-top" in flags else "top", marker.col or 0)
