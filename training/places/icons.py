"""Symbols as emoji and icon fonts draw them."""

from __future__ import annotations

from functools import cache
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from puzzles.grid import Point
from training import fonts
from training.places.canvas import Colour
from training.places.scene import PlaceScene, spot
from vision.page import Box, Pixels

SHARE = 0.35
"""How often a symbol that can also be drawn from shapes is taken from a font."""
CHARACTERS = {
    "star": ("⭐🌟", "★☆⭐✭✮✯✰", "\uf005\uf006"),
    "wave": ("", "≈≋♒〰", ""),
    "moon": ("🌙🌛🌜", "☽☾🌙", "\uf186"),
    "sun": ("☀🌞", "☀☼🌞🌣", "\uf185"),
    "tree": ("🌲🌳🌴🎄", "🌲🌳🌴🎄", "\uf1bb"),
    "tent": ("⛺", "⛺", ""),
    "lamp": ("💡", "💡", "\uf0eb"),
    "mine": ("💣", "💣✹", "\uf1e2"),
    "any": (
        "🐑🐺🐟🍎🚗🏠👻🔑🚩❤🔔🐱🍄⚓🎈🔒🐝🎁🧀👑🔥💎🦋🐸🏁🧲📌",
        "♠♣♥♤♧♡♢♔♕♖♗♘♙♚♛♜♝♞♟☂☎☘☠☺♪♫⚑⚐⚓✂✈✉✓✔❄❖⌂⌛☯⚡§¶&@#%∞Ω◐◑◒◓⊕⊗▦▩⧗",
        "\uf004\uf007\uf013\uf015\uf023\uf024\uf030\uf043\uf06d\uf072\uf084\uf0e7\uf0f3\uf11e\uf1b0",
    ),
}
"""For each of `fonts.ICONS`."""
EMOJI_SIZE = 109
"""The only one that the colour font has."""


@cache
def _icon(font: int, char: str) -> Pixels:
    """Red, green, blue and cover."""
    face = ImageFont.truetype(fonts.faces(fonts.ICONS)[0][font], EMOJI_SIZE, layout_engine=ImageFont.Layout.BASIC)
    picture = Image.new("RGBA", (2 * EMOJI_SIZE, 2 * EMOJI_SIZE))
    ImageDraw.Draw(picture).text((EMOJI_SIZE, EMOJI_SIZE), char, "black", face, "mm", embedded_color=font == 0)
    return np.asarray(
        cv2.resize(np.asarray(picture.crop(picture.getbbox())), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    )


def draw(scene: PlaceScene, point: Point, family: str, style: Random, ink: Colour, size: float | None = None) -> float:
    font, char = style.choice([(font, char) for font, chars in enumerate(CHARACTERS[family]) for char in chars])
    icon, size = _icon(font, char), size or style.uniform(0.55, 0.88)
    (x, y), (height, width) = spot(point), np.array(icon.shape[:2]) * size / 2 / max(icon.shape[:2])
    paint: Colour | Pixels = ink
    if font == 0:
        paint = np.ascontiguousarray(icon[..., 2::-1] if style.random() < 0.75 else icon[..., [1, 1, 1]])
    scene.canvas.stamp(np.ascontiguousarray(icon[..., 3]), Box(x - width, y - height, x + width, y + height), paint)
    return size
