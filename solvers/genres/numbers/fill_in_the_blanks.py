"""Fill in the Blanks."""

from puzzlelens.kit import *
from solvers.sequences import fill_blanks


def check(filled: Filled) -> Violations:
    """No rule is stated, so all that can be checked is that the blanks get the kind of term that is shown."""
    kinds = {_kind(term) for term in filled.puzzle.terms if term != "?"}
    return filled.flagged("a term is unlike the others", (c for c in filled.cells if _kind(filled[c]) not in kinds))


def _kind(term: str) -> tuple[bool, bool]:
    return any(map(str.isdigit, term)), any(map(str.isalpha, term))


GENRE = Genre(
    "fill-in-the-blanks",
    "Fill in the Blanks",
    solutions.VALUES,
    "whole-values",
    needs=(clues.TERMS,),
    board=Board.ROW,
    solver=fill_blanks,
    wording=Wording("Find the simplest rule behind the sequence, and replace each question mark by its term."),
    check=check,
)
