"""The captions of diagrams: "Puzzle 1.2 (5 points)", "8.", "Example", "Solution"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from parsers.booklet.geometry import shared_height, shared_width
from parsers.booklet.model import Role
from parsers.booklet.titles import parse_title
from vision.page import Box, Text

MOST_WORDS = 8
REACH = 7.0
"""The most from a caption to its diagram, in units of the type's size."""
SCORED_REACH = 20.0
"""The same for one with a number and points, which can be nothing else. A word list may stand between."""
WRONG_SIDE = 4.0
"""The cost of a caption on the side where this page does not put them, in the same units."""
ASKEW = 2.0
"""The cost of one that is neither over nor beside the diagram."""

_ROLE = re.compile(
    r"(?:(?P<solution>(?:(?:example|sample|puzzle|last \S+|yesterday\S*|previous) )?(?:solution|answer(?=\W*$)))"
    r"|(?P<example>example|sample)(?: puzzle)?|(?P<puzzle>(?:competition |contest )?puzzle))"
    r"(?: (?:to|for))?(?: (?:puzzle|no\.?))?[\s#]*[\d.]*:?",
    re.IGNORECASE,
)
_SUM = re.compile(r"[<>=]")
_ARROW_TAG = re.compile(r"(\d{1,2}) ?[a-d]")


class Caption(NamedTuple):
    line: Text
    label: str | None
    role: Role
    points: int | None = None


def read_captions(lines: Sequence[Text], numbers: Sequence[str]) -> list[Caption]:
    """Those among a page's lines. `numbers` are those of the section's puzzles."""
    captions = (_caption(line, numbers) for line in lines)
    return [_with_points_beneath(caption, lines) for caption in captions if caption]


def _with_points_beneath(caption: Caption, lines: Sequence[Text]) -> Caption:
    box, size = caption.line.box, caption.line.size
    for line in lines if caption.label and caption.points is None else ():
        if line.box.top - box.top > 0 and line.box.top - box.bottom < size and shared_width(line.box, box) > 0:
            title = parse_title(line.text)
            if len(title.points) == 1 and not title.label and not title.name:
                return caption._replace(line=replace(caption.line, box=box.union(line.box)), points=title.points[0])
    return caption


def _caption(line: Text, numbers: Sequence[str]) -> Caption | None:
    title = parse_title(line.text)
    if title.label and len(line.text.split()) <= MOST_WORDS and not title.rest:
        expected = title.label in numbers and (not title.label.isdigit() or line.text.endswith(","))
        if len(title.numbers) == 1 and (title.marked or title.points or expected) and not _SUM.search(line.text):
            points = title.points[0] if title.points else None
            return Caption(line, _as_listed(title.label, numbers), _role(title.name) or "puzzle", points)
    if (tag := _ARROW_TAG.fullmatch(line.text)) and tag[1] in numbers:
        return Caption(line, tag[1], "puzzle")
    role = _role(line.text)
    return Caption(line, None, role) if role else None


def match_captions(captions: Sequence[Caption], diagrams: Sequence[Box]) -> dict[int, Caption]:
    """By diagram. Captions stand over their diagrams, unless taking them as beneath fits the page better."""
    over, over_cost = _matched(captions, diagrams, beneath=False)
    under, under_cost = _matched(captions, diagrams, beneath=True)
    fits_better = len(under) == len(over) > 1 and under_cost + 1 < over_cost
    return under if len(under) > len(over) or fits_better else over


def _role(text: str) -> Role | None:
    match = _ROLE.fullmatch(text)
    if not match:
        return None
    return "solution" if match["solution"] else "example" if match["example"] else "puzzle"


def _as_listed(label: str, numbers: Sequence[str]) -> str:
    """The section's own spelling of a number that has lost a stop."""
    return next((number for number in numbers if number.replace(".", "") == label.replace(".", "")), label)


def _matched(captions: Sequence[Caption], diagrams: Sequence[Box], beneath: bool) -> tuple[dict[int, Caption], float]:
    pairs = sorted(
        (_cost(caption.line, box, beneath), which, index)
        for which, caption in enumerate(captions)
        for index, box in enumerate(diagrams)
        if box.gap(caption.line.box) < (SCORED_REACH if caption.label and caption.points else REACH) * caption.line.size
    )
    found: dict[int, Caption] = {}
    total = 0.0
    for cost, which, index in pairs:
        caption = captions[which]
        taken = any(
            caption is other or (caption.label and caption.label == other.label and caption.role == other.role)
            for other in found.values()
        )
        if index not in found and not taken:
            found[index] = caption
            total += cost
    return found, total


def _cost(line: Text, diagram: Box, beneath: bool) -> float:
    cost = diagram.gap(line.box) / line.size
    if shared_height(line.box, diagram) > 0:
        return cost + (line.box.left > diagram.left)
    if (line.box.top > diagram.top) != beneath:
        cost += WRONG_SIDE
    return cost + (ASKEW if shared_width(line.box, diagram) < -ASKEW * line.size else 0)
