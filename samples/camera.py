"""Seeded simulations of a scanner and of a phone's camera."""

from __future__ import annotations

import io

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]

TABLE = 0.07
"""How much of the table shows at each side of the paper, as a share of its size."""
FIELD_STEP = 16
"""Smooth fields are worked out at every so many pixels."""


def jpeg(image: Image.Image, quality: int = 80) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return file.getvalue()


def scan(page: Image.Image, seed: int = 0) -> Image.Image:
    """A page as an office scanner sees it: grey, skewed by up to 1.5 degrees, soft, grainy and with specks of dust."""
    rng = np.random.default_rng(seed)
    grey = np.asarray(page.convert("L"), np.float32)
    height, width = grey.shape
    skew = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(-1.5, 1.5), 1.0)
    skewed = cv2.warpAffine(grey, skew, (width, height), borderValue=255)
    specks = width * height // 40_000
    skewed[rng.integers(height, size=specks), rng.integers(width, size=specks)] = 0
    toned = skewed * rng.uniform(0.84, 0.92) + rng.uniform(8, 18)
    return _sensed(np.asarray(toned, np.float32), rng, blur=rng.uniform(0.45, 0.75), noise=rng.uniform(2, 6))


def photograph(paper: Image.Image, seed: int = 0, strength: float = 1.0) -> Image.Image:
    """Paper on a table as a phone sees it: tilted, curled, unevenly lit, blurred, noisy and compressed.

    `strength` scales all of these. The photo is a little larger than the paper's picture, whose scale it keeps.
    """
    rng = np.random.default_rng(seed)
    size = (round(paper.width * (1 + 2 * TABLE)), round(paper.height * (1 + 2 * TABLE)))
    coarse = np.meshgrid(*(np.linspace(0, 1, side // FIELD_STEP + 2, dtype=np.float32) for side in size))
    across, down = _on_paper(coarse[0], coarse[1], size[0] / size[1], rng, strength)
    maps = (_enlarged(across * paper.width, size), _enlarged(down * paper.height, size))
    table = (rng.uniform(70, 170) * np.array([1.0, rng.uniform(0.75, 1), rng.uniform(0.55, 0.9)])).tolist()
    seen = cv2.remap(np.asarray(paper.convert("RGB")), *maps, cv2.INTER_LINEAR, borderValue=table)
    light = _enlarged(_light(coarse[0], coarse[1], rng, strength), size)
    tint = np.array([1.0, rng.uniform(0.94, 1), rng.uniform(0.84, 1)], np.float32)
    lit = (seen * np.float32(0.86) + np.float32(20)) * light[..., None] * tint
    return _sensed(lit, rng, blur=0.4 + strength * rng.uniform(0.2, 0.7), noise=strength * rng.uniform(2, 6))


def _on_paper(x: Floats, y: Floats, aspect: float, rng: np.random.Generator, strength: float) -> tuple[Floats, Floats]:
    """Where points of the photo lie on the paper, both from 0 to 1."""
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    shortest = np.array([min(1, 1 / aspect), min(1, aspect)])
    angle = np.radians(rng.uniform(-3, 3) * strength)
    turn = np.array([[np.cos(angle), np.sin(angle) * aspect], [-np.sin(angle) / aspect, np.cos(angle)]])
    corners = (square - 0.5) @ turn / (1 + 2 * TABLE) + 0.5 + rng.uniform(-0.04, 0.04, (4, 2)) * shortest * strength
    tilt = cv2.getPerspectiveTransform(corners.astype(np.float32), square)
    flat = np.asarray(cv2.perspectiveTransform(np.dstack([x, y]), tilt), np.float32)
    across, down = flat[..., 0], flat[..., 1]
    from_spine = np.clip(across if rng.random() < 0.5 else 1 - across, 0, 1)
    lift = np.sin(np.pi * from_spine**0.75) * np.float32(rng.uniform(0.004, 0.02) * strength * shortest[1])
    return across, down + lift * (np.float32(rng.uniform(0.8, 1.6)) - down)


def _light(x: Floats, y: Floats, rng: np.random.Generator, strength: float) -> Floats:
    """Light that falls off to one side, with the soft edge of a shadow across it."""
    slope, edge = ((x - 0.5) * np.cos(angle) + (y - 0.5) * np.sin(angle) for angle in rng.uniform(0, 2 * np.pi, 2))
    shadow = 0.5 + 0.5 * np.tanh((edge - rng.uniform(0, 0.35)) / rng.uniform(0.03, 0.12))
    dimming = rng.uniform(0.1, 0.25) * (slope + 0.5) + rng.uniform(0.05, 0.28) * shadow
    return np.asarray(np.clip(1 - strength * dimming, 0.2, 1.05), np.float32)


def _enlarged(field: Floats, size: tuple[int, int]) -> Floats:
    """A coarse field at every pixel, with its corners on the picture's corners."""
    shrink = np.diag([(field.shape[1] - 1) / (size[0] - 1), (field.shape[0] - 1) / (size[1] - 1), 0])[:2]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(field, shrink, size, flags=flags, borderMode=cv2.BORDER_REPLICATE), np.float32)


def _sensed(light: Floats, rng: np.random.Generator, blur: float, noise: float) -> Image.Image:
    grain = rng.standard_normal(light.shape[:2], np.float32) * np.float32(noise)
    sensed = cv2.GaussianBlur(light, (0, 0), blur) + (grain if light.ndim == 2 else grain[..., None])
    image = Image.fromarray(np.clip(sensed, 0, 255).astype(np.uint8))
    return Image.open(io.BytesIO(jpeg(image, int(rng.integers(60, 90))))).copy()
