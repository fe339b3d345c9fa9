"""Finds the headings among a page's lines, by their wording and their type."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import median

from parsers.booklet.geometry import level, rows_of, shared_width
from parsers.booklet.model import PageText
from parsers.booklet.names import Name, Naming, has_telling_word, identify
from parsers.booklet.titles import Title, could_be_person, is_name, parse_title
from puzzles.catalogue import Catalogue
from vision.lines import joined
from vision.page import Box, Text, enclosing

PROSE_WORDS = 3
LARGER = 1.12
"""Type this much larger than the rules' stands out."""
LARGER_RECOGNISED = 1.22
SAME_SIZE = 0.1
# Distances are in units of the type's size.
LABEL_GAP = 4.0
WRAP_GAP = 0.7
PARAGRAPH_GAP = 2.6
TITLE_REACH = 6.0
"""The most from a title to the grid that it names."""
LIST_STEP = 2.4
LIST_COLUMNS = 12
MOST_CANDIDATES = 150
LEAST_CREDITS = 3
SURE_READING = 0.6

_RULES = re.compile(
    r"\b(?:place|fill|shade|draw|divide|locate|blacken|connect|insert|put|enter|write|colou?r|paint|find|rules|each|every)"
    r"\b.*\b(?:grid|cells?|squares?|rows?|loop|regions?|diagram)\b",
    re.IGNORECASE,
)
_SOLUTIONS = re.compile(r"(?:puzzle )?(?:solutions|answers|answer keys?)(?: (?:to|for) .*)?", re.IGNORECASE)
_CREDIT = re.compile(r"(.+?)\s*(?:\(([^()]+)\)|\s[-–—]\s+([^()]+))")


@dataclass(frozen=True, eq=False)
class Heading:
    line: Text
    parts: tuple[Text, ...]
    """The lines that it is made of."""
    title: Title
    name: Name
    block: Box
    """With the text that follows directly beneath."""
    prominent: bool
    ruled: bool
    """Whether that text reads like rules."""
    near_grid: bool
    headed: bool = False
    divides: bool = False
    """Whether it only ends the section before it: "Round 5", "Solutions"."""

    @property
    def opens_solutions(self) -> bool:
        return self.prominent and bool(_SOLUTIONS.fullmatch(self.title.name))


def is_prose(line: Text) -> bool:
    return _is_prose(line.text)


@lru_cache(maxsize=1024)
def _is_prose(text: str) -> bool:
    words = text.split()
    return len(words) >= PROSE_WORDS and 2 * sum(word[0].islower() for word in words) > len(words)


def reads_like_rules(text: str) -> bool:
    return bool(_RULES.search(text))


def find_headings(pages: Sequence[PageText], catalogue: Catalogue) -> list[list[Heading]]:
    """For each page, from the top: headings, titles that hint at a genre, and "Solutions"."""
    prose = [line for page in pages for line in page.lines if is_prose(line)]
    found = [_candidates(page, [line for line in page.lines if is_prose(line)] or prose, catalogue) for page in pages]
    found = _without_credits(found, pages, catalogue)
    models = [
        heading
        for page, row in zip(pages, found, strict=True)
        for heading in row
        if _is_headed(heading, page) or (heading.prominent and heading.name.naming is Naming.OURS)
    ]
    numbered = any(model.title.label for model in models)
    result = []
    for page, row in zip(pages, found, strict=True):
        judged = [
            replace(
                h, headed=_is_headed(h, page) or (page.whole and _is_sibling(h, models)), divides=_divides(h, models)
            )
            for h in row
        ]
        result.append(_without_subheadings([h for h in judged if _counts(h, numbered)]))
    return result


def _counts(heading: Heading, numbered: bool) -> bool:
    plain = not numbered and (heading.near_grid or heading.name.naming is Naming.OURS)
    hints = heading.name.genre is not None and (heading.prominent or plain)
    return heading.headed or heading.divides or (hints and not _is_legend(heading))


def _divides(heading: Heading, models: Sequence[Heading]) -> bool:
    size = median(model.line.size for model in models) if models else heading.line.size
    is_round = bool(re.match(r"(?i)(?:round|part|section) \w+", heading.title.name)) and not heading.name.genre
    return heading.opens_solutions or (is_round and heading.line.size > LARGER * size)


def _is_legend(heading: Heading) -> bool:
    return heading.name.naming is Naming.NOTHING and bool(re.search(r"(?i)clue|hint|tip", heading.title.name))


def _is_headed(heading: Heading, page: PageText) -> bool:
    title, naming = heading.title, heading.name.naming
    if naming is Naming.NOTHING:
        return False
    scored = bool(title.points or title.authors)
    if title.label and scored:
        return True
    if (naming in (Naming.VARIANT, Naming.OTHER) or heading.name.variants) and (heading.prominent or heading.near_grid):
        return page.whole or heading.line.confidence >= SURE_READING
    if not page.whole:
        return False
    if naming is Naming.OURS and (title.label or scored or heading.ruled):
        return heading.prominent or heading.ruled or heading.near_grid
    if title.label or title.points:
        return heading.prominent or (heading.ruled and title.marked and not title.rest)
    return heading.prominent and heading.ruled


def _is_sibling(heading: Heading, models: Sequence[Heading]) -> bool:
    """Set like other headings of the booklet."""
    alike = [model for model in models if model is not heading and _same_type(heading.line, model.line)]
    if not heading.prominent or heading.name.naming is Naming.NOTHING:
        return False
    if heading.name.naming is Naming.OURS:
        return bool(alike)
    return heading.near_grid and any(
        not model.title.label and model.title.name.isupper() == heading.title.name.isupper() for model in alike
    )


def _same_type(one: Text, other: Text) -> bool:
    return one.bold == other.bold and abs(one.size - other.size) <= SAME_SIZE * other.size


def _without_subheadings(headings: list[Heading]) -> list[Heading]:
    """Under a numbered heading, a lesser title is a puzzle's theme or a remark, and opens no section."""
    kept: list[Heading] = []
    for heading in headings:
        above = next((h for h in reversed(kept) if h.headed and h.line.box.bottom < heading.line.box.top), None)
        minor = not (heading.title.label or heading.title.points or heading.divides)
        themed = heading.name.naming is Naming.UNKNOWN and len(heading.title.numbers) == 1 and not heading.ruled
        if above and themed and len(above.title.numbers) > 1 and heading.title.label in above.title.numbers:
            continue
        if above and minor:
            smaller = heading.line.size < above.line.size * (1 - SAME_SIZE)
            stray = heading.name.naming in (Naming.UNKNOWN, Naming.MENTION, Naming.NOTHING)
            repeats = heading.name == above.name and heading.name.naming is Naming.OURS and above.title.label
            parent = above.name.naming is not Naming.OURS and heading.name.genre is above.name.genre and smaller
            if not heading.prominent or repeats or parent or (stray and (smaller or not heading.headed)):
                continue
        kept.append(heading)
    return kept


def _candidates(page: PageText, prose: Sequence[Text], catalogue: Catalogue) -> list[Heading]:
    body = median(line.size for line in prose) if prose else 0.0
    body_bold = 2 * sum(line.bold for line in prose) > len(prose)
    larger = LARGER_RECOGNISED if page.recognised else LARGER
    lines = sorted(page.lines, key=lambda line: line.box.top)
    headings: list[Heading] = []
    used = _listed(lines)
    for row in rows_of(lines):
        if len(headings) > MOST_CANDIDATES:
            break
        for at, first in enumerate(row):
            if first in used:
                continue
            parts = _with_row(row[at:])
            prominent = parts[0].size >= larger * body or (parts[0].bold and not body_bold)
            opening = parse_title(joined(parts).text)
            if is_prose(first) and not (prominent or opening.label or opening.rest or opening.points):
                continue
            parts += _wrapped(parts, lines, prominent and bool(prose))
            line = replace(joined(parts), size=first.size, bold=first.bold)
            title = parse_title(line.text)
            if not is_name(title.name.title()):
                continue
            name = identify(title.name, page.recognised, catalogue)
            announced = (prominent and title.label) or (name.naming is Naming.OURS and (prominent or title.label))
            if not is_name(title.name) and not announced:
                continue
            if not prominent and not title.marked and _continues_prose(first, lines):
                continue
            used.update(parts)
            beneath = _beneath(line, lines, page.grids)
            block = enclosing([line.box, *(other.box for other in beneath)])
            ruled = reads_like_rules(" ".join([title.rest, *(other.text for other in beneath[:6])]))
            set_as_genre = ruled and prominent and (len(title.numbers) > 1 or (title.label and title.points))
            if set_as_genre and name == Name(Naming.NOTHING) and has_telling_word(title.name):
                name = Name(Naming.UNKNOWN)
            near = any(grid.gap(line.box) < TITLE_REACH * line.size for grid in page.grids)
            headings.append(Heading(line, tuple(parts), title, name, block, prominent, ruled, near))
    return headings


def _with_row(row: Sequence[Text]) -> list[Text]:
    """The first line, with the name after a bare number, and the authors and points further along."""
    parts = [row[0]]
    for line in row[1:]:
        so_far, title = parse_title(joined(parts).text), parse_title(line.text)
        close = line.box.left - parts[-1].box.right < LABEL_GAP * line.size
        names_it = so_far.label and not so_far.name and not so_far.points and close and not title.label
        names_it = names_it and (not line.text.isupper() or line.bold or identify(title.name).genre is not None)
        adds = not title.name and not title.label and (title.points or title.authors)
        if names_it or (so_far.name and (adds or (close and line.text[0] in "(["))):
            parts.append(line)
        else:
            break
    return parts


def _wrapped(parts: Sequence[Text], lines: Sequence[Text], prominent: bool) -> list[Text]:
    """The second line of a heading that has one."""
    head = joined(list(parts))
    unclosed = head.text.count("[") > head.text.count("]") or head.text.count("(") > head.text.count(")")
    title = parse_title(head.text)
    if not title.name or (is_prose(head) and not title.label):
        return []
    for line in lines:
        below = -line.size / 4 < line.box.top - head.box.bottom < WRAP_GAP * head.size
        if below and shared_width(line.box, head.box) > 0 and not level(line.box, head.box):
            more = parse_title(line.text)
            aside = bool(re.fullmatch(r"[(\[].*[)\]]", line.text)) and (not more.name or is_name(more.name))
            same = prominent and _same_type(line, parts[0]) and is_name(more.name) and not (more.label or title.points)
            same = same and not more.rest and identify(more.name).naming is not Naming.NOTHING
            if (unclosed and not is_prose(line)) or aside or same or (not more.name and not more.label and more.points):
                return [line]
    return []


def _continues_prose(line: Text, lines: Sequence[Text]) -> bool:
    return any(
        0 < line.box.centre[1] - other.box.centre[1] < 1.6 * line.size
        and shared_width(line.box, other.box) > 0
        and is_prose(other)
        for other in lines
    )


def _beneath(head: Text, lines: Sequence[Text], grids: Sequence[Box]) -> list[Text]:
    block, found = head.box, []
    for line in lines:
        if line.box.centre[1] > head.box.bottom and shared_width(line.box, block) > 0:
            if line.box.top - block.bottom > PARAGRAPH_GAP * max(line.size, head.size):
                break
            if is_prose(line):
                found.append(line)
                block = block.union(line.box)
            elif len(line.text) > 3 and not any(grid.grown(line.size).overlap(line.box) for grid in grids):
                if not found and line.size >= head.size and line.bold >= head.bold:
                    break
                found.append(line)
                block = block._replace(bottom=line.box.bottom)
    return found


def _listed(lines: Sequence[Text]) -> set[Text]:
    """Short lines in a stack of one type: a table of contents, a word list or a menu."""
    short = [line for line in lines if not is_prose(line) and is_name(line.text)]
    below = {
        line: other
        for at, line in enumerate(short)
        for other in reversed(short[at + 1 : at + LIST_COLUMNS])
        if 0 < other.box.top - line.box.top < LIST_STEP * line.size
        and shared_width(line.box, other.box) > 0
        and abs(line.size - other.size) < (2 if line.bold == other.bold else 1) * SAME_SIZE * line.size
    }
    return {each for first, second in below.items() if second in below for each in (first, second, below[second])}


def _without_credits(
    found: list[list[Heading]], pages: Sequence[PageText], catalogue: Catalogue
) -> list[list[Heading]]:
    """Takes an author in round brackets or after a dash off the name, where the booklet shows it to be one."""
    scored = [heading for row in found for heading in row if heading.title.label and heading.title.points]
    known = {author for heading in scored for author in heading.title.authors}
    tails = Counter(match[2] or match[3] for h in scored if (match := _CREDIT.fullmatch(h.title.name)))
    people = {tail for tail in tails if " " in tail and could_be_person(tail)}
    if tails.total() == len(scored) and len(people) >= LEAST_CREDITS and not known:
        known = people

    def credited(heading: Heading, page: PageText) -> Heading:
        match = _CREDIT.fullmatch(heading.title.name)
        if not match or (person := match[2] or match[3]) not in known:
            return heading
        title = heading.title._replace(name=match[1], authors=(person,))
        return replace(heading, title=title, name=identify(match[1], page.recognised, catalogue))

    return [[credited(heading, page) for heading in row] for row, page in zip(found, pages, strict=True)]
