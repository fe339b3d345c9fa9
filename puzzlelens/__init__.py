"""Reads logic-puzzle booklets and photos, and proves their solutions."""

from puzzlelens.api import check, genres, read, solve, verify
from puzzlelens.results import Failure, Finding, Note, Result, Run, Transcript
from puzzles.errors import PuzzlelensError
from puzzles.puzzle import Puzzle

__version__ = "0.1.0"

__all__ = [
    "Failure",
    "Finding",
    "Note",
    "Puzzle",
    "PuzzlelensError",
    "Result",
    "Run",
    "Transcript",
    "check",
    "genres",
    "read",
    "solve",
    "verify",
]
