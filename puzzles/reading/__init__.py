"""From Marks and a genre to a Reading. Pictures and Penpa+ links both come this way."""

from puzzles.reading.reading import Reading, read, remaining
from puzzles.sight.choices import Choice, MisfitError, Option, Picks, PrintedSolutionError, UnsupportedError
from puzzles.sight.sight import Sight

__all__ = [
    "Choice",
    "MisfitError",
    "Option",
    "Picks",
    "PrintedSolutionError",
    "Reading",
    "Sight",
    "UnsupportedError",
    "read",
    "remaining",
]
