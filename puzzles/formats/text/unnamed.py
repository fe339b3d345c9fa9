"""What to make of typed text that names no genre. Only a Sudoku is commonly passed on that way."""

from __future__ import annotations

import re

from puzzles.errors import MalformedPuzzleError
from puzzles.formats.text.matrix import EMPTY_CELLS, split_matrix
from puzzles.formats.text.scan import Draft

UNNAMED_GENRE = "sudoku"

_SIDE = 9
_LEAST_GIVENS = 17
"""No Sudoku with fewer has one solution."""
_ACCEPTED = (
    "this is no puzzle that can be read. Give a PDF, a picture (PNG, JPEG, HEIC, TIFF and the like), "
    "a puzz.link or Penpa+ link, or a puzzle in our text or JSON format"
)


def check_unnamed(draft: Draft) -> None:
    """Raises MalformedPuzzleError unless the draft is a bare 9x9 grid of digits."""
    if _is_sudoku(draft):
        return
    if draft.fields.keys() & {"size", "regions", "cages", "top", "left"} or _is_grid(draft):
        problem = "start with a line such as `genre: nurikabe`, or pass --genre"
        raise MalformedPuzzleError(f"this is not a transcription that names its genre; {problem}", ("genre",))
    raise MalformedPuzzleError(_ACCEPTED)


def _is_sudoku(draft: Draft) -> bool:
    if draft.fields.keys() - {"title", "format"} != {"cells"}:
        return False
    try:
        rows = split_matrix(draft.fields["cells"], (_SIDE, _SIDE), square=True, commas_join=False)
    except MalformedPuzzleError:
        return False
    givens = [cell.text for row in rows for cell in row if cell.text not in EMPTY_CELLS and cell.text != "0"]
    enough = len(givens) >= _LEAST_GIVENS or len(draft.fields["cells"].filled) == 1
    return enough and all(re.fullmatch("[1-9]", given) for given in givens)


def _is_grid(draft: Draft) -> bool:
    """Whether most lines are cells, and not words or markup."""
    lines = [line.text for line in draft.fields["cells"].filled] if "cells" in draft.fields else []
    return 2 * sum(not re.search(r"[a-z]{3}|</?\w+>", line) for line in lines) > len(lines)
