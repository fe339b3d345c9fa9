"""How people's spellings of signs, words and clues are tidied."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from puzzles.genre import Genre
from puzzles.limits import MAX_CLUE

OPERATIONS = ("+", "-", "*", "/")
RELATIONS = ("=", "<", ">")
NUMBER_PATTERN = rf"(?:0|[1-9][0-9]{{0,{len(str(MAX_CLUE)) - 1}}})"

_SIGNS = str.maketrans("−–—‐‑×✕·÷⁄∕↑↓←→∧∨˄˅■█", "-----***///^v<>^v^v##")
_PRINTED = str.maketrans("*/-", "×÷−")


def plain_signs(text: str) -> str:
    """Typographic signs, arrows and full-width forms as the ASCII that the formats use."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_SIGNS))


def printed_signs(text: str) -> str:
    """Operations as they are typeset."""
    return text.translate(_PRINTED)


def tidy_operation(text: str) -> str:
    sign = plain_signs(text).strip()
    return {"x": "*", "X": "*", ":": "/"}.get(sign, sign)


def tidy_word(text: str) -> str:
    """A word as it is written into a grid: in capitals, without spaces or punctuation."""
    return re.sub(r"[\s\-.,'’!&]", "", plain_signs(text)).upper()


def tidy_letters(text: str) -> str:
    """Letters, spelled out where they are given as a range such as A-D."""
    if span := re.fullmatch(r"([A-Z]) *[-~] *([A-Z])", plain_signs(text).strip().upper()):
        return "".join(map(chr, range(ord(span[1]), ord(span[2]) + 1)))
    return tidy_word(text)


def tidy_clue(genre: Genre, text: str) -> str:
    """The standard spelling of a typed clue. What is no clue in any spelling is returned as it came."""
    if not text or genre.kind_of(text):
        return text
    spellings = _spellings(genre, plain_signs(text).strip())
    return next((spelling for spelling in spellings if not spelling or genre.kind_of(spelling)), text)


def _spellings(genre: Genre, text: str) -> Iterator[str]:
    yield from (text, text.upper(), text.lower())
    yield from (spelling for kind in genre.cells if (spelling := kind.respelled(text)) is not None)
    yield re.sub(r"^0+(?=[0-9])|(?<=[0-9])\.0$", "", text)
