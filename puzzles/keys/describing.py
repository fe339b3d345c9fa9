"""A key in plain words."""

from __future__ import annotations

from dataclasses import replace

from puzzles.keys.facets import suited_names
from puzzles.keys.language import BACKWARDS, CELL_ITEMS, CLASSES, Key
from puzzles.keys.spelling import key_of
from puzzles.puzzle import Marker, Puzzle

_CELLS = {
    "hole": "cell outside the grid",
    "given": "given cell",
    "missing": "cell that was not given",
    "end": "end of a line",
    "horizontal": "cell where the line runs across",
    "vertical": "cell where the line runs up and down",
    "turn": "turn",
    "straight": "cell where the line goes straight",
    "odd": "odd number",
    "even": "even number",
    "loop": "cell on the line",
    "unused": "cell off the line",
    "blank": "blank",
    "other": "other cell",
}
_OF_CELL = {
    "cells": "the contents of",
    "sizes": "the size of the region or shaded group at",
    "shapes": "the letter of the shape at",
    "dot-letters": "the letter of the dot or shaded piece at",
    "sources": "the number whose line covers",
    "paths": "the clue whose path runs through",
    "clues": "the clue in",
}
_PLACES = {
    "marked": "each marked line",
    "marked-columns": "each marked column",
    "dotted": "the dotted cells",
    "rows": "every row",
    "columns": "every column",
    "diagonal": "the diagonal from the top left",
    "antidiagonal": "the diagonal from the top right",
    "corners": "the four corners",
    "around-loop": "the way round the loop",
}
_FLAGS = {
    "right-to-left": "from right to left",
    "bottom-to-top": "from bottom to top",
    "last-line-first": "the last line first",
    "clockwise": "clockwise",
}


def describe_key(puzzle: Puzzle) -> str:
    """What the puzzle's key takes: "For rows 2 and 5: the lengths of the runs of shaded cells; 0 for none." """
    key = key_of(puzzle)
    if key is None:
        return "The booklet's key was not understood."
    where = _and([_place(place, puzzle) for place in key.places])
    flags = set(key.flags)
    if key.marked and flags >= set(BACKWARDS):
        flags -= {"bottom-to-top"} if all(marker.row is not None for marker in puzzle.markers) else set()
    ways = "".join(f", {words}" for flag, words in _FLAGS.items() if flag in flags)
    return f"For {where}{ways}: {what_it_takes(key, puzzle.definition.wording.shaded)}."


def key_choices(puzzle: Puzzle) -> tuple[tuple[str, str], ...]:
    """Keys to choose from, each with what it takes: the genre's usual one, the puzzle's own, and the named ones."""
    genre = puzzle.definition
    texts = dict.fromkeys([genre.key, puzzle.key or genre.key, *suited_names(genre)])
    keys = {text: key_of(replace(puzzle, key=text)) for text in texts}
    return tuple((text, _choice(key, genre.wording.shaded) if key else "not known") for text, key in keys.items())


def _choice(key: Key, shaded: tuple[str, ...]) -> str:
    places = [_PLACES[place] for place in key.places if isinstance(place, str) and place != "marked"]
    return f"for {_and(places)}, " * bool(places) + what_it_takes(key, shaded)


def describe_form(puzzle: Puzzle) -> str:
    """The shape of the answer string, with nothing of the solution: "2 parts, with commas between"."""
    key = key_of(puzzle)
    if key is None:
        return "unknown"
    lines = sum(None in marker for marker in puzzle.markers)
    if key.whole or "joined" in key.flags or (key.marked and puzzle.markers and not lines):
        parts = "one part"
    elif key.marked and lines == len(puzzle.markers) > 0:
        parts = "one part" if lines == 1 else f"{lines} parts, with commas between"
    else:
        parts = "a part for each line, with commas between"
    digits = "all its digits" if "all-digits" in key.flags else "its last digit"
    return parts if key.items in ("shapes", "dot-letters") or key.symbols else f"{parts}; a number gives {digits}"


def what_it_takes(key: Key, shaded: tuple[str, ...] = ()) -> str:
    """Of one line. `shaded` may hold the genre's word for a shaded cell."""
    names = _CELLS | {"shaded": shaded[0] if shaded else "shaded cell"}

    def name(kind: str) -> str:
        return names.get(kind, f"{kind} cell" if kind in CLASSES else kind)

    cell = " and ".join(map(name, key.only)) or "cell"
    all_named = any(kind in ("unshaded", "unused", "other") for kind, _ in key.symbols)
    clauses = [_taken(key, cell)] if key.items != "cells" or key.pick or key.only or not all_named else []
    clauses += [
        ", ".join(
            f"{symbol or 'nothing'} for {_one(name(kind)) if kind in CLASSES else kind}" for kind, symbol in key.symbols
        )
    ]
    clauses += [f"leave out every {_and([name(kind) for kind in key.skip])}"] if key.skip else []
    clauses += ["each piece only where it is first met"] * ("once" in key.flags)
    clauses += ["A for 1, B for 2 and so on"] * ("lettered" in key.flags)
    clauses += ["only the last digit"] * (key.pick in ("sum", "product") and "all-digits" not in key.flags)
    clauses += ["with no commas"] * ("joined" in key.flags)
    if key.none is not None or (key.items not in CELL_ITEMS and key.pick != "count"):
        clauses.append(f"{'0' if key.none is None else key.none or 'nothing'} for none")
    return "; ".join(filter(None, clauses))


def _taken(key: Key, cell: str) -> str:
    if key.items in CELL_ITEMS:
        each = f"{_OF_CELL[key.items]} each {cell}"
        picked = f"{_OF_CELL[key.items]} the {key.pick} {cell}"
        size = {"longest": "largest", "shortest": "smallest"}.get(key.pick or "", key.pick)
        choices = {None: each, "count": f"the number of {_many(cell)}", "first": picked, "last": picked}
        return choices.get(key.pick, f"the {size} of {each}")
    splits = {"by-shading": "run of shaded or of unshaded cells", "by-region": "run of cells of one region"}
    measure, thing = {
        "runs": ("length", splits.get(key.split or "", f"run of {_many(cell) if key.only else 'like cells'}")),
        "segments": ("length", "stretch of the loop along the line"),
        "positions": ("position", cell),
        "bridges": ("number of lines", "link between two islands"),
    }[key.items]
    if key.pick == "count":
        return f"the number of {_many(thing)}"
    each = f"the {measure} of each {thing}"
    if key.pick in ("sum", "product"):
        return f"the {key.pick} of {each}"
    return f"the {measure} of the {key.pick} {thing}" if key.pick else each


def _one(noun: str) -> str:
    return "any other cell" if noun == "other cell" else f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _many(noun: str) -> str:
    head = next((word for word in noun.split() if word in ("cell", "run", "stretch", "link", "end")), noun.split()[-1])
    return noun.replace(head, head + ("es" if head.endswith("ch") else "s"), 1)


def _place(place: str | Marker, puzzle: Puzzle) -> str:
    if isinstance(place, Marker):
        sides = puzzle.rows, puzzle.cols
        return _marker(Marker(*(at if at is None else at % side for at, side in zip(place, sides, strict=True))))
    if place not in ("marked", "marked-columns", "dotted"):
        return _PLACES[place]
    if not puzzle.markers:
        return f"every {'column' if place == 'marked-columns' else 'row'}, as none is marked"
    if all(None not in marker for marker in puzzle.markers):
        return _PLACES["dotted"]
    return _and([_marker(marker) for marker in puzzle.markers])


def _marker(marker: Marker) -> str:
    row, col = marker
    return marker.name if None not in marker else f"row {row + 1}" if row is not None else f"column {(col or 0) + 1}"


def _and(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
