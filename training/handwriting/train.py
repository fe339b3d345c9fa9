"""Trains the handwriting network and writes it as ONNX: `python -m training.handwriting.train`.

Needs the `train` extra and the Debian font packages named in training/fonts.py.
"""

from __future__ import annotations

import argparse
import copy
import warnings
from pathlib import Path
from random import Random

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.handwriting.examples import Example, example
from training.muon import muon_step
from vision.handwriting.classes import CELL, HEADS

WEIGHTS = Path(__file__).resolve().parents[2] / "vision" / "handwriting" / "handwriting.onnx"
STEPS = 12_000
BATCH, FRESH, KEPT = 8, 5, 1500
"""Sheets in a step, how many of them are drawn for it, and how many are kept to be shown again."""
LEARNING_RATE = 4e-3
WARM_UP = 60
REPORT_EVERY = 250
HEAD_WEIGHTS = {"written": 1.0, "tens": 0.5, "hundreds": 0.3, "printed": 0.5, "printed tens": 0.3}
SIDE_WEIGHT, MASK_WEIGHT, PRINT_WEIGHT = 0.3, 1.5, 12.0


def _layer(before: int, after: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, padding=min(kernel // 2, 1), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Network(nn.Module):
    """From a grid's darkness: scores for HEADS at each cell, and two planes that part print from handwriting."""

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


def losses_of(model: Network, batch: list[Example]) -> Tensor:
    """Of each head, then of the mask and of the print."""
    darkness, pixels, classes = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
    scores, planes = model(darkness.permute(0, 3, 1, 2))
    heads = scores.split([len(values) for values in HEADS.values()], dim=1)
    losses = [
        HEAD_WEIGHTS.get(name, SIDE_WEIGHT) * functional.cross_entropy(head, classes[:, row])
        for row, (name, head) in enumerate(zip(HEADS, heads, strict=True))
    ]
    mask = functional.binary_cross_entropy_with_logits(planes[:, 0], pixels[:, 0])
    printed = functional.smooth_l1_loss(planes[:, 1], pixels[:, 1], reduction="none", beta=0.15) * (pixels[:, 0] + 0.2)
    return torch.stack([*losses, MASK_WEIGHT * mask, PRINT_WEIGHT * printed.mean()])


def train(model: Network, steps: int, seed: int, peak_rate: float, checkpoint: Path | None) -> None:
    ends = (model.to_halves[0], model.scores)
    hidden = [layer.weight for layer in model.modules() if isinstance(layer, nn.Conv2d) and layer not in ends]
    momenta = [torch.zeros_like(weight) for weight in hidden]
    adam = torch.optim.AdamW([p for p in model.parameters() if all(p is not w for w in hidden)], weight_decay=0.01)
    dice, kept, recent = Random(seed), [], torch.zeros(len(HEADS) + 2)
    for step in range(1, steps + 1):
        fresh = [example(dice.getrandbits(48)) for _ in range(FRESH)]
        kept = [*kept[-KEPT:], *fresh]
        losses = losses_of(model, fresh + dice.sample(kept, BATCH - FRESH))
        model.zero_grad()
        losses.sum().backward()
        nn.utils.clip_grad_norm_(model.parameters(), 3.0)
        rate = peak_rate * min(step / WARM_UP, 1.005 - step / steps)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        for weight, momentum in zip(hidden, momenta, strict=True):
            muon_step(weight, momentum, rate)
        recent += losses.detach() / REPORT_EVERY
        if step % REPORT_EVERY == 0:
            print(f"step {step}:", *(f"{loss:.3f}" for loss in recent), flush=True)
            recent.zero_()
            if checkpoint:
                torch.save(model.state_dict(), checkpoint)


def export(model: Network, path: Path) -> None:
    free = {2: "height", 3: "width"}
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            copy.deepcopy(model).eval(),
            (torch.zeros(1, 3, 4 * CELL, 4 * CELL),),
            path,
            input_names=["darkness"],
            output_names=["scores", "planes"],
            dynamic_axes={"darkness": free, "scores": {2: "rows", 3: "cols"}, "planes": free},
            opset_version=13,
            dynamo=False,
        )
    _halve(path)


def _halve(path: Path) -> None:
    """Stores the weights in 16 bits. OpenCV widens them as it loads them."""
    model = onnx.load(path)
    for weights in model.graph.initializer:
        name, values = weights.name, onnx.numpy_helper.to_array(weights)
        if values.ndim == 4:
            weights.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(0, onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=LEARNING_RATE)
    parser.add_argument("--checkpoint", type=Path, help="saved now and then; if it exists, training goes on from it")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(arguments.seed)
    model = Network().to(memory_format=torch.channels_last)
    if arguments.checkpoint and arguments.checkpoint.exists():
        model.load_state_dict(torch.load(arguments.checkpoint))
    train(model, arguments.steps, arguments.seed, arguments.rate, arguments.checkpoint)
    export(model, arguments.out)


if __name__ == "__main__":
    main()
