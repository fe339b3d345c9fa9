"""Spiral Galaxies."""

from collections.abc import Iterator

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Letters:
    return galaxies(model, cells_where(model, {}))


def galaxies(model: Model, shaded: Shading) -> Letters:
    """Each cell that is not shaded is in one galaxy."""
    owners = {cell: {"#": shaded[cell]} if cell in shaded.cells else {} for cell in model.cells}
    for index, galaxy in enumerate(symmetric_areas(model)):
        for cell in galaxy.cells:
            owners[cell][str(index)] = galaxy[cell]
    return symbols_where(model, owners)


def check(filled: Filled) -> Violations:
    filled.expect(range(len(filled.puzzle.dots)))
    return check_galaxies(filled)


def check_galaxies(filled: Filled) -> Violations:
    members: dict[str, list[Cell]] = {}
    for cell in filled.cells:
        members.setdefault(filled[cell], []).append(cell)
    for index, dot in enumerate(filled.puzzle.dots):
        galaxy = members.get(str(index), [])
        yield from filled.flagged("a dot is not inside its galaxy", set(dot.cells).difference(galaxy))
        yield from filled.connected(galaxy, "the cells of a galaxy")
        if not is_symmetric(galaxy, dot):
            yield filled.broken("a galaxy is not symmetric about its dot", galaxy)


def is_symmetric(cells: list[Cell], dot: Dot) -> bool:
    offsets = {(2 * r + 1 - dot.y, 2 * c + 1 - dot.x) for r, c in cells}
    return all((-dy, -dx) in offsets for dy, dx in offsets)


def candidates(puzzle: Puzzle, others: str = "") -> Iterator[Matrix]:
    centres = {cell: str(index) for index, dot in enumerate(puzzle.dots) for cell in dot.cells}
    names = [*map(str, range(len(puzzle.dots))), *others]
    return every.fillings(puzzle, [cell for cell in every.empty(puzzle) if cell not in centres], names, centres, "#")


GENRE = Genre(
    "spiral-galaxies",
    "Spiral Galaxies",
    solutions.GALAXIES,
    "galaxy-letters",
    aliases=("Galaxies", "Tentai Show"),
    cells=(clues.HOLE,),
    needs=(clues.DOTS,),
    wording=Wording(
        "Cut the grid along its lines into galaxies. A galaxy holds one circle, and looks the same after a half turn "
        "about that circle. The letters serve only for the answer.",
        phrases=("Each region has exactly one circle, the centre of its rotational symmetry.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (2, 4)], "#", start=tiny.dots(2, 3), candidates=candidates),
    puzzlink=Puzzlink("tentaisho", link.WHITE_DOTS, link.HOLES_AFTER_DOTS),
    penpa_tag="spiralgalaxies",
)
