"""What may stand in a cell, for each alphabet of clues, and how people's spellings of it are tidied."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from puzzles import clues
from puzzles.genre import Clue, Genre
from puzzles.limits import MAX_CLUE

OPERATIONS = ("+", "-", "*", "/")
RELATIONS = ("=", "<", ">")


class Alphabet(NamedTuple):
    pattern: str
    hint: str


_NUMBER = rf"(?:0|[1-9][0-9]{{0,{len(str(MAX_CLUE)) - 1}}})"
ALPHABETS: dict[Clue, Alphabet] = {
    clues.DIGIT: Alphabet(r"[1-9][0-9]{0,2}", "a number from 1"),
    clues.NUMBER: Alphabet(_NUMBER, f"a number up to {MAX_CLUE}"),
    clues.UNKNOWN: Alphabet(r"\?", "?"),
    clues.RING_RUNS: Alphabet(r"0|[1-8?](?: [1-8?]){0,3}", "0, or up to four of 1 to 8 and ?"),
    clues.LETTER: Alphabet(r"[^\W_]", "one letter"),
    clues.PENTOMINO: Alphabet("[FILNPTUVWXYZ]", "one of FILNPTUVWXYZ"),
    clues.ARROW: Alphabet(rf"{_NUMBER}[<>^v]", "a number and an arrow such as 2> or 0v"),
    clues.WALL_ARROW: Alphabet(rf"[wbg](?:{_NUMBER}[<>^v])?", "w, b or g, alone or with an arrow as in b2>"),
    clues.SHIP: Alphabet(r"[~o<>^v+?]", "one of ~ o < > ^ v + ?"),
    clues.SNAKE: Alphabet("[OX]", "O (an end) or X (not snake)"),
    clues.STONE: Alphabet("[BW]", "B (black) or W (white)"),
    clues.SHADED: Alphabet("B", "B (shaded)"),
    clues.RUN_SUMS: Alphabet(rf"{_NUMBER}/{_NUMBER}?|/{_NUMBER}", "the sums down and across as in 4/12, 7/ or /10"),
    clues.BLANK: Alphabet(r"\.", "a given blank"),
    clues.HOLE: Alphabet("#", "#"),
}

_SIGNS = str.maketrans("−–—‐‑×✕·÷⁄∕↑↓←→∧∨˄˅■█", "-----***///^v<>^v^v##")
_OTHER_SPELLINGS: dict[Clue, dict[str, str]] = {
    clues.STONE: {"●": "B", "○": "W", "◯": "W"},
    clues.SHADED: {"●": "B"},
    clues.SNAKE: {"*": "X", "○": "O", "●": "O"},
    clues.SHIP: {"≈": "~", "●": "o"},
    clues.HOLE: {"/": "#", "\\": "#"},
}


def plain_signs(text: str) -> str:
    """Typographic signs, arrows and full-width forms as the ASCII that the formats use."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_SIGNS))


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


@lru_cache(maxsize=4096)
def clue_kind(alphabets: tuple[Clue, ...], text: str) -> Clue | None:
    """Which of some alphabets a cell's text belongs to."""
    for clue in alphabets:
        if re.fullmatch(ALPHABETS[clue].pattern, text) and (clue is not clues.LETTER or text == text.upper()):
            return clue
    return None


def tidy_clue(genre: Genre, text: str) -> str:
    """The standard spelling of a typed clue. What is no clue in any spelling is returned as it came."""
    if not text or clue_kind(genre.cells, text):
        return text
    plain = plain_signs(text).strip()
    if not plain or (plain == "0" and clues.DIGIT in genre.cells):
        return ""
    return next((spelling for spelling in _spellings(genre, plain) if clue_kind(genre.cells, spelling)), text)


def _spellings(genre: Genre, text: str) -> Iterator[str]:
    yield from (text, text.upper(), text.lower())
    for clue in genre.cells:
        if text in _OTHER_SPELLINGS.get(clue, {}):
            yield _OTHER_SPELLINGS[clue][text]
    if clues.RING_RUNS in genre.cells:
        yield " ".join(re.sub(r"[\s,]", "", text))
    if clues.DIGIT in genre.cells and re.fullmatch("[A-Za-z]", text):
        yield str(int(text, 36))
    if clues.RUN_SUMS in genre.cells:
        yield text.replace("\\", "/")
    yield re.sub(r"^0+(?=[0-9])|(?<=[0-9])\.0$", "", text)
