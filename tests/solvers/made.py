"""Puzzles and solutions from short text: rows are parted by "/", and "_" is an empty cell."""

from puzzles.formats.json import puzzle_from_json


def rows_of(text):
    """Cells are single characters, or are parted by spaces, with "," for a space within one."""
    rows = [row.split() if " " in text else row for row in text.split("/")]
    return tuple(tuple(cell.replace("_", "").replace(",", " ") for cell in row) for row in rows)


def made(genre, cells, regions=None, **keys):
    rows = rows_of(cells)
    if regions:
        keys["regions"] = [[int(number, 36) for number in row] for row in rows_of(regions)]
    return puzzle_from_json(
        {"genre": genre, "rows": len(rows), "cols": len(rows[0]), "cells": list(map(list, rows)), **keys}
    )


def blank(side):
    return "/".join(["_" * side] * side)


def cage(value, op, *cells):
    return {"cells": [list(cell) for cell in cells], "value": value, "op": op}
