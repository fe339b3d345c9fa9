"""A heading and the text under it as a Section."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from parsers.booklet.answer_keys import key_asked
from parsers.booklet.departures import departures
from parsers.booklet.geometry import shared_width
from parsers.booklet.headings import Heading, is_prose
from parsers.booklet.model import Section
from parsers.booklet.names import Naming
from parsers.booklet.parameters import parameters
from puzzles.catalogue import CATALOGUE
from vision.page import Text

LINE_STEP = 1.75
"""The most from one line of a paragraph to the next, in units of the type's size."""

_EXAMPLE_ANSWER = re.compile(
    r"(?:examp[l1i]e|sample)(?:'s)? (?:answer|solution)(?: key| code| string)?\s*[:;]\s*", re.IGNORECASE
)
_ANSWER = re.compile(
    r"(?:answer|solution(?= code| key))(?: key| format| code| string| entry)?\s*[:;]\s*", re.IGNORECASE
)
_IN_PASSING = re.compile(r"(?i:for the example),? (?:[a-z]+ ){1,5}?(?:be|is):? ([\dA-Z][\dA-Z, ]*)")
_KEY = re.compile(r"[^\s,]+(?:(?:, ?| )(?![A-Z]?[a-z]{2}|\()[^\s,]+)*")


class _Body(NamedTuple):
    rules: str
    answer: str
    example_answer: str | None


def section_of(heading: Heading, page: int, lines: Sequence[Text], earlier: Sequence[Section]) -> Section:
    """`lines` are in reading order. A section with no text of its own takes that of the last one of its name."""
    title, (naming, genre) = heading.title, heading.name
    body = _body(title.rest, lines)
    namesake = next((other for other in reversed(earlier) if other.name == title.name), None)
    if namesake and not body.rules:
        body = _Body(namesake.rules, body.answer or namesake.answer_text, body.example_answer)
    section = Section(
        title.label, title.name, None, page, heading.firm, title.numbers, title.authors, title.points, *body
    )
    if genre is None:
        return replace(section, unsupported=f"{title.name} is not a supported genre")
    if naming is not Naming.OURS and heading.firm:
        return replace(section, unsupported=f"{title.name} is not a supported genre: it is not plain {genre.name}")
    given = parameters(genre, f"{title.name}. {body.rules}")
    key = key_asked(genre, body.answer) if body.answer else genre.key
    if key not in (None, genre.key):
        given["key"] = key
    note = None if key else "the booklet's Answer text was not understood, so the answer has the genre's usual form"
    return for_diagram(replace(section, genre=genre.slug, given=given, note=note), None)


def for_diagram(section: Section, index: int | None) -> Section:
    """The section as it holds for one of its diagrams, or for all: unsupported, if the rules are not ours."""
    if section.genre and section.firm:
        for reason, puzzle in departures(CATALOGUE[section.genre], section.rules):
            if puzzle == index:
                why = f"the printed rules differ from those of {CATALOGUE[section.genre].name}: {reason}"
                return replace(section, genre=None, given={}, unsupported=why)
    return section


def opens_answer(line: Text) -> bool:
    """Whether the line starts the text that says how to write an answer."""
    return bool(_ANSWER.match(line.text)) and is_prose(line)


def _body(start: str, lines: Sequence[Text]) -> _Body:
    rules, answer = [start], []
    example = None
    for paragraph in _paragraphs(lines):
        text, *after = _EXAMPLE_ANSWER.split(_unwrapped(paragraph), maxsplit=1)
        if after and example is None and (key := _KEY.match(after[0])):
            example = key[0].rstrip(".")
        text, *asked = _ANSWER.split(text, maxsplit=1)
        answer += asked
        if is_prose(replace(paragraph[0], text=text)):
            rules.append(text)
    answer_text = " ".join(answer).strip()
    if example is None and (passing := _IN_PASSING.search(answer_text)):
        example = passing[1].strip(", ")
    return _Body(" ".join(rules).strip(), answer_text, example)


def _paragraphs(lines: Sequence[Text]) -> list[list[Text]]:
    """Chains of lines, so that a word list or caption beside the rules does not come between them."""
    paragraphs: list[list[Text]] = []
    for line in lines:
        opens = _EXAMPLE_ANSWER.match(line.text) or _ANSWER.match(line.text)
        open_one = next((lines for lines in reversed(paragraphs[-4:]) if _runs_on(lines[-1], line)), None)
        if open_one is None or opens:
            paragraphs.append([line])
        else:
            open_one.append(line)
    return paragraphs


def _runs_on(last: Text, line: Text) -> bool:
    step = line.box.centre[1] - last.box.centre[1]
    if match := _EXAMPLE_ANSWER.search(last.text):
        awaited = match.end() == len(last.text) or last.text.endswith(",")
        return awaited and abs(step) < LINE_STEP * last.size and last.box.gap(line.box) < 4 * last.size
    if abs(step) < last.size / 2:
        return 0 < line.box.left - last.box.right < 3 * last.size and (line.text[0].islower() or last.text[-1] == ":")
    return 0 < step < LINE_STEP * last.size and shared_width(last.box, line.box) > -last.size


def _unwrapped(paragraph: Sequence[Text]) -> str:
    return re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", "\n".join(line.text for line in paragraph)).replace("\n", " ")
