"""Judges each label against the others of its grid: is it faint, is it a digit among digits?"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np

from puzzles.marks import Guess
from vision.detectors.glyphs.runs import StrokeRun
from vision.evidence import ranked, reweighed
from vision.ocr.frame import ARROWS
from vision.page import Page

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


def discount_faint(runs: Sequence[StrokeRun], page: Page) -> None:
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


def favour_own_kind(runs: Sequence[StrokeRun]) -> None:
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
