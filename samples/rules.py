"""The rules and answer instructions of the sample booklet."""

from __future__ import annotations

from puzzles.puzzle import Puzzle

_LATIN = "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column."
_LOOP = "Draw one closed loop that steps between the centres of neighbouring cells and never visits a cell twice."
_SKYLINE = (
    "The numbers are the heights of buildings. A clue beside the grid counts the buildings that are visible from "
    "there, where a taller one hides all lower ones behind it."
)
_CAGES = (
    "The label of an outlined cage is the result of combining its numbers by the operation shown, or by any one of "
    "the four if none is shown. Subtraction and division start from the largest number. A cage may repeat a number."
)
_SIGNS = "Each sign between two cells points at the smaller number."
_PENTOMINOES = (
    "Cut the grid into pieces of five cells. Pieces that are alike, even if turned or flipped, share no edge. A letter "
    "names the shape of the piece it lies in. No piece crosses a bold line or covers a black cell."
)
_GALAXIES = (
    "Cut the grid along its lines into galaxies. A galaxy holds one circle, and looks the same after a half turn about "
    "that circle. The letters serve only for the answer."
)
_UNUSED = "Shade each empty cell that the loop misses. Shaded cells share no edge, and the loop avoids outlined cells."
_SIDES = (
    "An outlined white cell lies inside the loop and a black one outside it. The number in such a cell counts the cell "
    "borders that the loop crosses, straight ahead of its arrow."
)
_LITS = (
    "Shade one tetromino in each outlined region. The shading is connected and fills no 2x2 block. Tetrominoes that "
    "are alike, even if turned or flipped, share no edge."
)
_RING = (
    "A clue cell stays unshaded, and lists in any order the lengths of the shaded runs in the ring of cells around it."
)
_FLEET = (
    "Hide the fleet in the grid, each ship along a row or a column. Ships do not touch, not even at a corner. A number "
    "beside the grid counts the ship pieces in its line. Waves are open sea, and given pieces stay as they are."
)
_MEANDER = (
    "Write a different entry of the word list into each outlined region, a letter a cell, stepping from cell to "
    "neighbouring cell. Equal letters do not touch, not even at a corner."
)

RULES: dict[str, tuple[str, ...]] = {
    "word-search": (
        "Find each listed word along a straight line, in any of the eight directions. The letters inside the dotted "
        "outline have been left out: restore them.",
    ),
    "pentominous": (_PENTOMINOES,),
    "spiral-galaxies": (_GALAXIES,),
    "yajilin": (_LOOP, _UNUSED + " A number counts the shaded cells that its arrow points at."),
    "castle-wall": (_LOOP + " It avoids outlined cells.", _SIDES),
    "lits": (_LITS,),
    "tapa": ("Shade a connected wall that fills no 2x2 block.", _RING),
    "battleships": (_FLEET,),
    "star-battle": (
        "Put exactly {stars} in each row, each column and each outlined region. Stars do not touch, not even at a "
        "corner.",
    ),
    "skyscrapers": (_LATIN, _SKYLINE),
    "tomtom": (_LATIN, _CAGES),
    "meandering-words": (_MEANDER, "A square, where there is one, marks the first letter of a word."),
    "pentominous-galaxies": (_PENTOMINOES, "A circle is the centre of a piece that looks the same after a half turn."),
    "yajilin-castle-wall": (
        _LOOP + " " + _UNUSED,
        _SIDES + " A grey cell may lie on either side, and counts the shaded cells that its arrow points at.",
    ),
    "lits-tapa": (_LITS, _RING),
    "star-battleships": (_FLEET, "Every outlined region holds exactly two ship pieces."),
    "skytomtom": (_LATIN + " " + _CAGES, _SKYLINE),
    "meandering-wordsearch": (
        _MEANDER,
        "The entries that are left over can then be read along straight lines, in any of the eight directions.",
    ),
    "fill-in-the-blanks": ("Find the simplest rule behind the sequence, and replace each question mark by its term.",),
    "arithmetic-square": (
        "Put the numbers 1 to 9 into the boxes, once each, so that every row and column is true. Work from left to "
        "right and from top to bottom, with no precedence among the operations.",
    ),
    "scrabble": (
        "Lay every listed word in the grid once, across or down, so that they form one connected crossword with no "
        "other word in it. {copies}",
    ),
    "letter-weights": (
        "Give each letter a different one of the numbers under the boxes, so that the letters of each word add up to "
        "its total.",
    ),
    "galaxies-tetrominoes": (
        _GALAXIES,
        "Cells outside all galaxies form shaded tetrominoes, with each shape used once at most. Tetrominoes touch no "
        "circle and share no edge with one another. A grey cell is part of one.",
    ),
    "nurikabe": (
        "Shade a connected sea that fills no 2x2 block. Each island that remains holds one clue, which is its area. "
        "A question mark stands for any area.",
    ),
    "futoshiki": (_LATIN, _SIGNS),
    "futoshiki-nonconsecutive": (_LATIN, _SIGNS + " Numbers in neighbouring cells always differ by more than 1."),
    "snake": (
        "Shade a snake, one cell wide, that never touches itself, not even at a corner. A rounded square is one of "
        "its ends, and a cross is off the snake. A number beside the grid counts the snake's cells in its line.",
    ),
    "tomtom-operations": (
        _LATIN,
        _CAGES + " Where only an operation is shown, its result is a whole number, which may be 0.",
    ),
    "statue-park": (
        "Place each of the shapes once, turned or flipped as you like, so that no two share an edge and the remaining "
        "cells are connected. Shapes cover every black square and no white circle.",
    ),
    "tapa-loop": (
        _LOOP,
        "The loop avoids clue cells. A clue lists, in any order, how many cells each of the loop's passes takes in the "
        "ring around it.",
    ),
    "sudoku": (_LATIN + " No number repeats in an outlined box either.",),
    "masyu": (
        _LOOP,
        "It runs straight through every white circle, with a turn just before or just after. It turns at every black "
        "circle, and runs straight through the cells before and after.",
    ),
    "slitherlink": (
        "Link neighbouring dots into one closed loop that never meets itself. A number counts the sides of its cell "
        "that belong to the loop.",
    ),
    "cave": (
        "Shade cells so that a connected cave remains, with all the numbers in it, and all the shading is linked to "
        "the grid's edge. A number counts the cave cells in sight along its row and column, with its own.",
    ),
    "hitori": (
        "Cross out numbers until none repeats in a row or a column. Crossed cells share no edge, and the others stay "
        "connected.",
    ),
    "minesweeper": (
        "Hide mines in some of the empty cells. A number counts the mines in the cells that touch it, corners "
        "included.{total}",
    ),
    "coral": (
        "Shade a connected coral that fills no 2x2 block, encloses nothing and never meets itself at a corner only. "
        "Numbers beside the grid are, in any order, the lengths of all the shaded runs in their line.",
    ),
    "fillomino": (
        "Cut the grid into regions so that two of the same area never share an edge. A number is the area of the "
        "region that it lies in.",
    ),
    "kakuro": (
        "Write a digit from 1 to 9 in each white cell. A run of white cells repeats no digit, and adds up to the "
        "number to its left or above it.",
    ),
    "four-winds": (
        "Draw straight lines out of the numbers, along rows and columns, until each empty cell has one line in it. "
        "A number counts the empty cells that its lines cover.",
    ),
    "easy-as-abc": (
        "Write the letters {first} to {last} once in each row and each column, and leave the other cells blank. A "
        "letter beside the grid is the first one met from there. A cross is a blank.",
    ),
}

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
    """The paragraphs of a puzzle's rules, with its parameters filled in."""
    parameters = {
        "stars": {1: "one star", 2: "two stars"}.get(puzzle.stars or 0, f"{puzzle.stars} stars"),
        "copies": "All copies of the given letters are already in the grid."
        if puzzle.all_given
        else "Some letters are in place.",
        "total": "" if puzzle.total is None else f" There are {puzzle.total} mines in all.",
        "first": puzzle.letters[:1],
        "last": puzzle.letters[-1:],
    }
    return [paragraph.format(**parameters) for paragraph in RULES[puzzle.genre]]


def answer_text(puzzle: Puzzle, columns: bool = False) -> str:
    """How to write a puzzle's answer string. `columns` says that columns are marked too."""
    genre = puzzle.definition
    return ANSWERS[puzzle.key or genre.key].format(
        line="row or column" if columns else "row",
        thing=_THINGS.get(genre.solution.name, "shaded cell"),
        place=_PLACES.get(genre.solution.name, "that is shaded"),
    )
