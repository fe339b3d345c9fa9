"""A heading and the text under it as a Section."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from parsers.booklet.geometry import shared_width
from parsers.booklet.headings import Heading, is_prose, reads_like_rules
from parsers.booklet.model import PageText, Section
from parsers.booklet.names import Naming, mentioned
from parsers.booklet.prose import sentences
from puzzles.catalogue import Catalogue
from vision.page import Text

LINE_STEP = 1.75
"""The most from one line of a paragraph to the next, in units of the type's size."""
LEAST_PROSE_LINES = 3
OPEN_PARAGRAPHS = 60
"""So many may start beside a paragraph before its next line: the letters of a legend do."""

_EXAMPLE_ANSWER = re.compile(
    r"(?:examp[l1i]e|sample)(?:'s)? (?:answer|solution)(?: key| code| string)?\s*[:;]\s*", re.IGNORECASE
)
_ANSWER = re.compile(
    r"(?:(?:answers?|solution(?= code| key| string))(?: keys?| format| code| string| entry| submission)?|submission"
    r"|(?:what|how) to (?:submit|answer)|l[öo]e?sungs(?:code|schl\w+)|antwort|antwoord|r[ée]ponse|respuesta|resposta"
    r"|risposta|cevap(?: anahtar\w)?)(?: ?\([^()]{1,30}\))?\s*(?:[:;]|(?<=key )[-–—] )\s*",
    re.IGNORECASE,
)
_IN_PASSING = re.compile(r"(?i:for the example),? (?:[a-z]+ ){1,5}?(?:be|is):? ([\dA-Z][\dA-Z, ]*)")
_ABOUT_THE_KEY = re.compile(
    r"(?i)(?:^|(?<=[.!?] ))(?:(?:the|your) (?:answer(?: key| string| code)?|solution code) (?:is|consists of)"
    r" (?!unique|given|on )"
    r"|(?:as|for) (?:the|your) answer(?: key)?,|to (?:answer|submit)\b|(?:then )?submit (?:the|each)\b"
    r"|for (?:each|the|every|both) (?:\w+ )?(?:marked|designated|indicated) (?:row|column)\S*, (?:enter|write|give)\b)"
)
_KEY = re.compile(r"[^\s,]+(?:(?:, ?| )(?![A-Z]?[a-z]{2}|\()[^\s,]+)*")


class _Body(NamedTuple):
    rules: str
    answer: str
    example_answer: str | None


def section_of(heading: Heading, page: PageText, lines: Sequence[Text], earlier: Sequence[Section]) -> Section:
    """`lines` are in reading order. A section with no text of its own takes that of the last one of its name."""
    title, (naming, genre, variants) = heading.title, heading.name
    body = _body(title.rest, lines, heading.headed)
    if page.recognised and body.example_answer and body.example_answer.replace("l", "").isupper():
        body = body._replace(example_answer=re.sub("[l!]", "I", body.example_answer))
    namesake = next((other for other in reversed(earlier) if other.name == title.name), None)
    if namesake and not body.rules:
        body = _Body(namesake.rules, body.answer or namesake.answer_text, body.example_answer)
    section = Section(
        title.label, title.name, None, page.number, heading.headed, title.numbers, title.authors, title.points, *body
    )
    section = replace(section, heading=heading.line.text, recognised=page.recognised)
    if genre is None:
        return replace(section, unsupported=f"{title.name} is not a supported genre")
    if naming is not Naming.OURS and heading.headed:
        return replace(section, unsupported=f"{title.name} is not a supported genre: it is not plain {genre.name}")
    return replace(section, genre=genre.slug, variants=variants)


def untitled_section(page: PageText, lines: Sequence[Text], catalogue: Catalogue) -> Section | None:
    """The words around grids that have no heading, if they give rules, a key or a genre's name, or fill a page."""
    body = _body("", lines, headed=False)
    genre = mentioned(" ".join(_unwrapped(paragraph) + "." for paragraph in _paragraphs(page.lines)), catalogue)
    is_document = page.whole and sum(map(is_prose, lines)) >= LEAST_PROSE_LINES
    if not (genre or any(body) or is_document):
        return None
    name, slug = (genre.name, genre.slug) if genre else ("", None)
    return Section(None, name, slug, page.number, False, (), (), (), *body, recognised=page.recognised)


def opens_answer(line: Text) -> bool:
    """Whether the line starts the text that says how to write an answer."""
    return bool(_ANSWER.match(line.text)) and is_prose(line)


def _body(start: str, lines: Sequence[Text], headed: bool) -> _Body:
    """With no heading, only the paragraphs that read like rules are taken for them."""
    rules, answer = [start], []
    example = None
    for paragraph in _paragraphs(lines):
        text, *after = _EXAMPLE_ANSWER.split(_unwrapped(paragraph), maxsplit=1)
        if after and example is None and (key := _KEY.match(after[0])):
            example = key[0].rstrip(".")
        text, *asked = _ANSWER.split(text, maxsplit=1)
        answer += asked
        if not asked and example is None and _ABOUT_THE_KEY.search(text):
            # An "Answer" text may go on in a new paragraph, or have no such word before it.
            parts = sentences(text)
            first = 0 if answer else next((at for at, part in enumerate(parts) if _ABOUT_THE_KEY.search(part)), 0)
            text = " ".join(parts[:first])
            answer += parts[first:]
        if is_prose(replace(paragraph[0], text=text)) and (headed or reads_like_rules(text)):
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
        open_one = next((lines for lines in reversed(paragraphs[-OPEN_PARAGRAPHS:]) if _runs_on(lines[-1], line)), None)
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
