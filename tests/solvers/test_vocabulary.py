"""The words that rules are written in, against plain Python on every assignment."""

import random
from itertools import groupby, product

import pytest

from puzzlelens import kit
from puzzles.puzzle import Puzzle
from solvers import formula
from solvers.budget import Budget
from solvers.engine import Engine
from solvers.model import Model
from solvers.rules.masks import Masks


def blank(rows=3, cols=3):
    return Model(Puzzle("cave", rows, cols), Budget(60))


def drawings(model, drawing):
    found = []
    while (truth := model.search()) is not None:
        found.append(drawing.draw(truth))
        model.add(*[-lit for lit in drawing.signature(truth)])
    return found


def shaded_sets(model, shaded):
    found = drawings(model, shaded)
    return sorted(tuple(cell for cell in model.cells if one[cell[0]][cell[1]] == "#") for one in found)


def sets_where(model, test):
    picks = product((False, True), repeat=len(model.cells))
    return sorted(filter(test, (tuple(c for c, on in zip(model.cells, pick, strict=True) if on) for pick in picks)))


LAZY_RULES = {
    "connected": kit.connected,
    "reaches the edge": kit.reaches_edge,
    "a group's size": lambda shaded: kit.group_of((0, 0), shaded, 6),
    "on demand": lambda shaded: shaded.model.on_demand(lambda holds: [~shaded[1, 1]] * holds(shaded[1, 1])),
}


@pytest.mark.parametrize("patience", [0, formula.PATIENCE])
@pytest.mark.parametrize("rule", LAZY_RULES)
def test_a_lazy_rule_applies_only_where_its_condition_holds(rule, patience, monkeypatch):
    monkeypatch.setattr(formula, "PATIENCE", patience)
    LAZY_RULES[rule](always := kit.shading(blank()))
    kept = shaded_sets(always.model, always)
    shaded = kit.shading(model := blank())
    with model.when(shaded[2, 2]):
        LAZY_RULES[rule](shaded)
    assert 0 < len(kept) < 512
    assert shaded_sets(model, shaded) == sets_where(model, lambda cells: (2, 2) not in cells or cells in kept)


def test_under_a_false_condition_nothing_is_cut_deduced_or_vetoed(monkeypatch):
    monkeypatch.setattr(formula, "PATIENCE", 0)
    shaded = kit.shading(model := blank())
    model.require(~(never := model.unknown()))
    with model.when(never):
        kit.connected(shaded)
        model.veto(lambda implied: True)
        model.when_stuck(lambda: model.require(shaded[0, 0]) or model.refutes(shaded[0, 1].lit))
    assert len(drawings(model, shaded)) == 512


def expression(rng, depth):
    """Python text that means the same for facts as for bools, if `no` negates."""
    if not depth:
        return f"x[{rng.randrange(5)}]"
    a, b, c = (expression(rng, rng.randrange(depth)) for _ in range(3))
    compare = rng.choice(["==", "!=", "<", "<=", ">", ">="])
    return rng.choice(
        [
            *(f"({a} {op} {b})" for op in ("&", "|", "==", "!=")),
            f"no({a})",
            f"({a} {rng.choice('&|')} {rng.random() < 0.5})",
            f"(count([{a}, {b}, {c}, x[0], x[1], x[1]]) {compare} {rng.randint(-1, 7)})",
            f"(2 * count([{a}, {b}]) - 1 {compare} 2 - count([{c}, True]))",
        ]
    )


def test_an_expression_holds_where_python_says_so():
    rng = random.Random(0)
    for _ in range(150):
        text, shaded = expression(rng, 3), kit.shading(model := blank(1, 5))
        facts = [shaded[cell] for cell in model.cells]
        model.require(eval(text, {"x": facts, "no": lambda fact: ~fact, "count": kit.count}))
        code, plain = compile(text, "", "eval"), {"no": lambda value: not value, "count": sum}
        wanted = sets_where(model, lambda on: eval(code, plain | {"x": [(0, c) in on for c in range(5)]}))  # noqa: B023
        assert shaded_sets(model, shaded) == wanted, text


@pytest.mark.parametrize("text", ["a < b", "a != b", "a == b", "a >= 2", "b != 4", "(a <= b) == (a > 1)"])
def test_values_compare_as_numbers(text):
    filled = kit.symbols(model := blank(1, 2), {(0, 0): [0, 2, 3], (0, 1): [1, 2, 4]})
    model.require(eval(text, {"a": filled[0, 0], "b": filled[0, 1]}))
    wanted = [((str(a), str(b)),) for a in (0, 2, 3) for b in (1, 2, 4) if eval(text, {"a": a, "b": b})]
    assert sorted(drawings(model, filled)) == wanted


def test_values_add_up_with_blanks_worth_nothing():
    filled = kit.symbols(model := blank(1, 2), dict.fromkeys(model.cells, (".", 2, 5, 7)))
    model.require(kit.total(value.amount for value in filled.of(model.cells)) == 7)
    assert {"".join(row) for (row,) in drawings(model, filled)} == {".7", "7.", "25", "52"}


def test_a_fact_is_no_bool():
    shaded = kit.shading(blank())
    with pytest.raises(TypeError, match="in place of not, and, or"):
        _ = shaded[0, 0] and shaded[0, 1]


@pytest.mark.parametrize("lengths", [(), (0,), (1,), (7,), (2, 1), (1, 1, 1), (1, 3, 1), (4, 3)])
def test_runs_in_order(lengths):
    kit.runs_in_order(shaded := kit.shading(model := blank(1, 7)), model.cells, lengths)

    def runs(cells):
        return [len(list(run)) for on, run in groupby(model.cells, cells.__contains__) if on]

    assert shaded_sets(model, shaded) == sets_where(model, lambda cells: runs(cells) == [n for n in lengths if n])


@pytest.mark.parametrize("counts", [[], [0], [1], [4], [0, 2, 3, 4], [1, 3], [2, 3]])
@pytest.mark.parametrize("among", [None, [(1, 1), (0, 2)]])
def test_neighbour_counts(counts, among):
    kit.neighbour_counts(shaded := kit.shading(model := blank()), counts, among)

    def fits(cells):
        return all(len(set(kit.neighbours(c)) & set(cells)) in counts for c in cells if among is None or c in among)

    assert shaded_sets(model, shaded) == sets_where(model, fits)


@pytest.mark.parametrize(("rows", "cols", "length"), [(2, 4, 3), (4, 2, 3), (3, 3, 2), (1, 5, 1), (5, 1, 4)])
def test_never_in_succession(rows, cols, length):
    kit.never_in_succession(shaded := kit.shading(model := blank(rows, cols)), length)
    runs = [set(run) for line in kit.rows_and_columns(model.grid) for run in kit.windows(line, length)]
    assert shaded_sets(model, shaded) == sets_where(model, lambda cells: not any(run <= set(cells) for run in runs))


def test_masks_and_the_checker_find_the_groups_that_the_grid_does():
    rng = random.Random(0)
    for _ in range(200):
        puzzle = Puzzle("cave", rng.randint(1, 9), rng.randint(1, 9))
        cells, masks = [cell for cell in puzzle.grid.cells if rng.random() < 0.6], Masks(puzzle.grid)
        wanted = puzzle.grid.components(cells)
        assert [masks.cells(group) for group in masks.groups(masks.of(cells))] == wanted
        assert sorted(map(sorted, kit.Filled(puzzle, puzzle.cells).groups(cells))) == wanted


@pytest.mark.parametrize(("rows", "cols", "count"), [(2, 2, 1), (2, 6, 15), (6, 2, 15), (4, 4, 213), (5, 4, 1049)])
@pytest.mark.parametrize("asks_for_cells", [False, True])
def test_the_known_numbers_of_loops(rows, cols, count, asks_for_cells):
    loop = kit.single_loop(model := blank(rows, cols))
    if asks_for_cells:
        model.require(loop.on.count() >= 4)
    assert len(drawings(model, loop)) == count


def test_a_visit_binds_only_where_its_condition_holds():
    everywhere = kit.single_loop(model := blank(4, 4))
    wanted = [one for one in drawings(model, everywhere) if one[0][0] == "." or one[3][3] != "."]
    loop = kit.single_loop(model := blank(4, 4))
    with model.when(loop.exit((0, 0), kit.EAST)):
        loop.visit((3, 3))
    assert sorted(drawings(model, loop)) == sorted(wanted)


def test_the_boxes_of_a_latin_square_may_overlap():
    first_row = {(0, c): {c + 1} for c in range(4)}
    quarters = [list(product((r, r + 1), (c, c + 1))) for r in (0, 2) for c in (0, 2)]
    middle = list(product((1, 2), (1, 2)))
    plain = drawings(model := blank(4, 4), kit.latin_square(model, quarters, first_row))
    found = drawings(model := blank(4, 4), kit.latin_square(model, [*quarters, middle], first_row))
    assert len(plain) == 12
    assert sorted(found) == sorted(one for one in plain if len({one[r][c] for r, c in middle}) == 4) != []


def test_a_network_with_no_cycle_is_a_spanning_tree():
    lines = kit.lines(model := blank())
    kit.one_network(model, model.cells, lines.links)
    kit.no_cycle(model, lines.links)
    assert len(drawings(model, lines)) == 192


def test_a_free_division_is_every_partition_into_connected_pieces():
    model = blank()
    assert len(drawings(model, kit.division(model))) == 1434


def test_pieces_of_a_size_are_found_by_counting_as_by_tiling():
    pieces = kit.division(free := blank(3, 4))
    free.require(pieces.piece_of(cell, 3).count() == 3 for cell in free.cells)
    tiles = kit.tiling(listed := blank(3, 4), kit.placements(listed, dict.fromkeys("ab", kit.polyominoes(3))))
    found = sorted(drawings(free, pieces))
    assert len(found) == 23
    assert found == sorted(drawings(listed, tiles))


def test_the_limits_of_a_search_fit_a_32_bit_long(monkeypatch):
    limits = []
    for name in ("minicard_cbudget", "minicard_pbudget"):
        monkeypatch.setattr(f"pysolvers.{name}", lambda solver, limit: limits.append(limit))
    assert Engine(Budget(60))._run([], float("inf"))
    assert 10**9 < max(limits) < 2**31
