"""The optimiser that the networks are trained with."""

from __future__ import annotations

import torch
from torch import Tensor, nn

WEIGHT_DECAY = 0.1
LARGEST_GRADIENT = 3.0


class Muon:
    """Momentum, made orthogonal by Newton-Schulz steps, for the hidden convolutions; AdamW for the rest.

    torch's own takes no convolutions.
    """

    def __init__(self, model: nn.Module, output: nn.Module | None = None) -> None:
        """`output` is the convolution that gives the scores, if that is not the last."""
        self._model = model
        _, *layers = (layer for layer in model.modules() if isinstance(layer, nn.Conv2d))
        self._hidden = [layer.weight for layer in layers if layer is not (output or layers[-1])]
        self._momenta = [torch.zeros_like(weight) for weight in self._hidden]
        others = [own for own in model.parameters() if all(own is not weight for weight in self._hidden)]
        self._adam = torch.optim.AdamW(others, weight_decay=0.01)

    def step(self, loss: Tensor, rate: float) -> None:
        self._model.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self._model.parameters(), LARGEST_GRADIENT)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        for weight, momentum in zip(self._hidden, self._momenta, strict=True):
            _step(weight, momentum, rate)


@torch.no_grad()
def _step(weight: Tensor, momentum: Tensor, rate: float) -> None:
    momentum.lerp_(weight.grad, 0.05)
    update = weight.grad.lerp(momentum, 0.95).reshape(len(weight), -1)
    update /= update.norm() + 1e-7
    for _ in range(4):
        square = update @ update.T
        update = torch.addmm(
            update, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), update, beta=3.4445
        )
    weight.mul_(1 - rate * WEIGHT_DECAY).sub_(update.view(weight.shape), alpha=0.2 * rate * update.shape[1] ** 0.5)
