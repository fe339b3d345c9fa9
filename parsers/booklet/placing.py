"""Ties a page's lattices to the booklet's sections."""

from __future__ import annotations

from typing import TYPE_CHECKING

from parsers.booklet.model import Booklet, PlacedGrid

if TYPE_CHECKING:
    from vision.survey import Survey


def place(booklet: Booklet, survey: Survey) -> list[PlacedGrid]:
    """Every diagram of a page that the booklet was outlined from, in reading order."""
    return [
        PlacedGrid(None if grid is None else survey.lattices[grid], box, section, label, role, points)
        for box, grid, section, label, role, points in booklet.spots[survey.page.number]
    ]
