"""What stands outside a grid, as the keys of a puzzle; and the genres that are no plain grid at all."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from parsers.outside.banks import read_fleet, read_shapes
from parsers.outside.clues import read_clues
from parsers.outside.equations import read_equations
from parsers.outside.markers import read_markers
from parsers.outside.sums import read_sums
from parsers.outside.tags import read_all_given, read_letters, read_stars, read_total
from parsers.outside.words import read_words
from parsers.reading import Chooser
from puzzles import clues
from puzzles.clues.kind import Layer
from puzzles.genre import Genre
from puzzles.grid import SIDES
from puzzles.puzzle import Puzzle
from vision.around import Around
from vision.page import Points

if TYPE_CHECKING:
    from vision.diagram import Diagram

WholeParser = Callable[["Diagram", Genre, Mapping[str, Any], Chooser], tuple[Puzzle, Points]]

SPECIAL: dict[Layer, WholeParser] = {clues.EQUATIONS: read_equations, clues.WORD_SUMS: read_sums}
"""The parsers of whole puzzles, by the layer that calls for them."""

_LAYERS: dict[Layer, Callable[[Around, Genre, Chooser], dict[str, Any]]] = {
    clues.FLEET: read_fleet,
    clues.SHAPES: read_shapes,
    clues.WORDS: read_words,
    clues.STARS: read_stars,
    clues.LETTERS: read_letters,
    clues.TOTAL: read_total,
    clues.ALL_GIVEN: read_all_given,
}
"""Each of these layers is named as its key is."""


def read_outside(diagram: Diagram, genre: Genre, given: Mapping[str, Any], chooser: Chooser) -> dict[str, Any]:
    """The fields of a Puzzle that are drawn outside its grid. What is given is not looked for."""
    around = diagram.around
    fields: dict[str, Any] = {}
    known = len(chooser.problems)
    fields |= read_clues(around.margins, diagram.view.grid, genre, chooser)
    cured = tuple(f"--set {side}=[...]" for side in SIDES if side in given)
    chooser.problems[known:] = [problem for problem in chooser.problems[known:] if not problem.endswith(cured)]
    if "markers" not in given and (markers := read_markers(around.pointers, chooser)):
        fields["markers"] = markers
    for layer in genre.layers:
        if layer in _LAYERS and layer.keys[0] not in given:
            fields |= _LAYERS[layer](around, genre, chooser)
    return fields
