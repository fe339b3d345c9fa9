"""Trains the network for places and writes it as ONNX: `python -m training.places.train`.

Needs the `train` extra and the Debian font packages named in training/fonts.py.
"""

from __future__ import annotations

import argparse
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from training.muon import Muon
from training.places.examples import PlaceExample, example
from training.places.scene import IGNORED
from training.routine import prepare, write_onnx
from vision.detectors.places.form import CHANNELS, PITCH, PRINT, SIZE, mixing_of, planes_of

WEIGHTS = Path(__file__).resolve().parents[2] / "vision" / "detectors" / "places" / "places.onnx"
STAGES = ((4000, 4e-3, 0), (3000, 2.5e-3, 1e-3), (7000, 2e-3, 0))
"""The steps of each stage, and the learning rates that it falls from and to."""
BATCH = 10
FRESH = 3
"""How many examples are drawn for each step. The rest of its batch are earlier ones, as drawing takes time too."""
REMEMBERED = 8000
WARM_UP = 60
AVERAGE_EVERY, AVERAGE_KEEPS = 4, 0.96
"""A stage ends in a running average of its weights."""
LOSS_WEIGHTS = {"symbol": 2.5, "hand": 1.3, "border": 0.3, "fill": 0.7, "covered": 1.5, "size": 3.0, "print": 3.0} | {
    f"cage-{side}": 1.5 for side in "NESW"
}
WIDTH = 96
REPORT_EVERY = 250


def _layer(before: int, after: int, kernel: int, stride: int = 1, padding: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layer = _layer(WIDTH, WIDTH, 3)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.layer(features)


def network() -> nn.Sequential:
    """The paddings put the middle of each output on a place. It sees about two cells each way."""
    model = nn.Sequential(
        _layer(4, 32, 6, stride=4),
        _layer(32, 32, 3),
        _layer(32, 64, 4, stride=2, padding=2),
        _layer(64, WIDTH, 3, stride=2),
        Residual(),
        Residual(),
        Residual(),
        _layer(WIDTH, 192, 1, padding=0),
        nn.Conv2d(192, PRINT.stop, 1),
    )
    with torch.no_grad():
        model[-1].bias[[channels.start for channels in CHANNELS.values()]] = 5
        model[-1].bias[PRINT] = -3
    return model


def planes_for(batch: list[PlaceExample], rng: Random) -> Tensor:
    """Each time a little different in darkness and hue."""
    mixings = (mixing_of(each.picture, each.rows, each.cols) for each in batch)
    planes = np.stack([planes_of(each.picture, next(mixings), each.rows, each.cols) for each in batch])
    for own in planes:
        own[0] *= rng.uniform(0.9, 1.1)
        own[1:3] *= rng.uniform(0.6, 1.25)
    return torch.from_numpy(planes).contiguous(memory_format=torch.channels_last)


def losses_of(scores: Tensor, batch: list[PlaceExample]) -> dict[str, Tensor]:
    truth, sizes, boxes = (
        torch.from_numpy(np.stack([getattr(each, name) for each in batch])) for name in ("truth", "sizes", "print")
    )
    *heads, size, printed = scores.split(
        [*(own.stop - own.start for own in CHANNELS.values()), 1, PRINT.stop - SIZE - 1], 1
    )
    losses = {
        head: functional.cross_entropy(own, truth[:, index].long(), reduction="sum", ignore_index=IGNORED)
        / sizes.numel()
        for index, (head, own) in enumerate(zip(CHANNELS, heads, strict=True))
    }
    losses["size"] = ((size[:, 0] - sizes).abs() * ((sizes > 0) & (truth[:, 0] > 0))).mean()
    losses["print"] = functional.binary_cross_entropy_with_logits(printed, boxes / 255)
    return losses


def train(model: nn.Module, steps: int, rates: list[float], seed: int) -> Iterator[nn.Module]:
    """Yields the averaged model now and then, and at the end."""
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGE_KEEPS), use_buffers=True)
    rng, optimiser = Random(seed), Muon(model.train())
    earlier = deque((example(rng) for _ in range(20 * BATCH)), REMEMBERED)
    recent: Counter[str] = Counter()
    for step in range(1, steps + 1):
        batch = [example(rng) for _ in range(FRESH)] + rng.choices(earlier, k=BATCH - FRESH)
        earlier.extend(batch[:FRESH])
        losses = losses_of(model(planes_for(batch, rng)), batch)
        total = sum(LOSS_WEIGHTS.get(name, 1.0) * loss for name, loss in losses.items())
        optimiser.step(total, min(step / WARM_UP, 1) * (rates[0] + (rates[1] - rates[0]) * step / steps))
        if step % AVERAGE_EVERY == 0:
            average.update_parameters(model)
        recent.update({name: loss.item() for name, loss in losses.items()})
        if step % REPORT_EVERY == 0 or step == steps:
            print(f"step {step}:", *(f"{name} {loss / REPORT_EVERY:.4f}" for name, loss in recent.items()), flush=True)
            recent.clear()
            yield average.module


def export(model: nn.Module, path: Path) -> None:
    axes = {"planes": {2: "height", 3: "width"}, "scores": {2: "rows", 3: "cols"}}
    write_onnx(model, path, (1, 4, 4 * PITCH, 4 * PITCH), axes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--keep", type=Path, help="a folder for the state after each stage; those in it are skipped")
    arguments = parser.parse_args()
    prepare(arguments.seed)
    model = network().to(memory_format=torch.channels_last)
    for stage, (steps, *rates) in enumerate(STAGES, 1):
        kept = arguments.keep and arguments.keep / f"stage-{stage}.pt"
        if kept and kept.exists():
            model.load_state_dict(torch.load(kept))
            continue
        for average in train(model, steps, rates, 1000 * arguments.seed + stage):
            export(average, arguments.out)
        model.load_state_dict(average.state_dict())
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            torch.save(model.state_dict(), kept)
    export(model, arguments.out)


if __name__ == "__main__":
    main()
