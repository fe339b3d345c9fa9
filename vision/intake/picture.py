"""Photos, scans and screenshots."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, JpegImagePlugin

from puzzles.errors import InputError
from puzzles.limits import MAX_PAGES, MAX_PIXELS
from vision.intake.document import Document
from vision.page import Page, Pixels

WORKING_PIXELS = 3_000_000
"""A larger picture is reduced by a whole factor, as far as leaves it about this size."""
SIZE_SLACK = 0.9
OBLONG_PIXELS = (1.15, 4.5)
"""A TIFF whose two resolutions differ by a factor between these, as a fax's do, is scaled to square pixels."""
LIGHT_INK = 200
"""What is drawn on a transparent ground is put on black if even its darker parts are this light."""

_TOO_LARGE = f"the picture has more pixels than the limit of {MAX_PIXELS // 10**6} million: scale it down"
_EXIF_ORIENTATION = 0x0112
_EXIF_MOVES = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class PictureDocument(Document):
    is_pdf = False

    def __init__(self, file: Path | bytes, kind: str) -> None:
        self._file, self._kind = file, kind
        if kind == "HEIC":
            try:
                import pillow_heif
            except ImportError:
                raise InputError("a HEIC picture needs pillow-heif: install it, or save the picture as JPEG") from None
            pillow_heif.register_heif_opener()
        with self._opened() as image:
            _check_size(image)
            count = _count_frames(image) if kind == "TIFF" else 1
        super().__init__(count)

    def page(self, number: int, zoom: float = 1.0) -> Page:
        pixels, factor = self._decode(number, WORKING_PIXELS * zoom**2)
        return Page(number, pixels, "picture", to_source=np.diag([factor, factor, 1.0]))

    def source(self, number: int) -> Pixels:
        return self._decode(number, MAX_PIXELS)[0]

    def close(self) -> None:
        """The file is open only while a page is decoded."""

    def _decode(self, number: int, wanted: float) -> tuple[Pixels, int]:
        index = self._index(number)
        with self._opened() as image:
            if index:
                image.seek(index)
            _check_size(image)
            width, height = image.size
            factor = max(int(math.sqrt(width * height / wanted) / SIZE_SLACK), 1)
            drafted = 1
            if self._kind == "JPEG" and factor > 1:
                image.draft(None, (max(width // factor, 1), max(height // factor, 1)))
                drafted = round(max(width, height) / max(image.size))
            image.load()
            move = _exif_move(image)
            plain = _with_square_pixels(_plain(image), image.info.get("dpi") if self._kind == "TIFF" else None)
            if factor // drafted > 1:
                plain = plain.reduce(factor // drafted)
            if move is not None:
                plain = plain.transpose(move)
            code = cv2.COLOR_GRAY2BGR if plain.mode == "L" else cv2.COLOR_RGB2BGR
            return np.asarray(cv2.cvtColor(np.asarray(plain), code), np.uint8), factor // drafted * drafted

    @contextmanager
    def _opened(self) -> Iterator[Image.Image]:
        try:
            # Given a path, Pillow maps a plain TIFF into memory and garbles it if it is stored turned.
            stream = self._file.open("rb") if isinstance(self._file, Path) else io.BytesIO(self._file)
            with warnings.catch_warnings(action="ignore"), stream as file:
                # `Image.open` would first import the readers of other kinds.
                yield JpegImagePlugin.JpegImageFile(file) if self._kind == "JPEG" else Image.open(file)
        except InputError:
            raise
        except Image.DecompressionBombError:
            raise InputError(_TOO_LARGE) from None
        except Exception as error:  # Pillow's decoders raise errors of many types on damaged data.
            fault = "cut short" if "truncated" in str(error).lower() else "damaged"
            raise InputError(f"the {self._kind} picture is {fault}: copy or save it again") from error


def _check_size(image: Image.Image) -> None:
    if image.width * image.height > MAX_PIXELS:
        raise InputError(_TOO_LARGE)


def _count_frames(image: Image.Image) -> int:
    """Stops just past the limit on pages."""
    for count in range(1, MAX_PAGES + 1):
        try:
            image.seek(count)
        except EOFError:
            return count
    return MAX_PAGES + 1


def _exif_move(image: Image.Image) -> Image.Transpose | None:
    try:
        return _EXIF_MOVES.get(image.getexif().get(_EXIF_ORIENTATION, 1))
    except (SyntaxError, ValueError, TypeError, OSError):
        return None


def _with_square_pixels(image: Image.Image, dpi: tuple[float, float] | None) -> Image.Image:
    across, down = map(float, dpi or (1, 1))
    if not (across > 0 and down > 0 and OBLONG_PIXELS[0] < max(across / down, down / across) < OBLONG_PIXELS[1]):
        return image
    finest = max(across, down) if image.width * image.height < WORKING_PIXELS else min(across, down)
    size = max(round(image.width * finest / across), 1), max(round(image.height * finest / down), 1)
    return image.resize(size, Image.Resampling.BICUBIC)


def _plain(image: Image.Image) -> Image.Image:
    """The picture in 8-bit grey or RGB, with no transparency."""
    if image.mode.startswith(("I", "F")):
        deep = np.nan_to_num(np.asarray(image, np.float32), posinf=0, neginf=0).clip(0)
        return Image.fromarray((deep * (255 / (float(deep.max()) or 1))).round().astype(np.uint8))
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        alpha = layer.getchannel("A")
        shades = np.cumsum(layer.convert("L").histogram(alpha.point(lambda level: 255 * (level > 127))))
        drawn = int(shades[-1])
        is_light = 0 < drawn < layer.width * layer.height / 2 and shades[LIGHT_INK] < drawn / 100
        ground = Image.new("RGB", layer.size, "black" if is_light else "white")
        ground.paste(layer, mask=alpha)
        return ground
    if image.mode in ("L", "RGB"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")
