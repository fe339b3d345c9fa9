"""Meandering Words."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import permutations
from random import Random

from puzzlelens.kit import *
from solvers.genres.letters import word_search


def rules(model: Model, puzzle: Puzzle) -> Letters:
    return words_in_regions(model, puzzle)[0]


def words_in_regions(model: Model, puzzle: Puzzle) -> tuple[Letters, dict[str, Count]]:
    """The letters, and for each word how many regions hold it."""
    letters = word_search.letter_grid(model)
    with model.rule("equal letters do not touch, even at a corner"):
        for letter in sorted({letter for cell in model.cells for letter in letters[cell].options}):
            never_touching(letters.cells_with(letter))
    uses: dict[str, list[Fact]] = {word: [] for word in puzzle.words}
    for region in model.each_region("each region spells one of the words, along a path"):
        chosen = {word: model.unknown() for word in uses if len(word) == len(region)}
        model.require(count(chosen.values()) == 1)
        for word, fact in chosen.items():
            uses[word].append(fact)
        if chosen:
            place = spelled_along_a_path(letters, region, chosen)
            starts = ((index, cell) for index, cell in enumerate(puzzle.starts) if cell in place)
            model.require(model.holds("starts", index).implies(place[cell] == 0) for index, cell in starts)
    with model.rule("a word fills no more regions than it is listed"):
        model.require(count(uses[word]) <= copies for word, copies in Counter(puzzle.words).items())
    return letters, {word: count(facts) for word, facts in uses.items()}


def check(filled: Filled, needed: Collection[str] = ()) -> Violations:
    """Each region spells a word of its own, and the needed words are among those."""
    yield from word_search.check_letters(filled)
    letters = sorted({filled[cell] for cell in filled.cells})
    pairs = (filled.apart(filled.having(one), filled.around, f"two cells with {one} touch") for one in letters)
    if touching := [fault for faults in pairs for fault in faults]:  # Among equal letters there are too many paths.
        yield from touching
        return
    regions, words = filled.regions, filled.puzzle.words
    spelled = [[i for i, word in enumerate(words) if _spells(filled, region, word)] for region in regions]
    for number in _left_over(dict(enumerate(spelled))):
        rule = "a region's word is used too often" if spelled[number] else "a region spells no word of the list"
        yield filled.broken(rule, regions[number])
    # A matching that covers the regions and one that covers the needed words can always be merged into one.
    homes = {i: [n for n, fits in enumerate(spelled) if i in fits] for i, word in enumerate(words) if word in needed}
    for i in _left_over(homes):
        yield filled.broken(f"{words[i]} is neither in a region nor along a line")


def _spells(filled: Filled, region: list[Cell], word: str) -> bool:
    if len(word) != len(region) or sorted(word) != sorted(filled[cell] for cell in region):
        return False
    starts = set(filled.puzzle.starts).intersection(region)
    dead_ends = set()

    def goes_on(cell: Cell, left: frozenset[Cell]) -> bool:
        if filled[cell] != word[-len(left)] or (cell, left) in dead_ends:
            return False
        dead_ends.add((cell, left))
        rest = left - {cell}
        return not rest or (
            len(filled.groups(rest)) == 1
            and any(goes_on(other, rest) for other in filled.beside(cell) if other in rest)
        )

    return len(starts) < 2 and any(goes_on(cell, frozenset(region)) for cell in starts or region)


def _left_over(options: dict[int, list[int]]) -> list[int]:
    """Those that get no partner when as many as possible get one of their own."""
    taken_by: dict[int, int] = {}

    def place(seeker: int, tried: set[int]) -> bool:
        for partner in sorted(options[seeker], key=taken_by.__contains__):
            if partner not in tried:
                tried.add(partner)
                if partner not in taken_by or place(taken_by[partner], tried):
                    taken_by[partner] = seeker
                    return True
        return False

    return [seeker for seeker in options if not place(seeker, set())]


def _words(rng: Random, puzzle: Puzzle) -> Keys:
    keys = tiny.rooms(3)(rng, puzzle)
    lengths = [len(cells) for cells in replace(puzzle, **keys).region_cells]
    words = tiny.words(rng, [*lengths, 2], "ABCDEFG") if max(lengths) < 5 else ("A",)
    return keys | {"words": words + words[: rng.randint(0, 1)]}


def _one_more_start(rng: Random, puzzle: Puzzle) -> Keys:
    return {"starts": (*puzzle.starts, rng.choice(puzzle.grid.cells))}


def _anagrams(puzzle: Puzzle) -> Iterator[Matrix]:
    def ways(region: list[Cell]) -> list[dict[Cell, str]]:
        orders = {order for word in puzzle.words if len(word) == len(region) for order in permutations(word)}
        return [dict(zip(region, order, strict=True)) for order in orders]

    return every.merged(puzzle, [ways(region) for region in every.regions(puzzle) if region], "#")


TINY = Tiny([(2, 4), (2, 3)], "A,B,C,D,#", start=_words, more=_one_more_start, candidates=_anagrams)


GENRE = Genre(
    "meandering-words",
    "Meandering Words",
    solutions.LETTERS,
    "contents",
    cells=(clues.LETTER, clues.HOLE),
    needs=(clues.REGIONS, clues.WORDS),
    allows=(clues.STARTS,),
    wording=Wording(
        "Write a different entry of the word list into each outlined region, a letter a cell, stepping from cell to "
        "neighbouring cell. Equal letters do not touch, not even at a corner. A square, where there is one, marks the "
        "first letter of a word.",
        phrases=(
            "A path through each cell of a region spells its word.",
            "A word is never used in more regions than the number of times that it appears in the list.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=TINY,
)
