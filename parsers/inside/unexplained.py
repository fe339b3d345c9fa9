"""Ink that the genre has no use for. It means a variant, another genre or a misreading, so none may be passed over."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from parsers.inside.cells import SPARED_GIVENS, cell_clues
from parsers.inside.colours import coloured_by_region
from parsers.inside.figures import beyond_outline
from parsers.inside.notes import noted
from parsers.inside.points import START_SHAPES, key_dots
from parsers.inside.regions import box_size, guide_lines, telling_borders
from parsers.inside.spots import crowded, filled_by_hand, is_note, print_contrast, spots, under_circles
from puzzles import clues, solutions
from puzzles.addresses import cell_name
from puzzles.genre import Board, Genre
from puzzles.grid import Border, Cell
from puzzles.puzzle import HOLE
from vision.detectors.symbols import Shape
from vision.diagram import Diagram

SURE = 0.9
"""The chance from which a mark that should not be there counts."""
UNKNOWN_AREA = 0.025
"""The area, in cells, from which ink that was not made out counts."""
SCATTERED_DIAGONALS = 4
"""Fewer diagonals than this count only if they continue each other."""
STANDS_OUT = 0.5
"""A black cell is this much darker than one of its neighbours. A cell in deep shadow is not."""
CAGE_LABEL_LEFT = 0.3
DASHED_SIDES = 6
"""The sides of the smallest cage. Fewer may be a cursor."""
MISSING_SHARE = 0.25
"""Where more of the lines than this are absent, they are too faint for the picture, or not drawn in this style."""

Found = Iterator[tuple[str, Cell]]
"""The name of each mark, with its cell."""

_OUTLINED = {clues.ARROW, clues.WALL_ARROW, clues.RUN_SUMS, clues.SHADED}


@noted
def unexplained(diagram: Diagram, genre: Genre) -> list[str]:
    """One problem for each kind of mark."""
    places: dict[str, list[Cell]] = defaultdict(list)
    for find in (_borders, _missing_lines, _circles, _symbols, _strokes, _signs, _fills, _cages):
        for name, cell in find(diagram, genre):
            places[name].append(cell)
    named = {cell for cells in places.values() for cell in cells}
    problems = [
        f"{_listed(name, cells)}, which {genre.name} does not have: it may be a variant, or another genre"
        for name, cells in places.items()
    ]
    return problems + _unreadable(diagram, genre, named)


def _listed(name: str, cells: list[Cell]) -> str:
    more = len(set(cells)) - 1
    return f"there is {name} at {cell_name(min(cells))}" + (f" (and {more} more)" if more else "")


def _clue(diagram: Diagram, genre: Genre, cell: Cell) -> str:
    return str(cell_clues(diagram, genre).options[cell][0].value)


def _borders(diagram: Diagram, genre: Genre) -> Found:
    bordered = {clues.REGIONS, clues.BOXES, clues.WALLS, clues.CAGES} & set(genre.layers)
    if bordered or (genre.full and clues.WORDS in genre.layers) or not diagram.borders.plain:
        return
    outlines = {cell for cell in diagram.grid.cells if _clue(diagram, genre, cell) == HOLE}
    outlines |= diagram.fills.shaded.keys() | crowded(diagram)
    if _OUTLINED & set(genre.cells) or genre.solution is solutions.LOOP:
        outlines |= {cell for cell in diagram.grid.cells if _clue(diagram, genre, cell)}
    heavy = telling_borders(diagram, genre, SURE)
    light = diagram.borders.heavy.keys() - heavy
    if len(light) < len(heavy) and light <= diagram.borders.absent:
        return  # the lighter kind is no line at all
    stray = [border for border in heavy if outlines.isdisjoint(border)]
    around_one_cell = stray and set(stray[0]).intersection(*stray)  # an app's cursor
    if stray and not around_one_cell and (box_size(diagram) or not guide_lines(diagram)):
        yield from (("a heavy border", border[0]) for border in stray)


def _missing_lines(diagram: Diagram, genre: Genre) -> Found:
    grid = diagram.grid
    if clues.CAGES in genre.layers or clues.REGIONS in genre.needs or (genre.full and clues.WORDS in genre.layers):
        return
    if diagram.view.lattice.kind in ("boxes", "letters"):
        return
    unruled = set(beyond_outline(diagram)) if clues.HOLE in genre.cells else set()
    unruled |= diagram.fills.shaded.keys() if _OUTLINED & set(genre.cells) else set()
    absent = diagram.borders.absent.intersection(grid.borders)
    if len(absent) < MISSING_SHARE * len(grid.borders) or unruled:
        bare = absent - under_circles(diagram) - diagram.signs.keys()
        missing = [a for a, b in bare if unruled.isdisjoint((a, b))]
        if len(missing) > 1:
            yield from (("a line missing between two cells", cell) for cell in missing)


def _circles(diagram: Diagram, genre: Genre) -> Found:
    if clues.DOTS in genre.layers:
        return
    seen = spots(diagram)
    dotted = key_dots(diagram, genre)
    written = [spot for spot in seen.values() if spot.text]
    all_ringed = all(spot.circle for spot in written)
    for circle in diagram.circles:
        cell = (circle.y - 1) // 2, (circle.x - 1) // 2
        if circle.chance < SURE or (genre.board is Board.DOTS and circle.y % 2 == circle.x % 2 == 0):
            continue
        if circle.centred:
            clue, spot = _clue(diagram, genre, cell), seen[cell]
            if not spot.circle or cell in dotted or spot.by_hand or (clue and (all_ringed or not spot.ringed)):
                continue
        yield "a circle", cell


def _symbols(diagram: Diagram, genre: Genre) -> Found:
    frames = sum(symbol.shape is Shape.FRAME for symbol in diagram.symbols.values())
    for cell, spot in spots(diagram).items():
        symbol = spot.symbol
        if not symbol or spot.by_hand or cell in key_dots(diagram, genre) or (spot.circle and spot.circle.chance > 0.5):
            continue
        if clues.STARTS in genre.layers and symbol.shape in START_SHAPES:
            continue
        if symbol.shape is Shape.FRAME and (frames == 1 or _OUTLINED & set(genre.cells)):
            continue  # a single one is an app's cursor
        if symbol.contrast < print_contrast(diagram):
            continue
        as_glyph = not symbol.solid and spot.text
        if not as_glyph and not _clue(diagram, genre, cell):
            yield f"a {symbol.shape}", cell


def _is_sign(diagram: Diagram, border: Border) -> bool:
    return border in diagram.signs and diagram.signs[border].chance > SURE


def _strokes(diagram: Diagram, genre: Genre) -> Found:
    seen = spots(diagram)
    links = [border for border, chance in diagram.links.items() if chance > SURE and not _is_sign(diagram, border)]
    links = [(a, b) for a, b in links if not any(seen[cell].by_hand or _clue(diagram, genre, cell) for cell in (a, b))]
    if len(links) > 1 and clues.DOTS not in genre.layers:
        yield from (("a line through the cell", border[0]) for border in links)
    if clues.RUN_SUMS not in genre.cells and clues.DOTS not in genre.layers:
        for way, step in enumerate((1, -1)):
            split = {
                cell for cell, chances in diagram.diagonals.items() if chances[way] > SURE
            } - diagram.symbols.keys()
            split = {cell for cell in split if not _clue(diagram, genre, cell) and not seen[cell].by_hand}
            if len(split) >= SCATTERED_DIAGONALS or any((r + 1, c + step) in split for r, c in split):
                yield from (("a diagonal", cell) for cell in split)


def _signs(diagram: Diagram, genre: Genre) -> Found:
    if {clues.LESS, clues.DOTS, clues.CAGES} & set(genre.layers) or filled_by_hand(diagram):
        return
    least = print_contrast(diagram)
    marks = [border for border, sign in diagram.signs.items() if sign.contrast > least]
    busy = {cell for cell, spot in spots(diagram).items() if spot.circle or spot.symbol}
    marks = [border for border in marks if busy.isdisjoint(border)]
    signs = [border for border in marks if _is_sign(diagram, border)]
    # Other clues, such as several numbers in a cell, may reach a line themselves.
    others = set(marks) - under_circles(diagram) if clues.DIGIT in genre.cells else set()
    if len(signs) > 1:
        yield from (("an inequality sign", border[0]) for border in signs)
    elif len(others) > 1:
        yield from (("a mark between two cells", border[0]) for border in others)


def _fills(diagram: Diagram, genre: Genre) -> Found:
    """Black cells, and colours that would pass for clues. Other grey and coloured cells are decoration."""
    if clues.REGIONS in genre.needs:
        return
    bare = [cell for cell in diagram.fills.shaded if not spots(diagram)[cell].text and _clue(diagram, genre, cell)]
    if bare and coloured_by_region(diagram):
        yield from (("a coloured region", cell) for cell in bare)
    if {clues.RUN_SUMS, clues.WALL_ARROW} & set(genre.cells):
        return
    for cell, shade in diagram.fills.shaded.items():
        options = cell_clues(diagram, genre).options[cell]
        if shade != "black" or diagram.fills.coloured(cell) or any(option.value == HOLE for option in options):
            continue
        darkness = diagram.fills.darkness
        stands_out = any(darkness[cell] - darkness[other] > STANDS_OUT for other in diagram.grid.neighbours(cell))
        if stands_out and (not options[0].value or clues.ARROW in genre.cells):
            yield "a black cell", cell


def _cages(diagram: Diagram, genre: Genre) -> Found:
    """Dashed outlines, and small labels. These are a player's notes, unless all stand where those of cages do."""
    if clues.DIGIT not in genre.cells or clues.CAGES in genre.layers:
        return
    if diagram.view.lattice.kind == "lines" and len(diagram.insets) >= DASHED_SIDES:
        yield from (("a dashed cage", cell) for cell, _ in diagram.insets)
    notes = [
        (spot.cell, spot.in_corner(label) and label.box.left - spot.cell[1] < CAGE_LABEL_LEFT)
        for spot in spots(diagram).values()
        for label in spot.labels
        if label.text[:1].isdigit() and label.pen < 0.5 and is_note(diagram, spot, label)
    ]
    if len(notes) > SPARED_GIVENS and sum(cornered for _, cornered in notes) >= SURE * len(notes):
        yield from (("a cage's label", cell) for cell, _ in notes)


def _unknown_ink(diagram: Diagram, genre: Genre) -> Iterator[Cell]:
    """The cells with print that made no clue, or only a part of one."""
    in_parts = {clues.NUMBER, clues.EVERY_NUMBER, clues.RING_RUNS} & set(
        genre.cells
    )  # a digit that was not read would change the clue
    wordless = ("", HOLE, "b", "g", "w") if {clues.ARROW, clues.WALL_ARROW} & set(genre.cells) else ("",)
    least = print_contrast(diagram)
    for cell, blot in diagram.blots.items():
        spot, ink = spots(diagram)[cell], diagram.leftovers.get(cell)
        if spot.by_hand or blot.contrast < least or cell in key_dots(diagram, genre):
            continue
        left_over = ink and ink.area >= UNKNOWN_AREA and ink.contrast >= least
        if _clue(diagram, genre, cell) not in wordless:
            if left_over and in_parts and spot.text:
                yield cell
        elif left_over or (clues.DOTS not in genre.layers and not spot.text and _stray_shape(diagram, cell)):
            yield cell


def _stray_shape(diagram: Diagram, cell: Cell) -> bool:
    """Whether a cell's ink passed for a shape that glyphs in blur may have, and so was not left over."""
    if symbol := diagram.symbols.get(cell):
        return symbol.shape in (Shape.WAVES, Shape.CROSS)
    return max(diagram.diagonals.get(cell, (0,))) > 0.5


def _unreadable(diagram: Diagram, genre: Genre, named: set[Cell]) -> list[str]:
    """Labels outside the genre's alphabet, and ink that is nothing known."""
    foreign = {spot.cell: spot.text for spot in cell_clues(diagram, genre).foreign if spot.cell not in named}
    if filled_by_hand(diagram):
        foreign = {cell: text for cell, text in foreign.items() if any(map(str.isdigit, text))}
    unknown = [cell for cell in _unknown_ink(diagram, genre) if cell not in named and cell not in foreign]
    clear = any(spots(diagram)[cell].clear for cell in foreign)
    if clues.DIGIT in genre.cells and len(foreign) + len(unknown) <= SPARED_GIVENS and not clear:
        return []
    cure = "Try a sharper picture or another --genre, or correct the transcription"
    problems = []
    rows = {r for r, _ in (*foreign, *unknown)}
    if unknown and len(foreign) + len(unknown) > 1 and len(rows) == 1:
        return [f"row {rows.pop() + 1} is too blurred to read. {cure}"]
    if foreign:
        text = foreign[min(foreign)]
        label = f'"{text}"' if text else "a label"
        problems.append(f"{_listed(label, list(foreign))}, which is no clue of {genre.name}. {cure}")
    if unknown:
        problems.append(f"{_listed('a mark that cannot be read', unknown)}. {cure}")
    return problems
