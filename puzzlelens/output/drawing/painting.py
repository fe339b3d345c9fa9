"""Marks as shapes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.canvas import Canvas
from puzzlelens.output.drawing.scene import (
    Area,
    Circle,
    Lettering,
    Paint,
    Path,
    Point,
    ScenePart,
    Shape,
    Tone,
    text_width,
)
from puzzlelens.output.drawing.symbols import USUAL_RADIUS, Stamp, heading, symbol_shapes
from puzzles import grid
from puzzles.marks import CORNERS, COVERED, NOTHING, UNKNOWN, MarkKind, Place, Ruling, fill, stroke_ends

CORNER_SIZE = 0.32
CAGE_INSET = 0.09
BRIDGE_GAP = 0.11
THICK_LINE, TUBE = 0.3, 0.36
EDGE_DOT, DOT, LETTERED_DOT = 0.14, 0.22, 0.3
"""The radius of a circle that stands on edges only, of one that may stand anywhere, and of one with a text."""
RUN_SPOTS: dict[int, tuple[float, tuple[Point, ...]]] = {
    2: (0.72, ((-0.19, -0.17), (0.19, 0.17))),
    3: (0.6, ((-0.22, -0.19), (0.22, -0.19), (0, 0.21))),
    4: (0.54, ((0, -0.26), (-0.27, 0), (0.27, 0), (0, 0.26))),
}
"""By the count of numbers in a cell: their scale, and their places about its centre."""


@dataclass(frozen=True)
class Painter:
    """Draws the clues in ink, or a solution's marks in pen."""

    canvas: Canvas
    values: Mapping[Place, str]
    pen: bool = False

    def paint(self) -> None:
        self._fills()
        self._borders()
        self._cages()
        self._lines()
        unclear = {place.point for place, value in self.values.items() if value in (UNKNOWN, COVERED)}
        part = ScenePart.SOLUTION if self.pen else ScenePart.CLUES
        for place, name in sorted(self._of(MarkKind.SYMBOL), key=lambda item: item[0].part):
            self.canvas.add(part, *self._symbol(place, name))
        for place, text in self._of(MarkKind.TEXT):
            self.canvas.add(part, *self._text(place, text))
        for point in sorted(unclear):
            self.canvas.add(part, *symbol_shapes(UNKNOWN, Stamp(self.canvas.spot(point), self._ink, 0)))

    @property
    def _ink(self) -> Tone:
        return Tone.PEN if self.pen else Tone.INK

    def _of(self, kind: MarkKind) -> Iterator[tuple[Place, str]]:
        shown = ((place, value) for place, value in self.values.items() if place.kind is kind)
        return ((place, value) for place, value in shown if value not in (NOTHING, UNKNOWN, COVERED))

    def _at(self, kind: MarkKind, point: grid.Point, part: str = "") -> str:
        """What is drawn at a place, by the puzzle or by this painter."""
        place = Place(kind, point, part)
        return self.values.get(place) or self.canvas.marks.value(place)

    def _ink_at(self, point: grid.Point) -> Tone:
        return Tone.PAPER if self.canvas.marks.value(Place(MarkKind.FILL, point)) == "black" else self._ink

    def _fills(self) -> None:
        fills = {place.point: value for place, value in self._of(MarkKind.FILL) if value != "absent" and not place.part}
        if self.pen:
            fills = {
                point: value for point, value in fills.items() if fill(point, "")[0] not in self.canvas.marks.table
            }
        printed = {place.point for place in self.canvas.marks.table}
        # A solution's shading is paler where clues or borders must show through it.
        busy = bool(printed & fills.keys()) or any(True for _ in self.canvas.marks.of(MarkKind.BORDER))
        rows: dict[Paint, list[figures.Edge]] = defaultdict(list)
        for (y, x), value in fills.items():
            tone = (
                (Tone.WASH if busy else Tone.SHADE) if self.pen else {"black": Tone.INK, "grey": Tone.PALE}.get(value)
            )
            rows[tone or value].append(((x // 2, y // 2), (x // 2 + 1, y // 2)))
        for paint, edges in rows.items():
            for (left, top), (right, _) in figures.joined(edges):
                # The hairline closes the seams that smoothing leaves between neighbouring fills.
                box = figures.box(Area(left, top, right, top + 1), paint, paint, 0.01)
                self.canvas.add(ScenePart.SHADING if self.pen else ScenePart.FILLS, box)

    def _stroke(self, place: Place) -> figures.Edge:
        first, second = map(self.canvas.spot, stroke_ends(place))
        return first, second

    def _borders(self) -> None:
        edges = [self._stroke(place) for place, value in self._of(MarkKind.BORDER) if value == "heavy"]
        self.canvas.add(
            ScenePart.LINES if self.pen else ScenePart.CLUES, *figures.lines(edges, self._ink, self.canvas.bold)
        )

    def _cages(self) -> None:
        for place, _ in self._of(MarkKind.CAGE):
            (x, y), (down, right) = self.canvas.spot(place.point), heading(place.part)
            middle = x + right * (0.5 - CAGE_INSET), y + down * (0.5 - CAGE_INSET)
            ends = []
            for way in "EW" if down else "NS":
                dy, dx = heading(way)
                onward = (place.point[0] + 2 * round(dy), place.point[1] + 2 * round(dx))
                shut, straight = self._at(MarkKind.CAGE, place.point, way), self._at(MarkKind.CAGE, onward, place.part)
                reach = 0.5 - CAGE_INSET if shut else 0.5 if straight else 0.5 + CAGE_INSET
                ends.append((middle[0] + dx * reach, middle[1] + dy * reach))
            self.canvas.add(ScenePart.CLUES, Path(tuple(ends), Tone.INK, self.canvas.thin, dash=(0.08, 0.07)))

    def _lines(self) -> None:
        canvas = self.canvas
        strokes: dict[str, list[figures.Edge]] = defaultdict(list)
        for place, value in self._of(MarkKind.LINE):
            strokes[value].append(self._stroke(place))
        for (x0, y0), (x1, y1) in strokes.pop("double", []):
            for side in (-BRIDGE_GAP, BRIDGE_GAP):
                dx, dy = side * (y1 - y0), -side * (x1 - x0)
                strokes["thin"].append(((x0 + dx, y0 + dy), (x1 + dx, y1 + dy)))
        canvas.add(ScenePart.FILLS, *(Path(ends, Tone.PALE, THICK_LINE, ends="round") for ends in strokes["thick"]))
        self._tubes(strokes["tube"])
        # A solution's line runs under a clue that is a shape, so that a number in a circle stays clear.
        width = canvas.bold * 1.3 if self.pen else canvas.medium * 0.8
        part = ScenePart.LINES if self.pen else ScenePart.CLUES
        canvas.add(part, *(Path(ends, self._ink, width, ends="round") for ends in figures.joined(strokes["thin"])))
        for point in sorted(
            {end for place, _ in self._of(MarkKind.LINE) for end in stroke_ends(place)} if self.pen else ()
        ):
            if self._at(MarkKind.TEXT, point) and not self._at(MarkKind.SYMBOL, point):
                canvas.add(part, Circle(canvas.spot(point), LETTERED_DOT, fill=Tone.PAPER))

    def _tubes(self, stems: list[figures.Edge]) -> None:
        """Outlined, and open to a solution's shading only around them."""
        for tone, width in ((Tone.INK, TUBE + 2 * self.canvas.medium), (Tone.PAPER, TUBE)):
            self.canvas.add(ScenePart.CLUES, *(Path(ends, tone, width, ends="round") for ends in stems))

    @cached_property
    def _dots(self) -> dict[str, float]:
        """The black or white circles that stand off the cells' centres are dots, and so are those like them."""
        sorts = defaultdict(set)
        for place, name in self._of(MarkKind.SYMBOL):
            sorts[name].add(place.point[0] % 2 + place.point[1] % 2)
        on_edges, in_cells = {1}, {2}
        circles = {name: sorts[name] for name in ("circle-white", "circle-black") if sorts[name] - in_cells}
        return {name: EDGE_DOT if sort == on_edges else DOT for name, sort in circles.items()}

    def _symbol(self, place: Place, name: str) -> Iterator[Shape]:
        canvas, point = self.canvas, place.point
        at, written = canvas.spot(point), self._at(MarkKind.TEXT, point)
        mark = None if self.pen else canvas.marks.table.get(place)
        family, _, variety = name.partition("-")
        radius = USUAL_RADIUS
        if place.part:
            down, right = heading(place.part)
            at = at[0] + right * USUAL_RADIUS, at[1] + down * USUAL_RADIUS
        elif family == "arrow" and written:
            aside = (0.28, 0) if variety in "NS" else (0, -0.28)
            yield figures.arrow(at, heading(variety), 0.62, 0.05, 0.2, self._ink_at(point)).moved(*aside)
            return
        elif family == "arrow" and self.pen and any(True for _ in self._of(MarkKind.LINE)):
            yield figures.arrow(at, heading(variety), 0.7, canvas.bold * 1.3, 0.38, Tone.PEN)
            return
        elif family == "arrow" and canvas.is_slot(point):
            yield figures.arrow(at, heading(variety), 0.62, 0.22, 0.56, Tone.INK)
            return
        elif family == "arrow" and self._has_arrow_groups and len(variety) == 1:
            name = f"arrows-{variety}"
        elif mark and mark.size and family == "circle":
            radius = min(max(mark.size / 2, LETTERED_DOT if written else EDGE_DOT), 0.42)
        elif name in self._dots or point[0] % 2 == 0 or point[1] % 2 == 0:
            radius = (LETTERED_DOT if written else self._dots.get(name, EDGE_DOT)) if family == "circle" else 0.19
            if family in ("cross", "equals", "plus", "minus"):
                yield Circle(at, radius, fill=Tone.PAPER)
        elif family == "circle" and written:
            radius = 0.41
        yield from symbol_shapes(name, Stamp(at, self._ink_at(point), canvas.medium, radius))

    def _text(self, place: Place, text: str) -> Iterator[Shape]:
        canvas, point = self.canvas, place.point
        at, symbol = canvas.spot(point), self._at(MarkKind.SYMBOL, point)
        on_black = symbol.endswith(("-black", "-rounded")) and not place.part and not self.pen
        ink = (
            Tone.PAPER if on_black else Tone.INK if symbol.endswith("-white") and not self.pen else self._ink_at(point)
        )
        runs = text.split()
        if place.part in CORNERS:
            yield self._corner_text(place, text)
        elif canvas.is_slot(point):
            yield from self._slot_text(point, text)
        elif not (point[0] % 2 and point[1] % 2) and not symbol:
            boxed = canvas.marks.ruling is Ruling.BOXES
            yield from [Circle(at, 0.2, fill=Tone.PAPER)] * (not boxed)
            yield Lettering(at, text, 1 - canvas.look.box_side if boxed else 0.4, ink)
        elif symbol.startswith("arrow-") and not self.pen:
            upright = symbol[-2:] in ("-N", "-S")
            label = canvas.label(at, text, ink, 0.88, room=0.54 if upright else 0.82)
            yield label.moved(-0.12, 0) if upright else label.moved(0, 0.13)
        elif len(runs) in RUN_SPOTS:
            scale, spots = RUN_SPOTS[len(runs)]
            yield from (canvas.label(at, run, ink, scale).moved(*spot) for run, spot in zip(runs, spots, strict=True))
        elif symbol.startswith("circle") and not self.pen:
            mark = canvas.marks.table[Place(MarkKind.SYMBOL, point)]
            small = symbol in self._dots or (mark.size or 1) <= 2 * LETTERED_DOT
            yield canvas.label(at, text, ink, *((0.68, 0.46) if small else (0.88, 0.62)))
        elif self.pen and self._has_corner_labels:
            yield canvas.label(at, text, ink, 0.9).moved(0, 0.13)
        else:
            yield canvas.label(at, text, ink, 0.72 if self.pen and self._has_borders else 0.9 if symbol else 1)

    @cached_property
    def _has_corner_labels(self) -> bool:
        return any(place.part == "NW" for place in self.canvas.marks.table)

    @cached_property
    def _has_arrow_groups(self) -> bool:
        return any(value.startswith("arrows-") for value in self.values.values())

    @cached_property
    def _has_borders(self) -> bool:
        return any(place.kind is MarkKind.BORDER for place in self.values)

    def _corner_text(self, place: Place, text: str) -> Lettering:
        (x, y), ink = self.canvas.spot(place.point), self._ink_at(place.point)
        right, down = 1 if "E" in place.part else -1, 1 if "S" in place.part else -1
        if self._at(MarkKind.LINE, place.point, "\\"):
            return self.canvas.label((x + 0.2 * right, y + 0.25 * down), text, ink, 0.56, room=0.44)
        caged = bool(self._at(MarkKind.CAGE, place.point, "N"))
        size = min(CORNER_SIZE * self.canvas.look.lettering * (0.85 if caged else 1), 0.82 / text_width(text))
        left = x - 0.4 + 0.05 * caged if right < 0 else x + 0.4 - size * text_width(text)
        return Lettering((left, y + (0.27 - 0.03 * caged) * down), text, size, ink, anchor="start")

    def _slot_text(self, point: grid.Point, text: str) -> Iterator[Shape]:
        """Beside boxes, the sign before a result stands in the last gap, like the signs before it."""
        canvas, (x, y) = self.canvas, self.canvas.spot(point)
        if canvas.marks.ruling is Ruling.BOXES and text[0] in "=<>" and text[1:]:
            gap = min(x, canvas.grid.cols), min(y, canvas.grid.rows)
            yield Lettering(gap, text[0], 1 - canvas.look.box_side)
            yield canvas.label((x, y), text[1:].replace("-", "−"), room=1.3, face="bold")
        else:
            yield canvas.label((x, y), text, scale=0.92, room=0.7, face="bold")
