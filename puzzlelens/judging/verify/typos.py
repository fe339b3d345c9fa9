"""What a mistyped clue may have been meant as, the likeliest first."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from string import ascii_uppercase, digits
from typing import Any, NamedTuple

from puzzlelens.judging.phrases import clue_text
from puzzles import clues
from puzzles.addresses import cell_name, describe, dot_place
from puzzles.alphabets import OPERATIONS, RELATIONS
from puzzles.edits import value_at, with_value
from puzzles.grid import ARROWS, SIDES, Cell
from puzzles.puzzle import Address, Dot, Puzzle
from puzzles.shapes import PENTOMINOES

_SIGN_FAMILIES = ("".join(ARROWS), "wbg")
_SYMBOLS = {clues.PENTOMINO: "".join(PENTOMINOES), clues.SHIP: "~o<>^v+", clues.SNAKE: "OX", clues.STONE: "BW"}
_PLAIN_CONSTRAINTS = (*SIDES, "cages", "less", "walls", "starts", "sums", "total")
"""Keys whose clues only ever rule solutions out. A number in Nurikabe, say, also makes room for an island."""


class Change(NamedTuple):
    puzzle: Puzzle
    text: str
    is_move: bool = False


def loosened(puzzle: Puzzle, at: Address) -> Puzzle | None:
    """The puzzle without a clue, if that keeps every solution that any value of the clue would allow."""
    if at[0] in _PLAIN_CONSTRAINTS:
        return with_value(puzzle, at, "" if at[0] == "cages" else None)
    if at[0] == "cells" and puzzle.definition.kind_of(value_at(puzzle, at)) in (clues.DIGIT, *_SYMBOLS):
        return with_value(puzzle, at, "")
    return None


def corrections(puzzle: Puzzle, at: Address) -> Iterator[Change]:
    """The puzzle with this one clue changed, moved or left out. Some of them may be malformed."""
    name, old = describe(at, puzzle), value_at(puzzle, at)
    if at[0] == "regions":
        yield from _redrawn(puzzle, (at[1], at[2]))
        return
    if at[0] == "less":
        yield Change(with_value(puzzle, at, old[::-1]), f"turn round {name}")
    if at[0] == "dots":
        for dy, dx in sorted(
            ((dy, dx) for dy in range(-2, 3) for dx in range(-2, 3)), key=lambda step: sum(map(abs, step))
        ):
            moved = [old[0] + dy, old[1] + dx, *old[2:]]
            yield Change(with_value(puzzle, at, moved), f"move {name} to lie {dot_place(Dot(*moved))}")
    for value in _other_values(puzzle, at, old):
        changed = with_value(puzzle, at, value)
        yield Change(changed, f"change {name} from {clue_text(old)} to {clue_text(value_at(changed, at))}")
    if at[0] == "cells":
        emptied = with_value(puzzle, at, "")
        for cell in puzzle.grid.neighbours((at[1], at[2])):
            if cell not in puzzle.clues:
                yield Change(
                    with_value(emptied, ("cells", *cell), old), f"move the {old} at {name} to {cell_name(cell)}", True
                )
        yield Change(emptied, f"empty {name}")
    elif at[0] not in ("across", "down", "stars", "fleet", "shapes"):
        yield Change(
            with_value(puzzle, at, "" if at[0] == "cages" else None),
            f"leave out {'the clue of ' * (at[0] == 'cages')}{name}",
        )


def _other_values(puzzle: Puzzle, at: Address, old: Any) -> Iterable[Any]:
    match at[0], old:
        case "cells", _:
            return _other_clues(puzzle, old)
        case "cages", _:
            number = old.rstrip("".join(OPERATIONS))
            return [number + op for op in OPERATIONS if not old.endswith(op)] + _renumbered(old)
        case "across" | "down", _:
            ops = [[*old["ops"][:i], op, *old["ops"][i + 1 :]] for i in range(len(old["ops"])) for op in OPERATIONS]
            others = {"ops": ops, "rel": RELATIONS, "value": _mistyped(old["value"])}
            return [old | {part: value} for part, values in others.items() for value in values]
        case "sums", [word, total]:
            return [[word, number] for number in _mistyped(total)]
        case "words", _:
            dropped = [old[:i] + old[i + 1 :] for i in range(len(old))]
            swapped = [old[:i] + old[i + 1] + old[i] + old[i + 2 :] for i in range(len(old) - 1)]
            letters = sorted({text for text in puzzle.clues.values() if text.isalpha()})
            return dropped + swapped + [old[:i] + new + old[i + 1 :] for new in letters for i in range(len(old))]
        case "fleet" | "top" | "left", [*numbers]:
            changed = [
                [*numbers[:i], n, *numbers[i + 1 :]]
                for i, number in enumerate(numbers)
                for n in (number - 1, number + 1)
            ]
            changed += [numbers[:i] + numbers[i + 1 :] for i in range(len(numbers))]
            return [sorted(each, reverse=True) for each in changed + [[*numbers, n + 1] for n in range(max(numbers))]]
        case side, str() if side in SIDES:
            return puzzle.letters
        case _, int() if not isinstance(old, bool):
            return _mistyped(old)
    return ()


def _other_clues(puzzle: Puzzle, text: str) -> list[str]:
    kind = puzzle.definition.kind_of(text)
    if kind is clues.LETTER:
        return sorted(set(puzzle.letters or "".join(puzzle.words) or ascii_uppercase))
    if kind in _SYMBOLS:
        return list(_SYMBOLS[kind])
    others = [text.replace(old, new) for family in _SIGN_FAMILIES for old in family if old in text for new in family]
    if kind is clues.RUN_SUMS:
        others.append("/".join(reversed(text.split("/"))))
    if kind is clues.RING_RUNS:
        runs = text.split()
        others += [" ".join(runs[:i] + runs[i + 1 :]) for i in range(len(runs))] + [f"{text} {n}" for n in range(1, 6)]
        return others + _renumbered(text) + list("012345678")
    return others + _renumbered(text)


def _renumbered(text: str) -> list[str]:
    """The text with one of its numbers mistyped."""
    return [
        f"{text[: found.start()]}{number}{text[found.end() :]}"
        for found in re.finditer("[0-9]+", text)
        for number in _mistyped(int(found[0]))
        if number >= 0
    ]


def _mistyped(number: int) -> list[int]:
    """The numbers that differ by a little, or by a digit that is changed, dropped, moved or missing."""
    sign, text = "-" * (number < 0), str(abs(number))
    spellings = {text[:i] + digit + text[i + 1 :] for i in range(len(text)) for digit in ("", *digits)}
    spellings |= {text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in range(len(text) - 1)}
    spellings |= {"1" + text, text + "0"}
    numbers = {int(sign + spelling) for spelling in spellings if spelling} | {number - 1, number + 1}
    return sorted(numbers - {number}, key=lambda other: (abs(other - number), other))


def _redrawn(puzzle: Puzzle, cell: Cell) -> Iterator[Change]:
    """One cell moved into or out of a region."""
    region = {(r, c): number for r, row in enumerate(puzzle.regions) for c, number in enumerate(row)}
    for border in puzzle.grid.borders if region else ():
        if (region[border[0]] == region[cell]) != (region[border[1]] == region[cell]):
            for moved, target in (border, border[::-1]):
                changed = with_value(puzzle, ("regions", *moved), region[target])
                yield Change(changed, f"put {cell_name(moved)} in the region of {cell_name(target)}")
