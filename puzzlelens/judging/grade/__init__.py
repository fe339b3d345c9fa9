"""Judges a solver's own work against the proven solution, and gives none of that solution away."""

from puzzlelens.judging.grade.handwriting import grade_marks, is_written_on
from puzzlelens.judging.grade.verdicts import grade_entries, graded, not_graded

__all__ = ["grade_entries", "grade_marks", "graded", "is_written_on", "not_graded"]
