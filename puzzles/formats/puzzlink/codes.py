"""The codes that the body of a puzz.link address is made of. Each turns a list of clues into characters, and back."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from string import ascii_lowercase, digits
from typing import NamedTuple

from puzzles.errors import InputError, UnwritableError, shown

BASE36 = digits + ascii_lowercase

PUNCTUATION = "/.,;:!?)]}>'\"*"
"""What may follow a link that stands in a sentence."""

Spelling = Callable[[str], str]


def in_base(number: int, base: int, width: int = 1) -> str:
    return "".join(BASE36[number // base**place % base] for place in reversed(range(width)))


class Body:
    """The part of a link that is still to be read."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    @property
    def rest(self) -> str:
        return self._text[self._at :]

    @property
    def ended(self) -> bool:
        return not self.rest.strip(PUNCTUATION)

    def peek(self) -> str:
        return self._text[self._at : self._at + 1]

    def take(self, pattern: str) -> str:
        found = re.compile(pattern).match(self._text, self._at)
        if not found:
            ended = len(self.rest) < 2
            raise InputError("the link is cut short" if ended else f"the link is damaged at {shown(self.rest[:12])}")
        self._at = found.end()
        return found[0]


def _plain_word(word: str) -> str:
    """A number, `?` or nothing. `#` and `+` are the solver's own marks."""
    if not re.fullmatch(r"[0-9]{1,9}|[-.#+]|-2", word):
        raise ValueError(word)
    return {"-": "?", "-2": "?"}.get(word, word.strip(".#+"))


class Code(NamedTuple):
    """An empty string stands for a place with no clue. What a code has no way to say is a KeyError or a ValueError."""

    read: Callable[[Body, int], list[str]]
    write: Callable[[Sequence[str]], str]
    word: Spelling = _plain_word
    """The clue that a word of the editor's file format stands for."""

    def spelled(self, ours: Spelling, theirs: Spelling) -> Code:
        """The same code, for clues that we write in another way."""

        def each(spell: Spelling, texts: Sequence[str]) -> list[str]:
            return [text and spell(text) for text in texts]

        return Code(
            lambda body, count: each(ours, self.read(body, count)),
            lambda texts: self.write(each(_refusing(theirs), texts)),
            lambda word: each(ours, [self.word(word)])[0],
        )

    def named(self, names: Mapping[str, str], *, only: bool = False) -> Code:
        """Some of the code's clues stand for others. The rest stay as they are, for validation to judge."""
        back = {name: text for text, name in names.items()}
        return self.spelled(
            lambda text: names.get(text, text), back.__getitem__ if only else lambda text: back.get(text, text)
        )

    def with_words(self, words: Mapping[str, str]) -> Code:
        """Some words of the file format have a meaning of their own."""
        return self._replace(word=lambda word: words[word] if word in words else self.word(word))


def _refusing(encode: Spelling) -> Spelling:
    def encoded(text: str) -> str:
        try:
            return encode(text)
        except (LookupError, ValueError):
            raise UnwritableError(f"puzz.link has no way to write the clue {shown(text)} in this genre") from None

    return encoded


def _gaps(count: int, first: str) -> str:
    whole, rest = divmod(count, ord("z") - ord(first) + 1)
    return "z" * whole + (chr(ord(first) + rest - 1) if rest else "")


def _read_with_gaps(gap: str, item: Callable[[Body], list[str]]) -> Callable[[Body, int], list[str]]:
    def read(body: Body, count: int) -> list[str]:
        texts: list[str] = []
        while len(texts) < count:
            texts += [""] * (ord(body.take(".")) - ord(gap) + 1) if gap <= body.peek() <= "z" else item(body)
        return texts[:count]

    return read


def sparse(gap: str, pattern: str, decode: Spelling, encode: Spelling, word: Spelling = _plain_word) -> Code:
    """For a list in which most places are empty: each letter from `gap` on skips one more of them."""

    def write(texts: Sequence[str]) -> str:
        runs = ((filled, list(run)) for filled, run in groupby(texts, bool))
        return "".join("".join(map(_refusing(encode), run)) if filled else _gaps(len(run), gap) for filled, run in runs)

    return Code(_read_with_gaps(gap, lambda body: [decode(body.take(pattern))]), write, word)


def trailing(names: Sequence[str], most: int, gap: str) -> Code:
    """As `sparse`, for a few clues, each of which takes up to `most` of the empty places after it. A dot is `?`."""

    def item(body: Body) -> list[str]:
        character = body.take(f"[{BASE36[: len(names) * (most + 1)]}.]")
        if character == ".":
            return ["?"]
        empty, index = divmod(int(character, 36), len(names))
        return [names[index]] + [""] * empty

    def encode(found: re.Match[str]) -> str:
        return BASE36[int(found[1]) + len(names) * len(found[2])] if found[1] else _gaps(len(found[0]), gap)

    def write(texts: Sequence[str]) -> str:
        index = _refusing(lambda text: {"": " ", "?": "."}.get(text) or str(names.index(text)))
        return re.sub(f"([0-9])( {{0,{most}}})| +", encode, "".join(map(index, texts)))

    return Code(_read_with_gaps(gap, item), write)


def packed(*names: str) -> Code:
    """For places that hold nothing or one of one or two things: five or three of them to a character."""
    values, base, group = ("", *names), len(names) + 1, {1: 5, 2: 3}[len(names)]

    def read(body: Body, count: int) -> list[str]:
        characters = body.take(f"[{BASE36[: base**group]}]{{{-(-count // group)}}}")
        return [values[int(i)] for character in characters for i in in_base(int(character, 36), base, group)][:count]

    def write(texts: Sequence[str]) -> str:
        line = "".join(map(_refusing(lambda text: str(values.index(text))), texts))
        return "".join(BASE36[int(line[i : i + group].ljust(group, "0"), base)] for i in range(0, len(line), group))

    return Code(read, write, lambda word: values[int(_plain_word(word) or 0)])


BITS = packed("1")

# Each prefix of a hexadecimal number, with its count of digits and what is added to it.
_PREFIXES = {"": (1, 0), "-": (2, 0), "+": (3, 0), "=": (3, 4096), "@": (3, 8192), "*": (4, 12240), "$": (5, 77776)}
NUMBER_CODE = r"[0-9a-f.]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}"


def decode_number(code: str) -> str:
    if len(code) == 1:
        return "?" if code == "." else str(int(code, 16))
    return str(int(code[1:], 16) + _PREFIXES[code[0].replace("%", "@")][1])


def encode_number(text: str) -> str:
    if text == "?":
        return "."
    for prefix, (width, offset) in _PREFIXES.items():
        if 0 <= int(text) - offset < 16**width:
            return prefix + in_base(int(text) - offset, 16, width)
    raise ValueError(text)


NUMBERS = sparse("g", NUMBER_CODE, decode_number, encode_number)
UP_TO_FOUR = trailing("01234", 2, "g")


def numbered(names: Sequence[str], first: int = 0) -> Code:
    """Numbers that stand for other clues."""
    return NUMBERS.named({str(number): name for number, name in enumerate(names, first)} | {"?": "?"}, only=True)
