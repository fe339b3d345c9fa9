"""Reading a printed solution, to compare it with the proven one. No answer ever comes from here."""

from parsers.printed.comparison import Comparison, compare_solution, fit_of
from parsers.printed.grid import PrintedGrid
from parsers.printed.sightings import SeenEntry

__all__ = ["Comparison", "PrintedGrid", "SeenEntry", "compare_solution", "fit_of"]
