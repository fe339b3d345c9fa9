"""A printed solution against the true one, in whichever of the usual styles it is drawn."""

from __future__ import annotations

from typing import NamedTuple

from parsers.printed import aspects
from parsers.printed.aspects import Aspect, Sighting
from parsers.printed.spread import Spread
from puzzles import solutions
from puzzles.puzzle import Solution
from puzzles.reading import Reading
from puzzles.solutions import SolutionKind
from vision.diagram import Diagram

MOST_UNCLEAR = 0.2
"""If a larger share of an aspect's spots is unclear, the picture is not drawn that way."""


class Style(NamedTuple):
    shown: Aspect
    also: tuple[Aspect, ...] = ()
    """What is compared too, where the picture has it."""


_MARKED = (Style(aspects.shading),)
_WRITTEN = (Style(aspects.writing),)
_STYLES: dict[SolutionKind, tuple[Style, ...]] = {
    solutions.SHADING: (Style(aspects.shading), Style(aspects.unshaded), Style(aspects.divisions)),
    solutions.STARS: _MARKED,
    solutions.SHIPS: _MARKED,
    solutions.SNAKE: _MARKED,
    solutions.MINES: _MARKED,
    solutions.STRIKES: _MARKED,
    solutions.INSIDE: (Style(aspects.divisions),),
    solutions.LOOP: (Style(aspects.loop, (aspects.unused_cells,)),),
    solutions.NUMBERS: _WRITTEN,
    solutions.LETTERS: _WRITTEN,
    solutions.VALUES: _WRITTEN,
    solutions.PENTOMINOES: (Style(aspects.divisions, (aspects.writing,)), *_WRITTEN),
    solutions.SIZES: (Style(aspects.divisions, (aspects.writing,)), *_WRITTEN),
    solutions.GALAXIES: (Style(aspects.divisions, (aspects.unused_cells,)),),
    solutions.RAYS: (Style(aspects.rays),),
}


class Comparison(NamedTuple):
    wrong: list[Sighting]
    unclear: list[Sighting]


def compare_solution(reading: Reading, example: Diagram, printed: Diagram, solution: Solution) -> Comparison | None:
    """Where the print differs from the solution, in the style that fits it best. None if it is in no known style."""
    spread = Spread(reading, example, printed)
    fits = []
    for style in _STYLES[reading.puzzle.definition.solution]:
        sightings = _legible(style.shown(spread, solution))
        # Spots that would all look the same, such as borders that no shading hides, prove nothing.
        if len({sighting.true for sighting in sightings}) > 1:
            misfit = sum(not sighting.agrees for sighting in sightings) / len(sightings)
            fits.append((misfit, sightings, style))
    if not fits:
        return None
    _, sightings, style = min(fits, key=lambda fit: fit[0])
    for aspect in style.also:
        sightings += _legible(aspect(spread, solution))
    return Comparison(*([each for each in sightings if each.agrees is verdict] for verdict in (False, None)))


def _legible(sightings: list[Sighting]) -> list[Sighting]:
    unclear = sum(sighting.agrees is None for sighting in sightings)
    return sightings if unclear <= MOST_UNCLEAR * len(sightings) else []
