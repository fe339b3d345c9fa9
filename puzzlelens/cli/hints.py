"""Hints laid out for a person."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from puzzlelens.cli.console import painted, plain
from puzzlelens.cli.listing import drawn, titled
from puzzlelens.output.wording import remarks
from puzzlelens.results import Hint, Result
from puzzles.addresses import cells_of
from puzzles.puzzle import Puzzle


def hints_list(results: Sequence[Result]) -> Iterator[str]:
    """A path is numbered. A lone hint is drawn, with the cells that it settles and those that it cites."""
    for title, result in titled(results):
        yield title + ("" if result.status == "solved" else f": {result.status}")
        yield from (f"  {plain(remark)}" for remark in remarks(result))
        hints = result.hints or ()
        for number, hint in enumerate(hints, 1):
            text = painted(plain(hint.text), "red" if hint.kind == "mistake" else None)
            yield f"{number:4}. {text}" if len(hints) > 1 else f"  {text}"
        if result.puzzle and len(hints) == 1:
            yield f"\n{_drawn(result.puzzle, hints[0])}\n"


def _drawn(puzzle: Puzzle, hint: Hint) -> str:
    cited = {cell for at in hint.because for cell in cells_of(at, puzzle)}
    grid = drawn(puzzle, hint.shown_on(puzzle), hint.cells, cited)
    return grid if hint.kind == "mistake" else f"{grid}\n\n[ ] follows from ( )" if cited - set(hint.cells) else grid
