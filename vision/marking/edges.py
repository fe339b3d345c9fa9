"""What stands on edges and corners, and the lines that run through cells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzles.grid import STEPS, Border, Cell, between, centre
from puzzles.marks import UNKNOWN, Mark, MarkKind, Place, certain, joined, mark_of
from vision.evidence import Label
from vision.marking.cells import Cells, circle_mark, runner_up
from vision.ocr.frame import ARROWS

if TYPE_CHECKING:
    from vision.diagram import Diagram

HIDDEN = 0.3
"""The chance that a border is heavy, where a dark mark hides it."""
FAINT = 0.25
"""The strength of what may be a fault of print or camera."""
NEGLIGIBLE = 1e-4
CROWDING, CROWDED_ODDS = 0.72, 0.02
"""The size, in cells, from which a shape lies against the lines; and a factor on the odds that those are heavy."""
OUTLINE, HAIRLINE = 1.5, 0.012
"""A cell's own outline is this many times as heavy as the usual line with a hairline added."""
MISSING_SHARE = 0.25
"""Where more of the lines than this are absent, they are too faint for the picture, or not drawn in this style."""
SURE = 0.9
SCATTERED_DIAGONALS = 4
"""Fewer diagonals than this count only if they continue each other."""
DASHED_SIDES = 6
"""The sides of the smallest cage. Fewer may be a cursor."""
CENTRED = 0.12
PALE_SIGN = 0.45
"""A sign with less than this share of the usual contrast is as likely a smudge."""

Found = Iterator[tuple[Place, Mark]]


def edge_marks(diagram: Diagram, cells: Cells) -> dict[Place, Mark]:
    finders = (_borders, _signs, _circles, _links, _diagonals, _cage_sides)
    return {place: mark for find in finders for place, mark in find(diagram, cells)}


def _under_circles(diagram: Diagram) -> set[Border]:
    """The borders that a circle lies on, in their middle or at an end."""
    sites = {(circle.y, circle.x) for circle in diagram.circles if not circle.centred and circle.chance > 0.5}
    near = {(y + dy, x + dx) for y, x in sites for dy, dx in ((0, 0), *STEPS.values())}
    return {border for border in diagram.grid.borders if between(*border) in near}


def _borders(diagram: Diagram, cells: Cells) -> Found:
    borders, grid = diagram.borders, diagram.grid
    crowded = {cell for cell, symbol in diagram.symbols.items() if symbol.size > CROWDING}
    circled, outlines = _under_circles(diagram), dict(_outlines(diagram))
    absent = borders.absent.intersection(grid.borders)
    ruled = diagram.view.lattice.kind in ("lines", "dots") and len(absent) < MISSING_SHARE * len(grid.borders)
    light = {border for border, chance in borders.heavy.items() if chance < SURE}
    # The lighter kind may be no line at all.
    plain = borders.plain and not (2 * len(light) < len(borders.heavy) and light <= absent)
    for border in grid.borders:
        place = Place(MarkKind.BORDER, between(*border))
        chance = max(borders.heavy.get(border, HIDDEN), outlines.get(border, 0.0))
        strong = plain and border in borders.heavy and border not in circled and crowded.isdisjoint(border)
        if not crowded.isdisjoint(border):
            odds = chance * CROWDED_ODDS
            chance = min(odds / (odds + 1 - chance), 1 - HIDDEN)
        if border in absent and ruled and border not in circled and border not in diagram.signs:
            yield place, certain("absent")
        elif chance > NEGLIGIBLE:
            yield place, mark_of({"heavy": chance}, strength=1.0 if strong else FAINT)


def _outlines(diagram: Diagram) -> Iterator[tuple[Border, float]]:
    """The sides of white cells that have an outline of their own, which may be too few to make a kind of line."""
    borders = diagram.borders
    for cell in diagram.grid.cells if diagram.view.lattice.kind == "lines" else ():
        sides = [(min(cell, other), max(cell, other)) for other in diagram.grid.neighbours(cell)]
        if len(sides := [side for side in sides if side in borders.heavy]) > 1 and not borders.plain:
            excess = min(borders.weight[side] for side in sides) / (borders.usual_weight + HAIRLINE)
            if (chance := 1 - 1 / (1 + (excess / OUTLINE) ** 12)) > HIDDEN:
                yield from ((side, chance) for side in sides)


def _signs(diagram: Diagram, cells: Cells) -> Found:
    contrasts = sorted(sign.contrast for sign in diagram.signs.values() if sign.chance > 0.5)
    busy = {(circle.y // 2, circle.x // 2) for circle in diagram.circles if circle.centred} | diagram.symbols.keys()
    busy |= {cell for cell, labels in cells.labels.items() if sum(one.text.isalnum() for one in labels) > 1}
    circled = _under_circles(diagram)
    for (a, b), sign in diagram.signs.items():
        printed = 1 / (1 + (PALE_SIGN * contrasts[len(contrasts) // 2] / sign.contrast) ** 10) if contrasts else 1.0
        first, second = "WE" if a[0] == b[0] else "NS"
        chances = {f"less-{first}": sign.less, f"less-{second}": sign.more, UNKNOWN: max(1 - sign.chance, 0.0)}
        doubtful = cells.filled_by_hand or not busy.isdisjoint((a, b)) or (a, b) in circled
        strength = FAINT if doubtful else cells.strength(sign.contrast)
        if strength < 0.5:
            del chances[UNKNOWN]
        mark = mark_of({value: chance * printed for value, chance in chances.items()}, strength=strength)
        yield Place(MarkKind.SYMBOL, between(a, b)), mark


def _is_centred(cell: Cell, middle: tuple[float, float]) -> bool:
    return max(abs(middle[0] - cell[1] - 0.5), abs(middle[1] - cell[0] - 0.5)) < CENTRED


def _lie_along(cell: Cell, labels: list[Label]) -> bool:
    """Whether labels stand on a cell's falling diagonal, and so may pass for it."""
    offsets = [(one.box.centre[1] - cell[0]) - (one.box.centre[0] - cell[1]) for one in labels if one.text]
    return bool(offsets) and all(abs(offset) < CENTRED for offset in offsets)


def _circles(diagram: Diagram, cells: Cells) -> Found:
    for circle in diagram.circles:
        if not circle.centred:
            yield Place(MarkKind.SYMBOL, (circle.y, circle.x)), circle_mark(circle)
            if labels := diagram.circle_labels.get(circle):
                text = joined([label.mark for label in labels])
                yield Place(MarkKind.TEXT, (circle.y, circle.x)), text if circle.chance > 0.5 else runner_up(text)


def _links(diagram: Diagram, cells: Cells) -> Found:
    sites = {(circle.y, circle.x) for circle in diagram.circles if circle.chance > 0.5}
    taken = cells.labels.keys() | diagram.symbols.keys()
    for border, chance in diagram.links.items():
        mark = mark_of({"thin": chance}, float(cells.filled_by_hand))
        signed = border in diagram.signs and diagram.signs[border].chance > SURE
        circled = not sites.isdisjoint((between(*border), *map(centre, border)))
        other_ink = signed or circled or not taken.isdisjoint(border)
        yield Place(MarkKind.LINE, between(*border)), runner_up(mark) if other_ink else mark


def _diagonals(diagram: Diagram, cells: Cells) -> Found:
    taken = {
        cell
        for cell, labels in cells.labels.items()
        if any(one.text and _is_centred(cell, one.box.centre) for one in labels)
    }
    taken |= {cell for cell, labels in cells.labels.items() if any(not ARROWS.isdisjoint(one.text) for one in labels)}
    taken |= {cell for cell, labels in cells.labels.items() if len(labels) > 2 or _lie_along(cell, labels)}
    taken |= (diagram.symbols.keys() - cells.labels.keys()) | {
        (one.y // 2, one.x // 2) for one in diagram.circles if one.centred
    }
    bare = {cell for cell in diagram.blots.keys() - diagram.fills.shaded.keys() if not cells.has_text(cell)}
    for way, (slant, step) in enumerate((("\\", 1), ("/", -1))):
        sure = {cell for cell, chances in diagram.diagonals.items() if chances[way] > SURE} - taken
        several = len(sure) >= SCATTERED_DIAGONALS or any((r + 1, c + step) in sure for r, c in sure)
        for cell, chances in diagram.diagonals.items():
            if chances[way] > HIDDEN and cell not in taken:
                mark = mark_of({"thin": chances[way]}, float(cells.filled_by_hand))
                yield Place(MarkKind.LINE, centre(cell), slant), mark if several or cell in bare else runner_up(mark)


def _cage_sides(diagram: Diagram, cells: Cells) -> Found:
    ringed = {(one.y // 2, one.x // 2) for one in diagram.circles if one.centred and one.chance > 0.5}
    insets = [(cell, side) for cell, side in diagram.insets if cell not in ringed]
    ways = Counter(side for _, side in insets)
    round_ones = sum(circle.chance > 0.5 for circle in diagram.circles) > len(insets) / 4
    closed = not round_ones and all(ways[a] >= ways[b] / 4 for a, b in ("NS", "SN", "EW", "WE"))
    if diagram.view.lattice.kind == "lines" and len(insets) >= DASHED_SIDES and closed:
        yield from ((Place(MarkKind.CAGE, centre(cell), side), certain("dashed")) for cell, side in insets)
