"""The puzzles that stand on a page, each with its section, its number and its printed solution."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from parsers.booklet import Booklet, PlacedGrid, Section, place, understood
from parsers.illustrations import illustrations_among
from parsers.pairing import pair_solutions
from parsers.terms import read_terms
from puzzlelens.options import Options
from puzzles import clues
from puzzles.catalogue import Catalogue
from puzzles.genre import Board
from puzzles.reading import Picks, Reading
from vision.diagram import Diagram
from vision.lattice import Lattice
from vision.ocr.reader import GlyphReader
from vision.page import Box, Page
from vision.survey import Survey
from vision.view import view_of


@dataclass(frozen=True, eq=False)
class Exhibit:
    """One puzzle as printed. It has a diagram, a row of terms, or neither if its section shows nothing legible."""

    file: str
    page: Page
    box: Box
    section: Section | None
    label: str | None
    role: Literal["example", "puzzle"] = "puzzle"
    diagram: Diagram | None = None
    terms: Callable[[Picks], Reading] | None = None
    printed_solution: Diagram | None = None
    points: int | None = None
    """From the booklet's table, or else from the caption or the heading."""
    caption: str | None = None
    """The number that its caption gives a puzzle."""
    caption_points: int | None = None
    is_illustration: bool = False
    """Whether it seems to be a picture that explains the rules. It is a puzzle only if it has one solution."""

    @property
    def headed_section(self) -> Section | None:
        """The section if it has a booklet's heading, and not merely a title nearby."""
        return self.section if self.section and self.section.headed else None


def exhibits_on(file: str, survey: Survey, booklet: Booklet, reader: GlyphReader, options: Options) -> list[Exhibit]:
    genre, catalogue = options.genre, options.catalogue
    placements = [replace(each, section=_as_asked(each.section, options)) for each in place(booklet, survey)]
    if _is_terms(genre, catalogue) and not any(
        placement.section and placement.section.headed for placement in placements
    ):
        page = Box(0, 0, *survey.page.image.shape[1::-1])
        return _rows_of_terms(Exhibit(file, survey.page, page, None, None), survey, reader)
    if not survey.whole and not all(lattice.cut_off for lattice in survey.lattices):
        # Beside a whole grid, one that runs out of the picture is only its neighbour.
        placements = [placement for placement in placements if not (placement.lattice and placement.lattice.cut_off)]
    diagrams = {
        index: _diagram(placement.lattice, survey, reader)
        for index, placement in enumerate(placements)
        if placement.lattice
    }
    solutions = _solutions(placements, diagrams)
    seen = _seen_before(booklet, survey.page.number)
    illustrations = illustrations_among(placements, solutions, booklet)
    exhibits = []
    for index, placement in enumerate(placements):
        if index in solutions.values() or placement.role == "solution":
            continue
        if _is_stray_row(placement, catalogue):
            continue
        printed = diagrams[solutions[index]] if index in solutions else None
        exhibit = Exhibit(file, survey.page, placement.box, placement.section, placement.label)
        exhibit = replace(exhibit, diagram=diagrams.get(index), printed_solution=printed)
        exhibit = replace(exhibit, caption=_caption(placement), caption_points=placement.points)
        exhibit = replace(exhibit, is_illustration=index in illustrations)
        has_terms = not exhibit.diagram and exhibit.section and _is_terms(exhibit.section.genre, catalogue)
        for each in _rows_of_terms(exhibit, survey, reader) if has_terms else [exhibit]:
            exhibits.append(_with_points(_numbered(each, placement, seen), placement, booklet, seen))
    return exhibits


def spare_grids(
    survey: Survey, booklet: Booklet, reader: GlyphReader, exhibits: Sequence[Exhibit]
) -> Iterator[tuple[PlacedGrid, Diagram]]:
    """The grids of a page that are neither an exhibit nor the solution beside one."""
    used = {
        id(each.view.lattice) for exhibit in exhibits for each in (exhibit.diagram, exhibit.printed_solution) if each
    }
    placements = {id(each.lattice): each for each in place(booklet, survey)}
    for lattice in survey.lattices:
        if id(lattice) not in used:
            placement = placements.get(id(lattice)) or PlacedGrid(lattice, lattice.box, None, None, None)
            yield placement, _diagram(lattice, survey, reader)


def _caption(placement: PlacedGrid) -> str | None:
    """A caption with no number leaves the placement the label of its section."""
    section, label = placement.section, placement.label
    of_several = section is not None and label == section.label and label not in section.numbers
    return label if placement.role == "puzzle" and not of_several else None


def _as_asked(section: Section | None, options: Options) -> Section | None:
    """The genre that the user names outranks all but a heading. The words around the grid still count."""
    if section is None or options.genre is None or (section.headed and not section.unread):
        return section
    if section.unread:
        return None
    variants = section.variants if section.genre == options.genre else ()
    section = replace(section, variants=tuple(sorted({*variants, *options.variants})), unsupported=None)
    section = understood(section, options.genre, options.catalogue)
    return replace(section, headed=section.unsupported is not None)


def _with_points(exhibit: Exhibit, placement: PlacedGrid, booklet: Booklet, seen: Counter[Hashable]) -> Exhibit:
    section = exhibit.section
    if exhibit.role != "puzzle":
        return exhibit
    stated = [booklet.listed_points(exhibit.label), placement.points, section and section.points_of(exhibit.label)]
    if section and not section.numbers:
        stated += section.points[seen[_identity(section), "puzzle"] - 1 :][:1]
    return replace(exhibit, points=next((points for points in stated if isinstance(points, int)), None))


def _diagram(lattice: Lattice, survey: Survey, reader: GlyphReader) -> Diagram:
    others = [other for other in survey.lattices if other is not lattice]
    return Diagram(view_of(survey.page, lattice), reader, others)


def _is_stray_row(placement: PlacedGrid, catalogue: Catalogue) -> bool:
    """Whether this is a single row of cells, such as a shape or a hint, under a heading that asks for a grid."""
    slug = placement.section and placement.section.genre
    lattice = placement.lattice
    return bool(lattice and min(lattice.mesh.shape[:2]) <= 2 and slug and catalogue[slug].board is not Board.ROW)


def _identity(section: Section | None) -> Hashable:
    return section and section.identity


def _solutions(placements: list[PlacedGrid], diagrams: dict[int, Diagram]) -> dict[int, int]:
    """For each placement that has a printed solution, that one's index."""
    indices = list(diagrams)

    def may_pair(a: int, b: int) -> bool:
        puzzle, solution = placements[indices[a]], placements[indices[b]]
        if puzzle.role == "solution" or (solution.role == "puzzle" and solution.label != puzzle.label):
            return False
        headed = all(each.section and each.section.headed for each in (puzzle, solution))
        return not headed or _identity(puzzle.section) == _identity(solution.section)

    pairs = pair_solutions([diagram.view for diagram in diagrams.values()], may_pair)
    return {indices[a]: indices[b] for a, b in pairs.items()}


def _is_terms(slug: str | None, catalogue: Catalogue) -> bool:
    return slug is not None and clues.TERMS in catalogue[slug].needs


def _rows_of_terms(exhibit: Exhibit, survey: Survey, reader: GlyphReader) -> list[Exhibit]:
    def row(index: int, picks: Picks) -> Reading:
        return read_terms(survey.page, survey.lines, exhibit.box, reader, picks)[index]

    count = len(read_terms(survey.page, survey.lines, exhibit.box, reader, {}))
    return [replace(exhibit, terms=partial(row, index)) for index in range(count)] or [exhibit]


def _seen_before(booklet: Booklet, page: int) -> Counter[Hashable]:
    """How many examples and puzzles each section had on earlier pages, as far as their text tells."""
    seen: Counter[Hashable] = Counter()
    for number in sorted(booklet.spots):
        for spot in booklet.spots[number] if number < page else ():
            section = _identity(spot.section)
            if spot.role in ("example", "solution") or not spot.section:
                seen[section, spot.role] += 1
            elif spot.role is None and spot.section.example_answer and not seen[section, "puzzle"]:
                waiting = [role for role in ("example", "solution") if not seen[section, role]]
                seen[section, waiting[0] if waiting else "puzzle"] += 1
                seen[section, "solution"] += spot.grid is None
            else:
                seen[section, "puzzle"] += 1
    return seen


def _numbered(exhibit: Exhibit, placement: PlacedGrid, seen: Counter[Hashable]) -> Exhibit:
    """The exhibit with its role, and with the next of its section's numbers if no caption gives one."""
    section, identity = exhibit.section, _identity(exhibit.section)
    if exhibit.is_illustration:
        return exhibit
    is_first = not seen[identity, "example"] and not seen[identity, "puzzle"]
    announced = section is not None and section.example_answer is not None and is_first and placement.role is None
    if placement.role == "example" or exhibit.printed_solution or announced:
        seen[identity, "example"] += 1
        return replace(exhibit, role="example", label=section.label if section else exhibit.label)
    place = seen[identity, "puzzle"]
    seen[identity, "puzzle"] += 1
    if section is None or place >= len(section.numbers) or not (exhibit.diagram or exhibit.terms):
        return exhibit
    # A lone digit is what recognition gets wrong most often, so the heading's numbers outrank such a caption.
    misread = exhibit.page.origin == "picture" and exhibit.label not in section.numbers
    return replace(exhibit, label=section.numbers[place]) if placement.role is None or misread else exhibit
