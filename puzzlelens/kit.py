"""All that a genre file needs. docs/adding-a-genre.md has a whole file, and docs/rules.md lists these words.

A file gives `rules(model, puzzle)`, which states the rules and returns what is drawn, and `check(filled)`, which
yields what a solution breaks. It ends in `GENRE = Genre(...)`.
"""

from puzzles import clues, solutions
from puzzles.formats import puzzlink as link
from puzzles.formats.puzzlink import Puzzlink
from puzzles.genre import Board, Genre, Variant
from puzzles.grid import ARROWS, STEPS, Border, Cell, Grid
from puzzles.puzzle import Cage, Dot, EdgeClue, Equation, Matrix, PointNumber, Puzzle
from puzzles.shapes import PENTOMINOES, TETROMINOES, canonical, from_rows, letter_of, usual_boxes
from puzzles.wording import Wording
from solvers import tiny
from solvers.check.filled import Filled, Violations
from solvers.disguise import Disguise
from solvers.facts import Count, Fact, all_of, any_of, count, total
from solvers.model import Model
from solvers.rules.areas import group_of, groups_beside, islands
from solvers.rules.chains import chain_of, numbered_path
from solvers.rules.connectivity import connected, connected_by_regions, reaches_edge, rooted
from solvers.rules.division import Division, division
from solvers.rules.free_pieces import FreePiece, Patchwork, connected_parts, distances
from solvers.rules.graphs import no_cycle, one_network, reached
from solvers.rules.latin import latin_square
from solvers.rules.layout import (
    AXES,
    DIRECTIONS,
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Step,
    blocks,
    moved,
    neighbours,
    ray,
    rows_and_columns,
    stretches,
    surroundings,
    windows,
)
from solvers.rules.lines import Lines, lines
from solvers.rules.loop import Loop, loop_on_grid_lines, sides_of, single_loop
from solvers.rules.loop_clues import equal_arms, full_loop, longest_stay, stretch_through, visits
from solvers.rules.paths import paths_between
from solvers.rules.patterns import (
    neighbour_counts,
    never_adjacent,
    never_diagonal,
    never_in_succession,
    never_touching,
    no_2x2,
    no_checkerboard,
    path_with,
    rectangular,
)
from solvers.rules.pieces import (
    Pieces,
    Placement,
    forms_of,
    pieces_apart,
    placed,
    placements,
    polyominoes,
    same_kinds_apart,
    shaded_by_regions,
    shape_bank,
    tiling,
)
from solvers.rules.rectangles import rectangles_with
from solvers.rules.ring_runs import passes_around, runs_around
from solvers.rules.rings import no_run_around
from solvers.rules.run_sums import runs_add_up
from solvers.rules.runs import bars, from_the_start, runs_in_any_order, runs_in_order
from solvers.rules.shading import (
    Shading,
    avoids_clues,
    cells_where,
    clue_counts,
    count_in_each,
    given_shades,
    line_counts,
    region_counts,
    shading,
)
from solvers.rules.sight import run_from, seen_from
from solvers.rules.sizes import Sizes
from solvers.rules.skyline import skyline
from solvers.rules.symbols import (
    Letters,
    Numbers,
    Symbols,
    all_different,
    all_equal,
    each_once,
    first_met,
    givens,
    never_alike,
    spaced_by_value,
    symbols,
    symbols_where,
)
from solvers.rules.symmetry import symmetric_areas
from solvers.rules.tables import adds_up, machine, one_multiset, table
from solvers.rules.words import crossword, in_a_line, lines_for, spelled_along_a_path
from solvers.tiny import Keys, Tiny, every
from solvers.values import Value, related

__all__ = [  # noqa: RUF022
    "clues", "solutions", "link", "Puzzlink", "Board", "Genre", "Variant", "ARROWS", "STEPS", "Border", "Cell",
    "Grid", "Cage", "Dot", "EdgeClue", "Equation", "Matrix", "PointNumber", "Puzzle", "PENTOMINOES", "TETROMINOES",
    "canonical", "from_rows", "letter_of", "usual_boxes", "Wording", "tiny", "Filled", "Violations", "Disguise",
    "Count", "Fact", "all_of", "any_of", "count", "total", "Model", "group_of", "islands", "chain_of",
    "numbered_path", "connected", "connected_by_regions", "reaches_edge", "rooted", "Division", "division",
    "FreePiece", "Patchwork", "connected_parts", "distances", "no_cycle", "one_network", "reached", "AXES",
    "DIRECTIONS", "EAST", "NORTH", "SOUTH", "WEST", "Step", "blocks", "moved", "neighbours", "ray",
    "rows_and_columns", "surroundings", "windows", "Lines", "lines", "Loop", "loop_on_grid_lines", "sides_of",
    "single_loop", "equal_arms", "full_loop", "longest_stay", "visits", "paths_between", "Pieces", "Placement",
    "forms_of", "pieces_apart", "placed", "placements", "polyominoes", "same_kinds_apart", "shaded_by_regions",
    "shape_bank", "tiling", "rectangles_with", "passes_around", "runs_around", "no_run_around", "runs_add_up",
    "bars", "runs_in_any_order", "runs_in_order", "Shading", "avoids_clues", "cells_where", "given_shades",
    "line_counts", "never_adjacent", "never_diagonal", "never_touching", "no_2x2", "no_checkerboard", "path_with",
    "rectangular", "region_counts", "run_from", "seen_from", "shading", "Sizes", "skyline", "Letters", "Numbers",
    "Symbols", "all_different", "each_once", "givens", "latin_square", "symbols", "symbols_where",
    "symmetric_areas", "adds_up", "machine", "one_multiset", "table", "crossword", "in_a_line", "lines_for",
    "spelled_along_a_path", "Keys", "Tiny", "every", "Value", "related", "groups_beside", "never_in_succession",
    "neighbour_counts", "all_equal", "never_alike", "spaced_by_value", "count_in_each", "stretches", "first_met",
    "stretch_through", "clue_counts", "from_the_start",
]  # fmt: skip
