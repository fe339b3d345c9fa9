"""Trains the glyph network and writes it as ONNX: `python -m training.train`.

Needs the `train` extra and the Debian font packages named in training/fonts.py.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.examples import IGNORED, Examples, GlyphExample
from training.muon import Muon
from training.routine import prepare, write_onnx
from vision.ocr.frame import ALPHABET, HEIGHT, WIDTHS
from vision.page import Pixels

WEIGHTS = Path(__file__).resolve().parents[1] / "vision" / "ocr" / "glyphs.onnx"
STEPS = 12_000
BATCH_COLUMNS = 2048
"""The width of a batch's frames, side by side."""
STRIDE = 4
LEARNING_RATE = 3e-3
WARM_UP = 100
SIDE_TASK_WEIGHT = 0.4
CLASSES = len(ALPHABET) + 1
TURNS = 4


def _layer(before: int, after: int, kernel: tuple[int, int] = (3, 3), rows: int = 1) -> list[nn.Module]:
    convolution = nn.Conv2d(before, after, kernel, padding=(rows, kernel[1] // 2), bias=False)
    return [convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True)]


def network() -> nn.Sequential:
    """For every fourth column of a frame: scores for the CTC classes, then for the four turns, then for pen."""
    return nn.Sequential(
        nn.Conv2d(1, 24, 4, stride=2, padding=1, bias=False),
        nn.BatchNorm2d(24),
        nn.ReLU(inplace=True),
        *_layer(24, 48),
        nn.MaxPool2d(2),
        *_layer(48, 72),
        *_layer(72, 96),
        nn.MaxPool2d((2, 1)),
        *_layer(96, 160, rows=0),
        *_layer(160, 160, (1, 3), rows=0),
        nn.Conv2d(160, CLASSES + TURNS + 1, 1),
    )


def batch_of(examples: Examples) -> list[GlyphExample]:
    batch: list[GlyphExample] = []
    free = BATCH_COLUMNS
    while (example := examples.draw()).frame.shape[1] + STRIDE <= free:
        batch.append(example)
        free -= example.frame.shape[1] + STRIDE
    return batch


def scores_of(model: nn.Sequential, frames: list[Pixels]) -> list[Tensor]:
    """Runs frames of any widths as one strip. The gaps are kept blank, so each frame comes out as it would alone."""
    strip, inside = torch.zeros(1, 1, HEIGHT, BATCH_COLUMNS), torch.zeros(BATCH_COLUMNS)
    steps, x = [], 0
    for frame in frames:
        width = frame.shape[1]
        strip[0, 0, :, x : x + width] = torch.from_numpy(frame) / 255
        inside[x : x + width] = 1
        steps.append(slice(x // STRIDE, (x + width) // STRIDE))
        x += width + STRIDE
    for layer in model:
        if isinstance(layer, nn.Conv2d):
            strip = strip * inside[:: BATCH_COLUMNS // strip.shape[3]]
        strip = layer(strip)
    columns = strip[0, :, 0].T
    return [columns[own] for own in steps]


def loss_of(model: nn.Sequential, batch: list[GlyphExample]) -> Tensor:
    each = scores_of(model, [example.frame for example in batch])
    scores, lengths = nn.utils.rnn.pad_sequence(each), torch.tensor([len(steps) for steps in each])
    texts = [example.text or "" for example in batch]
    reading = functional.ctc_loss(
        scores[..., :CLASSES].log_softmax(2),
        torch.tensor([ALPHABET.index(char) + 1 for text in texts for char in text], dtype=torch.long),
        lengths,
        torch.tensor([len(text) for text in texts]),
        reduction="none",
        zero_infinity=True,
    )
    pooled = scores[..., CLASSES:].sum(0) / lengths[:, None]
    turns = functional.cross_entropy(pooled[:, :TURNS], torch.tensor([e.turns for e in batch]), reduction="sum")
    pens = torch.tensor([float(example.pen) for example in batch])
    pen = functional.binary_cross_entropy_with_logits(
        pooled[:, TURNS], pens.clamp(min=0), (pens != IGNORED).float(), reduction="sum"
    )
    judged = torch.tensor([example.text is not None for example in batch])
    return ((reading * judged).sum() + SIDE_TASK_WEIGHT * (turns + pen)) / len(batch)


def train(steps: int, seed: int) -> nn.Module:
    model = network().to(memory_format=torch.channels_last)
    optimiser = Muon(model)
    recent = 0.0
    examples = Examples(seed)
    for step in range(1, steps + 1):
        loss = loss_of(model, batch_of(examples))
        optimiser.step(loss, LEARNING_RATE * min(step / WARM_UP, 1.005 - step / steps))
        recent += loss.item()
        if step % 250 == 0:
            print(f"step {step}: loss {recent / 250:.3f}", flush=True)
            recent = 0.0
    return model.eval()


def export(model: nn.Module, path: Path) -> None:
    axes = {"frames": {0: "frames", 3: "width"}, "scores": {0: "frames", 3: "steps"}}
    write_onnx(model, path, (1, 1, HEIGHT, WIDTHS[0]), axes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    prepare(arguments.seed)
    export(train(arguments.steps, arguments.seed), arguments.out)


if __name__ == "__main__":
    main()
