"""The settings of a run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from puzzles.catalogue import CATALOGUE, Catalogue
from vision.framing import UNFRAMED, Framing

DEFAULT_TIMEOUT = 60.0


@dataclass(frozen=True)
class Options:
    genre: str | None = None
    """A slug, for puzzles whose genre no heading gives."""
    given: Mapping[str, Any] = field(default_factory=dict)
    """Keys of the JSON format that replace what is read."""
    pages: frozenset[int] | None = None
    passwords: tuple[str, ...] = ()
    """Tried in turn on each encrypted PDF."""
    timeout: float = DEFAULT_TIMEOUT
    """Seconds for each puzzle."""
    ocr: Literal["auto", "tesseract"] = "auto"
    trace: bool = False
    """Whether results keep a crop of their picture."""
    debug: str | None = None
    """A folder for the detectors' overlays."""
    variants: tuple[str, ...] = ()
    """Slugs of the variants that the user names."""
    catalogue: Catalogue = CATALOGUE
    framing: Framing = UNFRAMED
    puzzles: frozenset[str] | None = None
    """The plain labels of the only puzzles to take."""
