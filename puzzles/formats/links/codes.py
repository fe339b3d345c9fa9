"""The codes that the body of a puzz.link address is made of: runs of empty places, packed bits, numbers and shapes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from string import ascii_lowercase, digits

from puzzles.errors import InputError, UnwritableError, shown

BASE36 = digits + ascii_lowercase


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

    def peek(self) -> str:
        return self._text[self._at : self._at + 1]

    def take(self, pattern: str) -> str:
        found = re.compile(pattern).match(self._text, self._at)
        if not found:
            ended = len(self.rest) < 2
            raise InputError("the link is cut short" if ended else f"the link is damaged at {shown(self.rest[:12])}")
        self._at = found.end()
        return found[0]


@dataclass(frozen=True)
class Sparse:
    """A code for a list in which most places are empty: each letter from `gap` on skips one more of them."""

    gap: str
    pattern: str
    decode: Callable[[str], str]
    encode: Callable[[str], str]

    def read(self, body: Body, count: int) -> list[str]:
        values: list[str] = []
        while len(values) < count:
            if self.gap <= body.peek() <= "z":
                values += [""] * (ord(body.take(".")) - ord(self.gap) + 1)
            else:
                values.append(self.decode(body.take(self.pattern)))
        return values[:count]

    def write(self, values: Iterable[str]) -> str:
        parts = []
        for filled, run in groupby(values, bool):
            texts = list(run)
            parts.append("".join(map(self._encoded, texts)) if filled else gaps(len(texts), self.gap))
        return "".join(parts)

    def _encoded(self, text: str) -> str:
        try:
            return self.encode(text)
        except (KeyError, ValueError):
            raise UnwritableError(f"puzz.link has no way to write the clue {shown(text)} in this genre") from None


def gaps(count: int, first: str) -> str:
    whole, rest = divmod(count, ord("z") - ord(first) + 1)
    return "z" * whole + (chr(ord(first) + rest - 1) if rest else "")


# Each prefix of a hexadecimal number, with its count of digits and what is added to it.
_PREFIXES = {"": (1, 0), "-": (2, 0), "+": (3, 0), "=": (3, 4096), "@": (3, 8192), "*": (4, 12240), "$": (5, 77776)}
NUMBER_PATTERN = r"[0-9a-f.]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}"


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


NUMBERS = Sparse("g", NUMBER_PATTERN, decode_number, encode_number)


def named(names: dict[str, str]) -> Sparse:
    """Numbers that stand for other clues. One without a name stays a number, for validation to refuse."""
    numbers = {name: number for number, name in names.items()}
    return Sparse(
        "g",
        NUMBER_PATTERN,
        lambda code: names.get(decode_number(code), decode_number(code)),
        lambda text: encode_number(numbers[text]),
    )


def read_packed(body: Body, count: int, base: int, group: int) -> list[int]:
    """Small digits, `group` of them to a character."""
    characters = body.take(f"[{BASE36[: base**group]}]{{{-(-count // group)}}}")
    return [int(digit) for character in characters for digit in in_base(int(character, 36), base, group)][:count]


def write_packed(values: Sequence[int], base: int, group: int) -> str:
    text = "".join(str(int(value)) for value in values)
    return "".join(BASE36[int(text[i : i + group].ljust(group, "0"), base)] for i in range(0, len(text), group))


def decode_shape(code: str) -> list[str]:
    """A piece of a bank: its width, its height and its bits, without the zeros at the end."""
    if not re.fullmatch("[1-9a-z]{2}[0-9a-v]+", code):
        raise InputError(f"the link has a damaged shape, {shown(code)}")
    width, height = int(code[0], 36), int(code[1], 36)
    bits = "".join(in_base(int(character, 32), 2, 5) for character in code[2:]).ljust(width * height, "0")
    return [bits[r * width : (r + 1) * width].replace("1", "#").replace("0", ".") for r in range(height)]


def encode_shape(rows: Sequence[str]) -> str:
    if max(len(rows), len(rows[0])) >= len(BASE36):
        raise UnwritableError(f"puzz.link has no ship or shape longer than {len(BASE36) - 1} cells")
    bits = write_packed([mark == "#" for row in rows for mark in row], 2, 5)
    return BASE36[len(rows[0])] + BASE36[len(rows)] + bits.rstrip("0")
