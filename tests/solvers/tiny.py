"""Seeded tiny puzzles of every genre that has an encoding."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from puzzles import clues
from puzzles.errors import MalformedPuzzleError
from puzzles.grid import SIDES
from puzzles.puzzle import Cage, Dot, Equation, Puzzle
from puzzles.validate import validate
from solvers.solve import solve
from tests.solvers import candidates as all_


@dataclass
class Recipe:
    candidates: Callable
    sizes: list
    cells: str = ""
    """The clues to draw from, parted by commas."""
    outside: tuple = ()
    layers: Callable = lambda rng, puzzle: {}
    """The layers that a puzzle starts with."""
    clues: int = 3
    """The most clues to add."""


def areas(rng, grid, count):
    owner = dict(zip(rng.sample(grid.cells, count), range(count), strict=True))
    while len(owner) < len(grid.cells):
        cell = rng.choice(list(owner))
        owner.setdefault(rng.choice(grid.neighbours(cell)), owner[cell])
    return tuple(tuple(owner[r, c] for c in range(grid.cols)) for r in range(grid.rows))


def regions(*counts):
    return lambda rng, puzzle: {"regions": areas(rng, puzzle.grid, rng.choice(counts))}


def stars(rng, puzzle):
    return {"regions": areas(rng, puzzle.grid, puzzle.rows), "stars": 1}


def jigsaw(rng, puzzle):
    return {"regions": rng.choice([(), ((0, 0, 0, 1), (0, 2, 1, 1), (2, 2, 1, 3), (2, 3, 3, 3))])}


def fleet(rng, puzzle):
    return {"fleet": tuple(rng.choice((1, 1, 2, 3)) for _ in range(rng.randint(1, 3)))}


def fleet_and_regions(rng, puzzle):
    return fleet(rng, puzzle) | regions(2)(rng, puzzle)


def cages(rng, puzzle):
    outlined = replace(puzzle, regions=areas(rng, puzzle.grid, rng.randint(4, 7)))
    return {"cages": tuple(Cage(tuple(cells), None, None) for cells in outlined.region_cells)}


def dots(*counts):
    def layers(rng, puzzle):
        places = [Dot(y, x) for y in range(1, 2 * puzzle.rows) for x in range(1, 2 * puzzle.cols)]
        return {"dots": tuple(rng.sample(places, rng.choice(counts)))}

    return layers


def dots_and_shapes(rng, puzzle):
    return dots(1, 2, 2)(rng, puzzle) | rng.choice([{}, {"shapes": (("##",), ("#",), ("##", "#."))}])


def shapes(rng, puzzle):
    return {
        "shapes": tuple(rng.choices([("#",), ("##",), ("##", "#."), ("###",), ("##.", ".##")], k=rng.randint(1, 3)))
    }


def pentomino_room(rng, puzzle):
    holes = rng.sample(puzzle.grid.cells, len(puzzle.grid.cells) % 5)
    return {"cells": all_.matrix(puzzle, dict.fromkeys(holes, "#"), "")}


def pentomino_room_and_dot(rng, puzzle):
    return pentomino_room(rng, puzzle) | dots(1)(rng, puzzle)


def full(alphabet, blanks=0):
    def layers(rng, puzzle):
        cells = rng.sample(puzzle.grid.cells, len(puzzle.grid.cells) - blanks)
        return {"cells": all_.matrix(puzzle, {cell: rng.choice(alphabet) for cell in cells}, "")}

    return layers


def word_list(rng, lengths, alphabet):
    return tuple("".join(rng.choices(alphabet, k=length)) for length in lengths)


def hidden_words(rng, puzzle):
    return full("ABC", blanks=4)(rng, puzzle) | {"words": word_list(rng, (3, 3, rng.randint(1, 3)), "ABC")}


def crossing_words(rng, puzzle):
    lengths = rng.choice([(1,), (3, 2), (3, 3, 2), (2, 2, 2), (3, 3, 3)])
    return {"words": word_list(rng, lengths, "ABC"), "all_given": rng.random() < 0.5}


def meanders(rng, puzzle):
    layer = regions(3)(rng, puzzle)
    lengths = [len(cells) for cells in replace(puzzle, **layer).region_cells]
    words = word_list(rng, [*lengths, 2], "ABCDEFG") if max(lengths) < 5 else ("A",)
    return layer | {"words": words + words[: rng.randint(0, 1)]}


def equations(rng, puzzle):
    def lines(count, boxes):
        return tuple(
            Equation(tuple(rng.choices("+-*/", k=boxes - 1)), rng.choice("<<>>="), rng.randint(-2, 8))
            for _ in range(count)
        )

    return {"across": lines(puzzle.rows, puzzle.cols), "down": lines(puzzle.cols, puzzle.rows)}


def weights(rng, puzzle):
    sums = tuple((word, rng.randint(0, 16)) for word in word_list(rng, (3, rng.randint(1, 5)), "ABCD"))
    return {"letters": "ABCD", "numbers": tuple(rng.sample(range(-2, 9), rng.randint(4, 5))), "sums": sums}


def kakuro_blocks(rng, puzzle):
    sums = [
        "#",
        "#",
        *(f"{rng.choice(['', rng.randint(0, 20)])}/{rng.choice(['', rng.randint(0, 20)])}" for _ in range(4)),
    ]
    white = rng.choice([[(1, 1), (1, 2), (2, 1)], [(1, 1), (1, 2), (1, 3)], [(0, 0), (2, 1), (2, 3)]])
    blocks = {(r, c): rng.choice(sums) for r, c in puzzle.grid.cells if {(r + 1, c), (r, c + 1)} & set(white)}
    return {"cells": all_.matrix(puzzle, blocks | dict.fromkeys(white, ""), "#")}


def alphabet(rng, puzzle):
    return {"letters": "ABCD"[: rng.randint(2, 4)]}


SMALL = [(3, 3), (3, 3), (2, 5), (1, 6)]
LOOPS = [(4, 4), (3, 5), (3, 6)]
TAPA = "0,1,2,3,4,5,1 1,1 2,1 3,2 2,1 1 1,?,? ?,1 ?,7,8,#"
ARROWS = ",".join(f"{count}{way}" for count in "012" for way in "<>^v")
WALLS = ",".join(colour + arrow for colour in "wbg" for arrow in ["", "", "", *ARROWS.split(",")])
SHIPS = "~,o,<,>,^,v,+,?,#"
LATIN = "1,2,3,4"
PENTOMINOES = "F,I,L,N,P,P,T,U,V,W,X,Y,Z"

RECIPES = {
    "arithmetic-square": Recipe(all_.orders, [(2, 2), (2, 3), (1, 4)], "1,2,3", layers=equations, clues=1),
    "battleships": Recipe(all_.shadings, SMALL, SHIPS, (0, 1, 2, 3), fleet),
    "castle-wall": Recipe(all_.loops_around_clues, LOOPS, WALLS + ",#"),
    "cave": Recipe(all_.shadings, SMALL, "1,2,3,4,5,?"),
    "coral": Recipe(all_.shadings, SMALL, outside=((0,), (1,), (2,), (3,), (1, 1), (2, 1), (1, 2))),
    "easy-as-abc": Recipe(all_.letter_squares, [(4, 4)], "A,B,.", ("A", "B"), alphabet, clues=6),
    "fillomino": Recipe(all_.sized_divisions, [(2, 4), (3, 3), (1, 9)], "0,1,2,3,4,5,6,#"),
    "four-winds": Recipe(all_.winds, [(3, 3), (2, 4)], layers=full("01223??#", blanks=4), clues=0),
    "futoshiki": Recipe(all_.latin_squares, [(4, 4)], LATIN, clues=6),
    "futoshiki-nonconsecutive": Recipe(all_.latin_squares_with_nonconsecutive_rows, [(5, 5)], LATIN),
    "galaxies-tetrominoes": Recipe(all_.galaxies_and_shades, [(3, 3), (2, 4)], "B,#", layers=dots_and_shapes),
    "hitori": Recipe(all_.shadings, SMALL, layers=full("1234"), clues=0),
    "kakuro": Recipe(all_.digits, [(3, 4)], layers=kakuro_blocks, clues=0),
    "letter-weights": Recipe(all_.orders, [(1, 4)], layers=weights, clues=0),
    "lits": Recipe(all_.by_region(0, 4), [(4, 4), (3, 5)], "#", layers=regions(3, 4)),
    "lits-tapa": Recipe(all_.by_region(0, 4), [(4, 4), (3, 5)], TAPA, layers=regions(3, 4)),
    "masyu": Recipe(all_.loops, LOOPS, "B,W,W,#"),
    "meandering-words": Recipe(all_.anagrams, [(2, 4), (2, 3)], "A,B,C,D,#", layers=meanders),
    "meandering-wordsearch": Recipe(all_.anagrams, [(2, 4), (2, 3)], "A,B,C,D,#", layers=meanders),
    "minesweeper": Recipe(all_.shadings, SMALL, "0,1,2,3,4,?"),
    "nurikabe": Recipe(all_.shadings_around_clues, [(3, 3), (3, 4), (2, 5)], "0,1,2,3,4,5,6,?,#"),
    "pentominous": Recipe(all_.pentomino_divisions, [(3, 5), (2, 5)], PENTOMINOES, layers=pentomino_room),
    "pentominous-galaxies": Recipe(
        all_.pentomino_divisions, [(3, 5), (3, 4)], PENTOMINOES, layers=pentomino_room_and_dot
    ),
    "scrabble": Recipe(all_.crossings, [(3, 3), (2, 4)], "A,B,C,#", layers=crossing_words),
    "skyscrapers": Recipe(all_.latin_squares, [(4, 4)], LATIN, (1, 2, 3, 4, 5), clues=5),
    "skytomtom": Recipe(all_.latin_squares, [(4, 4)], LATIN, (1, 2, 3, 4), cages),
    "slitherlink": Recipe(all_.shadings, SMALL, "0,1,2,3,4,?"),
    "snake": Recipe(all_.shadings, SMALL, "O,X,X,#", (0, 1, 2, 3)),
    "spiral-galaxies": Recipe(all_.galaxies, [(3, 3), (2, 4)], "#", layers=dots(2, 3)),
    "star-battle": Recipe(all_.by_region(1), [(4, 4), (5, 5)], "#", layers=stars),
    "star-battleships": Recipe(all_.shadings, [(3, 3), (2, 5)], SHIPS, (0, 1, 2), fleet_and_regions),
    "statue-park": Recipe(all_.shadings, SMALL, "B,W,#", layers=shapes),
    "sudoku": Recipe(all_.latin_squares, [(4, 4)], LATIN, layers=jigsaw, clues=5),
    "tapa": Recipe(all_.shadings, SMALL, TAPA),
    "tapa-loop": Recipe(all_.loops_around_clues, LOOPS, TAPA),
    "tomtom": Recipe(all_.latin_squares, [(4, 4)], LATIN, layers=cages),
    "tomtom-operations": Recipe(all_.latin_squares, [(4, 4)], LATIN, layers=cages),
    "word-search": Recipe(all_.letters, [(3, 3), (3, 4)], "#", layers=hidden_words, clues=1),
    "yajilin": Recipe(all_.loops_and_unused, LOOPS, ARROWS + ",#"),
    "yajilin-castle-wall": Recipe(all_.loops_and_unused, LOOPS, WALLS + ",#"),
}


def with_one_more_clue(rng, puzzle):
    recipe, genre = RECIPES[puzzle.genre], puzzle.definition
    cell, border = rng.choice(puzzle.grid.cells), rng.choice(puzzle.grid.borders)
    changes = []
    if recipe.cells:
        changes.append({"cells": all_.matrix(puzzle, {cell: rng.choice(recipe.cells.split(","))} | puzzle.clues, "")})
    if recipe.outside:
        side = rng.choice(SIDES if genre.outside in (clues.VIEWS, clues.FIRST_LETTERS) else ("top", "left"))
        givens = list(getattr(puzzle, side))
        givens[rng.randrange(len(givens))] = rng.choice(recipe.outside)
        changes += [{side: tuple(givens)}] * 2
    if puzzle.cages:
        i = rng.randrange(len(puzzle.cages))
        value = rng.choice([None, 0, 1, 2, 3, 4, 6, 7, 8, 12, 24])
        cage = puzzle.cages[i]._replace(value=value, op=rng.choice([None, *"+-*/"]))
        changes += [{"cages": (*puzzle.cages[:i], cage, *puzzle.cages[i + 1 :])}] * 4
    by_layer = {
        clues.WALLS: {"walls": (*puzzle.walls, border)},
        clues.LESS: {"less": (*puzzle.less, border[:: rng.choice((1, -1))])},
        clues.STARTS: {"starts": (*puzzle.starts, cell)},
        clues.TOTAL: {"total": rng.randint(0, 5)},
    }
    changes += [change for layer, change in by_layer.items() if layer in genre.layers]
    return replace(puzzle, **rng.choice(changes))


def tiny_puzzles(slug, seed):
    """A puzzle that has a solution, and the last one on the way to it that had none, if any."""
    rng, recipe = random.Random(f"{slug} {seed}"), RECIPES[slug]
    good, bad = [], []
    for wanted in range(rng.randint(min(1, recipe.clues), recipe.clues) + 1):
        for _ in range(20 if wanted else 5000):
            blank = Puzzle(slug, *rng.choice(recipe.sizes))
            puzzle = with_one_more_clue(rng, good[0]) if wanted else replace(blank, **recipe.layers(rng, blank))
            try:
                validate(puzzle)
            except MalformedPuzzleError:
                continue
            # Some genres have no solution until they have clues.
            if solve(puzzle).solutions or not (wanted or recipe.layers is not Recipe.layers):
                good = [puzzle]
                break
            bad = [puzzle]
    return good + bad
