"""The rules and answer instructions of the sample booklet."""

from __future__ import annotations

from puzzles.puzzle import Puzzle

_ROWS = "For each marked {line}, "
_DOTS = "Going from left to right, write the "
ANSWERS: dict[str, str] = {
    "contents": _ROWS + "write its contents in order.",
    "dotted-contents": _DOTS + "number that belongs in each dotted cell.",
    "dotted-sources": _DOTS + "number whose line covers each dotted cell.",
    "letters-only": _ROWS + "write its letters in order, ignoring blank cells. Write X if it has none.",
    "missing-letters": "Write the missing letters, row by row from the top.",
    "whole-values": "Write the values that you found from left to right, with all their digits.",
    "galaxy-letters": _ROWS + "write for each cell the letter of its circle, or of its shape if it is shaded.",
    "tetromino-letters": _ROWS + "write for each cell the letter of its tetromino, or X if it is not shaded.",
    "shape-letters": _ROWS + "write for each cell the letter of its shape, or A if it is not shaded.",
    "first-shaded": "For each row from the top, write the number of the first column with a {thing}, or 0 if none.",
    "shaded-o": _ROWS + "write O for each cell {place} and X for each other cell.",
    "shaded-x": _ROWS + "write X for each cell of the coral and O for each other cell.",
    "shaded-runs": _ROWS + "write the lengths of its shaded segments in order, or 0 if it has none.",
    "unshaded-runs": _ROWS + "write the lengths of its unshaded segments in order, or 0 if it has none.",
    "loop-turns": _ROWS + "write for each cell I if the loop goes straight, L if it turns, and X if it is not there.",
}
_THINGS = {"stars": "star", "ships": "ship piece", "strikes": "crossed cell"}
_PLACES = {"snake": "of the snake", "inside": "inside the loop", "mines": "with a mine"}


def rules(puzzle: Puzzle) -> list[str]:
    """The paragraphs of a puzzle's rules: its genre's, its variants', and one for what only the rules can give."""
    genre = puzzle.definition
    stars = {1: "one star", 2: "two stars"}.get(puzzle.stars or 0, f"{puzzle.stars} stars")
    given = {
        f"Put exactly {stars} in each row, each column and each outlined region.": puzzle.stars,
        "All copies of the given letters are already in the grid.": puzzle.all_given,
        f"There are {puzzle.total} mines in all.": puzzle.total is not None,
        f"Use the letters {puzzle.letters[:1]} to {puzzle.letters[-1:]}.": puzzle.letters and not puzzle.sums,
        genre.stricter or "": puzzle.strict,
    }
    paragraphs = [one.wording.rules for one in genre.variants]
    return [genre.wording.rules, *paragraphs, *[sentence for sentence, applies in given.items() if applies]]


def answer_text(puzzle: Puzzle, columns: bool = False) -> str:
    """How to write a puzzle's answer string. `columns` says that columns are marked too."""
    genre = puzzle.definition
    return ANSWERS[puzzle.key or genre.key].format(
        line="row or column" if columns else "row",
        thing=_THINGS.get(genre.solution.name, "shaded cell"),
        place=_PLACES.get(genre.solution.name, "that is shaded"),
    )
