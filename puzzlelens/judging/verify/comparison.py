"""A transcription against what a picture shows."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlelens.judging.phrases import clue_text, counted
from puzzlelens.judging.verify.differences import Difference, differences, likeness
from puzzlelens.judging.verify.slips import Slip, slips, wrong_size
from puzzlelens.results import Finding
from puzzles.addresses import cell_name
from puzzles.genre import Board
from puzzles.puzzle import Address, Puzzle

if TYPE_CHECKING:
    from puzzles.reading import Reading

LEAST_LIKENESS = 0.3
"""Two puzzles that share less of their clues than this are not the same puzzle."""
MANY_DIFFERENCES = 10
_WORTH_SAYING = 0.01


def best_match(puzzle: Puzzle, printed: Sequence[Puzzle]) -> int | None:
    """The index of the printed puzzle that is this one, typos aside, or None. A lone one is taken to be it."""
    scores = [(likeness(puzzle, each), each.genre == puzzle.genre) for each in printed]
    if not scores or (len(scores) > 1 and max(scores)[0] < LEAST_LIKENESS):
        return None
    return scores.index(max(scores))


def compare(puzzle: Puzzle, reading: Reading) -> list[Finding]:
    """Where a transcription differs from an unrepaired reading. Addresses are those of the transcription."""
    shown, genre = reading.puzzle, puzzle.definition
    if shown.genre != puzzle.genre:
        return [_mismatch(f"the transcription is {genre.name}, but the picture is {shown.definition.name}", ("genre",))]
    if genre.board is not Board.ROW and shown.grid != puzzle.grid:
        sides = [(side,) for side in ("rows", "cols") if getattr(puzzle, side) != getattr(shown, side)]
        return [_mismatch(wrong_size(puzzle, shown), *sides)]
    found = differences(puzzle, shown)
    grouped = list(slips(puzzle, shown, found))
    grouped += _moved_cells(_unexplained(found, grouped))
    left = _unexplained(found, grouped)
    if len(left) >= MANY_DIFFERENCES and likeness(puzzle, shown) < LEAST_LIKENESS:
        return [_mismatch("most clues differ: the picture seems to show another puzzle")]
    findings = [_slip_finding(slip, reading) for slip in grouped]
    return findings + [_mismatch(_sentence(difference, reading), difference.at) for difference in left]


def _mismatch(message: str, *at: Address) -> Finding:
    return Finding("cell-mismatch", message, at)


def _unexplained(found: Sequence[Difference], grouped: Sequence[Slip]) -> list[Difference]:
    explained = {id(difference) for slip in grouped for difference in slip.explained}
    return [difference for difference in found if id(difference) not in explained]


def _slip_finding(slip: Slip, reading: Reading) -> Finding:
    sure = _percent(min(_chances(difference, reading)[0] for difference in slip.explained))
    addresses = dict.fromkeys(difference.at for difference in slip.explained)
    return _mismatch(f"{slip.message} ({counted(len(slip.explained), 'difference')}, {sure} sure)", *addresses)


def _moved_cells(found: Sequence[Difference]) -> Iterator[Slip]:
    """A cell that was given to the wrong region or cage shows as several of its borders."""
    borders = [difference for difference in found if difference.layer == "border"]
    while borders:
        cell, count = Counter(cell for border in borders for cell in border.at[1:]).most_common(1)[0]
        if count < 2:
            return
        around = [border for border in borders if cell in border.at[1:]]
        yield Slip(f"{cell_name(cell)} is in another outlined area than in the picture", around)
        borders = [border for border in borders if border not in around]


def _chances(difference: Difference, reading: Reading) -> tuple[float, float]:
    """How likely the picture is to show what was read, and to show what was typed."""
    choices = [choice for choice in reading.choices if choice.at == difference.read_at]
    if difference.layer == "dots":
        # A dot that was not taken has the address of the next one that was.
        choices = [choice for choice in choices if choice.taken.value]
    typed = [
        option.chance
        for choice in choices
        for option in choice.options
        if option != choice.taken
        and (clue_text(option.value) == clue_text(difference.typed) or not (option.value or difference.typed))
    ]
    return math.prod(choice.taken.chance for choice in choices), max(typed, default=0.0)


def _percent(chance: float) -> str:
    return f"{min(round(100 * chance), 99)}%"


def _sentence(difference: Difference, reading: Reading) -> str:
    sure, as_typed = _chances(difference, reading)
    doubt = f"; {_percent(as_typed)} that it is as typed" if as_typed >= _WORTH_SAYING else ""
    both = f"the transcription has {clue_text(difference.typed)}, the picture has {clue_text(difference.shown)}"
    return f"{difference.place}: {both} ({_percent(sure)} sure{doubt})"
