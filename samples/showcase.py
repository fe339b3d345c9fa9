"""Draws the README's opening picture with what the product makes of a sample page: `python -m samples.showcase`."""

from __future__ import annotations

import tempfile
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

import puzzlelens
from puzzlelens.output.drawing.look import COLOURS
from puzzlelens.output.drawing.scene import Tone
from puzzlelens.output.overlay import write_overlays
from samples import Style, booklet, jpeg, pages, photograph
from samples.collection import FOLDER
from samples.style import font_file

TARGET = FOLDER.parent / "docs" / "page-in-solution-out.png"
PUZZLES = ("tapa-2",)
PAPER = (420, 470)
PANEL_WIDTH, GAP, RIM, CAPTION = 540, 110, 24, 78
PALETTE_SIZE = 48


def photo_and_overlay() -> tuple[Image.Image, Image.Image, list[str]]:
    """A photographed page, the same with its solutions drawn on, and its answers."""
    page = pages(booklet(PUZZLES, replace(Style(), paper=PAPER, cell=21), cover=False), dpi=220)[0]
    with tempfile.TemporaryDirectory() as folder:
        photo = Path(folder, "photo.jpg")
        photo.write_bytes(jpeg(photograph(page, seed=3, strength=0.7)))
        run = puzzlelens.solve(photo, trace=True)
        write_overlays(run, Path(folder, "solved"))
        (overlay,) = Path(folder, "solved").iterdir()
        answers = [f"{result.name}: {result.answer or result.status}" for result in run.results]
        return _panel(photo), _panel(overlay), answers


def _panel(path: Path) -> Image.Image:
    with Image.open(path) as image:
        return image.resize((PANEL_WIDTH, PANEL_WIDTH * image.height // image.width), Image.Resampling.LANCZOS)


def showcase() -> Image.Image:
    before, after, answers = photo_and_overlay()
    sheet = Image.new("RGB", (2 * (RIM + PANEL_WIDTH) + GAP, 2 * RIM + before.height + CAPTION), "white")
    draw = ImageDraw.Draw(sheet)
    bold, regular = (ImageFont.truetype(font_file("source-sans", face), 25) for face in ("bold", "regular"))
    captions = (("Page in", "puzzlelens solve photo.jpg --overlay solved"), ("Solution out", "  ·  ".join(answers)))
    for left, panel, (title, line) in zip((RIM, RIM + PANEL_WIDTH + GAP), (before, after), captions, strict=True):
        sheet.paste(panel, (left, RIM))
        middle, foot = left + PANEL_WIDTH // 2, RIM + panel.height
        draw.text((middle, foot + 38), title, COLOURS[Tone.INK], bold, "ms")
        draw.text((middle, foot + 72), line, COLOURS[Tone.PEN], regular, "ms")
    x, y = sheet.width // 2, RIM + before.height // 2
    arrow = ((-32, -11), (2, -11), (2, -28), (34, 0), (2, 28), (2, 11), (-32, 11))
    draw.polygon([(x + dx, y + dy) for dx, dy in arrow], COLOURS[Tone.PEN])
    return sheet.quantize(PALETTE_SIZE, Image.Quantize.MEDIANCUT, kmeans=3, dither=Image.Dither.NONE)


if __name__ == "__main__":
    showcase().save(TARGET, optimize=True)
