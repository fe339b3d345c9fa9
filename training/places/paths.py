"""Marks that run from cell to cell: loops, bridges, thermometers, diagonals and dashed cages."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from puzzles.grid import Point
from training.places import lettering, symbols
from training.places.canvas import hue, lightness, rounded
from training.places.grounds import fill, grey
from training.places.scene import STEPS, PlaceScene, moved, spot

SLANTS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def walks(scene: PlaceScene, count: int, longest: int, slanted: float = 0.0) -> list[list[Point]]:
    """Paths of cells that neither meet nor cross."""
    rng, paths = scene.rng, []
    used = {cell for cell in scene.cells if lightness(scene.ground(cell)) < 0.5} | scene.taken
    for start in rng.sample(scene.cells, count):
        if start in used:
            continue
        path, step = [start], rng.choice(list(STEPS.values()))
        for _ in range(3 * longest):
            if scene.often(0.45):
                step = rng.choice(SLANTS if scene.often(slanted) else list(STEPS.values()))
            ahead, between = moved(path[-1], step, 2), moved(path[-1], step)
            if len(path) < longest and ahead in scene.cells and not {ahead, between} & (used | set(path)):
                path.append(ahead)
                used.add(between)
        if len(path) > 1:
            used.update(path)
            paths.append(path)
    return paths


def _note(scene: PlaceScene, path: list[Point], value: str) -> None:
    for (y0, x0), (y1, x1) in pairwise(path):
        between = ((y0 + y1) // 2, (x0 + x1) // 2)
        scene.note("rising" if (y1 - y0) * (x1 - x0) < 0 else "line", between, value)
        scene.taken.add(between)


def loops(scene: PlaceScene) -> None:
    rng = scene.rng
    width = rng.choice((rng.uniform(0.02, 0.07), rng.uniform(0.05, 0.19)))
    colour = rng.choice((scene.ink, scene.ink, scene.tint(rng.uniform(0.4, 0.7)), hue(rng, (0.6, 1), (0.4, 0.85))))
    has_heads = scene.often(0.2)
    for path in walks(scene, 8 if has_heads else 4, 3 if has_heads else 14, 0.3 * scene.often(0.1)):
        scene.canvas.stroke([spot(cell) for cell in path], width, colour)
        _note(scene, path, "thin")
        scene.taken.update(cell for cell in path if has_heads or scene.often(0.6))
        if has_heads:
            tip = np.array(spot(path[-1]))
            ahead = (tip - spot(path[-2])) * 0.25
            across = ahead[::-1] * (0.4 + 3 * width, -0.4 - 3 * width)
            scene.canvas.shape([tip + ahead, tip - ahead / 2 + across, tip - ahead / 2 - across], colour)
            scene.note("symbol", path[-1], None)


def loop_over_clues(scene: PlaceScene) -> None:
    taken, grounds = scene.taken, scene.grounds
    scene.taken, scene.grounds = set(), {cell: own for cell, own in grounds.items() if scene.noted("fill", cell)}
    loops(scene)
    scene.taken, scene.grounds = scene.taken | taken, grounds


def bridges(scene: PlaceScene) -> None:
    rng, type_ = scene.rng, lettering.Type(scene)
    width, gap, size = rng.uniform(0.02, 0.07), rng.uniform(0.07, 0.15), rng.uniform(0.6, 0.9)
    for path in walks(scene, 5, 8):
        turns = [b for a, b, c in zip(path, path[1:], path[2:], strict=False) if a[0] != c[0] and a[1] != c[1]]
        islands = [path[0], *turns, path[-1]]
        for first, second in pairwise(islands):
            is_double = scene.often(0.5)
            across = np.array((0, gap) if first[0] == second[0] else (gap, 0))
            for side in (-1, 1) if is_double else (0,):
                scene.canvas.stroke(np.array([spot(first), spot(second)]) + side * across, width, scene.ink)
            _note(scene, path[path.index(first) : path.index(second) + 1], "double" if is_double else "thin")
        for island in islands:
            scene.grounds[island] = scene.paper
            symbols.circle(scene, island, "white", size)
            type_.middle(island, size * 0.55, size * 0.7, "digit")
        scene.taken.update(path)


def thermometers(scene: PlaceScene) -> None:
    """The grey lines of a Sudoku, which digits may stand on, or outlined tubes."""
    rng, canvas, is_tube = scene.rng, scene.canvas, scene.often(0.45)
    width = rng.uniform(0.25, 0.55) if is_tube else rng.uniform(0.2, 0.45)
    bulb, rim = rng.uniform(max(width + 0.17, 0.55), 0.88), rng.uniform(0.02, 0.06)
    colour = scene.paper if is_tube and scene.often(0.8) else grey(scene)
    if not is_tube and scene.often(0.22):
        colour, width = scene.tint(rng.uniform(0.6, 1)), rng.uniform(0.3, 0.8)  # a snake, or ships
        bulb = 0
    has_bulbs, overshoot = (
        is_tube or scene.often(0.85),
        rng.uniform(0, 0.44 - width / 2) * (is_tube or scene.often(0.3)),
    )
    for path in walks(scene, 16 if is_tube else 5, rng.randint(3, 7), 0 if is_tube else rng.choice((0, 0.5))):
        points = np.array([spot(cell) for cell in path])
        points[-1] += (points[-1] - points[-2]) * overshoot
        for paint, more in ((scene.ink, rim), (colour, 0))[not is_tube :]:
            canvas.stroke(points, width + 2 * more, paint)
            if has_bulbs:
                canvas.disc(spot(path[0]), bulb / 2 + more, paint)
        if has_bulbs and bulb:
            scene.note("symbol", path[0], "circle-white" if colour == scene.paper else "circle-grey")
            scene.sizes[path[0]] = bulb
        _note(scene, path, "tube" if is_tube else "thick")
        scene.taken.update(cell for cell in path if is_tube or not bulb or scene.often(0.6))
        if not bulb:
            for cell in path:
                scene.note("symbol", cell, None)


def diagonals(scene: PlaceScene) -> None:
    """In single cells, or right across the grid."""
    rng = scene.rng
    width, colour = (
        rng.uniform(0.015, 0.09),
        rng.choice((scene.ink, scene.tint(rng.uniform(0.25, 0.7)), hue(rng, (0.5, 1), (0.6, 1)))),
    )
    if scene.often(0.4):
        slants = [(cell, rng.choice((1, -1))) for cell in scene.some(scene.cells, 0.3, 1)]
        dashes = None
    else:
        falling, rising = rng.randrange(-4, 5, 2), rng.randrange(8, 17, 2)
        slants = [(cell, 1) for cell in scene.cells if cell[0] - cell[1] == falling]
        slants += [(cell, -1) for cell in scene.cells if cell[0] + cell[1] == rising]
        dashes, width = (rng.uniform(0.12, 0.3), 0.5) if scene.often(0.4) else None, min(width, 0.05)
    for cell, slope in slants:
        line = np.array([(-0.5, -0.5 * slope), (0.5, 0.5 * slope)]) + spot(cell)
        if dashes:
            scene.canvas.dashed(line, width, scene.on(cell, colour), dashes)
        else:
            scene.canvas.stroke(line, width, scene.on(cell, colour))
        scene.note("line" if slope > 0 else "rising", cell, "thin")


def split_cells(scene: PlaceScene) -> None:
    """Cells with a diagonal, and a sum on one side of it or both."""
    rng, type_ = scene.rng, lettering.Type(scene)
    ground = rng.choice((scene.ink, scene.ink, grey(scene), grey(scene), scene.paper))
    height, reach, width = rng.uniform(0.2, 0.34), rng.uniform(0.19, 0.25), rng.uniform(0.015, 0.06)
    has_white_halves, are_all_split = ground != scene.paper and scene.often(0.25), scene.often(0.3)
    for cell in scene.some(scene.cells, 0.25, 0.55):
        (x, y), sides = spot(cell), [side for side in (1, -1) if scene.often(0.55)]
        fill(scene, cell, ground, 0.015)
        line = scene.on(cell, scene.ink)
        for side in sides:
            if has_white_halves:
                half = np.array([(-0.46, -0.46), (0.46, 0.46), (0.46 * side, -0.46 * side)])
                scene.canvas.shape(half + np.array((x, y)), scene.paper)
                scene.grounds[cell], line = scene.paper, scene.ink
                scene.note("fill", cell, None)
            type_.put(cell, str(rng.randint(3, 45)), (x + side * reach, y - side * reach), height, 0.42)
            scene.note("text", cell, "other")
        if sides or are_all_split:
            scene.canvas.stroke([(x - 0.49, y - 0.49), (x + 0.49, y + 0.49)], width, line)
            scene.note("line", cell, "thin")


def cages(scene: PlaceScene) -> None:
    rng, regions = scene.rng, scene.regions(0.7)
    width = rng.choice((0.03, 0.04) if scene.photo else (0.016, 0.03, 0.03, 0.04))
    inset = min((scene.line_width + width) / 2 + rng.uniform(0.025 + 0.02 * scene.photo, 0.09), 0.17)
    palest = 0.65 if scene.photo or width < 0.03 else 0.4
    colour = rng.choice((scene.ink, scene.ink, scene.tint(rng.uniform(palest, 0.8)), hue(rng, (0.6, 1), (0.4, 0.7))))
    dashes = None if scene.often(0.1) else (rng.uniform(0.08, 0.24), rng.uniform(0.4, 0.7))
    share, firsts = rng.choice((1, rng.uniform(0.3, 1), rng.uniform(0.3, 1))), {}
    caged = {name for name in sorted(set(regions.values())) if scene.often(share)}
    for cell in scene.cells:
        name = regions[cell]
        if name not in caged:
            continue
        firsts.setdefault(name, cell)

        def inside(*steps: Point, cell: Point = cell, name: int = name) -> bool:
            other = moved(cell, (sum(step[0] for step in steps), sum(step[1] for step in steps)), 2)
            return regions[other] == name and scene.holds(other)

        for side, step in STEPS.items():
            if inside(step):
                continue
            tips = []
            for along in (step[::-1], (-step[1], -step[0])):
                reach = 0.5 - inset if not inside(along) else 0.5 + inset * inside(along, step)
                tips.append(tuple(spot(cell) + np.array(step[::-1]) * (0.5 - inset) + np.array(along[::-1]) * reach))
            scene.canvas.rule(*tips, width, scene.on(cell, colour), dashes)
            scene.note(f"cage-{side}", cell, "dashed")
    if firsts:
        lettering.corner_labels(scene, list(firsts.values()), rng.choice((0.05, inset - 0.02, inset + 0.05)))
    scene.hardship = min(scene.hardship, 0.15)


def capsules(scene: PlaceScene) -> None:
    """Outlines around several cells, as around a found word."""
    rng = scene.rng
    breadth, width = rng.uniform(0.65, 0.85), rng.uniform(0.02, 0.05)
    for first, second in walks(scene, 3, 2):
        tall = first[1] == second[1]
        outline = rounded(breadth + (not tall), breadth + tall, breadth / 2)
        scene.canvas.shape(outline + (np.array(spot(first)) + spot(second)) / 2, None, scene.ink, width)
        for cell in (first, second):
            scene.note("symbol", cell, "<unknown>")
        scene.note("line", ((first[0] + second[0]) // 2, (first[1] + second[1]) // 2), None)
        scene.taken.update((first, second))
