"""Printed numbers, letters and signs: where they stand and what they read."""

from vision.detectors.glyphs.labels import grid_labels
from vision.detectors.glyphs.lines import line_labels
from vision.detectors.glyphs.turns import Turns, upright_turns

__all__ = ["Turns", "grid_labels", "line_labels", "upright_turns"]
