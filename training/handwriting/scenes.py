"""Print of every kind that the network for places is shown, for a simulated solver to write on."""

from __future__ import annotations

import cv2
import numpy as np

from puzzles.grid import Cell, centre
from puzzles.marks import UNKNOWN
from training.handwriting.pen import CELL, Dice
from training.handwriting.printing import Print
from training.places import examples, grounds, lettering, paths
from training.places.canvas import WHITE, PlaceCanvas
from training.places.scene import IGNORED, PlaceScene
from vision.detectors.places.form import HEADS, OTHER_TEXT

UNLABELLED = "<unlabelled>"
"""What stands for print on which any answer will do."""

_UNDER = {paths.thermometers: 8, paths.cages: 9, paths.split_cells: 4, lettering.corner_labels: 30, None: 50}
_OVER = {
    lettering.plain: 14, examples.cell_symbols: 16, examples.enclosed_text: 18, examples.fleet: 3, examples.dots: 18,
    examples.edge_signs: 8, lettering.pointed: 5, lettering.several: 3, None: 15,
}  # fmt: skip


class ScenePrint(Print):
    """It is whole from the start, and takes no further clues."""

    def __init__(self, dice: Dice, side: int) -> None:
        super().__init__(dice, side, (0, 0, 0, 0, 1))
        scene = _drawn(dice)
        self.lines = (
            255 - np.asarray(cv2.cvtColor(scene.canvas.image, cv2.COLOR_BGR2GRAY))[: side * CELL, : side * CELL]
        )
        self.cells = [(r, c) for r in scene.rows for c in scene.cols if max(r, c) < side]
        self.top, self.left, self.bottom, self.right = scene.rows.start, scene.cols.start, side, side
        self._free: list[Cell] = []
        for cell in np.ndindex(side, side):
            self._label(scene, (cell[0], cell[1]))

    @property
    def free(self) -> list[Cell]:
        return self._free

    def regions(self, boxes: bool) -> None:
        pass

    def clue(self, cell: Cell, kind: str) -> None:
        pass

    def caption(self, row: int) -> None:
        pass

    def ornament(self, cell: Cell, kind: str) -> None:
        pass

    def _label(self, scene: PlaceScene, cell: Cell) -> None:
        y, x = point = centre(cell)
        truths = zip(HEADS.items(), scene.truth[:, y, x].tolist(), strict=True)
        noted = {head: UNLABELLED if at == IGNORED else values[at] for (head, values), at in truths}
        in_middle = scene.print[y * CELL // 2 - 3 : y * CELL // 2 + 3, x * CELL // 2 - 3 : x * CELL // 2 + 3].any()
        if noted["symbol"] or noted["fill"] == "black":
            self.printed[cell] = UNKNOWN
        elif noted["text"].isdigit() and in_middle:
            self.printed[cell] = noted["text"]
        elif noted["text"] and not in_middle and cell in self.cells:
            self.printed[cell] = UNKNOWN
        elif noted["text"] in (OTHER_TEXT, UNLABELLED) or point in scene.grounds or cell not in self.cells:
            self.printed[cell] = UNLABELLED
        if cell in self.cells and not (noted["symbol"] or noted["fill"] == "black" or in_middle):
            self._free.append(cell)


def _drawn(dice: Dice) -> PlaceScene:
    scene = PlaceScene(dice)
    scene.paper, scene.ink, scene.canvas = WHITE, (0, 0, 0), PlaceCanvas(WHITE)
    if dice.chance(0.4):
        grounds.fills(scene)
    grounds.ruling(scene)
    for layers in (_UNDER, _OVER):
        if layer := dice.choices(list(layers), list(layers.values()))[0]:
            layer(scene)
    grounds.hide_borders(scene)
    if dice.chance(0.6):
        lettering.margins(scene)
    return scene
