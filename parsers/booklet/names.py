"""What a title names: one of our genres, a variant of one, another genre, or nothing."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from parsers.booklet.vocabulary import FURNITURE, OTHER_GENRES, SUBTITLE, VARIANT
from puzzles.catalogue import CATALOGUE
from puzzles.genre import Genre

LETTERS_A_SLIP = 6
"""A recognised name may have one wrong letter for each so many."""
MOST_SLIPS = 2
LONGEST_NAME = 4
"""In words."""

_OTHER_NAME = re.compile(r"[(\[]?\b(?:a\.?k\.?a\b\.?|also (?:called|known as))[^)\]]*[)\]]?", re.IGNORECASE)
_STARS = re.compile(r"\b(?:\d|one|two|three)[ -]?(?:stars?\b(?! ?battle)|★)", re.IGNORECASE)
_LETTER_RANGE = re.compile(r"\bA ?[-–~] ?[B-H]\b|(?<=[Aa]s )ABCD(?:EF?)?\b")
_OPERATIONS = re.compile(r"\(?\+[\s/,]*[-–−][-–−+x×*÷/%:,\s]*\)?$")
_FIGURE = re.compile(r"\d+(?:[x×]\d+s?)?|[ivx]{2,4}|[iv]")
_SLIPPED_FIGURE = re.compile(r"[il1t]{1,3}v?|[\dsol][x×][\dsol]s?")
_LOOKALIKES = str.maketrans("l1|0", "iiio")


class Naming(Enum):
    OURS = auto()
    VARIANT = auto()
    OTHER = auto()
    MENTION = auto()
    """One of our genres among words that may or may not matter: "Gazette Sudoku"."""
    UNKNOWN = auto()
    NOTHING = auto()
    """Only words such as "Easy", "Example" or "Round 2"."""


class Name(NamedTuple):
    naming: Naming
    genre: Genre | None = None
    """The genre that is named, varied or mentioned."""


@lru_cache(maxsize=4096)
def identify(title: str, recognised: bool = False) -> Name:
    """`recognised` allows for the slips of OCR."""
    plain = _LETTER_RANGE.sub(" ", _STARS.sub(" ", _OTHER_NAME.sub(" ", _OPERATIONS.sub(" ", title))))
    words = words_of(plain)
    telling = [not _is_subtitle(word, recognised) for word in words]
    spans = sorted(_spans(len(words)), key=lambda span: span[0] - span[1])
    whole = [(start, end) for start, end in spans if not any(telling[:start] + telling[end:])]
    for start, end in whole:
        if genre := CATALOGUE.named("".join(words[start:end])):
            return Name(Naming.OURS, genre)
        if "".join(words[start:end]) in OTHER_GENRES:
            return Name(Naming.OTHER)
    for start, end in spans:
        if genre := CATALOGUE.named("".join(words[start:end])):
            rest = [word for at, word in enumerate(words) if telling[at] and not start <= at < end]
            if recognised and (hybrid := _nearest(words, whole)):
                return Name(Naming.OURS, hybrid)
            return _beside(genre, rest, bracketed="(" in plain or "[" in plain)
    if all(word in FURNITURE for word, tells in zip(words, telling, strict=True) if tells):
        return Name(Naming.NOTHING)
    if recognised and (genre := _nearest(words, whole)):
        return Name(Naming.OURS, genre)
    return Name(Naming.UNKNOWN)


def words_of(text: str) -> list[str]:
    """In lower case, without accents and punctuation."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return re.findall(r"[^\W_]+", re.sub(r"['’®™]", "", letters).replace("×", "x").casefold())


def _spans(count: int) -> Iterator[tuple[int, int]]:
    for start in range(count):
        for end in range(start + 1, min(start + LONGEST_NAME, count) + 1):
            yield start, end


def _is_subtitle(word: str, recognised: bool) -> bool:
    return word in SUBTITLE or bool(_FIGURE.fullmatch(word) or (recognised and _SLIPPED_FIGURE.fullmatch(word)))


def _beside(genre: Genre, rest: list[str], bracketed: bool) -> Name:
    if CATALOGUE.named("".join(rest)) is genre:
        return Name(Naming.OURS, genre)
    if all(word in FURNITURE for word in rest) and not bracketed:
        return Name(Naming.NOTHING, genre)
    varies = any(word in VARIANT or word in OTHER_GENRES or CATALOGUE.named(word) for word in rest)
    return Name(Naming.VARIANT if varies or bracketed else Naming.MENTION, genre)


def _nearest(words: list[str], spans: list[tuple[int, int]]) -> Genre | None:
    """The one genre whose name is within a slip or two. A letter more at either end is no slip: "Sudoku X"."""
    near = set()
    for start, end in spans:
        read = _blurred("".join(words[start:end]))
        for wanted, count, genre in _known_names():
            slips = min(len(wanted) // LETTERS_A_SLIP, MOST_SLIPS)
            fits = end - start <= count and abs(len(read) - len(wanted)) <= slips
            if fits and (read == wanted or (wanted not in read and _distance(read, wanted) <= slips)):
                near.add(genre)
    return near.pop() if len(near) == 1 else None


@cache
def _known_names() -> list[tuple[str, int, Genre]]:
    """Each name as it is compared, with its number of words."""
    names = [(words_of(name), genre) for genre in CATALOGUE.values() for name in (genre.name, *genre.aliases)]
    return [(_blurred("".join(words)), len(words), genre) for words, genre in names]


def _blurred(name: str) -> str:
    return name.replace("rn", "m").translate(_LOOKALIKES)


def _distance(one: str, other: str) -> int:
    """The fewest letters to add, drop or change."""
    row = list(range(len(other) + 1))
    for i, mine in enumerate(one, 1):
        above, row = row, [i]
        for j, theirs in enumerate(other):
            row.append(min(above[j] + (mine != theirs), above[j + 1] + 1, row[j] + 1))
    return row[-1]
