"""Scores the packaged weights on fonts that training never saw: `python -m training.evaluate`."""

from __future__ import annotations

import numpy as np

from training import fonts
from training.examples import Examples
from vision.ocr.network import sightings

KINDS = ("digit", "number", "cage", "letter", "word", "sign", "pointed", "junk")
EACH = 1000
SURE = 0.99


def main() -> None:
    examples = Examples(seed=2, packages=fonts.HELD_OUT)
    print(f"{'kind':8} {'right':>7} {'in top 3':>9} {'sure':>7} {'sure but wrong':>15}")
    for kind in KINDS:
        drawn = [examples.draw(kind, upright=True) for _ in range(EACH)]
        read = [seen.guesses for seen in sightings([example.frame for example in drawn])]
        pairs = list(zip(drawn, read, strict=True))
        right = np.array([guesses[0].value == example.text for example, guesses in pairs])
        near = np.array([example.text in dict(guesses[:3]) for example, guesses in pairs])
        sure = np.array([guesses[0].chance >= SURE for guesses in read])
        print(f"{kind:8} {right.mean():7.1%} {near.mean():9.1%} {sure.mean():7.1%} {(sure & ~right).mean():15.1%}")


if __name__ == "__main__":
    main()
