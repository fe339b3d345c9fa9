"""Pieces of printed grids as solvers fill them in, with what is written at each place."""

from __future__ import annotations

from itertools import pairwise
from string import ascii_uppercase, digits

import cv2
import numpy as np

from puzzles.grid import Cell
from puzzles.marks import CORNERS, WAYS
from training.handwriting.allographs import Path
from training.handwriting.figures import Sketcher
from training.handwriting.pen import CELL, Dice, Pen
from training.handwriting.printing import Print
from training.handwriting.scenes import ScenePrint
from training.handwriting.writer import Writer

_STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
_OPPOSITE = dict(zip("NESW", "SWNE", strict=True))
_THEMES = {"digits": 46, "letters": 6, "shading": 8, "struck": 8, "objects": 12, "loop": 12, "borders": 6, "signs": 2}
_SCENE_THEMES = {"digits": 26, "letters": 3, "shading": 22, "objects": 8, "loop": 22, "borders": 14, "signs": 5}
SCENES = 0.36
"""The share of the sheets whose print is a scene of the network for places."""
_SIGNS = (
    ("/", "\\"),
    ("plus", "minus", "cross", "shading"),
    (*(f"triangle-{corner}" for corner in CORNERS), "dot"),
    tuple(f"arrow-{way}" for way in WAYS),
)


def centre_of(cell: Cell) -> Path:
    return np.array((cell[1] + 0.5, cell[0] + 0.5))


class SolvedSheet:
    """`written` holds a text or a figure for a cell, and `sides` the class of a head such as "line N"."""

    def __init__(self, dice: Dice, side: int) -> None:
        self.dice = dice
        themes = _SCENE_THEMES if dice.chance(SCENES) else _THEMES
        self.theme = dice.choices(list(themes), list(themes.values()))[0]
        self.print: Print
        if themes is _SCENE_THEMES:
            self.print = ScenePrint(dice, side)
        else:
            self.print = Print(dice, side, (25, 45, 30, 0, 0)) if self.theme == "borders" else Print(dice, side)
        self.pen, self.rubbed = Pen(dice, side, side), Pen(dice, side, side, "pencil")
        self.sketcher = Sketcher(self.pen)
        self.written: dict[Cell, str] = {}
        self.sides: dict[tuple[Cell, str], str] = {}
        self.done = dice.choice((1, 1, 0.9, 0.7, dice.random()))
        """The share of the cells that the solver has come to."""
        self.erasures = dice.choice((0, 0, 0.06, 0.2))
        getattr(self, f"_{self.theme}")()
        self._margin()
        self._strays()

    def _clues(self, share: float, *kinds: str) -> list[Cell]:
        """Prints some clues, and gives the cells that stay free."""
        for cell in self.print.cells:
            if cell not in self.print.printed and self.dice.chance(share):
                self.print.clue(cell, self.dice.choice(kinds))
        return self.print.free

    def _reached(self, cells: list[Cell]) -> list[Cell]:
        return [cell for cell in cells if self.dice.chance(self.done)]

    def _ornaments(self, share: float) -> None:
        if self.dice.chance(share) or self.print.ruling == "boxes":
            kinds = ("sign", "dot", "tint", "tint", "tube", "cage")
            kind = "sign" if self.print.ruling == "boxes" else self.dice.choice(kinds)
            for cell in self.print.cells:
                if self.dice.chance(0.3):
                    self.print.ornament(cell, kind)

    def _figure(self, cell: Cell, figure: str) -> None:
        if figure:
            self.written[cell] = figure
            self.sketcher.draw(figure, centre_of(cell))

    def _digits(self) -> None:
        self._glyphs(digits + digits[1:] * 2, self.dice.choices(("strokes", "mnist", "font"), (46, 48, 6))[0])

    def _letters(self) -> None:
        self._glyphs(ascii_uppercase, self.dice.choices(("strokes", "font"), (75, 25))[0])

    def _glyphs(self, chars: str, source: str) -> None:
        dice, numeric = self.dice, chars[0].isdigit()
        if dice.chance(0.85):
            self.print.regions(boxes=dice.chance(0.75))
        self._ornaments(0.25)
        long = numeric and source != "font" and dice.chance(0.2)
        if dice.chance(0.1):
            self._clues(dice.uniform(0.2, 0.5), *dice.choice((("black", "split"), ("split",))))
        free = self._clues(dice.uniform(0.1, 0.45), "number" if long else "digit" if numeric else "letter")
        if dice.chance(0.1):
            self._clues(0.3, "corner")
        writer, before = Writer(self.pen, source), Writer(self.rubbed)
        writer.height = min(writer.height, self.print.room)
        notes = dice.choice((0, 0, 0.4, 0.8))
        blank = dice.choice(("cross", "minus", "dot", "shading", "small-cross")) if dice.chance(0.1) else ""
        for cell in free:
            centre = centre_of(cell)
            if dice.chance(self.erasures):
                before.entry(dice.choice(chars), centre)
            if not dice.chance(self.done * (1 - 0.4 * notes)):
                if dice.chance(notes):
                    writer.candidates(chars[-9:], centre)
            elif blank and dice.chance(0.3):
                self._figure(cell, blank)
            else:
                number = str(dice.randint(10, dice.choice((19, 99, 99, 259))))
                self.written[cell] = number if long and dice.chance(0.7) else dice.choice(chars)
                writer.entry(self.written[cell], centre)
                if dice.chance(0.15 * notes):
                    corner = np.array((dice.choice((-0.34, 0.34)), -0.32))
                    writer.write(dice.choice(chars), centre + corner, dice.uniform(0.18, 0.28))

    def _shading(self) -> None:
        dice = self.dice
        if dice.chance(0.4):
            self.print.regions(boxes=False)
        self._ornaments(0.1)
        kinds = dice.choice((("number",), ("number",), ("digit", "several"), ("circle",), ("circled",), ("symbol",)))
        free = self._reached(self._clues(dice.uniform(0, 0.3), *kinds))
        dark = "cross" if dice.chance(0.2) else "shading"
        light = dice.choice(("", "dot", "dot", "dot", "small-cross", "ring", "cross" if dark == "shading" else "dot"))
        shaded = {cell for cell in free if dice.chance(0.5)}
        in_runs = dark == "shading" and dice.chance(0.25)
        for cell in free:
            self._erased_figure(cell, dark)
            beside = (cell[0], cell[1] + 1) if dice.chance(0.5) else (cell[0] + 1, cell[1])
            if cell in self.written:
                continue
            if in_runs and {cell, beside} <= shaded and beside not in self.written:
                first, second = centre_of(cell), centre_of(beside)
                self.sketcher.shade((first + second) / 2, (second - first) / 2 + self.sketcher.size + 0.06)
                self.written[cell] = self.written[beside] = dark
            else:
                self._figure(cell, dark if cell in shaded else light)
        if dice.chance(0.15):
            self._rings_around(list(self.print.printed))

    def _struck(self) -> None:
        """Shading over printed numbers."""
        dice = self.dice
        self._clues(
            dice.choice((1, 1, 1, 0.5)), dice.choices(("digit", "number", "letter", "corner"), (70, 15, 7, 8))[0]
        )
        dark = dice.choices(("shading", "cross", "/"), (68, 28, 4))[0]
        for cell in self._reached(self.print.cells):
            self._figure(cell, dark if dice.chance(0.45) else "")
        if dice.chance(0.6):
            self._rings_around(self._reached([cell for cell in self.print.cells if cell not in self.written]))

    def _rings_around(self, cells: list[Cell]) -> None:
        radius = self.dice.uniform(0.32, 0.45)
        for cell in cells:
            self.written[cell] = "ring"
            self.sketcher.ring(self.pen.shaken(centre_of(cell), 0.025), radius)

    def _objects(self) -> None:
        dice = self.dice
        figures, kind = dice.choice(
            (
                *((("star",), ""),) * 3,
                *(((dice.choice(("ring", "disc", "shading")),), "ship"),) * 2,
                *((("ring", "box", "disc"), "ship"),) * 2,
                ((dice.choice(("lamp", "lamp", "ring", "disc")),), "black"),
                (("tent",), "symbol"),
                (("ring", "disc"), "circle"),
            )
        )
        if not kind:
            self.print.regions(boxes=False)
        free = self._reached(self._clues(dice.uniform(0.1, 0.45) * bool(kind), kind))
        empty = dice.choice(("", "dot", "dot", "small-cross", "small-cross", "cross", "minus"))
        empty = "wave" if kind == "ship" and dice.chance(0.3) else empty
        for cell in free:
            self._erased_figure(cell, figures[0])
            ship = [(cell[0] + down * n, cell[1] + (1 - down) * n) for down in (dice.randrange(2),) for n in range(3)]
            ship = ship[: dice.randint(2, 3)]
            if "box" in figures and dice.chance(0.3) and all(at in free and at not in self.written for at in ship):
                self.sketcher.capsule(centre_of(ship[0]), centre_of(ship[-1]))
                self.written.update(dict.fromkeys(ship, "box"))
            elif cell not in self.written:
                self._figure(cell, dice.choice(figures) if dice.chance(0.35) else empty)

    def _signs(self) -> None:
        figures = self.dice.choice(_SIGNS)
        if self.dice.chance(0.3):
            self.print.regions(boxes=False)
        self._ornaments(0.3)
        for cell in self._reached(self._clues(0.12, self.dice.choice(("black", "digit")))):
            self._figure(cell, self.dice.choice(figures))

    def _erased_figure(self, cell: Cell, figure: str) -> None:
        if self.dice.chance(self.erasures):
            Sketcher(self.rubbed).draw(figure, centre_of(cell))

    def _loop(self) -> None:
        dice = self.dice
        kinds = dice.choice((("circle",),) * 3 + (("arrow", "grey"), ("black arrow", "grey")) * 2 + (("number",),) * 2)
        kinds = dice.choice((("circled",), ("corner",), ("black",), ("several",))) if dice.chance(0.25) else kinds
        if dice.chance(0.25):
            self.print.regions(boxes=False)
        self._ornaments(0.08)
        free = self._clues(dice.uniform(0.08, 0.3), *kinds)
        passable = kinds[0] in ("circle", "circled", "corner", "number") or isinstance(self.print, ScenePrint)
        blocked = set() if passable else set(self.print.printed)
        if dice.chance(0.1 if passable else 0.7):
            dark = dice.choice(("shading", "shading", "shading", "cross"))
            for cell in (cell for cell in free if dice.chance(0.16)):
                self._figure(cell, dark)
                blocked.add(cell)
        side = self.print.side
        margin = {(r, c) for r in range(side) for c in range(side)} - set(self.print.cells)
        double = kinds == ("circled",)
        for walk in self._walks(blocked | margin, side):
            stops = [centre_of(cell) for cell in walk]
            twice = double and dice.chance(0.5)
            for shift in (-0.09, 0.09) if twice else (0,):
                for piece in pairwise(stops) if twice else (stops,):
                    across = np.abs(piece[1] - piece[0])[::-1]
                    self.sketcher.route([stop + shift * across for stop in piece])
            for cell, after in pairwise(walk):
                self._side(cell, after, "line", "double" if twice else "thin")
        self._edge_crosses("line")
        if dice.chance(3 * self.erasures):
            for walk in self._walks(blocked | margin, side)[:1]:
                Sketcher(self.rubbed).route([centre_of(cell) for cell in walk[:5]])

    def _borders(self) -> None:
        dice, grid = self.dice, self.print
        self._ornaments(0.25)
        free = self._clues(dice.uniform(0.1, 0.5), dice.choice(("digit", "digit", "number", "circled", "letter")))
        corners = {(r, c) for r in range(grid.side + 1) for c in range(grid.side + 1)}
        outside = {(r, c) for r, c in corners if not (grid.top <= r <= grid.bottom and grid.left <= c <= grid.right)}
        for walk in self._walks(outside, grid.side + 1):
            self.sketcher.route([np.array(corner[::-1], np.float64) for corner in walk], along_lines=True)
            for first, second in pairwise(walk):
                r, c = min(first, second)
                self._side((r, c), (r - 1, c) if first[0] == second[0] else (r, c - 1), "border", "heavy")
        self._edge_crosses("border")
        if dice.chance(0.25):
            writer = Writer(self.pen)
            for cell in self._reached(free):
                self.written[cell] = dice.choice(digits[1:])
                writer.entry(self.written[cell], centre_of(cell))

    def _walks(self, blocked: set[Cell], side: int) -> list[list[Cell]]:
        """Paths that share no stop. They may leave the piece by one step."""
        dice, used, walks = self.dice, set(blocked), []
        for _ in range(round(2 + 9 * self.done)):
            walk = [(dice.randint(-1, side), dice.randint(-1, side))]
            while walk[-1] not in used and len(walk) < 14:
                used.add(walk[-1])
                ahead = [(walk[-1][0] + down, walk[-1][1] + across) for down, across in _STEPS.values()]
                ahead = [at for at in ahead if at not in used and min(at) >= -1 and max(at) <= side]
                walk += dice.sample(ahead, min(len(ahead), 1))
            used.add(walk[-1])
            if len(walk) > 1:
                walks.append(walk)
        return walks

    def _side(self, cell: Cell, other: Cell, head: str, value: str) -> None:
        way = next(way for way, step in _STEPS.items() if step == (other[0] - cell[0], other[1] - cell[1]))
        self.sides[cell, f"{head} {way}"] = self.sides[other, f"{head} {_OPPOSITE[way]}"] = value

    def _edge_crosses(self, head: str) -> None:
        """Small crosses on edges that the line does not use."""
        share = self.dice.choice((0, 0, 0.15, 0.4))
        for cell in self.print.cells:
            for way, shift in (("E", (0.5, 0)), ("S", (0, 0.5))):
                if (cell, f"{head} {way}") not in self.sides and self.dice.chance(share):
                    self.sketcher.draw("small-cross", centre_of(cell) + shift)

    def _margin(self) -> None:
        """Outside clues, some of them ticked off."""
        dice, side = self.dice, self.print.side
        share, struck = dice.choice((0, 0.5, 0.9)), dice.choice((0, 0, 0.5))
        for row in {0, side - 1} - {row for row, _ in self.print.cells}:
            if not share:
                self.print.caption(row)
        for cell in sorted({(r, c) for r in range(side) for c in range(side)} - set(self.print.cells)):
            if dice.chance(share):
                self.print.clue(cell, "number" if dice.chance(0.85) else "symbol")
                if dice.chance(struck):
                    self._figure(cell, dice.choice(("/", "/", "ring", "cross")))

    def _strays(self) -> None:
        """The smears of an eraser, and print that shows through from the other side."""
        dice, size = self.dice, self.print.side * CELL
        for _ in range(dice.randint(0, 2) if self.erasures else 0):
            at, axes = (dice.randrange(size), dice.randrange(size)), (dice.randint(12, 34), dice.randint(8, 24))
            cv2.ellipse(self.rubbed.ink, at, axes, dice.uniform(0, 180), 0, 360, dice.randint(60, 160), -1)
        if dice.chance(0.12):
            through = np.roll(self.print.clues[:, ::-1], (dice.randrange(CELL), dice.randrange(CELL)), (0, 1))
            np.maximum(self.rubbed.ink, through // 2, out=self.rubbed.ink)
