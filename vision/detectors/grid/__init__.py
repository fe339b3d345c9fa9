"""Finds the grids of a page."""

from vision.detectors.grid.find import find_lattices

__all__ = ["find_lattices"]
