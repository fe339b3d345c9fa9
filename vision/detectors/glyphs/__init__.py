"""Printed numbers, letters and signs: where they stand and what they read."""

from vision.detectors.glyphs.ballpoint import without_ballpoint
from vision.detectors.glyphs.cells import cell_labels, labels_in
from vision.detectors.glyphs.lines import line_labels
from vision.detectors.glyphs.turns import Turns, upright_turns

__all__ = ["Turns", "cell_labels", "labels_in", "line_labels", "upright_turns", "without_ballpoint"]
