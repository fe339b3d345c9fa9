"""The kinds of clue that genres are made of. Each knows its JSON, its text, its validation, its marks and its edits."""

from __future__ import annotations

from functools import cache

from puzzles.clues import (
    amounts,
    arrows,
    bank,
    cages,
    circled_numbers,
    dominoes,
    dots,
    edge_clues,
    equations,
    figures,
    filled_cells,
    fireflies,
    inequalities,
    letters,
    long_diagonals,
    marked_cells,
    markers,
    number_range,
    numbers,
    outside_letters,
    outside_numbers,
    pairs,
    points,
    regions,
    ring_runs,
    room_numbers,
    run_sums,
    ships,
    stacks,
    terms,
    thermometers,
    typed_givens,
    word_sums,
    words,
)
from puzzles.clues.kind import Layer
from puzzles.genre import Genre

# In cells
NUMBER = numbers.Number()
EVERY_NUMBER = numbers.EveryNumber()
DIGIT = numbers.Digit()
UNKNOWN = numbers.Unknown()
CIPHER = numbers.Cipher()
CIRCLED_NUMBER = circled_numbers.CircledNumber()
ROOM_NUMBER = room_numbers.RoomNumber()
HOLE = filled_cells.Hole()
SHADED = filled_cells.Shaded()
TYPED_SHADED = typed_givens.TypedShaded()
TYPED_DIGIT = typed_givens.TypedDigit()
BLACK_NUMBER = filled_cells.BlackNumber()
GREY = filled_cells.Grey()
RING_RUNS = ring_runs.RingRuns()
RUN_SUMS = run_sums.RunSums()
LETTER = letters.Letter()
PENTOMINO = letters.Pentomino()
PAIR = pairs.Pair()
ARROW = arrows.Arrow()
WALL_ARROW = arrows.WallArrow()
POINTER = arrows.Pointer()
WAYS = arrows.Ways()
FIREFLY = fireflies.Firefly()
SHIP = ships.Ship()
STONE = figures.Stone()
BIT = figures.Bit()
NUMBERED_STONE = figures.NumberedStone()
SNAKE = figures.Snake()
BLANK = figures.Blank()
MOON_OR_SUN = figures.MoonOrSun()
POLE = figures.Pole()
TREE = figures.Tree()
STAR = figures.Star()

# Beside the grid
COUNTS = outside_numbers.Counts()
VIEWS = outside_numbers.Views()
POLES = outside_numbers.Poles()
FIRST_LETTERS = outside_letters.FirstLetters()
STACKS = stacks.Stacks()
LINE_RUNS = stacks.LineRuns()

# Layers, in the order in which the text format writes them
REGIONS = regions.Regions()
BOXES = regions.Boxes()
PLATES = regions.Plates()
CAGES = cages.Cages()
SUM_CAGES = cages.SumCages()
WALLS = regions.Walls()
LESS = inequalities.Less()
DOTS = dots.Dots()
BLACK_DOTS = dots.BlackDots()
POINTS = points.Points()
EDGE_DOTS = edge_clues.EdgeDots()
WHITE_EDGE_DOTS = edge_clues.WhiteEdgeDots()
WALL_DOTS = edge_clues.WallDots()
EDGE_SIGNS = edge_clues.EdgeSigns()
THERMOMETERS = thermometers.Thermometers()
THERMO_LINES = thermometers.ThermoLines()
LONG_DIAGONALS = long_diagonals.LongDiagonals()
STARTS = marked_cells.Starts()
PARITY = marked_cells.Parity()
EQUATIONS = equations.Equations()
STARS = amounts.Stars()
STITCHES = amounts.Stitches()
TOTAL = amounts.Total()
LETTERS = letters.Letters()
FLEET = ships.Fleet()
RANGE = number_range.Range()
WORD_SUMS = word_sums.WordSums()
TERMS = terms.Terms()
DOMINOES = dominoes.Dominoes()
SHAPES = bank.Shapes()
WORDS = words.Words()
ALL_GIVEN = words.AllGiven()
MARKERS = markers.Markers()

LAYERS = tuple(kind for kind in list(globals().values()) if isinstance(kind, Layer))
LAYER_OF_KEY = {key: layer for layer in reversed(LAYERS) for key in layer.keys}
"""The plainest of the layers that use each key."""


def layers_for(genre: Genre) -> list[Layer]:
    """The genre's own layers, and others for the keys that it has no use for, which a faulty puzzle may have."""
    return list(_with_spare_layers(genre.layers))


@cache
def _with_spare_layers(own: tuple[Layer, ...]) -> tuple[Layer, ...]:
    spare = {LAYER_OF_KEY[key] for key in _foreign_keys(own)}
    chosen = [layer for layer in LAYERS if layer in (*own, MARKERS) or layer in spare]
    return tuple(layer for layer in chosen if not any(set() < set(layer.keys) < set(other.keys) for other in chosen))


@cache
def _foreign_keys(layers: tuple[Layer, ...]) -> tuple[str, ...]:
    return tuple(key for key in LAYER_OF_KEY if not any(key in layer.keys for layer in (*layers, MARKERS)))


def foreign_keys(genre: Genre) -> tuple[str, ...]:
    """The keys of layers that the genre has no use for."""
    return _foreign_keys(genre.layers)
