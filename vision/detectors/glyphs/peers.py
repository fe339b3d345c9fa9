"""Judges each label against the others of its grid: is it faint, is it pen, is it a digit among digits?"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from puzzles.marks import Guess
from vision.detectors.glyphs.runs import Run
from vision.evidence import ranked, reweighed
from vision.ocr.frame import ARROWS
from vision.page import Page
from vision.view import View

Values = NDArray[np.float64]

LEAST_PRINT = 110
"""The contrast that print is taken to have at the least."""
FAINT = (0.2, 0.45)
"""Shares of the print's contrast: under the first is show-through or dirt, and from the second it is print."""
FAINT_CHANCE = 0.003
PALE_BY_DESIGN = 0.4
"""A page that draws itself has no back and no dirt, so its print may be this much paler."""
ODD_ONE_OUT = 0.55
"""An unclear label of a size that no clear one has counts as this much fainter."""
CLEAR = 0.8
LIKE_HEIGHT = 0.2
FELLOWS = 3
SYMMETRIC = frozenset("018AHIMOTUVWXY+-×÷=:.")

STRANGER_WEIGHT = 0.03
"""How likely a letter is in a grid of numbers, or a number in a grid of letters, at the least."""

PEN_PRIOR = 0.15
LEAST_PEN = 0.05
"""A neat hand can pass for type."""
OWN_SHAPE_WEIGHT = 0.6
SAME_INK_WEIGHT = 1.5
SAME_TYPE_WEIGHT = 0.3
FILLED_BY_HAND = 4
NO_FELLOW_ODDS = 2.0
SMALLEST_PEN = 0.35
INK_SPREADS = (0.06, 0.06, 0.25, 0.15, 0.4)
"""How alike the labels of one ink are in their two tints, and as shares in darkness, weight and height."""
TYPE_SPREADS = (0.05, 0.035, 0.12)
"""How alike the labels of one type are in height (a share), in their place in the cell (cells) and in weight."""


def discount_faint(runs: Sequence[Run], page: Page) -> None:
    """Ink much fainter than the print is likely the back of the page, or dirt."""
    clear = [run for run in runs if run.best.value and run.best.chance > CLEAR]
    contrasts = np.array([run.contrast for run in clear])
    heights = np.array([run.box.height for run in clear])
    of_print = max(float(np.percentile(contrasts, 80)) if clear else 0, LEAST_PRINT)
    if page.origin == "vector":
        of_print *= PALE_BY_DESIGN
    # Print that shows through is mirrored, and so it cannot give many clear readings of glyphs like these.
    is_real = np.array([not SYMMETRIC.issuperset(run.best.value) for run in clear], bool)
    for run in runs:
        if run.contrast >= of_print * FAINT[1] / ODD_ONE_OUT or run.typeset:
            continue
        fellows = is_real & (np.abs(heights - run.box.height) <= LIKE_HEIGHT * heights)
        share = run.contrast / of_print
        if fellows.sum() >= FELLOWS:
            share = max(share, run.contrast / max(float(np.median(contrasts[fellows])), of_print / 2))
        if run.best.chance <= CLEAR and not fellows.any():
            share *= ODD_ONE_OUT
        if share < FAINT[1]:
            present = FAINT_CHANCE ** (((FAINT[1] - share) / (FAINT[1] - FAINT[0])) ** 2)
            guesses = [Guess(text, chance * present) for text, chance in run.seen.guesses if text]
            guesses.append(Guess("", 1 - present + present * dict(run.seen.guesses).get("", 0)))
            run.seen = run.seen._replace(guesses=ranked(guesses))


def favour_own_kind(runs: Sequence[Run]) -> None:
    """O or 0, I or 1, a minus sign or an arrow: the grid's other labels tell."""
    votes = dict.fromkeys(("number", "word", "arrow"), 0.5) | {"mixed": 0.0}
    for run in runs:
        for text, chance in run.seen.guesses:
            if kind := _kind(text):
                votes[kind] += chance
    weights = {kind: max((count / max(votes.values())) ** 1.5, STRANGER_WEIGHT) for kind, count in votes.items()}
    for run in runs:
        factors = {text: weights[kind] for text, _ in run.seen.guesses if (kind := _kind(text))}
        if len(set(factors.values())) > 1:
            texts = tuple(guess for guess in run.seen.guesses if guess.value in factors)
            others = tuple(guess for guess in run.seen.guesses if guess.value not in factors)
            run.seen = run.seen._replace(guesses=ranked(reweighed(texts, factors) + others))


@cache
def _kind(text: str) -> str | None:
    if not ARROWS.isdisjoint(text):
        return "arrow"
    has_digit = any(char.isdigit() for char in text)
    if any(char.isalpha() for char in text):
        return "mixed" if has_digit else "word"
    return "number" if has_digit else None


def judge_pens(runs: Sequence[Run], view: View) -> None:
    """A label's own shape is weak evidence of a pen. Labels in the same ink, and those of the same type, add theirs."""
    judged = runs if view.page.origin == "picture" else []
    # The network knows handwriting only in digits and letters. Other marks go by their peers alone.
    votes = np.array([run.best.value.isalnum() for run in judged], bool)
    own = np.where(votes, [run.seen.pen for run in judged], PEN_PRIOR)
    for run in runs:
        run.seen = run.seen._replace(pen=0.0)
    if not (own > PEN_PRIOR).any():
        return
    heights = np.log([run.box.height for run in judged])
    middles = np.array([run.box.centre[1] / view.cell % 1 for run in judged])
    weights = np.log([_stroke_weight(run) for run in judged])
    darkness = np.log([max(run.contrast, 1) for run in judged])
    tints = np.array([_tint(run, view) for run in judged])
    same_ink = _alike(np.column_stack([tints, darkness, weights, heights]) / INK_SPREADS)
    same_type = _alike(np.column_stack([heights, middles, weights]) / TYPE_SPREADS)
    odds = OWN_SHAPE_WEIGHT * _logit(own.clip(LEAST_PEN))
    odds += SAME_INK_WEIGHT * _logit(_mean(same_ink * votes, own))
    odds += SAME_TYPE_WEIGHT * _logit(_mean(same_type * votes, own))
    if (own > 0.5).sum() >= FILLED_BY_HAND:
        # In a grid that someone has been solving, print is what matches other print.
        is_type = votes & (own < LEAST_PEN)
        odds += NO_FELLOW_ODDS * np.exp(-2 * same_type @ is_type) * (heights > np.log(SMALLEST_PEN * view.cell))
    for run, pen in zip(judged, 1 / (1 + np.exp(-odds)), strict=True):
        run.seen = run.seen._replace(pen=float(pen))


def _stroke_weight(run: Run) -> float:
    """About the width of its strokes, in pixels."""
    inked = np.pad(run.crop > run.crop.max() / 2, 1)
    edges = np.count_nonzero(np.diff(inked, axis=0)) + np.count_nonzero(np.diff(inked, axis=1))
    return max(2 * int(inked.sum()) / max(int(edges), 1), 0.5)


def _tint(run: Run, view: View) -> Values:
    """How much more of blue, and of red, its ink takes from the paper than of green."""
    box = run.box
    pixels = view.colour[round(box.top) : round(box.bottom) + 1, round(box.left) : round(box.right) + 1].reshape(-1, 3)
    order = np.argsort(pixels.sum(axis=1, dtype=np.int32))
    share = max(len(order) // 8, 1)
    ink, paper = pixels[order[:share]].mean(axis=0), pixels[order[-2 * share :]].mean(axis=0)
    kept = (ink + 1) / (paper + 1)
    return np.asarray(kept[[0, 2]] - kept[1], np.float64)


def _alike(features: Values) -> Values:
    likeness = np.exp(-0.5 * ((features[:, None] - features[None]) ** 2).sum(axis=2))
    np.fill_diagonal(likeness, 0)
    return np.asarray(likeness)


def _mean(likeness: Values, values: Values) -> Values:
    """Each label's peers' mean. With no peers, its own value counts, drawn towards the prior."""
    return np.asarray((likeness @ values + 0.3 * (values + PEN_PRIOR)) / (likeness.sum(axis=1) + 0.6))


def _logit(chances: Values) -> Values:
    kept = np.clip(chances, 0.005, 0.995)
    return np.asarray(np.log(kept / (1 - kept)))
