"""What the training of every network begins and ends with."""

from __future__ import annotations

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import torch
from torch import nn


def prepare(seed: int) -> None:
    """One thread and a seed make a run repeatable."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(seed)


def write_onnx(model: nn.Module, path: Path, shape: Sequence[int], axes: Mapping[str, Mapping[int, str]]) -> None:
    """`shape` is that of some input. `axes` names the input and then the outputs, with the axes that may vary."""
    first, *others = axes
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            model.eval(),
            (torch.zeros(*shape),),
            path,
            input_names=[first],
            output_names=others,
            dynamic_axes=axes,
            opset_version=13,
            dynamo=False,
        )
