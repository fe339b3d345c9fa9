"""How puzz.link writes each alphabet of clues in cells."""

from __future__ import annotations

from typing import NamedTuple

from puzzles.formats.links.codes import BASE36, NUMBER_PATTERN, Sparse, decode_number, encode_number, in_base, named
from puzzles.puzzle import HOLE
from puzzles.shapes import PENTOMINOES

SHIPS = named({str(number): piece for number, piece in enumerate("~^v<>+o")} | {"?": "?"})
PENTOMINO_LETTERS = named({str(number): letter for number, letter in enumerate([*PENTOMINOES, HOLE])} | {"?": "?"})

NUMBERS_AND_HOLES = Sparse(
    "g",
    r"\+|" + NUMBER_PATTERN,
    lambda code: HOLE if code == "+" else decode_number(code),
    lambda text: "+" if text == HOLE else encode_number(text),
)

# No letter is left over for a gap, as every cell has a number.
BASE36_NUMBERS = Sparse(
    "~",
    "[0-9a-z.%@]|-[0-9a-z]{2}",
    lambda code: {".": "", "%": "?", "@": "?"}[code] if code in ".%@" else str(int(code.lstrip("-"), 36)),
    lambda text: BASE36[int(text)] if int(text) < len(BASE36) else "-" + in_base(int(text), 36, 2),
)

_WAYS = ("", "^", "v", "<", ">")
_ARROW_PATTERN = "[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}"


def _decode_arrow(code: str) -> str:
    """A clue with no number says nothing, whichever way it points."""
    way, number = code.lstrip("-")[0], code.lstrip("-")[1:]
    return "" if number in (".", "") else f"{int(number, 16)}{_WAYS[int(way) % len(_WAYS)]}"


def _encode_arrow(text: str) -> str:
    if not text:
        return "0."
    way, number = _WAYS.index(text[-1]), f"{int(text[:-1]):x}"
    return {1: f"{way}", 2: f"{way + len(_WAYS)}", 3: f"-{way}"}[len(number)] + number


ARROWS = Sparse(
    "a",
    r"\+|" + _ARROW_PATTERN,
    lambda code: _decode_arrow(code) or HOLE,
    lambda text: _encode_arrow(text.strip(HOLE)),
)
WALLS = Sparse(
    "a",
    f"[012](?:{_ARROW_PATTERN})",
    lambda code: "gwb"[int(code[0])] + _decode_arrow(code[1:]),
    lambda text: str("gwb".index(text[0].replace(HOLE, "g"))) + _encode_arrow(text[1:]),
)


class _RunsForm(NamedTuple):
    """Several runs as one number: the digits of a base, 0 for "?", plus an offset, in two characters."""

    prefix: str
    base: int
    offset: int


def _runs(forms: dict[int, _RunsForm], short: dict[str, str]) -> Sparse:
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

    return Sparse("g", "[0-9.]|[a-f][0-9a-z]|[-+][0-9a-z]{2}", decode, encode)


WALL_RUNS = _runs(
    {2: _RunsForm("", 6, 360), 3: _RunsForm("", 4, 396), 4: _RunsForm("", 2, 460)}, {".": "?", "9": "1 1 1 1"}
)
LOOP_RUNS = _runs({2: _RunsForm("", 8, 360), 3: _RunsForm("+", 7, 36), 4: _RunsForm("-", 6, 36)}, {".": "?"})

# One character for each sum from 1 to 45. Both "-" and "0" mean that there is none.
_SUM_CODES = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"
SUM_PATTERN = "[-0-9a-jA-Z]"


def decode_sum(code: str) -> str:
    return str(_SUM_CODES.index(code)) if code not in "-0" else ""


def encode_sum(text: str) -> str:
    """A sum that is out of range is written as none."""
    return _SUM_CODES[int(text)] if text and int(text) < len(_SUM_CODES) else "-"


def sums_clue(down: str, across: str) -> str:
    return f"{down}/{across}" if down or across else HOLE


SUMS = Sparse(
    "k",
    rf"\.|{SUM_PATTERN}{{2}}",
    lambda code: HOLE if code == "." else sums_clue(*map(decode_sum, code)),
    lambda text: "." if text == HOLE else "".join(map(encode_sum, text.split("/"))),
)
