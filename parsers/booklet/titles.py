"""The parts of a heading or caption: "8-10. Nurikabe [A, B] (5, 12, 30 points)"."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from parsers.booklet.names import Naming, identify, words_of
from parsers.booklet.vocabulary import VARIANT

MOST_NUMBERS = 60
MOST_NAME_WORDS = 8
LEAST_LETTERS = 3
SENTENCE_WORDS = 4
"""So many words in lower case after a colon or dash are the start of the rules."""

NUMBER = r"(?:[A-Z]\.?)?[0-9]{1,3}(?:\.[0-9]{1,3}){0,2}"
POINTS_WORD = r"(?i:p[o0][il1]nts?|pts?\b\.?|marks\b|punkte?\b)"
VALUE = r"(?:\d{1,4}|[Xx×K]{2,4}|\?+|TB[AD])"

_DASH = r"[-‐‑‒–—−~]"
_LABEL = re.compile(
    rf"(?P<word>(?i:puzzles?|problems?|no\.?|nr\.?|q)\s*#?\s*|#\s*)?(?P<first>{NUMBER})"
    rf"(?:\.?\s*(?:{_DASH}+|&|to\b|and\b)\s*(?P<last>{NUMBER})|(?P<more>(?:\s*[,/]\s*{NUMBER})+))?"
    rf"(?:(?P<stop>\s*[.:),](?!\d)|\s+{_DASH}(?=\s))\s*|\s+|$)"
)
_POINTS = re.compile(
    rf"[(\[{{]?\s*(?:(?<![\w.])(?P<values>{VALUE}(?:\s*(?:[,.+/&;]|and)\s*{VALUE})*)\s*{POINTS_WORD}(?P<each> each)?"
    rf"|{POINTS_WORD}\s*:\s*(?P<after>{VALUE}(?:\s*[,+/]\s*{VALUE})*))\s*[)\]}}]?"
)
_SLIPPED_POINTS = re.compile(rf"\([^()\[\]]*{POINTS_WORD}\s*[)\]}}]?")
_BRACKETED = re.compile(r"\s*(?:[\[{|]([^\[\]{}|]+)(?:[\]}|)]|$)|\(([^()\[\]]+)[\]}])\s*$")
_PERSON = r"[^\W\d_a-z][\w.'’-]*(?: [^\W\d_a-z][\w.'’-]*){1,2}"
_PEOPLE = re.compile(rf"\s*\(({_PERSON}(?:, {_PERSON})+)\)\s*$")
_BYLINE = re.compile(r"[\s(,]*\b(?:[Bb]y|(?:Genre )?(?:Authors?|Inventor):)\s+([^()]+)\)?\s*$")
_EDGES = " \t-‐‑‒–—−:;,|•·*_‘'"
_SMALL_WORDS = frozenset({"a", "an", "and", "as", "by", "for", "in", "of", "on", "or", "the", "to", "with"})


class Title(NamedTuple):
    label: str | None
    numbers: tuple[str, ...]
    marked: bool
    """Whether a word or stop shows that the number is a label: "Puzzle 3", "3."."""
    name: str
    authors: tuple[str, ...]
    points: tuple[int | None, ...]
    rest: str
    """The start of the rules, where they run on from the heading."""


@lru_cache(maxsize=4096)
def parse_title(text: str) -> Title:
    text = text.strip(_EDGES)
    label, numbers, marked = None, tuple[str, ...](), False
    match = _LABEL.match(text)
    if match and not re.match(rf"{POINTS_WORD}|[x×] ?\d|\+", text[match.end() :]):
        label, numbers = _label(match)
        marked = bool(match["word"] or (match["stop"] or ",").strip() != ",")
        text = text[match.end() :]
    points: tuple[int | None, ...] = ()
    rest = ""
    if found := _POINTS.search(text) or _SLIPPED_POINTS.search(text):
        values = found.groupdict().get("values") or found.groupdict().get("after") or "XX"
        points = tuple(int(value) if value.isdigit() else None for value in re.findall(VALUE, values))
        points *= len(numbers) if found.groupdict().get("each") and numbers else 1
        text, rest = text[: found.start()], text[found.end() :].strip(_EDGES + ".")
        if not _is_sentence(rest):
            text, rest = f"{text} {rest}", ""
    elif (parts := re.match(rf"(.+?)(?:[:.]|\s{_DASH})\s+(.+)", text)) and _is_sentence(parts[2]):
        text, rest = parts[1], parts[2]
    name, authors = _authors(text.strip(_EDGES), bool(points))
    if name.count("“") > name.count("”"):
        name = name.lstrip("“")
    return Title(label, numbers, marked, " ".join(name.strip(_EDGES).split()), authors, points, rest)


def is_name(text: str) -> bool:
    """Whether a text is short and capitalised, as a name is and a sentence is not."""
    words = [word for word in re.findall(r"[^\W\d_][\w'’.]*", text) if word not in _SMALL_WORDS]
    if not words or len(words) > MOST_NAME_WORDS or not words[0][0].isupper():
        return False
    if max(map(len, words)) < LEAST_LETTERS or "=" in text:
        return False
    return sum(word[0].islower() for word in words) <= 2 and not (text.endswith(".") and len(words) > 2)


def could_be_person(text: str) -> bool:
    return identify(text).naming is Naming.UNKNOWN and not VARIANT.intersection(words_of(text))


def _is_sentence(text: str) -> bool:
    words = text.split()
    if sum(word[0].islower() for word in words) < SENTENCE_WORDS:
        return False
    return len(words) > MOST_NAME_WORDS or identify(text).naming is not Naming.NOTHING


def _label(match: re.Match[str]) -> tuple[str, tuple[str, ...]]:
    first, last = match["first"], match["last"]
    if match["more"]:
        numbers = (first, *re.findall(NUMBER, match["more"]))
        return ", ".join(numbers), numbers
    if not last:
        return first, (first,)
    stem, last_stem = first.rstrip("0123456789"), last.rstrip("0123456789")
    start, end = first[len(stem) :], int(last[len(last_stem) :])
    if last_stem in (stem, "") and 0 < end - int(start) < MOST_NUMBERS:
        return f"{first}-{last}", tuple(f"{stem}{n:0{len(start)}}" for n in range(int(start), end + 1))
    return f"{first}-{last}", (first, last)


def _authors(text: str, scored: bool) -> tuple[str, tuple[str, ...]]:
    """Square brackets hold authors, or at some publishers a variant: "Tapa [Line]".

    Round ones hold authors only if there are several full names.
    """
    match = _BRACKETED.search(text) or _BYLINE.search(text) or _PEOPLE.search(text)
    if not match or identify(text).naming in (Naming.OURS, Naming.OTHER):
        return text, ()
    name = text[: match.start()]
    people = tuple(
        person for part in re.split(r"[,;&/]| and ", match[match.lastindex or 0]) if (person := part.strip())
    )
    bare_word = not scored and len(people) == 1 and people[0].istitle() and " " not in people[0]
    if match.re is _BRACKETED and (bare_word or not any(map(could_be_person, people))):
        return text, ()
    return (text, ()) if match.re is _PEOPLE and not all(map(could_be_person, people)) else (name, people)
