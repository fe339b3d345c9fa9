"""How a sample is printed."""

from __future__ import annotations

import random
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from puzzlelens.output.drawing.look import COLOURS, Look, Palette
from puzzlelens.output.drawing.scene import Tone


class Family(NamedTuple):
    package: str
    pattern: str
    faces: tuple[str, str, str]
    """What stands in the pattern for the regular, bold and italic files."""


FAMILIES = {
    "source-sans": Family("font_source_sans_pro", "files/SourceSansPro-{}.ttf", ("Regular", "Bold", "It")),
    "source-serif": Family("font_source_serif_pro", "files/SourceSerifPro-{}.ttf", ("Regular", "Bold", "It")),
    "caladea": Family("font_caladea", "files/Caladea-{}.ttf", ("Regular", "Bold", "Italic")),
    "vera": Family("reportlab", "fonts/Vera{}.ttf", ("", "Bd", "It")),
}
UNSEEN_FONTS = ("source-sans", "source-serif", "caladea")
"""The families that the glyph network was not trained on."""
FACES = ("regular", "bold", "italic")
DECOY_WORDS = ("SAMPLE",)


def font_file(family: str, face: str) -> str:
    package, pattern, faces = FAMILIES[family]
    return str(files(package) / pattern.format(faces[FACES.index(face)]))


@cache
def pdf_font(family: str, face: str) -> str:
    """The name under which reportlab knows a font."""
    name = f"{family}-{face}"
    pdfmetrics.registerFont(TTFont(name, font_file(family, face)))
    return name


@dataclass(frozen=True)
class Style:
    font: str = "source-sans"
    """A key of FAMILIES."""
    cell: float = 19.0
    """The side of an example's cell, in points. Competition puzzles are larger; what would not fit is smaller."""
    look: Look = field(default_factory=lambda: Look(decoys=DECOY_WORDS))
    ruling: str = "#77777a"
    shade: str = "#231f20"
    spacing: float = 1.0
    """A factor on the gaps between paragraphs and between diagrams."""
    text_size: float = 10.0
    diagrams: Literal["below", "beside", "above"] = "below"
    """Where an example stands to its rules. One that has no room beside them goes below."""
    columns: int = 1
    outlined: bool = False
    """Whether the diagrams' text is drawn as shapes, and so is missing from the text layer."""
    paper: tuple[float, float] = A4

    @property
    def palette(self) -> Palette:
        greys = {Tone.PEN: COLOURS[Tone.INK], Tone.WASH: "#b9b9bb", Tone.RULING: self.ruling, Tone.SHADE: self.shade}
        return {**COLOURS, **greys}

    @classmethod
    def seeded(cls, seed: int | str) -> Style:
        """A style such as another publisher might have, in a font that the glyph network has not seen."""
        rng = random.Random(seed)
        look = Look(
            ruling=rng.choice([None, None, "solid", "dashed", "dotted"]),
            weight=rng.uniform(0.75, 1.35),
            lettering=rng.uniform(0.88, 1.12),
            box_side=rng.uniform(0.56, 0.68),
            counts=rng.choice(["top-left", "top-left", "bottom-right"]),
            lists=rng.choice(["right", "below"]),
            decoys=rng.choice([(), DECOY_WORDS]),
        )
        style = cls(
            font=rng.choice(UNSEEN_FONTS),
            cell=rng.uniform(16, 27),
            look=look,
            ruling=rng.choice(["#231f20", "#55555a", "#77777a", "#a0a0a3"]),
            shade=rng.choice(["#231f20", "#707073"]),
            spacing=rng.uniform(0.7, 1.6),
            text_size=rng.uniform(9, 11.5),
            diagrams=rng.choice(["below", "below", "beside", "above"]),
            outlined=rng.random() < 0.5,
            paper=rng.choice([A4, LETTER]),
        )
        return replace(style, columns=2) if rng.random() < 0.25 else style
