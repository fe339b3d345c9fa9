"""Reading a printed solution, to compare it with the proven one. No answer ever comes from here."""

from parsers.printed.comparison import Comparison, compare_solution, fit_of
from parsers.printed.grid import PrintedGrid
from parsers.printed.sightings import Sighting

__all__ = ["Comparison", "PrintedGrid", "Sighting", "compare_solution", "fit_of"]
