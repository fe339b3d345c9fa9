"""How puzz.link writes each kind of clue in cells."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from puzzles.formats.puzzlink.codes import (
    BASE36,
    BITS,
    NUMBER_CODE,
    NUMBERS,
    UP_TO_FOUR,
    Body,
    Code,
    Spelling,
    decode_number,
    encode_number,
    in_base,
    numbered,
    packed,
    sparse,
    trailing,
)
from puzzles.puzzle import HOLE
from puzzles.shapes import PENTOMINOES

SHIPS = numbered("~^v<>+o")
PENTOMINO_LETTERS = numbered([*PENTOMINOES, HOLE]).with_words({"*": HOLE})
LETTERS = numbered(ascii_uppercase, 1).with_words({letter: letter for letter in ascii_uppercase})
HOLES = packed(HOLE).with_words({"*": HOLE})
TREES = trailing("T", 17, "i").with_words({"1": "T", "A": "", "-": ""})
BLACK_NUMBERS = UP_TO_FOUR.named({"?": HOLE}).with_words({"5": HOLE})
NEAREST_WAYS = numbered(
    ["".join(way for way, bit in zip("NESW", (1, 8, 2, 4), strict=True) if n & bit) for n in range(16)]
)

# A saved file adds the solver's own marks to the cell's number, in fours.
SNAKE_ENDS = packed("a white circle", "O")._replace(
    word=lambda word: ("", "a white circle", "O")[int(word.replace(".", "0")) % 4]
)

NUMBERS_AND_HOLES = sparse(
    "g",
    r"\+|" + NUMBER_CODE,
    lambda code: HOLE if code == "+" else decode_number(code),
    lambda text: "+" if text == HOLE else encode_number(text),
).with_words({"#": HOLE})

DIGITS_AND_HOLES = sparse(
    "a",
    "[0-9.]",
    lambda code: {"7": HOLE, ".": "?"}.get(code, code),
    lambda text: {HOLE: "7", "?": "."}.get(text) or "01234"[int(text)],
).with_words({"*": HOLE})

# No letter is left over for a gap, as every cell has a number.
BASE36_NUMBERS = sparse(
    "~",
    "[0-9a-z.%@]|-[0-9a-z]{2}",
    lambda code: {".": "", "%": "?", "@": "?"}[code] if code in ".%@" else str(int(code.lstrip("-"), 36)),
    lambda text: BASE36[int(text)] if int(text) < len(BASE36) else "-" + in_base(int(text), 36, 2),
)


def _stone(colour: int, number: int) -> str:
    return "WB"[colour] + (str(number) if number > 0 else "")


NUMBERED_STONES = NUMBERS.spelled(
    lambda text: _stone(int(text) % 2, int(text) // 2) if text.isdigit() else text,
    lambda text: str("WB".index(text[0]) + 2 * int(text[1:] or 0)),
)._replace(word=lambda word: "" if word == "." else _stone(int(word.split(",")[0]), int(word.split(",")[1])))


def among_entries(code: Code, prefix: str = "q") -> Code:
    """A saved file may have clues and the solver's own entries in one table. The clues then have a prefix."""
    return code._replace(word=lambda word: code.word(word[1:]) if word.startswith(prefix) else "")


def _layered(first: Code, second: Code, split: Callable[[str], tuple[str, str]], word: Spelling) -> Code:
    """All the cells in one code, and then again in another. A cell's clue is the two put together."""

    def read(body: Body, count: int) -> list[str]:
        return [a + b for a, b in zip(first.read(body, count), second.read(body, count), strict=True)]

    def write(texts: Sequence[str]) -> str:
        firsts, seconds = zip(*map(split, texts), strict=True)
        return first.write(firsts) + second.write(seconds)

    return Code(read, write, word)


def _grey_word(word: str) -> str:
    number = word.removeprefix("-")
    return "g" * (number != word) + ("?" if number == "0" else number and NUMBERS.word(number))


GREY_NUMBERS = _layered(
    BITS.named({"1": "g"}), NUMBERS, lambda text: ("g", text[1:]) if text.startswith("g") else ("", text), _grey_word
)
POLES_AND_HOLES = _layered(
    packed("+", "-"),
    HOLES,
    lambda text: ("", text) if text == HOLE else (text, ""),
    among_entries(packed("+", "-")).with_words({"#": HOLE}).word,
)

_WAYS = ("", "^", "v", "<", ">")
_ARROW_PATTERN = "[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}"

BENDS_AND_ENDS = sparse(
    "k",
    "[0-9a-j.%@]|-[0-9a-f]{2}",
    lambda code: (
        "an unknown clue" if code in "%@" else _WAYS[int(code, 20) - 15] if code >= "g" else decode_number(code)
    ),
    lambda text: BASE36[15 + _WAYS.index(text)] if text in _WAYS else encode_number(text),
    lambda word: NUMBERS.word(word[1:] or "-") if word[0] == "o" else _WAYS[int(word.replace(".", "0"))],
)


def _decode_arrow(code: str) -> str:
    """Its number, and then its way. Either may be missing."""
    way, number = code.lstrip("-")[0], code.lstrip("-")[1:]
    return ("" if number == "." else str(int(number, 16))) + _WAYS[int(way) % len(_WAYS)]


def _encode_arrow(text: str) -> str:
    number = text.rstrip("".join(_WAYS))
    way, digits = _WAYS.index(text[len(number) :]), f"{int(number):x}" if number else "."
    return {1: f"{way}", 2: f"{way + len(_WAYS)}", 3: f"-{way}"}[len(digits)] + digits


def _arrow_word(word: str) -> str:
    way, number = word.split(",")[:2]
    return NUMBERS.word(number).strip("?") + _WAYS[int(way)]


def _with_number(arrow: str) -> str:
    """A clue with no number says nothing, whichever way it points."""
    return "" if arrow in _WAYS else arrow


POINTERS = sparse(
    "a", _ARROW_PATTERN, lambda code: _decode_arrow(code) or "?", _encode_arrow, lambda word: _arrow_word(word) or "?"
).with_words({".": ""})
ARROWS = sparse(
    "a",
    r"\+|" + _ARROW_PATTERN,
    lambda code: (code != "+" and _with_number(_decode_arrow(code))) or HOLE,
    lambda text: _encode_arrow(text.strip(HOLE)),
    lambda word: _with_number(_arrow_word(word)) or HOLE,
).with_words({".": "", "#": HOLE})
WALL_ARROWS = sparse(
    "a",
    f"[012](?:{_ARROW_PATTERN})",
    lambda code: "gwb"[int(code[0])] + _with_number(_decode_arrow(code[1:])),
    lambda text: str("gwb".index(text[0].replace(HOLE, "g"))) + _encode_arrow(text[1:]),
    lambda word: "" if ",-1," in word else "gwb"[int(word.split(",")[2]) % 4] + _with_number(_arrow_word(word)),
).with_words({".": ""})


class _RunsForm(NamedTuple):
    """Several runs as one number: the digits of a base, 0 for "?", plus an offset, in two characters."""

    prefix: str
    base: int
    offset: int


def _runs(forms: dict[int, _RunsForm], short: dict[str, str]) -> Code:
    def decode(code: str) -> str:
        if len(code) == 1:
            return short.get(code, code)
        number = int(code[-2:], 36)
        for count, (prefix, base, offset) in forms.items():
            if prefix == code[:-2] and 0 <= number - offset < base**count:
                return " ".join(in_base(number - offset, base, count).replace("0", "?"))
        return code

    def encode(text: str) -> str:
        runs = text.split()
        if text in short.values():
            return next(code for code in short if short[code] == text)
        if len(runs) == 1:
            return text if text == "?" else str(int(text))
        prefix, base, offset = forms[len(runs)]
        return prefix + in_base(int("".join(runs).replace("?", "0"), base) + offset, 36, 2)

    def word(text: str) -> str:
        return " ".join(map(NUMBERS.word, text.split(",")))

    return sparse("g", "[0-9.]|[a-f][0-9a-z]|[-+][0-9a-z]{2}", decode, encode, word)


WALL_RUNS = _runs(
    {2: _RunsForm("", 6, 360), 3: _RunsForm("", 4, 396), 4: _RunsForm("", 2, 460)}, {".": "?", "9": "1 1 1 1"}
)
LOOP_RUNS = _runs({2: _RunsForm("", 8, 360), 3: _RunsForm("+", 7, 36), 4: _RunsForm("-", 6, 36)}, {".": "?"})
