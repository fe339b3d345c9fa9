"""Reading a printed solution, to compare it with the proven one. No answer ever comes from here."""

from parsers.printed.comparison import Comparison, compare_solution

__all__ = ["Comparison", "compare_solution"]
