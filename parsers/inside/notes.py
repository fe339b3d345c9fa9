"""Keeps what a parser works out from a diagram, as repair and inference parse the same one many times."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from vision.diagram import Diagram

_Rest = ParamSpec("_Rest")
_Result = TypeVar("_Result")


def noted(work: Callable[Concatenate[Diagram, _Rest], _Result]) -> Callable[Concatenate[Diagram, _Rest], _Result]:
    """Cache a function of a diagram and of hashable arguments, for as long as the diagram lives."""

    @wraps(work)
    def recall(diagram: Diagram, /, *args: _Rest.args, **kwargs: _Rest.kwargs) -> _Result:
        key = (work, args, tuple(kwargs.items()))
        if key not in diagram.notes:
            diagram.notes[key] = work(diagram, *args, **kwargs)
        return cast(_Result, diagram.notes[key])

    return recall
