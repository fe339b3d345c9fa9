"""What every kind of clue can do. There are three sorts: in cells, beside the grid, and layers with their own keys."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from puzzles import marks
from puzzles.forms import DIGITS, EMPTY, Choices, Form, Question
from puzzles.grid import SIDES, Cell, Grid, Point
from puzzles.marks import WEAK, Drawn, Legend, MarkKind, Place
from puzzles.puzzle import Address, OutsideClue, Puzzle
from puzzles.sight.chances import EITHER, OTHER_MEANING, Chances, as_count, legible
from puzzles.sight.choices import Option
from puzzles.sight.frame import Frame
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import Spot

if TYPE_CHECKING:
    from puzzles.formats.text.typed import Typed
    from puzzles.formats.values import Reader
    from puzzles.genre import Genre


class Kind:
    """Each kind is one object, named in `puzzles.clues`."""

    has_discs = False
    """Whether a small disc in a cell may be one of its clues, and so is no dot of the answer key."""

    def __repr__(self) -> str:
        return next(
            (name for name, kind in vars(import_module("puzzles.clues")).items() if kind is self), "a clue kind"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _named, (repr(self),)

    def validate(self, puzzle: Puzzle) -> None:
        """Raises MalformedPuzzleError unless the puzzle's clues of this kind make sense together."""

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        """The fields of the puzzle that have a more standard spelling or order."""
        return {}

    def claims(self, parser: Parser) -> Iterable[Place]:
        """The marks that it answers for, whatever it makes of them. No cell's clue is read from these."""
        return ()

    def completes(self, puzzle: Puzzle) -> str | None:
        """What shows that its clues, as read, are a whole solution."""
        return None

    def may_be_in(self, sight: Sight) -> bool:
        """A glance, for where the genre is not known: whether the marks show what a genre with this kind must show."""
        return True

    def is_typical(self, puzzle: Puzzle) -> bool:
        """Whether its clues, as read, are like those of a published puzzle."""
        return True

    def confirms(self, puzzle: Puzzle) -> bool:
        """Whether its clues would seldom leave just one solution if they were meant for another genre."""
        return True


def _named(name: str) -> Any:
    return getattr(import_module("puzzles.clues"), name)


class CellKind(Kind):
    """An alphabet of the strings in `cells`."""

    pattern: str
    hint: str
    """The alphabet in words."""
    typed = False
    """Whether it has more clues than its buttons."""
    buttons: Choices = ()
    parts: tuple[Choices, ...] = ()
    """Where a clue is several things in a row, such as a number and an arrow: the buttons for each."""
    signs: ClassVar[Mapping[str, str]] = {}
    """Other characters that people type for its clues."""
    DRAWN, WRITTEN, LEFT = range(3)
    turn = WRITTEN
    """When it reads a cell: drawn clues go before written ones, and holes are what is left."""
    looks: tuple[str, ...] = ()
    """Other marks than those that it draws, which may stand in the cell of one of its clues."""
    black_or_white = False
    """Whether its clues differ by their colour, which a dark theme may turn over."""

    def has(self, text: str) -> bool:
        return bool(re.fullmatch(self.pattern, text))

    def respelled(self, text: str) -> str | None:
        """The clue that some typed text, which is none as it stands, may mean. "" is an empty cell."""
        return self.signs.get(text)

    def standard(self, text: str) -> str:
        return text

    def choices(self, puzzle: Puzzle) -> Choices:
        return self.buttons

    def with_part(self, text: str, part: str) -> str:
        """A clue with one part set, or taken away if it is there and may go. Those that it then needs are added."""
        rows = [[value for value, _ in row] for row in self.parts]
        pieces = re.findall(r"[0-9]+|.", text) if self.has(text) else []
        old = [next((piece for piece in pieces if piece[0] in row), "") for row in rows]
        new = [part if part in row else piece for row, piece in zip(rows, old, strict=True)]
        without = "".join(piece for piece in old if piece != part)
        if new == old and (not without or self.has(without)):
            return without
        whole = (piece or row[0] for row, piece in zip(rows, new, strict=True))
        return "".join(new if self.has("".join(new)) else whole)

    def clues(self, puzzle: Puzzle) -> dict[Cell, str]:
        """Those of the puzzle's cells that are of this kind."""
        genre = puzzle.definition
        return {cell: text for cell, text in puzzle.clues.items() if genre.kind_of(text) is self}

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.text(point, text)

    def draw_blank(self, point: Point) -> Iterable[Drawn] | None:
        """Where its clues fill their cell: such a cell with nothing to say, which is how a hole looks among them."""
        return None

    def read(self, spot: Spot, parser: Parser) -> Chances:
        """The chance of each of its clues that a cell may hold."""
        return spot.written(lambda text: self.from_glyphs(text, parser))

    def from_glyphs(self, text: str, parser: Parser) -> str | None:
        """The clue that a printed text stands for."""
        return text if self.has(text) else None


class OutsideKind(Kind):
    """An alphabet of the clues in `top`, `bottom`, `left` and `right`."""

    sides: tuple[str, ...] = SIDES
    """Where its clues are kept, on whichever side they are printed."""
    stacked = False
    """Whether a line's clue is a list."""
    banded = False
    """Whether a side may have two bands of its clues."""

    def from_json(self, value: Any, at: Address) -> OutsideClue:
        raise NotImplementedError

    def check(self, puzzle: Puzzle, at: Address, clue: Any) -> None:
        raise NotImplementedError

    def form(self, puzzle: Puzzle) -> Form:
        return Form("Clue", (*DIGITS, EMPTY), "a number")

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for (side, line), clue in puzzle.outside.items():
            for depth, part in enumerate(reversed(clue) if isinstance(clue, tuple) else [clue]):
                yield marks.text(marks.slot(puzzle.grid, side, line, depth), part)

    def read(self, parser: Parser) -> dict[str, Any]:
        """The sides of the puzzle."""
        sides = empty_sides(parser.grid)
        for (side, line), stack in parser.sight.stacks.items():
            kept, spot = self.kept_in(side), next(iter(stack.values()))
            clue = self.read_one(spot, side, (kept, line), parser, stray=0 not in stack)
            if clue is not None and sides[kept][line] not in (None, clue):
                parser.problems.append(f"{slot_name(side, line)} differs from the one opposite: this may be a variant")
            sides[kept][line] = sides[kept][line] if clue is None else clue
        return {side: tuple(clues) for side, clues in sides.items()}

    def kept_in(self, side: str) -> str:
        return side if side in self.sides else {"right": "left", "bottom": "top"}[side]

    def read_one(self, spot: Spot, side: str, at: Address, parser: Parser, stray: bool = False) -> OutsideClue:
        """A `stray` text stands further out than it should. A blot may be left out, as a cell's may."""
        parser.account_for(spot, MarkKind.TEXT)
        length = len(parser.grid.line(side, at[1]))
        options = legible(spot.text, lambda text: self.from_glyphs(text, length, parser))
        if not options:
            if spot.text and spot.says and spot.text.strength >= WEAK and at[0] not in parser.given:
                problem = f"{slot_name(side, at[1])} reads as {spot.says[:20]}, which does not fit"
                parser.problems.append(f"{problem}: check the genre, or pass --set {at[0]}=[...]")
            return None
        options = [Option(value, chance * (1 - EITHER if stray else 1)) for value, chance in options]
        if (blank := 1 - sum(option.chance for option in options)) > OTHER_MEANING:
            options.append(Option(None, blank))
        clue: OutsideClue = parser.choose(at, options, key=spot.point)
        return clue

    def from_glyphs(self, text: str, length: int, parser: Parser) -> int | str | None:
        """The clue that a printed text stands for, beside a line of some length."""
        raise NotImplementedError

    def may_be(self, text: str) -> bool:
        """Whether a text looks like one of its clues."""
        return as_count(text.replace(" ", "")) is not None

    def is_typical(self, puzzle: Puzzle) -> bool:
        return len(puzzle.outside) > 1


class Layer(Kind):
    """Clues with keys of their own."""

    readers: ClassVar[Mapping[str, Reader]]
    """For each of its keys, the step from JSON. A puzzle that has the layer has the first key."""
    items: ClassVar[Mapping[str, str]] = {}
    """What one item of each key is called."""
    title: str = ""
    """What the whole of its first key is called, if not by the key's name."""
    forms: ClassVar[Mapping[str, Form]] = {}
    """For each key that is edited as a whole, as its text."""
    handle = ""
    """Leads the addresses by which its clues are edited on the grid."""
    one_clue = False
    """Whether it stands or falls as a whole, like a fleet, and not item by item."""
    outlined = False
    """Whether it is drawn as heavy borders."""
    in_legend = False
    """Whether it is printed at no place of the grid."""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self.readers)

    @property
    def needed_keys(self) -> tuple[str, ...]:
        return self.keys

    def from_text(self, typed: Typed, genre: Genre) -> None:
        raise NotImplementedError

    def to_text(self, puzzle: Puzzle) -> list[str]:
        raise NotImplementedError

    def addresses(self, puzzle: Puzzle) -> list[Address]:
        """The address of each of its clues."""
        if self.one_clue:
            return [(key,) for key in self.keys[:1] if puzzle.has(key)]
        return [(key, i) for key in self.keys for i in range(len(getattr(puzzle, key)))]

    def describe(self, key: str, item: Any) -> str | None:
        """One item in words, by its place or text."""
        return None

    def areas(self, puzzle: Puzzle) -> dict[Cell, int]:
        """For each cell in one of its outlined areas, a number for that area."""
        return {}

    def from_areas(self, puzzle: Puzzle, areas: list[list[Cell]]) -> dict[str, Any]:
        """Its fields, where the heavy borders enclose these areas."""
        return {}

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        return ()

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend()

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        """What of this layer can be changed at a cell, edge or corner."""
        return None

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        """The present answer to one of its questions. `place` is what follows the handle."""
        raise NotImplementedError

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        raise NotImplementedError

    def read(self, parser: Parser) -> dict[str, Any]:
        """Its fields of the puzzle."""
        return {}

    def frame(self, sight: Sight) -> Frame | None:
        """Where the puzzle's cells lie, if its clues take up cells of the drawing."""
        return None

    def only_narrows(self, puzzle: Puzzle) -> bool:
        """Whether each of its clues in the grid only takes solutions away, so that a lost one does no harm."""
        return False

    def guesses(self, puzzle: Puzzle) -> Sequence[Any]:
        """What to try for its first key, as JSON, where a genre needs it and it is not printed."""
        return ()


def empty_sides(grid: Grid) -> dict[str, list[OutsideClue]]:
    return {side: [None] * len(grid.lines(side)) for side in SIDES}


def slot_name(side: str, line: int) -> str:
    return f"the clue at the {side} of {'row' if side in ('left', 'right') else 'column'} {line + 1}"
