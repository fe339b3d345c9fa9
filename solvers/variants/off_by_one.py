"""Off by One."""

from puzzlelens.kit import *
from solvers.variants._shared import unless_counts


def truths(printed: str, largest: int) -> list[int]:
    return [number for number in (int(printed) - 1, int(printed) + 1) if number >= 0]


VARIANT = Variant(
    "off-by-one",
    "Off by One",
    unless_counts,
    aliases=("Knapp Daneben", "Off by 1"),
    wording=Wording(
        "Every given number is wrong: it is one more or one less than the true number.",
        phrases=("Each clue is off by one from its true value.",),
    ),
    disguise=Disguise("[0-9]+", truths),
)
