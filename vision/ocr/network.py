"""Runs the glyph network, and turns its scores into texts with their chances."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from heapq import nlargest
from operator import itemgetter
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.marks import Guess
from vision.evidence import ranked
from vision.ocr.frame import ALPHABET, ARROWS, frame
from vision.page import Pixels

TEMPERATURE = 1.15
"""Softens the scores a little: real print holds surprises that drawn glyphs do not."""
LEAST_CHANCE = 2e-4
MOST_GUESSES = 12
MOST_CLASSES = 8
MOST_PATHS = 32
BEAM = 5e-4
"""A path is dropped when it is this much less likely than the best."""
BATCH = 64

_CLASSES = len(ALPHABET) + 1
_AS_DIGITS = str.maketrans("OI", "01")
_AS_LETTERS = str.maketrans("01", "OI")
_ONE_AT_A_TIME = Lock()

Scores = NDArray[np.float32]


class Sighting(NamedTuple):
    """All that is made of one label's ink."""

    guesses: tuple[Guess, ...]
    pen: float
    """The chance, by its shape alone, that it was written by hand."""
    turns: tuple[float, ...]
    """The chances that it takes 0, 1, 2 or 3 clockwise quarter turns to stand upright."""


def sightings(crops: Sequence[Pixels]) -> list[Sighting]:
    frames = [frame(crop) for crop in crops]
    keys = [framed.tobytes() for framed in frames]
    by_width: dict[int, list[Pixels]] = defaultdict(list)
    # A drawn grid repeats its glyphs to the pixel.
    for framed in dict(zip(keys, frames, strict=True)).values():
        by_width[framed.shape[1]].append(framed)
    seen = {}
    for group in by_width.values():
        for start in range(0, len(group), BATCH):
            batch = group[start : start + BATCH]
            scores = _scores(np.stack(batch))
            pooled = scores[..., _CLASSES:].mean(axis=1)
            pens = 0.5 + 0.5 * np.tanh(pooled[:, 4] / 2)
            steps, turns = softmax(scores[..., :_CLASSES] / TEMPERATURE), softmax(pooled[:, :4])
            for i, framed in enumerate(batch):
                guesses = decode(steps[i]) if framed.any() else (Guess("", 1.0),)
                seen[framed.tobytes()] = Sighting(guesses, float(pens[i]), tuple(turns[i].tolist()))
    return [seen[key] for key in keys]


def decode(steps: Scores) -> tuple[Guess, ...]:
    """The likeliest texts, by a beam search over CTC's chances for each step and class."""
    # A path is its text so far and its last class: repeats of a class are one character until a blank parts them.
    paths = {("", 0): 1.0}
    likeliest = np.argsort(-steps, axis=1)[:, :MOST_CLASSES]
    for classes, chances in zip(likeliest.tolist(), np.take_along_axis(steps, likeliest, 1).tolist(), strict=True):
        least = BEAM * max(paths.values()) * chances[0]
        longer: dict[tuple[str, int], float] = defaultdict(float)
        for (text, last), so_far in paths.items():
            for index, chance in zip(classes, chances, strict=True):
                if so_far * chance < least:
                    break
                longer[text if index in (0, last) else text + ALPHABET[index - 1], index] += so_far * chance
        paths = dict(nlargest(MOST_PATHS, longer.items(), key=itemgetter(1))) if len(longer) > MOST_PATHS else longer
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in paths.items():
        texts[_of_one_kind(text)] += chance
    guesses = ranked(Guess(text, min(chance, 1.0)) for text, chance in texts.items() if chance > LEAST_CHANCE)
    return guesses[:MOST_GUESSES] or (Guess("", 0.0),)


def _of_one_kind(text: str) -> str:
    """O and I among digits or arrows are digits, and 0 and 1 among letters are letters."""
    if text.isalpha() or not any(char.isdigit() or char in ARROWS for char in text):
        return text
    as_number, as_word = text.translate(_AS_DIGITS), text.translate(_AS_LETTERS)
    if not any(char.isalpha() for char in as_number):
        return as_number
    return as_word if as_word.isalpha() else text


@cache
def _network() -> cv2.dnn.Net:
    weights = Path(__file__).with_name("glyphs.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))


def _scores(frames: Pixels) -> Scores:
    """By frame, step and class."""
    with _ONE_AT_A_TIME:
        network = _network()
        network.setInput(frames[:, None].astype(np.float32) / 255)
        return np.array(network.forward()[:, :, 0].transpose(0, 2, 1), np.float32)


def softmax(scores: NDArray[np.floating]) -> Scores:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True), np.float32)
