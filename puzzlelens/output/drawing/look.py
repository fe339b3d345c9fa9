"""The choices in which publishers differ, and the colours."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from puzzlelens.output.drawing.scene import Paint, Tone

Palette = Mapping[Tone, str]

COLOURS: Palette = {
    Tone.INK: "#17191c",
    Tone.PAPER: "#ffffff",
    Tone.RULING: "#7b8088",
    Tone.PALE: "#c6c8cb",
    Tone.GREY: "#66696e",
    Tone.DECOY: "#00aeef",
    Tone.PEN: "#1657c4",
    Tone.SHADE: "#4f7fd0",
    Tone.WASH: "#bcd2f5",
    Tone.DOUBTFUL: "#e69500",
    Tone.REPAIRED: "#0a9a62",
    Tone.FINDING: "#dc2626",
}


def colour_of(paint: Paint, palette: Palette) -> str:
    return paint if isinstance(paint, str) else palette[paint]


@dataclass(frozen=True)
class Look:
    ruling: Literal["solid", "dashed", "dotted"] | None = None
    """The lines between cells. By default they are dashed where the solution has lines of its own."""
    weight: float = 1.0
    """A factor on the width of all lines."""
    lettering: float = 1.0
    """A factor on the size of clues."""
    box_side: float = 0.62
    """The side of a separate box, in cells."""
    counts: Literal["top-left", "bottom-right"] = "top-left"
    """Where row and column counts stand."""
    lists: Literal["right", "below"] = "right"
    """Where words, fleets and shape banks stand."""
    decoys: tuple[str, ...] = ()
    """Words that are added to a word list for decoration, in cyan italics."""
    notes: bool = True
    """Whether to show what a booklet's rules would say, such as the number of stars."""
