"""The outline of a booklet: its sections, and what they say of each diagram."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from parsers.booklet.captions import Caption, match_captions, read_captions
from parsers.booklet.columns import in_columns
from parsers.booklet.geometry import level
from parsers.booklet.headings import Heading, find_headings, reads_like_rules
from parsers.booklet.layout import Layout, lay_out
from parsers.booklet.margins import without_running_lines
from parsers.booklet.model import Booklet, PageText, Section, Site
from parsers.booklet.names import Naming
from parsers.booklet.points import points_table
from parsers.booklet.sections import opens_answer, section_of, untitled_section
from parsers.booklet.understanding import understood
from puzzles import clues
from puzzles.catalogue import CATALOGUE, Catalogue
from vision.lines import lines_of
from vision.page import Box, Text

if TYPE_CHECKING:
    from vision.survey import Survey

RIVAL_WIDTH = 0.8

_TERMS = re.compile(r"(?:[^\s,]{1,12} ?, ?){3,}[^\s,]{1,12}\.?")


class _Diagram(NamedTuple):
    page: int
    box: Box
    grid: int | None


@dataclass(eq=False)
class _Part:
    """A heading, with all that comes under it on any page."""

    heading: Heading | None
    page: int
    area: Box | None = None
    """What lies under the heading on its own page."""
    lines: list[tuple[int, Text]] = field(default_factory=list)
    diagrams: list[_Diagram] = field(default_factory=list)


def page_text(survey: Survey) -> PageText:
    grids = tuple(lattice.box for lattice in survey.lattices)
    height, width = survey.page.image.shape[:2]
    lines = _outside(survey.lines, survey.page.words, grids)
    return PageText(survey.page.number, width, height, lines, grids, survey.recognised, survey.whole)


def with_recognised(text: PageText, layer: tuple[Text, ...], recognised: tuple[Text, ...]) -> PageText:
    """From the words of the page's text layer, and those that were read in its pixels."""
    words = layer + recognised
    return replace(text, lines=_outside(lines_of(words), words, text.grids), recognised=bool(recognised))


def _outside(lines: Sequence[Text], words: Sequence[Text], grids: Sequence[Box]) -> tuple[Text, ...]:
    return tuple(in_columns([line for line in lines if not any(_is_inside(line, grid) for grid in grids)], words))


def outline(texts: Sequence[PageText], catalogue: Catalogue = CATALOGUE) -> Booklet:
    """Sections run on from one page to the next, but not over a page that is left out."""
    tables = [points_table(text) for text in texts]
    pages = without_running_lines(
        [
            replace(text, lines=tuple(line for line in text.lines if line not in table.lines))
            for text, table in zip(texts, tables, strict=True)
        ],
        catalogue,
    )
    sections: list[Section] = []
    spots: dict[int, list[Site]] = {page.number: [] for page in pages}
    rows = {text.number: [line.box for line in table.lines] for text, table in zip(texts, tables, strict=True)}
    by_number = {page.number: page for page in pages}
    for part in _parts(pages, lay_out(pages, find_headings(pages, catalogue))):
        section, page = None, by_number[part.page]
        if not (part.heading and part.heading.headed):
            # Boxes beside the points table are for the marker's scores.
            part.diagrams = [each for each in part.diagrams if not any(level(each.box, row) for row in rows[each.page])]
        lines = [line for _, line in part.lines]
        if part.heading and _opens_section(part):
            section = section_of(part.heading, page, lines, sections)
            sections.append(_for_diagram(section, None, catalogue))
        elif part.diagrams and not (part.heading and part.heading.opens_solutions):
            section = untitled_section(page, lines, catalogue)
        for number, spot in _spots(part, section, catalogue):
            spots[number].append(spot)
    for page in pages:
        if not page.whole:
            spots[page.number] = [_unless_main(spot, page) for spot in spots[page.number]]
    return Booklet(
        _title(texts[0]) if texts else None,
        tuple(entry for table in tables for entry in table.entries),
        next((table.total for table in tables if table.total is not None), None),
        tuple(sections),
        {number: tuple(found) for number, found in spots.items()},
    )


def has_heading(text: PageText, catalogue: Catalogue) -> bool:
    """Whether a section opens on a page. This is much quicker than its outline."""
    table = points_table(text)
    pages = without_running_lines(
        [replace(text, lines=tuple(each for each in text.lines if each not in table.lines))], catalogue
    )
    parts = _parts(pages, lay_out(pages, find_headings(pages, catalogue)))
    return any(_opens_section(part) and part.heading and part.heading.headed for part in parts)


def _is_inside(line: Text, grid: Box) -> bool:
    return grid.overlap(line.box) > line.box.width * line.box.height / 2 and not re.search("[a-z]{3}", line.text)


def _title(page: PageText) -> str | None:
    lines = [line for line in page.lines if sum(map(str.isalpha, line.text)) > 2]
    return max(lines, key=lambda line: round(line.size)).text if lines and page.whole else None


def _parts(pages: Sequence[PageText], layouts: Sequence[Layout]) -> list[_Part]:
    parts: list[_Part] = []
    diagrams_lead = _diagrams_lead(pages, layouts)
    last = None
    for page, layout in zip(pages, layouts, strict=True):
        if last is None or page.number != last + 1 or not _runs_on(parts[-1]):
            parts.append(_Part(None, page.number))
        last = page.number
        owned: dict[Heading | None, _Part] = {None: parts[-1]}
        for heading in layout.headings:
            unsure = diagrams_lead and len(pages) == 1 and heading.name.naming is Naming.OURS and heading.ruled
            parts.append(
                _Part(replace(heading, headed=False) if unsure else heading, page.number, layout.area(heading, page))
            )
            owned[heading] = parts[-1]
        heads = {line for heading in layout.headings for line in heading.parts}
        for line in sorted(page.lines, key=lambda line: layout.order(line.box)):
            if line not in heads:
                owned[layout.owner(line.box)].lines.append((page.number, line))
        for index, grid in enumerate(page.grids):
            owner = (diagrams_lead and layout.heading_beneath(grid)) or layout.owner(grid)
            owned[owner].diagrams.append(_Diagram(page.number, grid, index))
    return parts


def _runs_on(part: _Part) -> bool:
    return part.heading is not None and part.heading.headed


def _diagrams_lead(pages: Sequence[PageText], layouts: Sequence[Layout]) -> bool:
    """Whether diagrams stand above their headings: each heading is close beneath one, and the last has none after."""
    headed = [(page, layout) for page, layout in zip(pages, layouts, strict=True) if layout.headings]
    for page, layout in headed:
        if set(layout.headings) - {layout.heading_beneath(grid) for grid in page.grids}:
            return False
        if any(layout.owner(grid) is layout.headings[-1] for grid in page.grids):
            return False
    return bool(headed)


def _opens_section(part: _Part) -> bool:
    """A round's title or a cover is set like a heading too, but has no puzzle of its own."""
    heading = part.heading
    if heading is None or heading.divides:
        return False
    named = heading.headed and heading.name.naming is Naming.OURS and heading.ruled
    return bool(part.diagrams or named or (heading.title.label and (heading.title.points or heading.ruled)))


def _for_diagram(section: Section, index: int | None, catalogue: Catalogue) -> Section:
    """The section as it holds for one of its diagrams, or for all."""
    return understood(section, section.genre, catalogue, index) if section.genre and section.headed else section


def _spots(part: _Part, section: Section | None, catalogue: Catalogue) -> list[tuple[int, Site]]:
    diagrams = part.diagrams
    if section and section.genre and clues.TERMS in catalogue[section.genre].needs:
        diagrams = _rows_of_terms(part)
    among_solutions = part.heading is not None and part.heading.opens_solutions
    spots: list[tuple[int, Site]] = []
    spare: list[tuple[int, Caption]] = []
    for number in dict.fromkeys([*(diagram.page for diagram in diagrams), *(page for page, _ in part.lines)]):
        here = [diagram for diagram in diagrams if diagram.page == number]
        read = read_captions([line for page, line in part.lines if page == number], section.numbers if section else ())
        captions = match_captions(read, [diagram.box for diagram in here])
        spare += [(number, each) for each in read if each not in captions.values() and each.label and each.points]
        for index, diagram in enumerate(here):
            own = _for_diagram(section, len(spots), catalogue) if section else None
            spot = Site(diagram.box, diagram.grid, own, own.label if own else None, None)
            if caption := captions.get(index):
                spot = spot._replace(label=caption.label or spot.label, role=caption.role, points=caption.points)
            spots.append((number, spot._replace(role="solution") if among_solutions else spot))
    if section is None:
        return spots
    whole = _for_diagram(section, None, catalogue)
    if section.headed and all(spot.role for _, spot in spots):
        # A puzzle in which no grid was found is still listed, under its caption.
        labels = {spot.label for _, spot in spots}
        spots += [
            (page, Site(each.line.box, None, whole, each.label, "puzzle", each.points))
            for page, each in spare
            if each.label not in labels
        ]
    if part.area and not spots:
        return [(part.page, Site(part.area, None, whole, section.label, None))]
    return _without_strays(spots, part, section) if section.genre and section.headed and spots else spots


def _without_strays(spots: list[tuple[int, Site]], part: _Part, section: Section) -> list[tuple[int, Site]]:
    """Where a heading could not be read, its diagrams must not pass for those of the section before."""
    stray = Section(
        None, "Unknown", None, part.page, unsupported="its heading could not be read: pass --genre", unread=True
    )
    numbered = [(page, spot.label in section.numbers) for page, spot in spots if spot.role == "puzzle"]
    listed = {page for page, is_listed in numbered if is_listed}
    foreign = [(page, 0.0) for page, _ in numbered if listed and page > max(listed)]
    asked = [(page, line.box.top) for page, line in part.lines if line.confidence < 1 and opens_answer(line)]
    ruled = [(page, line.box.top) for page, line in part.lines if line.confidence < 1 and reads_like_rules(line.text)]
    restated = [(page, y) for page, y in ruled if page > max(spots[0][0], ruled[0][0]) and not asked]
    end = min([*foreign, *asked[1:], *restated], default=None)
    return [
        (page, spot._replace(section=stray, label=spot.label if spot.role == "puzzle" else None))
        if end and (page, spot.box.bottom) > end
        else (page, spot)
        for page, spot in spots
    ]


def _unless_main(spot: Site, page: PageText) -> Site:
    """In a snapshot, "Solution" near the one large grid is a button, or the caption of a grid that is out of view."""
    rivals = [grid for grid in page.grids if grid != spot.box and grid.width > RIVAL_WIDTH * spot.box.width]
    return spot._replace(role=None) if spot.role == "solution" and not rivals else spot


def _rows_of_terms(part: _Part) -> list[_Diagram]:
    return [
        _Diagram(page, line.box.grown(line.size / 2), None) for page, line in part.lines if _TERMS.fullmatch(line.text)
    ]
