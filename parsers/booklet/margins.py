"""Running headers and footers."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from parsers.booklet.model import PageText
from parsers.booklet.names import Naming, identify
from parsers.booklet.titles import parse_title
from puzzles.catalogue import Catalogue
from vision.page import Text

MARGIN = 0.085
"""The share of the page's height, at the top and at the bottom, in which they stand."""

_PAGE_NUMBER = re.compile(r"(?:page\s*)?\d+(?:\s*(?:of|/)\s*\d+)?|-\s*\d+\s*-", re.IGNORECASE)


def without_running_lines(pages: Sequence[PageText], catalogue: Catalogue) -> list[PageText]:
    """Drops page numbers, and the lines in the margins that come again on other pages and are no headings."""
    seen = defaultdict(set)
    for page in pages:
        for line in page.lines:
            if _in_margin(line, page):
                seen[_letters(line)].add(page.number)
    titles = (parse_title(line.text) for page in pages for line in page.lines if len(line.text) < 100)
    numbered = any(title.label and identify(title.name, False, catalogue).genre for title in titles)

    def is_running(line: Text, page: PageText) -> bool:
        if not _in_margin(line, page):
            return False
        if _PAGE_NUMBER.fullmatch(line.text):
            return True
        title = parse_title(line.text)
        if len(seen[_letters(line)]) < 2 or title.label or title.points or re.match("Example|Answer|Solu", line.text):
            return False
        return numbered or identify(title.name, page.recognised, catalogue).naming in (Naming.NOTHING, Naming.UNKNOWN)

    return [replace(page, lines=tuple(line for line in page.lines if not is_running(line, page))) for page in pages]


def _in_margin(line: Text, page: PageText) -> bool:
    return page.whole and not MARGIN < line.box.centre[1] / page.height < 1 - MARGIN


def _letters(line: Text) -> str:
    return "".join(filter(str.isalpha, line.text))
