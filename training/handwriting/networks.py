"""The two networks that read handwriting, and what each is penalised for."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.handwriting.close_ups import CloseUp, close_up_example
from training.handwriting.examples import SheetExample, example
from training.handwriting.pen import Dice
from vision.handwriting.classes import CELL, CLOSE_UP, CLOSE_UP_CLASSES, HEADS

HEAD_WEIGHTS = {"written": 1.0, "tens": 0.5, "hundreds": 0.3, "printed": 0.6, "printed tens": 0.3}
SIDE_WEIGHT, MASK_WEIGHT, PRINT_WEIGHT, BY_HAND_WEIGHT = 0.3, 1.5, 12.0, 0.4


def _layer(before: int, after: int, kernel: int = 3, stride: int = 1, padding: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, padding=min(kernel // 2, padding), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _stacked(batch: Sequence[tuple[object, ...]]) -> list[Tensor]:
    return [torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True)]


class SheetNetwork(nn.Module):
    """From a grid's darkness: scores for HEADS at each cell, and two planes that part print from handwriting."""

    STEPS, BATCH, FRESH = 19_000, 8, 5
    """Of the examples in a step, so many are drawn for it. The others have been shown before."""
    INPUT = (1, 3, 4 * CELL, 4 * CELL)
    AXES = (
        ("darkness", {2: "height", 3: "width"}),
        ("scores", {2: "rows", 3: "cols"}),
        ("planes", {2: "height", 3: "width"}),
    )

    def __init__(self) -> None:
        super().__init__()
        self.to_halves = _layer(3, 24, 4, 2)
        self.to_quarters = nn.Sequential(_layer(24, 40, 4, 2), _layer(40, 48))
        self.to_eighths = nn.Sequential(_layer(48, 80, 3, 2), _layer(80, 80))
        self.deeper = nn.Sequential(_layer(80, 80), _layer(80, 48, 1))
        self.to_cells = nn.Sequential(_layer(48, 144, 6, 4), _layer(144, 192, 1))
        self.scores = nn.Conv2d(192, sum(map(len, HEADS.values())), 1)
        self.from_cells = nn.Conv2d(192, 80, 1)
        self.from_eighths = nn.ConvTranspose2d(80, 48, 2, 2)
        self.from_quarters = nn.Sequential(_layer(48, 48, 1), nn.ConvTranspose2d(48, 24, 2, 2))
        self.from_halves = nn.Sequential(_layer(24, 16, 1), nn.ConvTranspose2d(16, 2, 2, 2))

    def forward(self, darkness: Tensor) -> tuple[Tensor, Tensor]:
        halves = self.to_halves(darkness)
        quarters = self.to_quarters(halves)
        eighths = self.to_eighths(quarters)
        cells = self.to_cells(self.deeper(eighths))
        eighths = functional.relu(eighths + functional.interpolate(self.from_cells(cells), scale_factor=4.0))
        halves = halves + self.from_quarters(quarters + self.from_eighths(eighths))
        return self.scores(cells), self.from_halves(halves)

    def example(self, dice: Dice) -> SheetExample:
        return example(dice.getrandbits(48))

    def losses(self, batch: Sequence[SheetExample]) -> Tensor:
        """Of each head, then of the mask and of the print."""
        darkness, pixels, classes = _stacked(batch)
        scores, planes = self(darkness.permute(0, 3, 1, 2))
        heads = scores.split([len(values) for values in HEADS.values()], dim=1)
        losses = [
            HEAD_WEIGHTS.get(name, SIDE_WEIGHT) * functional.cross_entropy(head, classes[:, row])
            for row, (name, head) in enumerate(zip(HEADS, heads, strict=True))
        ]
        mask = functional.binary_cross_entropy_with_logits(planes[:, 0], pixels[:, 0])
        printed = functional.smooth_l1_loss(planes[:, 1], pixels[:, 1], reduction="none", beta=0.15)
        return torch.stack([*losses, MASK_WEIGHT * mask, PRINT_WEIGHT * (printed * (pixels[:, 0] + 0.2)).mean()])


class CloseUpNetwork(nn.Module):
    """From one glyph: scores for CLOSE_UP_CLASSES, and then for its being written by hand."""

    STEPS, BATCH, FRESH = 7000, 128, 64
    INPUT = (1, 1, CLOSE_UP, CLOSE_UP)
    AXES = (("darkness", {0: "glyphs"}), ("scores", {0: "glyphs"}))

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(_layer(1, 40, 4, 2), _layer(40, 56), nn.MaxPool2d(2)),
            *(_layer(56, 96), _layer(96, 96), nn.MaxPool2d(2)),
            *(_layer(96, 256, padding=0), nn.Dropout(0.25)),
        )
        self.scores = nn.Conv2d(256, len(CLOSE_UP_CLASSES) + 1, 1)

    def forward(self, darkness: Tensor) -> Tensor:
        return self.scores(self.layers(darkness))

    def example(self, dice: Dice) -> CloseUp:
        return close_up_example(dice)

    def losses(self, batch: Sequence[CloseUp]) -> Tensor:
        darkness, glyphs, by_hand = _stacked(batch)
        scores = self(darkness[:, None]).flatten(1)
        origin = functional.binary_cross_entropy_with_logits(scores[:, -1], by_hand.float())
        return torch.stack([functional.cross_entropy(scores[:, :-1], glyphs), BY_HAND_WEIGHT * origin])
