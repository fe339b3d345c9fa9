"""Seeded training examples: labels as puzzles print them, worn as cameras and scanners wear them."""

from __future__ import annotations

import string
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from training import figures, fonts
from vision.ocr.frame import frame
from vision.page import Pixels

ARROWS = "←↑→↓"
PRINTED_AS = {"×": "××××xxx*X", "-": "--−−––", ")": "))}]", "(": "(({[", "★": "★★★☆"}
LETTERS = string.ascii_uppercase + "AAEEEIIOONRSTL"
KINDS = {
    "digit": 24, "letter": 17, "number": 7, "cage": 21, "sign": 5, "arrow": 2, "pointed": 3, "word": 5,
    "lower": 2, "lower word": 3, "tag": 1.5, "pen": 7, "junk": 7,
}  # fmt: skip
TURNED_SHARE = 0.13
IGNORED = -100
"""A target that the loss leaves out."""


class GlyphExample(NamedTuple):
    frame: Pixels
    text: str | None
    """None where any reading will do."""
    turns: int
    """Anticlockwise quarter turns from upright."""
    pen: int


class Examples:
    def __init__(self, seed: int, packages: dict[str, tuple[int, str]] = fonts.PRINT) -> None:
        self._rng = Random(seed)
        self._noise = np.random.default_rng(seed).standard_normal((512, 2048), np.float32)
        self._faces = {"print": fonts.faces(packages), "hand": fonts.faces(fonts.HAND)}
        self._sums = {name: list(accumulate(weights)) for name, (_, weights) in self._faces.items()}

    def draw(self, kind: str | None = None, upright: bool = False) -> GlyphExample:
        rng = self._rng
        kind = kind or rng.choices(list(KINDS), list(KINDS.values()))[0]
        if kind == "junk":
            return GlyphExample(frame(self._worn(figures.junk(rng), gentle=False)), "", IGNORED, IGNORED)
        text = self._text(kind)
        if kind == "pen" and text.isdigit() and rng.random() < 0.65:
            ink = figures.written(text, rng)
        else:
            ink = self._set(text, self._face("hand" if kind == "pen" else "print"))
        # Letters and thin marks are worn less: past a point, nobody could tell them apart.
        worn = self._worn(ink, gentle=kind not in ("digit", "number", "cage", "pen") and rng.random() < 0.7)
        text = text.upper()
        if kind in ("sign", "arrow"):
            return GlyphExample(frame(worn), text, IGNORED, IGNORED)
        if upright or rng.random() > TURNED_SHARE or len(text) > 4:
            return GlyphExample(frame(worn), text, 0, kind == "pen")
        turns = rng.randint(1, 3)
        unlike_any_glyph = kind == "digit" and turns != 2 and text not in "01"
        turned = np.ascontiguousarray(np.rot90(worn, turns))
        return GlyphExample(frame(turned), "" if unlike_any_glyph else None, turns, IGNORED)

    def _face(self, name: str) -> Path:
        return self._rng.choices(self._faces[name][0], cum_weights=self._sums[name])[0]

    def _number(self, *lengths: int) -> str:
        length = self._rng.choice(lengths)
        if length > 1 and self._rng.random() < 0.3:
            return "1" + "".join(self._rng.choices(string.digits, k=length - 1))
        return str(self._rng.randrange(10 ** (length - 1) if length > 1 else 0, 10**length))

    def _word(self, most: int) -> str:
        return "".join(self._rng.choices(LETTERS, k=self._rng.randint(2, most)))

    def _text(self, kind: str) -> str:
        rng = self._rng
        match kind:
            case "digit":
                return self._number(1)
            case "letter":
                return rng.choice(string.ascii_uppercase)
            case "number":
                return self._number(2, 2, 2, 2, 3, 3, 4, 5)
            case "cage":
                return self._number(1, 1, 1, 1, 2, 2, 2, 2, 3, 4) + rng.choice("++++----××××÷÷÷/:")
            case "sign":
                return rng.choice("++--××÷÷/==<<>>???★")
            case "arrow":
                return rng.choice(ARROWS)
            case "pointed":
                number, arrow = self._number(1, 1, 1, 1, 2), rng.choice("↑↓↑↓↑↓↑↓←→")
                return number + arrow if rng.random() < 0.75 else arrow + number
            case "word":
                return self._word(7) + rng.choice(("",) * 12 + (",", "."))
            case "lower":
                return rng.choice("abcdefgabcdefghnqrt")
            case "lower word":
                return rng.choice((str.lower, str.title))(self._word(7))
            case "pen":
                return rng.choice(string.digits * 9 + string.ascii_uppercase)
        letter, number = rng.choice("CDEFG"), self._number(1, 1, 2)
        return rng.choice(
            (
                *(f"{number}★", f"A-{letter}", f"(A-{letter})", f"1-{number}", f"({number})", f"{number},", "?,"),
                *(f"{self._word(3)}={number}", f"{rng.choice('=<>-+×÷')}{number}", f"{number}.", f"{number},"),
                *(f"{number}{rng.choice(',./')}{self._number(1, 2)}", f"{number}?", f"?{number}", "??"),
            )
        )

    def _glyph(self, face: Path, char: str, alone: bool) -> fonts.Glyph:
        rng = self._rng
        if char in ARROWS and rng.random() < 0.75:
            return figures.arrow(char, rng)
        if char in "+-×<>" and rng.random() < 0.25:
            return figures.sign(char, rng)
        form = rng.choice(PRINTED_AS.get(char, char))
        return fonts.glyph(face, char if alone and form == "X" else form)

    def _set(self, text: str, face: Path) -> Pixels:
        """The text in one line of a font."""
        glyphs = [self._glyph(face, char, len(text) == 1) for char in text]
        if len(glyphs) == 1:
            return glyphs[0].ink
        rng = self._rng
        tracking = rng.choice((-3, -2, -1, 0, 0, 0, 1, 2, 4, rng.randint(0, 14)))
        ink = np.zeros((fonts.ROWS, sum(glyph.ink.shape[1] + 16 for glyph in glyphs)), np.uint8)
        x = 0
        for char, glyph in zip(text, glyphs, strict=True):
            if x and not char.isalnum() and rng.random() < 0.15:
                x += rng.randint(2, 12)
            place = ink[:, x : x + glyph.ink.shape[1]]
            np.maximum(place, glyph.ink, out=place)
            x += max(glyph.advance + tracking, 4)
        return ink

    def _worn(self, ink: Pixels, gentle: bool) -> Pixels:
        rng = self._rng
        left, top, width, height = cv2.boundingRect(ink)
        pad = 16
        ink = cv2.copyMakeBorder(ink[top : top + height, left : left + width], pad, pad, pad, pad, cv2.BORDER_CONSTANT)
        if rng.random() < 0.3:
            ink = self._reweighted(ink)
        if rng.random() < 0.2:
            self._add_leftovers(ink, pad)
        hard = not gentle and rng.random() < 0.6
        if hard and rng.random() < 0.2:
            ink = self._shaken(ink)
        # Sizes are the height of a capital, in the pixels of the imagined picture.
        size = rng.uniform(8, 20) if hard else rng.uniform(10, 30)
        blur = rng.uniform(0.04, 0.125) if hard else rng.uniform(0.0, 0.06)
        small = self._placed(ink, size / figures.CAP_HEIGHT).astype(np.float32)
        small = cv2.GaussianBlur(
            small, (0, 0), 0.2 + blur * size * rng.uniform(0.7, 1.15), sigmaY=0.2 + blur * size * rng.uniform(0.7, 1.15)
        )
        small = (small / max(float(small.max()), 1)) ** rng.uniform(0.65, 1.35)
        if rng.random() < 0.2:
            small += rng.uniform(0.3, 1.2) * (small - cv2.GaussianBlur(small, (0, 0), 1.5))
        if rng.random() < 0.3:
            small *= np.linspace(*rng.sample((1, rng.uniform(0.6, 1)), 2), small.shape[1], dtype=np.float32)
        if rng.random() < 0.7:
            small += self._grain(small.shape) * rng.uniform(0, 0.09 if hard else 0.05)
        if not hard and size > 14 and rng.random() < 0.08:
            small = (small > rng.uniform(0.3, 0.55)).astype(np.float32)
        contrast = rng.uniform(45, 150) if hard else rng.uniform(100, 200)
        picture = np.clip(30 + contrast * small, 0, 255).astype(np.uint8)
        if rng.random() < 0.45:
            _, data = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, rng.randint(45, 92)))
            picture = cv2.imdecode(data, cv2.IMREAD_GRAYSCALE)
        if size < 16 and rng.random() < 0.6:
            picture = cv2.resize(picture, None, fx=1.7, fy=1.7, interpolation=cv2.INTER_LINEAR)
        return self._cut_out(cv2.subtract(picture, 30 + contrast * rng.uniform(-0.05, 0.15)))

    def _reweighted(self, ink: Pixels) -> Pixels:
        """Bolder or lighter, as ink spreads or starves."""
        soft = cv2.GaussianBlur(ink, (0, 0), 1.3).astype(np.float32)
        edge = self._rng.uniform(0.12, 0.6) * float(soft.max())
        return np.clip((soft - edge) * 4 + 128, 0, 255).astype(np.uint8) * (soft > 8)

    def _shaken(self, ink: Pixels) -> Pixels:
        """Smeared by a moving camera."""
        path = np.zeros((13, 13), np.uint8)
        dx, dy = self._rng.randint(-6, 6), self._rng.randint(-4, 4)
        cv2.line(path, (6 - dx, 6 - dy), (6 + dx, 6 + dy), 1)
        return cv2.filter2D(ink, -1, path.astype(np.float32) / path.sum())

    def _add_leftovers(self, ink: Pixels, pad: int) -> None:
        """What is left of a grid line, circle or grey dot beside or behind the label."""
        rng = self._rng
        rows, cols = ink.shape
        extra = np.zeros_like(ink)
        level, width, away = rng.randint(50, 230), rng.randint(1, 4), pad - rng.randint(1, 9)
        start, end = sorted((rng.uniform(-0.3, 1.3), rng.uniform(-0.3, 1.3)))
        kind = rng.choice(("across", "across", "down", "dot", "speck", "ring", "slope"))
        if kind == "across":
            y = rng.choice((away, away, rows - away))
            cv2.line(extra, (round(start * cols), y), (round(end * cols), y), level, width)
        elif kind == "down":
            x = rng.choice((away, cols - away))
            cv2.line(extra, (x, 0), (x, rows), min(level, 130), min(width, 3))
        elif kind == "dot":
            cv2.circle(extra, (cols // 2, rows // 2), rng.randint(9, 18), rng.randint(40, 100), -1)
        elif kind == "speck":
            cv2.circle(extra, (rng.randrange(cols), rng.randrange(rows)), rng.randint(1, 2), level, -1)
        elif kind == "ring":
            radius = round(np.hypot(rows / 2 - away, cols / 2 - away) * 0.9)
            cv2.ellipse(extra, (cols // 2, rows // 2), (radius, radius), rng.uniform(0, 360), 0, 80, level // 2, width)
        else:
            x, y = rng.choice(((away, rows - away), (cols - away, away)))
            cv2.line(extra, (x - 12, y - 12), (x + 12, y + 12), min(level, 150), width)
        np.maximum(ink, extra, out=ink)

    def _placed(self, ink: Pixels, scale: float) -> Pixels:
        """Slanted, stretched, a little turned, and shrunk."""
        rng = self._rng
        rows, cols = ink.shape
        tilt, slant = rng.gauss(0, 0.035) * min(1, 90 / cols), rng.gauss(0, 0.06)
        linear = np.array([[1, slant - tilt], [tilt, 1]])
        centre = np.array([cols, rows]) / 2
        shift = centre - linear @ centre + (rng.uniform(-2, 2), rng.uniform(-2, 2))
        turned = cv2.warpAffine(ink, np.column_stack([linear, shift]), (cols, rows))
        size = (max(round(cols * scale * rng.uniform(0.78, 1.18)), 4), max(round(rows * scale), 4))
        return cv2.resize(turned, size, interpolation=cv2.INTER_AREA)

    def _grain(self, shape: tuple[int, ...]) -> np.ndarray:
        y, x = self._rng.randrange(300), self._rng.randrange(1200)
        grain = self._noise[y : y + shape[0], x : x + shape[1]]
        return grain if self._rng.random() < 0.5 else cv2.GaussianBlur(grain, (0, 0), 0.8) * 2.2

    def _cut_out(self, ink: Pixels) -> Pixels:
        """As the detector hands it over: blank but for the strokes' surroundings, perhaps shaved by a border."""
        rng = self._rng
        strokes = (ink > 0.4 * ink.max()).view(np.uint8)
        left, top, _, height = cv2.boundingRect(strokes)
        if height > 12 and rng.random() < 0.1:
            ink[: top + rng.randint(0, height // 11)] = 0
        if height > 12 and rng.random() < 0.06:
            ink[:, : left + rng.randint(0, 1)] = 0
        if rng.random() < 0.25:
            reach = 2 * rng.randint(2, 4) + 1
            ink = ink * cv2.dilate((ink > 0.25 * ink.max()).view(np.uint8), np.ones((reach, reach), np.uint8))
        return ink
