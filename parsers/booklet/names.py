"""What a title names: one of our genres, a variant of one, another genre, or nothing."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from parsers.booklet.prose import slips
from parsers.booklet.vocabulary import (
    DOCUMENT,
    EVERYDAY_NAMES,
    JOINING,
    MOVABLE,
    OTHER_GENRES,
    PAGE_WORDS,
    PORTMANTEAUS,
    SUBTITLE,
    VARIANT,
)
from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.genre import Genre

LETTERS_A_SLIP = 6
"""A recognised name may have one wrong letter for each so many."""
MOST_SLIPS = 2
LONGEST_NAME = 4
"""In words."""
MOST_VARIANTS = 4

_OTHER_NAME = re.compile(r"[(\[]?\b(?:a\.?k\.?a\b\.?|also (?:called|known as))[^)\]]*[)\]]?", re.IGNORECASE)
_STARS = re.compile(r"\b(?:\d|one|two|three)[ -]?(?:stars?\b(?! ?battle)|★)", re.IGNORECASE)
_LETTER_RANGE = re.compile(r"\bA ?[-–~] ?[B-H]\b|(?<=[Aa]s )ABCD(?:EF?)?\b")
_OPERATIONS = re.compile(r"\(?\+[\s/,]*[-–−][-–−+x×*÷/%:,\s]*\)?$")
_NTH_PUZZLE = re.compile(r"(?i)\b(?:first|second|third|fourth|fifth|last) (?=puzzle|grid|example|problem|part)")
_FIGURE = re.compile(r"(?:[a-z]{2,4}(?=\d{3}))?\d+(?:[x×]\d+s?)?|(?!xv$)[ivx]{2,4}|[iv]")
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
    variants: tuple[str, ...] = ()
    """The slugs of our variants that are named with it."""


@lru_cache(maxsize=4096)
def identify(title: str, recognised: bool = False, catalogue: Catalogue = CATALOGUE) -> Name:
    """`recognised` allows for the slips of OCR."""
    plain = _LETTER_RANGE.sub(" ", _STARS.sub(" ", _OTHER_NAME.sub(" ", _OPERATIONS.sub(" ", title))))
    words = [part for word in words_of(_NTH_PUZZLE.sub(" ", plain)) for part in PORTMANTEAUS.get(word, word).split()]
    telling = [not _is_subtitle(word, recognised) for word in words]
    if name := _whole_name(words, recognised, catalogue) or _with_variants(words, recognised, catalogue):
        return name
    whole = _whole_spans(telling)
    for start, end in _spans(len(words)):
        if genre := catalogue.named("".join(words[start:end])):
            rest = [word for at, word in enumerate(words) if telling[at] and not start <= at < end]
            if recognised and (hybrid := _nearest(words, whole, catalogue)):
                return Name(Naming.OURS, hybrid)
            return _beside(genre, rest, "(" in plain or "[" in plain, catalogue)
    if all(word in PAGE_WORDS for word, tells in zip(words, telling, strict=True) if tells):
        return Name(Naming.NOTHING)
    if recognised and (genre := _nearest(words, whole, catalogue)):
        return Name(Naming.OURS, genre)
    if any("".join(words[start:end]) in OTHER_GENRES for start, end in whole):
        return Name(Naming.OTHER)
    return Name(Naming.NOTHING if _is_about_the_page(title, words) else Naming.UNKNOWN)


def has_telling_word(title: str) -> bool:
    return not all(_is_subtitle(word, recognised=False) for word in words_of(title))


def mentioned(text: str, catalogue: Catalogue) -> Genre | None:
    """The one genre that some prose names, in any language. With a second, or a variant's word beside it, none."""
    found = set()
    for phrase in re.split(r"[.,;:!?]", text):
        words, taken = words_of(phrase), set[int]()
        for start, end in _spans(len(words)):
            name = "".join(words[start:end])
            if name in EVERYDAY_NAMES or taken & set(range(start, end)) or words[start] in SUBTITLE:
                continue
            if genre := catalogue.named(name):
                taken.update(range(start, end))
                beside = {*words[max(start - 1, 0) : start], *words[end : end + 1]}
                found.add(None if beside & VARIANT else genre.slug)
            elif name in OTHER_GENRES:
                found.add(None)
    slug = found.pop() if len(found) == 1 else None
    return catalogue[slug] if slug else None


def _whole_name(words: list[str], recognised: bool, catalogue: Catalogue) -> Name | None:
    """The genre that the words name, but for subtitles."""
    for start, end in _whole_spans([not _is_subtitle(word, recognised) for word in words]):
        name = words[start:end]
        orders = [name, *([name[1:] + name[:1]] if name[0] in MOVABLE else [])]
        for order in orders + ([name[-1:] + name[:-1]] if name[-1] in MOVABLE else []):
            if genre := catalogue.named("".join(order)):
                return Name(Naming.OURS, genre)
        if "".join(name) in OTHER_GENRES and not _with_variants(words, recognised, catalogue):
            return Name(Naming.OTHER)
    return None


def _with_variants(words: list[str], recognised: bool, catalogue: Catalogue) -> Name | None:
    """A genre with our variants before or after its name: "Diagonal Killer Sudoku", "Masyu (Full)"."""
    named = [
        (range(start, end), variant)
        for start, end in _spans(len(words))
        if (variant := catalogue.variant_named("".join(words[start:end])))
    ][: 2 * MOST_VARIANTS]
    for count in range(1, MOST_VARIANTS + 1):
        for chosen in combinations(named, count):
            taken = [at for span, _ in chosen for at in span]
            rest = [word for at, word in enumerate(words) if at not in taken and word not in JOINING]
            if len(taken) == len(set(taken)) and rest:
                name = _whole_name(rest, recognised, catalogue)
                if name and name.genre:
                    return name._replace(variants=tuple(sorted({variant.slug for _, variant in chosen})))
    return None


def _is_about_the_page(title: str, words: list[str]) -> bool:
    """Whether a title is a phrase such as "Format of the input", and so no name."""
    if any(word in VARIANT or word in OTHER_GENRES for word in words):
        return False
    small = [word for word in re.findall(r"[^\W\d_]{3,}", title) if word.islower() and word not in SUBTITLE]
    return len(small) > 1 and any(word in PAGE_WORDS or word in DOCUMENT for word in words)


def words_of(text: str) -> list[str]:
    """In lower case, without accents and punctuation."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return re.findall(r"[^\W_]+", re.sub(r"['’®™]", "", letters).replace("×", "x").casefold())


def _spans(count: int) -> Iterator[tuple[int, int]]:
    """The longest first."""
    for length in range(min(LONGEST_NAME, count), 0, -1):
        for start in range(count - length + 1):
            yield start, start + length


def _whole_spans(telling: list[bool]) -> list[tuple[int, int]]:
    """Those that leave out no telling word."""
    return [(start, end) for start, end in _spans(len(telling)) if not any(telling[:start] + telling[end:])]


def _is_subtitle(word: str, recognised: bool) -> bool:
    slipped = recognised and _SLIPPED_FIGURE.fullmatch(word)
    return word in SUBTITLE or word in DOCUMENT or bool(_FIGURE.fullmatch(word) or slipped)


def _beside(genre: Genre, rest: list[str], bracketed: bool, catalogue: Catalogue) -> Name:
    if catalogue.named("".join(rest)) is genre:
        return Name(Naming.OURS, genre)
    if all(word in PAGE_WORDS for word in rest) and not bracketed:
        return Name(Naming.NOTHING, genre)
    varies = any(
        word in VARIANT or word in OTHER_GENRES or catalogue.named(word) or catalogue.variant_named(word)
        for word in rest
    )
    return Name(Naming.VARIANT if varies or bracketed else Naming.MENTION, genre)


def _nearest(words: list[str], spans: list[tuple[int, int]], catalogue: Catalogue) -> Genre | None:
    """The one genre whose name is within a slip or two. A letter more at either end is no slip: "Sudoku X"."""
    near = set()
    for start, end in spans:
        read = _blurred("".join(words[start:end]))
        for wanted, count, genre in _known_names(catalogue):
            most = min(len(wanted) // LETTERS_A_SLIP, MOST_SLIPS)
            fits = end - start <= count and abs(len(read) - len(wanted)) <= most
            if fits and (read == wanted or (wanted not in read and slips(read, wanted) <= most)):
                near.add(genre.slug)
    return catalogue[near.pop()] if len(near) == 1 else None


@lru_cache(maxsize=4)
def _known_names(catalogue: Catalogue) -> list[tuple[str, int, Genre]]:
    """Each name as it is compared, with its number of words."""
    names = [(words_of(name), genre) for genre in catalogue.values() for name in (genre.name, *genre.aliases)]
    return [(_blurred("".join(words)), len(words), genre) for words, genre in names]


def _blurred(name: str) -> str:
    return name.replace("rn", "m").translate(_LOOKALIKES)
