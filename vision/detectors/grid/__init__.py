"""Finds the grids of a page."""

from vision.detectors.grid.find import find_lattices
from vision.detectors.grid.imposed import imposed_lattices

__all__ = ["find_lattices", "imposed_lattices"]
