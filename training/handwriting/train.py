"""Trains a network for handwriting and writes it as ONNX: `python -m training.handwriting.train sheet|close-up`.

Needs the `train` extra and the Debian font packages named in training/fonts.py.
"""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch

from training.handwriting.networks import CloseUpNetwork, SheetNetwork
from training.handwriting.pen import Dice
from training.muon import Muon
from training.routine import prepare, write_onnx

FOLDER = Path(__file__).resolve().parents[2] / "vision" / "handwriting"
NETWORKS = {"sheet": SheetNetwork, "close-up": CloseUpNetwork}
KEPT_STEPS = 300
"""Examples are kept for so many steps, to be shown again."""
LEARNING_RATE = 4e-3
WARM_UP = 60
REPORT_EVERY = 250

Network = SheetNetwork | CloseUpNetwork


def train(model: Network, steps: int, seed: int, peak_rate: float, checkpoint: Path | None) -> None:
    optimiser = Muon(model, model.scores)
    dice, recent = Dice(seed), []
    kept: list[Any] = []
    for step in range(1, steps + 1):
        fresh = [model.example(dice) for _ in range(model.FRESH)]
        kept = [*kept[-KEPT_STEPS * model.FRESH :], *fresh]
        losses = model.losses(fresh + dice.sample(kept, model.BATCH - model.FRESH))
        optimiser.step(losses.sum(), peak_rate * min(step / WARM_UP, 1.005 - step / steps))
        recent.append(losses.detach())
        if step % REPORT_EVERY == 0:
            print(f"step {step}:", *(f"{loss:.3f}" for loss in torch.stack(recent).mean(0)), flush=True)
            recent.clear()
            if checkpoint:
                torch.save(model.state_dict(), checkpoint)


def export(model: Network, path: Path) -> None:
    write_onnx(model, path, model.INPUT, dict(model.AXES))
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
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=LEARNING_RATE)
    parser.add_argument("--checkpoint", type=Path, help="saved now and then; if it exists, training goes on from it")
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    prepare(arguments.seed)
    model = NETWORKS[arguments.network]().to(memory_format=torch.channels_last)
    if arguments.checkpoint and arguments.checkpoint.exists():
        model.load_state_dict(torch.load(arguments.checkpoint))
    train(model, arguments.steps or model.STEPS, arguments.seed, arguments.rate, arguments.checkpoint)
    export(model, arguments.out or FOLDER / f"{arguments.network}.onnx")


if __name__ == "__main__":
    main()
