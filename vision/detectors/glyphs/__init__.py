"""Printed numbers, letters and signs: where they stand and what they read."""

from vision.detectors.glyphs.labels import grid_labels

__all__ = ["grid_labels"]
