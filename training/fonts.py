"""The fonts that the networks learn from, and their glyphs as bitmaps."""

from __future__ import annotations

from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vision.page import Pixels

# For each Debian package: how often it is drawn from, and the patterns of its files.
PRINT = {
    "fonts-urw-base35": (9, "NimbusSans*.otf NimbusRoman*.otf NimbusMono*.otf URW*.otf C059*.otf P052*.otf"),
    "fonts-liberation": (7, "Liberation*.ttf"),
    "fonts-dejavu": (5, "DejaVuS*.ttf"),
    "fonts-open-sans": (5, "OpenSans-*.ttf"),
    "fonts-roboto-unhinted": (4, "Roboto-*.ttf RobotoCondensed-*.ttf"),
    "fonts-crosextra-carlito": (3, "Carlito-*.ttf"),
    "fonts-paratype": (4, "PT*.ttf"),
    "fonts-inter": (3, "Inter-*.otf"),
    "fonts-lmodern": (3, "lmroman10-*.otf lmsans10-*.otf lmsansdemicond10-*.otf lmmono10-regular.otf"),
    "fonts-clear-sans": (2, "ClearSans-*.ttf"),
    "fonts-cantarell": (2, "Cantarell-*.otf"),
    "fonts-adf-gillius": (2, "GilliusADF*.otf"),
    "fonts-adf-universalis": (2, "UniversalisADF*.otf"),
    "fonts-league-spartan": (2, "LeagueSpartan-*.otf"),
    "fonts-routed-gothic": (2, "routed-gothic*.ttf"),
    "fonts-roboto-slab": (1, "RobotoSlab-*.otf"),
    "fonts-linuxlibertine": (1, "LinLibertine_R*.otf LinBiolinum_R*.otf"),
    "fonts-vollkorn": (1, "Vollkorn-*.ttf"),
    "fonts-quicksand": (1, "Quicksand-*.ttf"),
    "fonts-manrope": (1, "Manrope*.ttf"),
    "fonts-oxygen": (1, "Oxygen*.ttf"),
    "fonts-b612": (1, "B612*.otf"),
    "fonts-sil-andika": (1, "Andika-*.ttf"),
    "fonts-tuffy": (1, "Tuffy*.ttf"),
    "fonts-dosis": (1, "Dosis-*.otf"),
    "fonts-play": (1, "Play-*.ttf"),
    "fonts-comic-neue": (1, "ComicNeue-*.otf"),
    "fonts-inconsolata": (1, "Inconsolata.otf"),
    "fonts-jetbrains-mono": (1, "JetBrainsMono-*.ttf"),
    "fonts-courier-prime": (1, "Courier*Prime*.otf"),
}
HAND = {
    "fonts-dkg-handwriting": (2, "dkg*.ttf"),
    "fonts-breip": (1, "[bB]reip*.ttf"),
    "fonts-bwht": (4, "Because*.otf"),
    "fonts-rufscript": (1, "Rufscript*.ttf"),
    "fonts-sjfonts": (2, "Delphine.ttf SteveHand.ttf"),
    "fonts-kristi": (1, "Kristi.ttf"),
    "fonts-humor-sans": (1, "Humor-Sans.ttf"),
}
PIXEL = {
    "fonts-terminus": (1, "TerminusTTF-*.ttf"),
    "fonts-dotgothic16": (1, "DotGothic16-Regular.ttf"),
}
ICONS = {
    "fonts-noto-color-emoji": (1, "NotoColorEmoji.ttf"),
    "fonts-symbola": (1, "Symbola*.ttf"),
    "fonts-font-awesome": (1, "FontAwesome.otf"),
}
HELD_OUT = {
    "fonts-cabin": (1, "Cabin-*.otf"),
    "fonts-karla": (1, "Karla-*.ttf"),
    "fonts-crosextra-caladea": (1, "Caladea-*.ttf"),
    "fonts-go": (1, "Go-Regular.ttf Go-Bold.ttf Go-Medium.ttf Go-Mono.ttf"),
}
FOLDERS = (Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts"))

SIZE = 56
ROWS = 80
BASELINE = 58
SIDE = 12
"""Columns left and right of a glyph's advance, for what overhangs."""
SLANTED_SHARE = 0.2
_SLANTED = ("italic", "oblique", "_ri", "_rbi", "_rzi", "56f", "76f")


class Glyph(NamedTuple):
    ink: Pixels
    """ROWS high, and SIDE wider than the advance at each side."""
    advance: int


@cache
def _installed() -> list[Path]:
    return sorted(path for folder in FOLDERS for path in folder.rglob("*.?tf"))


def faces(packages: dict[str, tuple[int, str]]) -> tuple[list[Path], list[float]]:
    """The font files of some packages, and how often to draw from each."""
    files: list[Path] = []
    weights: list[float] = []
    for package, (weight, patterns) in packages.items():
        found = [path for path in _installed() if any(path.match(pattern) for pattern in patterns.split())]
        if not found:
            raise SystemExit(
                f"{package} is missing: apt-get install {' '.join(PRINT | HAND | PIXEL | ICONS | HELD_OUT)}"
            )
        shares = [SLANTED_SHARE if any(word in path.name.lower() for word in _SLANTED) else 1.0 for path in found]
        files += found
        weights += [weight * share / sum(shares) for share in shares]
    return files, weights


@cache
def _print_faces() -> tuple[list[Path], list[float]]:
    files, weights = faces(PRINT | PIXEL)
    return files, list(accumulate(weights))


def any_face(rng: Random) -> Path:
    files, sums = _print_faces()
    return rng.choices(files, cum_weights=sums)[0]


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, SIZE, layout_engine=ImageFont.Layout.BASIC)


@cache
def _drawn(path: Path, char: str) -> Glyph:
    advance = round(_font(path).getlength(char))
    picture = Image.new("L", (advance + 2 * SIDE, ROWS))
    ImageDraw.Draw(picture).text((SIDE, BASELINE), char, 255, _font(path), "ls")
    return Glyph(np.asarray(picture), advance)


@cache
def glyph(path: Path, char: str) -> Glyph:
    """A font's glyph, or DejaVu Sans's where the font has none."""
    own, missing = _drawn(path, char), _drawn(path, "\uffff")
    if own.ink.any() and not np.array_equal(own.ink, missing.ink):
        return own
    return _drawn(next(path for path in _installed() if path.name == "DejaVuSans.ttf"), char)
