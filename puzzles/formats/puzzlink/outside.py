"""The parts of a link that lie beside the grid: the clues of its lines, single numbers, and banks of shapes."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from puzzles import shapes
from puzzles.errors import InputError, UnwritableError, shown
from puzzles.formats.puzzlink.codes import BASE36, BITS, NUMBERS, Body, Code
from puzzles.formats.puzzlink.part import Decoding, Part, Stage
from puzzles.formats.puzzlink.saved import SavedFile, clues_of
from puzzles.grid import Grid
from puzzles.limits import MAX_SHAPES
from puzzles.puzzle import Puzzle

_Lines = dict[str, list[list[str]]]
"""For each side and each of its lines, the clues from the grid outwards."""


def _beside(
    code: Code,
    depths: Callable[[Grid], Mapping[str, int]],
    keys: Callable[[_Lines], dict[str, Any]],
    clues: Callable[[Puzzle, str, int], Sequence[object]],
) -> Part:
    def places(grid: Grid) -> list[tuple[str, int, int]]:
        return [
            (side, i, far) for side, depth in depths(grid).items() for i in grid.lines(side) for far in range(depth)
        ]

    def put(link: Decoding, texts: Sequence[str]) -> None:
        rest = iter(texts)
        stacks = {
            side: [[next(rest) for _ in range(depth)] for _ in link.grid.lines(side)]
            for side, depth in depths(link.grid).items()
        }
        link.keys.update(keys(stacks))

    def write(puzzle: Puzzle) -> str:
        stacks = ((clues(puzzle, side, i), far) for side, i, far in places(puzzle.grid))
        return code.write(["" if far >= len(stack) or stack[far] is None else str(stack[far]) for stack, far in stacks])

    def load(link: Decoding, file: SavedFile) -> None:
        # A solver who has ticked a clue off leaves a "c" before it.
        put(link, clues_of((file.beside(*place).removeprefix("c") for place in places(link.grid)), code.word))

    return Part(lambda link, body: put(link, code.read(body, len(places(link.grid)))), write, load, margins=depths)


def outside(sides: Sequence[str], code: Code = NUMBERS) -> Part:
    """One clue for each line, at these sides."""
    return _beside(
        code,
        lambda grid: dict.fromkeys(sides, 1),
        lambda lines: {side: [clue.strip("?") for [clue] in lines[side]] for side in sides},
        lambda puzzle, side, i: [getattr(puzzle, side)[i]],
    )


_OPPOSITE = {"top": "bottom", "left": "right"}

TWO_COUNTS = _beside(
    NUMBERS,
    lambda grid: dict.fromkeys(_OPPOSITE, 2),
    lambda lines: {
        side: [stack[far].strip("?") for stack in lines[near]]
        for near, opposite in _OPPOSITE.items()
        for far, side in enumerate((opposite, near))
    },
    lambda puzzle, side, i: [getattr(puzzle, _OPPOSITE[side])[i], getattr(puzzle, side)[i]],
)
"""Two clues for each line. We keep the one next to the grid at the opposite side."""


def _runs(blank: list[int]) -> Part:
    def clues(puzzle: Puzzle, side: str, i: int) -> Sequence[object]:
        runs = getattr(puzzle, side)[i] or ()
        return [] if list(runs) == blank else runs[::-1]

    return _beside(
        NUMBERS,
        lambda grid: {"top": (grid.rows + 1) // 2, "left": (grid.cols + 1) // 2},
        lambda lines: {side: [[run for run in stack[::-1] if run] or blank for stack in lines[side]] for side in lines},
        clues,
    )


def _with_empty_lines(puzzle: Puzzle) -> Puzzle:
    if not puzzle.strict:
        return puzzle if None in puzzle.top + puzzle.left else replace(puzzle, strict=None)
    top, left = (tuple(runs or (0,) for runs in side) for side in (puzzle.top, puzzle.left))
    return replace(puzzle, top=top, left=left, strict=None)


RUNS = _runs([])
"""A list of numbers for each line. A line with none is free."""

RUNS_OF_EVERY_LINE = _runs([0])._replace(as_read=_with_empty_lines)
"""A line with no numbers is empty, as it is in a puzzle of ours that is `strict`."""


def _count(key: str, value: Callable[[int], object], count: Callable[[Puzzle], object]) -> Part:
    return Part(
        lambda link, body: link.keys.update({key: value(int(body.take("[0-9]{1,3}/")[:-1]))}),
        lambda puzzle: f"{count(puzzle)}/",
        lambda link, file: link.keys.update({key: value(int(Body(file.line()).take("[0-9]{1,3}$")))}),
        Stage.HEAD,
    )


STARS = _count("stars", int, lambda puzzle: puzzle.stars)
LETTER_RANGE = _count("letters", lambda count: ascii_uppercase[:count], lambda puzzle: len(puzzle.letters))
NUMBER_RANGE = _count("numbers", lambda count: list(range(1, count + 1)), lambda puzzle: len(puzzle.numbers))


def _decode_shape(code: str) -> list[str]:
    """A piece of a bank: its width, its height and its bits, without the zeros at the end."""
    if not re.fullmatch("[1-9a-z]{2}[0-9a-v]+", code):
        raise InputError(f"the link has a damaged shape, {shown(code)}")
    width, height = int(code[0], 36), int(code[1], 36)
    bits = BITS.read(Body(code[2:].ljust(width * height, "0")), width * height)
    return ["".join("#" if bit else "." for bit in bits[r * width : (r + 1) * width]) for r in range(height)]


def _encode_shape(rows: Sequence[str]) -> str:
    if max(len(rows), len(rows[0])) >= len(BASE36):
        raise UnwritableError(f"puzz.link has no ship or shape longer than {len(BASE36) - 1} cells")
    bits = BITS.write(["1" * (mark == "#") for row in rows for mark in row])
    return BASE36[len(rows[0])] + BASE36[len(rows)] + bits.rstrip("0")


def _forms(bank: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
    return sorted(shapes.to_rows(shapes.canonical(shapes.from_rows(rows))) for rows in bank)


def _bank(presets: Mapping[str, Sequence[str]], keys: Callable[[list[list[str]]], dict[str, Any]]) -> Part:
    """Shapes or ships, by a preset's letter or one by one."""

    def read(link: Decoding, body: Body) -> None:
        if body.rest.startswith("//"):
            pieces = presets[body.take(f"//[{''.join(presets)}]")[-1]]
        else:
            count = min(int(body.take("/[0-9]{1,4}")[1:]), MAX_SHAPES + 1)
            pieces = [body.take("/[0-9a-z]{1,300}")[1:] for _ in range(count)]
        link.keys.update(keys([_decode_shape(piece) for piece in pieces]))

    def write(puzzle: Puzzle) -> str:
        bank = puzzle.shapes or [("#" * length,) for length in sorted(puzzle.fleet)]
        for letter, pieces in presets.items():
            if _forms(bank) == _forms([_decode_shape(piece) for piece in pieces]):
                return f"//{letter}"
        return "/".join(["", str(len(bank)), *map(_encode_shape, bank)])

    def load(link: Decoding, file: SavedFile) -> None:
        first = file.line()
        listed = re.fullmatch("[0-9]{1,4}", first)
        read(link, Body("/".join(["", first, *(file.line() for _ in range(int(first)))]) if listed else f"//{first}"))

    return Part(read, write, load, Stage.HEAD)


def _fleet_keys(bank: list[list[str]]) -> dict[str, Any]:
    if any("." in "".join(rows) or min(len(rows), len(rows[0])) > 1 for rows in bank):
        raise InputError("the link has ships that are not straight, which is a variant of Battleships")
    return {"fleet": sorted((len("".join(rows)) for rows in bank), reverse=True)}


def _fleet(longest: int) -> list[str]:
    return [_encode_shape(["#" * size]) for size in range(1, longest + 1) for _ in range(longest + 1 - size)]


_TETROMINOES = ("14u", "23bg", "22u", "23f", "23eg")
_PENTOMINOES = ("337k", "15v", "24as", "24bo", "23fg", "337i", "23rg", "334u", "335s", "33bk", "24bk", "337o")
_PRESETS: dict[str, Sequence[str]] = {"t": _TETROMINOES, "p": _PENTOMINOES, "z": ()}

SHAPES = _bank(_PRESETS | {"d": [piece for piece in _TETROMINOES for _ in range(2)]}, lambda bank: {"shapes": bank})
FLEET = _bank(_PRESETS | {"c": _fleet(3), "d": _fleet(4), "e": _fleet(5)}, _fleet_keys)
