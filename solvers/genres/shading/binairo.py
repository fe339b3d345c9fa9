"""Binairo."""

from itertools import combinations

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    black = shading(model, ("black circles", "white circles"))
    given_shades(black, "B")
    lines = rows_and_columns(puzzle.grid)
    with model.rule("each line has equally many of both colours"):
        model.require(black.count(line).between(len(line) // 2, (len(line) + 1) // 2) for line in lines)
    with model.rule("no three cells in succession are alike"):
        never_in_succession(black, 3)
        never_in_succession(~black, 3)
    if puzzle.strict:
        with model.rule("no two rows are equal, nor any two columns"):
            for first, second in (*combinations(lines[: puzzle.rows], 2), *combinations(lines[puzzle.rows :], 2)):
                model.require(any_of(black[a] != black[b] for a, b in zip(first, second, strict=True)))
    return black


def check(filled: Filled) -> Violations:
    yield from filled.givens_kept({"B": "#", "W": "."})
    met = set()
    for name, line in filled.lines():
        colours = "".join(filled.along(line))
        if abs(colours.count("#") - colours.count(".")) > 1:
            yield filled.broken(f"a {name} has too many of one colour", line)
        if "###" in colours or "..." in colours:
            yield filled.broken(f"a {name} has three alike in succession", line)
        if filled.puzzle.strict and (name, colours) in met:
            yield filled.broken(f"two {name}s are equal", line)
        met.add((name, colours))


GENRE = Genre(
    "binairo",
    "Binairo",
    solutions.DISCS,
    aliases=("Takuzu", "Binary Puzzle", "Tohu wa Vohu", "Unruly"),
    cells=(clues.BIT,),
    stricter="No two rows are equal, nor any two columns.",
    wording=Wording(
        "Put a black or a white circle in every empty cell. Each row and each column has equally many circles of both "
        "colours, and never three of one colour in succession.",
        phrases=(
            "No three adjacent digits, 0 or 1, in a row are the same.",
            "No more than two equal symbols are next to each other.",
            "No more than two equal symbols follow one another in a row or column.",
            "No three consecutive cells of a row or column hold the same symbol.",
            "Half of the cells in every row and column are of each kind: there is the same number of both.",
            "Fill every cell with a 0 or a 1, so that a line has as many zeros as ones.",
            "At most two equal numbers may stand next to each other in a row or column.",
            "The two symbols may be suns and moons, or noughts and crosses.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(3, 3), (2, 4), (2, 5)], "B,W"),
    penpa_tag="binairo",
)
