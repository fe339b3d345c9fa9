"""From the guesses of labels, over the whole alphabet, to options within a genre's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from parsers.reading import Option
from puzzles.marks import Guess
from vision.evidence import Label
from vision.page import enclosing

PLAUSIBLE = 0.002
"""An alternative less likely than this is none."""
FOREIGN_BELOW = 0.05
"""A label is foreign to an alphabet if nothing in it is as likely as this."""
NEGLIGIBLE = 1e-4
CERTAIN = 0.995
"""A glyph as sure as this is not blurred enough to pass for another."""
MOST_GUESSES = 24

_LOOK_ALIKES = (
    (str.maketrans("OIX", "01×"), 1.0),
    (str.maketrans("01×", "OIX"), 1.0),
    (str.maketrans("OIXSZBGQDCT", "01×52869007"), 0.1),
    (str.maketrans("5286", "SZBG"), 0.1),
)
"""What a text outside an alphabet may stand for, and how likely: some glyphs are twins, others only alike in blur."""

_Value = TypeVar("_Value", bound=Hashable)


def joined(labels: Sequence[Label]) -> Label:
    """The labels as one, in the order given. What was written by hand reads as nothing."""
    if len(labels) == 1 and not labels[0].pen:
        return labels[0]
    guesses = [Guess("", 1.0)]
    for label in labels:
        own = [Guess(text, chance * (1 - label.pen)) for text, chance in label.guesses] + [Guess("", label.pen)]
        chances: dict[str, float] = defaultdict(float)
        for start in guesses:
            for end in own:
                chances[start.value + end.value] += start.chance * end.chance
        guesses = sorted((Guess(*item) for item in chances.items() if item[1]), key=lambda guess: -guess.chance)
        del guesses[MOST_GUESSES:]
    return Label(tuple(guesses), enclosing([label.box for label in labels]))


def narrow(label: Label, convert: Callable[[str], _Value | None]) -> dict[_Value, float]:
    """The chance of each value that a label may stand for. `convert` gives None for a text outside the alphabet."""
    chances: dict[_Value, float] = defaultdict(float)
    for text, chance in label.guesses:
        for form, likeness in _forms(text) if text and chance > NEGLIGIBLE else ():
            if (likeness == 1 or chance < CERTAIN) and (value := convert(form)) is not None:
                chances[value] += chance * likeness
                break
    return dict(chances)


@lru_cache(maxsize=4096)
def _forms(text: str) -> list[tuple[str, float]]:
    others = [(text.translate(table), likeness) for table, likeness in _LOOK_ALIKES]
    return [(text, 1.0), *(other for other in others if other[0] != text)]


def blank_chance(label: Label) -> float:
    """The chance that a label is no printed glyph."""
    return sum(chance for text, chance in label.guesses if not text)


def options_of(chances: Mapping[_Value, float]) -> list[Option]:
    """The plausible values, likeliest first, with chances that add up to 1 at most."""
    total = sum(chances.values())
    ranked = sorted(chances.items(), key=lambda item: -item[1])
    return [Option(value, chance / total) for value, chance in ranked if chance >= PLAUSIBLE * total]
