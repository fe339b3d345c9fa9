"""The class of cell that some terms describe: "CELL NOT SHADED_THING" is `unshaded`."""

from __future__ import annotations

from collections.abc import Iterable

from parsers.booklet.answer_text.clauses import COMPASS, KINDS
from parsers.booklet.answer_text.words import NotUnderstoodError
from puzzles import solutions
from puzzles.genre import Genre
from puzzles.keys.facets import WRITTEN

_CLASSES = {
    **{f"TO_{way}": way for way in COMPASS},
    **dict.fromkeys(("SHADED", "SHADED_THING", "SHIP_CELL"), "shaded"),
    **dict.fromkeys(("UNSHADED", "UNSHADED_THING"), "unshaded"),
    **{term: term.lower() for term in ("UNUSED", "TURN", "STRAIGHT", "HORIZONTAL", "VERTICAL", "LOOP")},
    **{term: term.lower() for term in ("ODD", "EVEN", "MISSING", "OTHER", "FILLED")},
    "CLUE": "given",
    "PLUS": "+",
    "MINUS": "-",
    "EMPTY": "blank",
}
_SLANTS = {
    "SLANTING_LEFT": ("NW", "SW"),
    "SLANTING_RIGHT": ("NE", "SE"),
    "VERTICAL": ("N", "S"),
    "HORIZONTAL": ("W", "E"),
    **{f"TO_{way}": (way,) for way in COMPASS},
}
_PAIRS = (("shaded", "unshaded"), ("loop", "unused"), ("blank", "filled"), ("given", "missing"))
_OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_IMPLIED = {
    "turn": ("loop",),
    "straight": ("loop",),
    "horizontal": ("loop", "straight"),
    "vertical": ("loop", "straight"),
}


def class_of(terms: Iterable[str], genre: Genre, clues_too: bool = False) -> str | None:
    """None if they name no class. `clues_too` is whether the text counts a cell with a clue as empty."""
    said = [term for term in terms if term in KINDS]
    facets = genre.solution.facets
    if "MAGNET" in said and genre.solution is solutions.MAGNETS and set(said) == {"NOT", "MAGNET"}:
        return "blank"
    if {"MAGNET", "ARROW", "SLANTING_LEFT", "SLANTING_RIGHT"} & set(said):
        raise NotUnderstoodError
    if genre.solution is solutions.LAMPS and {"SHADED", "UNSHADED"} & set(said):
        # The black cells are printed ones, and no lamps.
        raise NotUnderstoodError
    if genre.solution is solutions.SHADED_LOOP and "UNSHADED" in said and genre.cells and not clues_too:
        # Cells with clues are neither shaded nor plainly white.
        raise NotUnderstoodError
    sides = [term for term in said if term in ("INSIDE", "OUTSIDE")]
    negations = said.count("NOT") + said.count("OUTSIDE")
    classes = {_CLASSES[term] for term in said if term in _CLASSES}
    if sides and classes <= {"loop"}:
        classes = {_inside(genre)}
    if "blank" in classes and set(facets).isdisjoint(WRITTEN):
        classes = classes - {"blank"} | {_left_alone(genre, clues_too)}
    if "filled" in classes and set(facets).isdisjoint(WRITTEN):
        classes = classes - {"filled"} | {"shaded"}
    classes -= {implied for each in classes for implied in _IMPLIED.get(each, ())}
    if len(classes) > 1:
        classes.discard("other")
    if classes & {"shaded", "unshaded"} and "loop" in facets and genre.solution is not solutions.SHADED_LOOP:
        raise NotUnderstoodError
    if said == ["NOT"]:
        return None
    if len(classes) > 1 or negations > 1 or (negations and not classes & _OPPOSITES.keys()):
        raise NotUnderstoodError
    found = classes.pop() if classes else None
    return _OPPOSITES[found] if found and negations else found


def ways_of(terms: Iterable[str], genre: Genre) -> tuple[str, ...]:
    """The points of the compass that "an arrow slanting left" stands for, or none if the terms are of another kind."""
    said = [term for term in terms if term in KINDS and term != "ARROW"]
    return _SLANTS.get(said[0], ()) if genre.solution is solutions.ARROWS and len(said) == 1 else ()


def _inside(genre: Genre) -> str:
    if genre.solution is solutions.INSIDE:
        return "shaded"
    if "corral" in genre.wording.unshaded:
        return "unshaded"
    raise NotUnderstoodError


def _left_alone(genre: Genre, clues_too: bool) -> str:
    """An "empty" cell. Where cells hold numbers, the word does not say whether those count."""
    if (genre.kind_of("1") or genre.solution is solutions.TENTS) and not clues_too:
        raise NotUnderstoodError
    return "unused" if "loop" in genre.solution.facets else "unshaded"
