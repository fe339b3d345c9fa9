"""Cipher."""

from dataclasses import replace
from random import Random
from string import ascii_uppercase
from typing import Any

from puzzlelens.kit import *
from solvers.variants._shared import unless_counts


def objection(genre: Genre) -> str | None:
    if _has_lone_numbers(genre) or genre.outside or genre.layer_with("points"):
        return unless_counts(genre)
    return unless_counts(genre) or "its numbers do not stand alone, so no letter can take their place"


def adapt(genre: Genre) -> Genre:
    own = [kind for kind in genre.cells if kind is not clues.TYPED_SHADED]  # Its B would be a letter of the code.
    return replace(genre, coded=True, cells=(*own, clues.CIPHER) if _has_lone_numbers(genre) else genre.cells)


def _has_lone_numbers(genre: Genre) -> bool:
    return genre.kind_of("1") not in (None, clues.TYPED_DIGIT) and all(
        genre.kind_of(letter) in (None, clues.TYPED_SHADED) for letter in ascii_uppercase
    )


def _coded(rng: Random, puzzle: Puzzle) -> Keys:
    """Now and then two numbers get one letter, or one number two."""

    def code(clue: Any) -> Any:
        return ascii_uppercase[int(clue) + (rng.random() < 0.1)] if str(clue).isdigit() else clue

    keys: Keys = {side: tuple(map(code, getattr(puzzle, side))) for side in ("top", "bottom", "left", "right")}
    keys["points"] = tuple(point._replace(value=code(point.value)) for point in puzzle.points)
    if clues.CIPHER in puzzle.definition.cells:
        keys["cells"] = tuple(tuple(map(code, row)) for row in puzzle.cells)
    return keys


VARIANT = Variant(
    "cipher",
    "Cipher",
    objection,
    aliases=("Coded", "Encoded", "Encrypted"),
    adapt=adapt,
    wording=Wording(
        "The numbers have been replaced by letters. Equal letters stand for equal numbers, and different letters for "
        "different numbers.",
        phrases=("The clues are in cipher: each letter stands for a digit.",),
    ),
    disguise=Disguise("[A-Z]", lambda letter, largest: range(largest + 1), is_code=True, cells=clues.CIPHER),
    tiny=Tiny(finish=_coded),
)
