"""From a sentence of an "Answer" text to its terms: "EACH MARKED ROW , LENGTH OF SHADED RUN"."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from parsers.booklet.answer_text import lexicon
from parsers.booklet.answer_text.remarks import REMARKS
from parsers.booklet.prose import plain, slips
from puzzles.genre import Genre

LETTERS_A_SLIP = 4
"""A recognised word may have a wrong letter if it has so many."""

_QUOTED = re.compile(r"""(?<!\w)['"]{1,2}([^\s'"]{1,2})['"]{1,2}(?!\w)""")
_HALF_QUOTED = re.compile(r"""(?<!\w)(?:['"]([A-Z0-9|])|([A-Z0-9|])['"])(?![\w'"])""")
_FIRST_LETTER = re.compile(
    r"""(?i:((?:start|begin|end|finish|return|reach|back)\w* (?:(?:at|with|from|to) )?(?:the"""
    r""" )?(?:letter )?))['"]A['"]"""
)
"""Where a loop is followed from, which is no symbol."""
_DEFINING = r"(?:for|if|when|where|otherwise|stands|means|denotes|represents|indicates|and|or)\b|[=(:]"
_BARE = re.compile(
    rf"(?<![\w«'./-])(?:[B-Z0-9]|A(?= ?(?:{_DEFINING}|[,.;)]|$))|[x+#*_-](?= ?(?:for\b|if\b|otherwise|=))"
    r"|(?<=as )[+#*_-])"
    r"(?![\w»'-]|\.\d| (?:digits|corner|other))"
)
_NAMED = re.compile(rf"\b(?:an? )?(?:single )?({'|'.join(lexicon.NAMED_SYMBOLS)})\b(?! symbols?)(?!s)")
_INTRODUCED = re.compile(r"(?:(?:an?|the) )?(?:single |capital )*(?:letter|digit|number|character|symbol) (?=«)")
_MARK = re.compile(r"«(\d+)»|[,;:()=/.!?-]")
_MARKS = {"/": "OR", ";": ",", ":": "=", ".": "", "!": "", "?": "", "-": ","}


class NotUnderstoodError(Exception):
    """A word that is in no term, or a term that nothing uses."""


def terms_of(sentence: str, genre: Genre, recognised: bool) -> str:
    """The terms, with a space before and after each. A symbol is `$` and its characters."""
    symbols: list[str] = []

    def kept(symbol: str) -> str:
        symbols.append(symbol)
        return f"«{len(symbols) - 1}»"

    text = plain(sentence).replace("«", "").replace("»", "")
    text = _QUOTED.sub(lambda match: "«?»" if match[1] == "?" else kept(match[1]), _FIRST_LETTER.sub(r"\1A", text))
    if recognised:
        text = _HALF_QUOTED.sub(lambda match: kept(match[1] or match[2]), text)
    # Remarks such as "more than 9" are made of the same digits and letters as symbols are.
    pieces = _remarks().split(text)
    terms: list[str] = []
    for at in range(0, len(pieces), len(REMARKS) + 1):
        piece = _BARE.sub(lambda match: kept(match[0]), pieces[at]).lower().replace("'s ", " ")
        piece = _INTRODUCED.sub("", _NAMED.sub(lambda match: kept(lexicon.NAMED_SYMBOLS[match[1]]), piece))
        try:
            terms += _scanned(piece, genre, symbols)
        except NotUnderstoodError:
            mended = _mended(sentence) if recognised else sentence
            if mended == sentence:
                raise
            return terms_of(mended, genre, recognised)
        terms += [term for term, said in zip(REMARKS, pieces[at + 1 :], strict=False) if said]
    return f" {' '.join(filter(None, terms))} "


def _scanned(text: str, genre: Genre, symbols: list[str]) -> list[str]:
    terms, at = [], 0
    while at < len(text):
        term, end = ("", at + 1) if text[at] == " " else _term_at(text, at, genre)
        if end == at:
            match = _MARK.match(text, at)
            if match is None:
                raise NotUnderstoodError
            term, end = f"${symbols[int(match[1])]}" if match[1] else _MARKS.get(match[0], match[0]), match.end()
        terms.append(term)
        at = end
    return terms


def _ordinal(word: str) -> int:
    return int(word[:-2]) if word[0].isdigit() else lexicon.MEASURES["NTH"].split("|").index(word) + 2


@cache
def _remarks() -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(f'({said})' for said in REMARKS.values())})(?!\w)", re.IGNORECASE)


@cache
def _common() -> tuple[list[str], re.Pattern[str]]:
    tables = lexicon.PLACES, lexicon.MEASURES, lexicon.THINGS, lexicon.GRAMMAR
    entries = [*lexicon.PHRASES.items(), *(entry for table in tables for entry in table.items())]
    return [term for term, _ in entries], re.compile(
        rf"(?:{'|'.join(f'({said})' for _, said in entries)})" + r"(?![\w'])"
    )


@lru_cache(maxsize=128)
def _own(nouns: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(map(re.escape, nouns), key=len, reverse=True) or ["(?!)"]
    return re.compile(rf"(?:{'|'.join(longest_first)})(?:e?s|'s)?(?!\w)")


def _term_at(text: str, at: int, genre: Genre) -> tuple[str, int]:
    """The longest term that starts here, with its end. The genre's own nouns outrank common words."""
    names, pattern = _common()
    found = [
        (term, match.end())
        for term, nouns in (("SHADED_THING", genre.wording.shaded), ("UNSHADED_THING", genre.wording.unshaded))
        if (match := _own(nouns).match(text, at))
    ]
    if match := pattern.match(text, at):
        term = names[(match.lastindex or 0) - 1]
        # Where the grid has outlined regions, a box is one of those.
        term = "CELL" if term == "BOX" and not genre.layer_with("regions") else term
        found.append((f"NTH{_ordinal(match[0])}" if term == "NTH" else term, match.end()))
    return max(found, key=lambda pair: pair[1], default=("", at))


@cache
def _known_words() -> frozenset[str]:
    tables = REMARKS, lexicon.PHRASES, lexicon.PLACES, lexicon.MEASURES, lexicon.THINGS, lexicon.GRAMMAR
    text = " ".join(said for table in tables for said in table.values())
    words = set(re.findall(r"(?<![\\a-z])[a-z]+", text))
    return frozenset(words | {f"{word}s" for word in words} | set(re.findall(r"[a-z]+", re.sub(r"[()?:]", "", text))))


def _mended(sentence: str) -> str:
    """With each unknown word that is one slip from a single known word put right."""

    def nearest(match: re.Match[str]) -> str:
        word = match[0].lower()
        if word in _known_words() or _common()[1].fullmatch(word):
            return match[0]
        near = [each for each in _known_words() if abs(len(each) - len(word)) <= 1 and slips(word, each) == 1]
        return min(near, key=len) if len({each.removesuffix("s") for each in near}) == 1 else match[0]

    return re.sub(rf"[A-Za-z][A-Za-z0-9]{{{LETTERS_A_SLIP - 1},}}", nearest, sentence)
