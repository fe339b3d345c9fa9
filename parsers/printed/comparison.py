"""A printed solution against the true one, in whichever of the usual styles it is drawn."""

from __future__ import annotations

from typing import Literal, NamedTuple

from parsers.printed.clues import clue_aspects, clues_of
from parsers.printed.entries import Entries
from parsers.printed.grid import PrintedGrid
from parsers.printed.peers import Opinion, Peers
from parsers.printed.sightings import CERTAIN, SURE, Aspect, SeenEntry, agreement, is_shown
from puzzles.marks import MarkKind
from puzzles.puzzle import Puzzle, Solution

PLAUSIBLE = 0.25
"""A place is right if the true value has this chance, and it does not look like the places of another."""
FEW_DISPUTES, MISPRINT_SHARE = 8, 0.12
"""Where more places differ than both this number and this share, they may as well be misread as misprinted."""
SAME_CLUES, FEWEST_CLUES = 0.75, 3
REPEATED = 0.3
"""A sort of clue is left out of a print that has something at a smaller share of its places."""
SAME_SOLUTION = 0.75

_Verdict = Literal["right", "wrong", "unclear", "unread"]


class Agreement(NamedTuple):
    """The shares of a puzzle's clues, and of its solution, that a grid shows."""

    clues: float
    solution: float

    @property
    def shows_solution(self) -> bool:
        return self.solution >= SAME_SOLUTION

    @property
    def matches(self) -> bool:
        return self.shows_solution or self.clues >= SAME_CLUES


class Comparison(NamedTuple):
    legible: bool
    """Whether the print shows the whole solution in a style that can be read."""
    wrong: tuple[SeenEntry, ...] = ()
    unclear: tuple[SeenEntry, ...] = ()
    """The places that may be wrong."""
    unread: tuple[SeenEntry, ...] = ()
    """The clues that the print repeats, and that were not made out."""


def fit_of(puzzle: Puzzle, solution: Solution, printed: PrintedGrid) -> Agreement:
    """Tells whose solution a grid is."""
    if (grid := printed.laid_on(puzzle)) is None:
        return Agreement(0, 0)
    own, whole, repeated = _aspects(puzzle, solution, grid)
    clues = [each for aspect in repeated for each in aspect]
    enough = sum(bool(each.true) for each in clues) >= FEWEST_CLUES
    return Agreement(agreement(clues) * enough, agreement(each for aspect in own for each in aspect) * whole)


def compare_solution(puzzle: Puzzle, solution: Solution, printed: PrintedGrid) -> Comparison:
    """Where a print differs from a solution or from its puzzle's clues."""
    if (grid := printed.laid_on(puzzle)) is None:
        return Comparison(False)
    own, legible, repeated = _aspects(puzzle, solution, grid)
    found: dict[_Verdict, list[SeenEntry]] = {"right": [], "wrong": [], "unclear": [], "unread": []}
    for aspect in (*own, *filter(_is_repeated, repeated)):
        disputed, peers = [each for each in aspect if not each.agrees], Peers(grid, aspect)
        opinions = [peers.opinion(each) for each in disputed]
        left = sum(opinion != "true" for opinion in opinions)
        verdicts = [_verdict(each, opinion, left == 1) for each, opinion in zip(disputed, opinions, strict=True)]
        if not is_shown(aspect):
            # Where most clues of a sort are not made out, only their peers can speak against them.
            verdicts = [
                verdict if opinion in ("true", "shown") and each.shown else "unread"
                for each, opinion, verdict in zip(disputed, opinions, verdicts, strict=True)
            ]
        doubted = sum(verdict in ("wrong", "unclear") for verdict in verdicts)
        # Among places that cannot be read, one that seems surely wrong is not to be trusted either.
        shaky = doubted > max(FEW_DISPUTES, MISPRINT_SHARE * len(aspect)) or 2 * verdicts.count("wrong") < doubted
        for each, verdict in zip(disputed, verdicts, strict=True):
            found["unclear" if verdict == "wrong" and (shaky or not legible) else verdict].append(each)
    return Comparison(legible, *(tuple(sorted(found[name])) for name in ("wrong", "unclear", "unread")))


def _aspects(puzzle: Puzzle, solution: Solution, grid: PrintedGrid) -> tuple[list[Aspect], bool, list[Aspect]]:
    """Those of the solution, whether they tell all of it, and those of the clues."""
    clues = clues_of(puzzle)
    entries = Entries(puzzle, solution, grid.marks, clues)
    own, whole = entries.aspects()
    if not whole and entries.drawn and is_shown(cells := entries.as_read()):
        own, whole = [cells], True
    return own, whole, list(clue_aspects(clues, grid.marks, entries.drawn))


def _form(text: str) -> list[bool]:
    return [glyph.isdigit() for glyph in text]


def _is_repeated(clues: Aspect) -> bool:
    seen = [bool(each.shown) for each in clues if each.true]
    return any(seen) and sum(seen) >= REPEATED * len(seen)


def _verdict(sighting: SeenEntry, opinion: Opinion, alone: bool) -> _Verdict:
    """A mark is more easily missed than made up, so a blank must look like the other blanks.

    Without the word of its peers, a place is wrong only if it is `alone`: all others of its aspect were read rightly.
    """
    _, true, shown, chance, sureness, is_clue = sighting
    if opinion == "true" or (chance >= PLAUSIBLE and opinion == "none"):
        return "right"
    if is_clue and shown and true.startswith(shown) and sighting.place.part:
        return "unread"  # the end of a small label is easily lost against the entry beside it
    if sureness >= SURE and (opinion == "shown" or (opinion == "strange" and shown and alone)):
        return "wrong"
    replaced = sighting.place.kind is MarkKind.TEXT and _form(shown) == _form(true) and chance < 1 - CERTAIN
    if replaced and sureness >= CERTAIN and alone:
        return "wrong"
    return "unclear" if not is_clue or opinion == "shown" or replaced or (shown and sureness >= SURE) else "unread"
