"""The aspects of the clues that a printed solution repeats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from parsers.printed.sightings import (
    Aspect,
    SeenEntry,
    agreement,
    is_edge,
    is_hidden,
    is_inside,
    is_shown,
    presence,
    sighted,
)
from puzzles.drawn import drawn_clues
from puzzles.grid import Point, between, centre, is_cell
from puzzles.marks import CORNERS, COVERED, NOTHING, UNKNOWN, Mark, MarkKind, Marks, Place, certain, joined
from puzzles.puzzle import Puzzle

MOST_ADDED = 2
"""More marks that the puzzle does not have, all of one sort, are the style of the print."""

TEXT, SYMBOL, FILL, BORDER = MarkKind.TEXT, MarkKind.SYMBOL, MarkKind.FILL, MarkKind.BORDER
_ARROWS = {"↑": "arrow-N", "→": "arrow-E", "↓": "arrow-S", "←": "arrow-W"}
_GLYPHS = {"=": "equals", "×": "cross", "X": "cross", "+": "plus", "-": "minus", "O": "circle-white"}
_TWINS = str.maketrans("OIL|×*−–÷", "0111XX--/", "".join(_ARROWS) + " ")
_SAME_SYMBOL = {"square-rounded": "square-black"}


def clues_of(puzzle: Puzzle) -> dict[Place, str]:
    """Without the markers of the answer key, which a solution need not repeat."""
    return dict(drawn_clues(replace(puzzle, markers=())))


def text_guesses(mark: Mark | None, true: str) -> list[tuple[str, float]]:
    """With each spelling of the true text as that text. Several numbers in a cell have no order, and A may be 10.

    The sign before the result of an equation is a mark of its own.
    """

    def folded(text: str) -> list[str]:
        glyphs = list(text.upper().translate(_TWINS).lstrip("<=>"))
        # The end of a line that runs up to a number reads as a dash.
        glyphs = [glyph for glyph in glyphs if glyph != "-"] if true.isalnum() else glyphs
        return sorted(glyphs) if " " in true else glyphs

    spellings = [folded(true)] + ([[chr(ord("A") + int(true) - 10)]] if true.isdecimal() and 9 < int(true) < 36 else [])
    return [(true if folded(value) in spellings else value, chance) for value, chance in (mark.guesses if mark else ())]


def clue_aspects(clues: Mapping[Place, str], marks: Marks, added: Mapping[Place, str]) -> Iterator[Aspect]:
    """Each sort of clue, whether the print repeats it or not. `added` is what the solution draws."""
    sorts: dict[tuple[MarkKind, int, bool], dict[Place, str]] = defaultdict(dict)
    for place, value in clues.items():
        sorts[_sort(place, marks)][place] = value
    for sort in sorts.keys() - {_sort(place, marks) for place in added if place.kind is BORDER}:
        kind, _, inside = sort
        if kind is TEXT and not inside:
            yield max((_beside(sorts[sort], marks, moved) for moved in (False, True)), key=agreement)
            continue
        aspect = [each for place, true in sorts[sort].items() if (each := _sighted(place, true, marks, clues, added))]
        if kind is SYMBOL:
            aspect = _in_our_looks(aspect)
        if inside and not any(is_cell(place.point) == (sort[1] == 2) and kind in _looks(place) for place in added):
            aspect += _blanks(sort, sorts[sort], marks, {place.point for place in clues if place.kind is not FILL})
        yield aspect


def _sort(place: Place, marks: Marks) -> tuple[MarkKind, int, bool]:
    """Tells cells, edges and corners apart, and the grid from its surroundings."""
    return place.kind, place.point[0] % 2 + place.point[1] % 2, is_inside(place.point, marks.grid)


def _looks(place: Place) -> tuple[MarkKind, ...]:
    """The kinds of mark that a print may use for one that a solution draws."""
    return (FILL, SYMBOL) if place.kind in (FILL, SYMBOL) else (place.kind,)


def _sighted(
    place: Place, true: str, marks: Marks, clues: Mapping[Place, str], added: Mapping[Place, str]
) -> SeenEntry | None:
    mark = marks.table.get(place)
    if place.kind is TEXT:
        others = [Place(TEXT, place.point, part) for part in ("", *CORNERS) if part != place.part]
        free = [marks.table.get(other) for other in others if other not in clues and other not in added]
        texts = [each for each in (mark, *free) if each and each.value]
        texts = [joined(texts, " "), *texts] if len(texts) > 1 else texts
        seen = [sighted(place, true, text_guesses(each, true), True) for each in texts]
        return max(seen, key=lambda each: each.chance, default=sighted(place, true, text_guesses(mark, true), True))
    if place.kind is SYMBOL:
        if true.endswith("black") and marks.value(Place(FILL, place.point)) == "black" and not (mark and mark.value):
            return None
        written = marks.value(Place(TEXT, place.point))
        if symbol := _GLYPHS.get(written) or next((name for glyph, name in _ARROWS.items() if glyph in written), None):
            mark = certain(symbol) if symbol == true or not (mark and mark.value) else mark
        guesses = [(_SAME_SYMBOL.get(value, value), chance) for value, chance in (mark.guesses if mark else ())]
        return sighted(place, _SAME_SYMBOL.get(true, true), guesses, True)
    if place.kind is BORDER and (is_hidden(place.point, marks) or not _is_inner(place.point, marks)):
        return None
    name = "grey" if place.kind is FILL else true
    return sighted(place, name, presence(mark, name, *["absent"] * (place.kind is BORDER and true != "absent")), True)


def _is_inner(point: Point, marks: Marks) -> bool:
    return 0 < point[0] < 2 * marks.grid.rows and 0 < point[1] < 2 * marks.grid.cols


def _beside(clues: Mapping[Place, str], marks: Marks, moved: bool) -> Aspect:
    """The numbers around the grid. Counts may be `moved` to the opposite sides."""
    aspect = []
    for place, true in clues.items():
        (y, x), bottom, right = place.point, 2 * marks.grid.rows, 2 * marks.grid.cols
        if not (0 < y < bottom or 0 < x < right):
            continue  # the heading of a band
        point = (bottom - y if y < 0 else y, right - x if x < 0 else x) if moved else (y, x)
        place = place._replace(point=point)
        aspect.append(sighted(place, true, text_guesses(marks.table.get(place), true), True))
    return aspect


def _in_our_looks(aspect: Aspect) -> Aspect:
    """A print may draw a symbol in its own way: the one that most of its kind have, if that is no other clue's."""
    trues = {each.true for each in aspect}
    looks = {}
    for true in trues:
        shown = [each.shown for each in aspect if each.true == true]
        look = max(shown, key=shown.count)
        if look not in (NOTHING, UNKNOWN, COVERED, *trues) and 2 * shown.count(look) > len(shown):
            looks[look] = UNKNOWN if look in looks else true
    aspect = [each._replace(shown=looks.get(each.shown, each.shown)) for each in aspect]
    kept = {true for true in trues if is_shown([each for each in aspect if each.true == true])}
    return [
        each if each.agrees or each.true in kept or each.shown in kept else each._replace(shown=UNKNOWN, sureness=0)
        for each in aspect
    ]


def _blanks(sort: tuple[MarkKind, int, bool], clues: Mapping[Place, str], marks: Marks, taken: set[Point]) -> Aspect:
    """The places of a sort that have no clue. A mark there counts only if it could be a clue."""
    kind, grid = sort[0], marks.grid
    if kind not in (TEXT, SYMBOL, FILL, BORDER):
        return []
    points = {
        2: [centre(cell) for cell in grid.cells],
        1: [between(*pair) for pair in grid.borders],
        0: [(2 * r, 2 * c) for r, c in grid.cells if r and c],
    }[sort[1]]
    values = set(clues.values())

    def as_clue(value: str) -> str:
        if kind is TEXT:
            return value if value[:1].isdigit() or value in values else NOTHING
        if kind is FILL:
            return "grey" if value not in (NOTHING, COVERED, "absent") else NOTHING
        return value if value in values else NOTHING

    places = (Place(kind, point) for point in points if kind is FILL or point not in taken)
    aspect = [
        sighted(place, NOTHING, [(as_clue(value), chance) for value, chance in mark.guesses], True)
        for place in places
        if place not in clues and not (is_edge(place.point) and is_hidden(place.point, marks))
        for mark in [marks.table.get(place, certain(NOTHING))]
    ]
    added = sum(not each.agrees for each in aspect)
    other_regions = kind is BORDER and 2 * added > len(clues)
    return aspect if added <= MOST_ADDED or other_regions else [each for each in aspect if each.agrees]
