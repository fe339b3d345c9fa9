import pytest

from puzzles.errors import MalformedPuzzleError
from puzzles.formats.json import puzzle_from_json

LINE = {"ops": ["+"], "rel": "=", "value": 3}
HALVES = [[0, 0], [1, 1]]


@pytest.mark.parametrize(
    ("genre", "keys", "message"),
    [
        ("tapa", {"rows": 101}, "rows: 101 is not a number from 1 to 100"),
        ("tapa", {"cells": [["", ""], [""]]}, "cells (row 2): expected 2 cells, found 1"),
        ("tapa", {"cells": [["", ""], ["9", ""]]}, "cells (row 2, column 1): '9' is not a clue of Tapa"),
        ("tapa", {"cells": [["", []], ["", ""]]}, "cells (row 1, column 2): expected a string, not a list"),
        ("tapa", {"cells": [["#", "#"], ["#", "#"]]}, "no cell is part of the grid"),
        ("tapa", {"stars": 0}, "stars: Tapa has no use for this key"),
        ("tapa", {"top": [1, None]}, "top (the clue above column 1): Tapa has no clues outside"),
        ("tapa", {"key": "loop-turns"}, "key: 'loop-turns' is not a key for Tapa"),
        ("tapa", {"markers": [{"row": 2}]}, "markers (marker 1): is outside the grid"),
        ("skyscrapers", {"rows": 3}, "grid is square, not 3 by 2"),
        ("skyscrapers", {"cells": [["3", ""], ["", ""]]}, "3 is not a number from 1 to 2"),
        ("skyscrapers", {"left": [1]}, "left: expected 2 clues, found 1"),
        ("hitori", {"cells": [["1", "2"], ["", "1"]]}, "cells (row 2, column 1): is empty"),
        ("sudoku", {}, "a grid of side 2 has no usual boxes"),
        ("sudoku", {"regions": [[0, 0], [0, 1]]}, "expected 2 cells, found 3"),
        ("star-battle", {"regions": HALVES}, "stars: is missing"),
        ("lits", {"regions": [[0, 1], [1, 0]]}, "cut off from the rest of its region"),
        (
            "lits",
            {"regions": HALVES, "walls": [[[0, 0], [1, 1]]]},
            "walls (wall 1): row 1, column 1 and row 2, column 2",
        ),
        ("spiral-galaxies", {"dots": [[4, 1]]}, "dots (dot 1): is not inside the grid"),
        ("spiral-galaxies", {"dots": [[1, 1], [1, 1, "A"]]}, "dots (dot 2): repeats"),
        ("spiral-galaxies", {"dots": [[2, 2]], "cells": [["#", ""], ["", ""]]}, "touches a cell that is not part"),
        ("tomtom", {"cages": [{"cells": [[0, 0]]}, {"cells": [[0, 0]]}]}, "row 1, column 1 is already in cage 1"),
        ("tomtom", {"cages": [{"cells": [[0, 0], [1, 1]]}]}, "row 2, column 2 is not connected"),
        ("tomtom", {"cages": [{"cells": [[0, 0]], "op": "%"}]}, "'%' is not one of + - * /"),
        ("battleships", {"fleet": [0]}, "fleet (ship 1): 0 is not a number"),
        ("statue-park", {"shapes": [["#.#"]]}, "shapes (shape 1): row 1, column 3 is not connected"),
        ("statue-park", {"shapes": [["#"]], "shape_letters": ["A", "B"]}, "expected 1 letters"),
        ("scrabble", {"words": ["A$"]}, "words (word 1): 'A$' is not a word"),
        ("scrabble", {"words": ["A"] * 501}, "more than the limit of 500"),
        ("easy-as-abc", {"letters": "AB", "top": ["C", None]}, "'C' is not one of the letters"),
        ("coral", {"top": [[0, 1], None]}, "0 is not a number from 1"),
        ("arithmetic-square", {"across": [LINE], "down": [LINE, LINE]}, "across: expected 2 equations"),
        ("letter-weights", {"rows": 1, "letters": "AB", "numbers": [1, 2], "sums": [["AC", 3]]}, "C is not one of"),
        ("fill-in-the-blanks", {"rows": 1, "terms": ["1", "?"]}, "has 1 blanks (?), but cols is 2"),
    ],
)
def test_the_fault_is_named(genre, keys, message):
    with pytest.raises(MalformedPuzzleError) as error:
        puzzle_from_json({"genre": genre, "rows": 2, "cols": 2} | keys)
    assert message in str(error.value)
