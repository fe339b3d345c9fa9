"""The marks that were seen, less those that a reading would draw. They mean a variant, another genre or a misreading.

Each weighs against the reading by how clear it is. Marks of one sort that weigh RULED_OUT together rule it out.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from puzzles import clues, solutions
from puzzles.addresses import cell_name
from puzzles.clues.kind import Layer
from puzzles.formats.json import with_keys
from puzzles.genre import Board
from puzzles.grid import Cell, Point, between, cells_at
from puzzles.marks import COVERED, NOTHING, UNKNOWN, WEAK, Mark, MarkKind, Place, Ruling
from puzzles.puzzle import HOLE
from puzzles.reading.filled_in import is_implied
from puzzles.reading.own_marks import OwnMarks, sort_of
from puzzles.sight.chances import CLEAR, FOREIGN_BELOW, is_clear
from puzzles.sight.outlines import box_size
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight, article, noted, symbol_name
from puzzles.sight.spot import CIRCLES, in_print

RULED_OUT = 0.6
STEEPNESS = 5
"""A mark weighs its chance to this power: one of 0.9 nearly rules a reading out, and a dozen of 0.5 do not."""
SLIGHT, FEW, SEVERAL = 0.01, 0.4, 0.25
"""The weights of a mark that is mostly decoration, of one that takes two to tell, and of one that takes three."""
MOST_UNREADABLE = 2
"""How many marks that cannot be read may be taken for smudges, or for clues that the solution does not need."""

TEXT, FILL = MarkKind.TEXT, MarkKind.FILL
_CURE = "Try a sharper picture or another --genre, or correct the transcription"


class UnseenPlace(NamedTuple):
    point: Point
    sentence: str
    """Says where, and why it cannot be seen."""


class Weight(NamedTuple):
    problems: tuple[str, ...] = ()
    unknown: tuple[UnseenPlace, ...] = ()
    places: tuple[Place, ...] = ()
    cost: float = 0.0
    strain: float = 0.0


@noted
def _printed(sight: Sight) -> dict[Place, Mark]:
    """The marks that are likelier there than not, and printed like clues."""
    marks = ((place, in_print(mark)) for place, mark in sight.marks.table.items())
    return {
        place: mark
        for place, mark in marks
        if mark and mark.chance(NOTHING) < 0.5 and (mark.strength >= WEAK or place.kind is FILL)
    }


@noted
def bare_borders(sight: Sight) -> list[Place]:
    """The sure heavy borders that no clue can account for, as nothing else stands at them or their cells."""
    if sight.marks.ruling is Ruling.DOTS or (sight.has_guide_lines and not box_size(sight)):
        return []
    sides = Counter(cell for border, chance in sight.heavy.items() if chance > FOREIGN_BELOW for cell in border)
    bare = {cell for cell, spot in sight.cells.items() if not spot.marks and sides[cell] < 3}
    sure = (border for border, chance in sight.strongly_heavy.items() if chance > CLEAR and bare.issuperset(border))
    return [Place(MarkKind.BORDER, between(*border)) for border in sure if border not in sight.edges]


def _in_line(places: list[Place]) -> bool:
    """Whether they lie along one row or column, as under a fold or a shadow."""
    return any(len({place.point[axis] for place in places}) == 1 for axis in (0, 1))


class Explanation:
    """Weighs what a reading leaves over."""

    def __init__(self, parser: Parser) -> None:
        self._parser, self._sight, self._genre = parser, parser.sight, parser.genre
        layers = [layer for layer in (*self._genre.layers, clues.MARKERS) if not layer.in_legend]
        given = {key: parser.given[key] for layer in layers for key in layer.keys if key in parser.given}
        self.own = OwnMarks(self._sight, with_keys(parser.puzzle, given) if given else parser.puzzle)
        self._corrected = {
            (place.kind, sort_of(place))
            for place, (_, kind) in (self.own.drawn.items() if given else ())
            if isinstance(kind, Layer) and not given.keys().isdisjoint(kind.keys)
        }
        """The sorts of mark whose reading the given keys replace."""

    def weight(self) -> Weight:
        parser = self._parser
        sorts: dict[str, dict[Place, float]] = defaultdict(dict)
        unreadable, covered = [], []
        for place, mark in _printed(self._sight).items():
            inside = self._sight.is_inside(place.point)
            if mark.value == COVERED:
                covered += [place] if inside or self._genre.outside else []
            elif place in parser.accounted or (inside and self.own.includes(place, mark)):
                continue
            elif self._is_unreadable(place, mark):
                unreadable.append(place)
            elif (place.kind, sort_of(place)) not in self._corrected and (found := self._foreign(place, mark)):
                sorts[found[0]][place] = found[1] * (1 - mark.chance(NOTHING)) ** STEEPNESS
        self._spare_cursor(sorts)
        problems = [self._problem(name, [*marks]) for name, marks in sorts.items() if sum(marks.values()) >= RULED_OUT]
        named = {place.point for marks in sorts.values() if sum(marks.values()) >= RULED_OUT for place in marks}
        unreadable = list({place.point: place for place in unreadable if place.point not in named}.values())
        unknown = [UnseenPlace(place.point, f"{self._where(place)} is covered") for place in covered]
        unknown += [
            UnseenPlace(place.point, f"the mark at {self._where(place)} cannot be read") for place in unreadable
        ]
        smears = 1 if _in_line(unreadable) else len(unreadable)
        if smears > MOST_UNREADABLE or any(map(self._may_be_needed, unreadable)):
            problems.append(f"{self._listed('a mark that cannot be read', unreadable)}. {_CURE}")
        if self._sight.colour_steps and any(
            not self._sight.at(point).says for point in self.own.kinds if Place(FILL, point) in self.own.drawn
        ):
            problems.append(self._problem("a coloured region", [*self._sight.places(FILL)]))
        if covered and self.own.needed_sorts:
            problems.append(f"{self._listed('a covered place', covered)}: take the picture again with all in view")
        places = (*(place for marks in sorts.values() for place in marks), *unreadable)
        cost = sum(sum(marks.values()) for marks in sorts.values()) + FEW * len(unreadable)
        return Weight(tuple(problems), tuple(unknown), places, cost, self.own.strain)

    def _is_unreadable(self, place: Place, mark: Mark) -> bool:
        """Whether it is print in the grid that may be a clue as well as a smudge."""
        if not self._sight.is_cell(place.point):
            return mark.value == UNKNOWN and sort_of(place) in self.own.needed_sorts
        if place.kind is TEXT and self._sight.filled_by_hand and not any(map(str.isdigit, mark.value)):
            return False
        return mark.value == UNKNOWN or (place.kind is TEXT and not is_clear(mark))

    def _may_be_needed(self, place: Place) -> bool:
        """Whether a mark may belong to such a layer, or be a part of the clue beside it."""
        return (sort_of(place).odd, False) in self.own.needed_sorts or place.point in self.own.written

    def _foreign(self, place: Place, mark: Mark) -> tuple[str, float] | None:
        """The name of a mark that the genre has no use for, and its weight if it is clear."""
        sight, value = self._sight, mark.value
        cells = [cell for cell in cells_at(place.point) if cell in sight.grid]
        if not sight.is_inside(place.point):
            beside = place.kind is TEXT and sight.slot_of(place.point) and sight.at(place.point).figure[:5] != "arrow"
            return ("a clue outside the grid", FEW if value.isdigit() else SEVERAL) if beside else None
        in_cell = sort_of(place).odd == 2
        if self._genre.outside and sort_of(place).odd == 1 and len(cells) == 1:
            return None  # on the frame: the tip of a shape that holds an outside clue
        match place.kind:
            case MarkKind.TEXT if in_cell:
                spared = sight.filled_by_hand and not any(map(str.isdigit, value))
                label = place.part == "NW" and value[:1].isdigit() and clues.DIGIT in self._genre.cells
                return None if spared else ("a cage's label" if label else "a text", 1.0)
            case MarkKind.SYMBOL if value in CIRCLES:
                lattice = (
                    sight.marks.ruling is Ruling.DOTS and sort_of(place).odd == 0 and not sight.at(place.point).says
                )
                return None if lattice else ("a circle", 1.0)
            case MarkKind.SYMBOL if in_cell:
                return article(symbol_name(value)), FEW if value == "square-white" else 1.0  # one is an app's cursor
            case MarkKind.SYMBOL | MarkKind.TEXT:
                return "an inequality sign" if value.startswith("less") else "a mark between two cells", FEW
            case MarkKind.FILL:
                return None if place.part else self._foreign_fill(cells[0])
            case MarkKind.BORDER:
                return self._foreign_border(cells, value)
            case MarkKind.LINE:
                return ("a diagonal", 1.0) if in_cell else ("a line through the cell", FEW)
        return "a dashed cage", SEVERAL / 2

    def _foreign_fill(self, cell: Cell) -> tuple[str, float] | None:
        """Grey and coloured cells are mostly decoration, and black ones may be a player's where holes can be."""
        spot = self._sight.cells[cell]
        if spot.absent > 0.5:
            outlined = any(layer.outlined for layer in self._genre.needs)  # the faint lines within are easily lost
            unruled = outlined or self._genre.full or self._genre.board in (Board.NONE, Board.DOTS)
            return None if unruled else ("a line missing between two cells", FEW)
        if spot.shade == "black" and not spot.coloured and (spot.says or not self._genre.kind_of(HOLE)):
            return "a black cell", FEW if spot.says else 1.0
        return f"a {spot.shade} cell", SLIGHT / max(1, len(self._sight.grid.cells) * SLIGHT / FEW)

    def _foreign_border(self, cells: list[Cell], value: str) -> tuple[str, float] | None:
        if len(cells) < 2 or is_implied(self._parser, (cells[0], cells[1])):
            return None
        for spot in (self._sight.cells[cell] for cell in cells):
            kind = self.own.kinds.get(spot.point)
            framed = kind and (kind.draw_blank(spot.point) or isinstance(self._genre.solution, solutions.Lines))
            if spot.shade != "white" or spot.absent or framed:
                return None
        if self._sight.marks.ruling is Ruling.DOTS and self._genre.board is Board.DOTS:
            return None  # between bare dots, a few strokes are a player's or are specks
        if value == "absent" and self._genre.board in (Board.NONE, Board.DOTS):
            return None
        if value == "absent":
            return "a line missing between two cells", FEW
        return None if self._sight.has_guide_lines and not box_size(self._sight) else ("a heavy border", 1.0)

    def _spare_cursor(self, sorts: dict[str, dict[Place, float]]) -> None:
        """Heavy borders around a single cell are an app's cursor."""
        if (heavy := sorts.get("a heavy border")) and set.intersection(*(set(cells_at(one.point)) for one in heavy)):
            del sorts["a heavy border"]

    def _where(self, place: Place) -> str:
        if slot := self._sight.slot_of(place.point):
            return f"the {slot[0]} of {'row' if slot[0] in ('left', 'right') else 'column'} {slot[1] + 1}"
        grid = self._sight.grid
        r, c = cells_at(place.point)[0]
        return cell_name((min(max(r, 0), grid.rows - 1), min(max(c, 0), grid.cols - 1)))

    def _listed(self, name: str, places: list[Place]) -> str:
        more = len({place.point for place in places}) - 1
        first = min(places, key=lambda place: place.point)
        return f"there is {name} at {self._where(first)}" + (f" (and {more} more)" if more else "")

    def _problem(self, name: str, places: list[Place]) -> str:
        genre = self._genre.name
        if name == "a text":
            text = '"' + self._sight.marks.value(min(places, key=lambda place: place.point))[:20] + '"'
            return f"{self._listed(text, places)}, which is no clue of {genre}. {_CURE}"
        return f"{self._listed(name, places)}, which {genre} does not have: it may be a variant, or another genre"
