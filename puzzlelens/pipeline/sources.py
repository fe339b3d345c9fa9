"""What a result takes from the page that it is printed on."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from puzzlelens.options import Options
from puzzlelens.results import Result

if TYPE_CHECKING:
    from puzzlelens.pipeline.exhibits import Exhibit

NOT_READ = ("unsupported", "unreadable")


def with_source(result: Result, exhibit: Exhibit, options: Options) -> Result:
    """With its authors and points. If it is to be shown and could not be read, with a link to its grid as drawn."""
    result = replace(result, authors=exhibit.section.authors if exhibit.section else (), points=exhibit.points)
    if options.trace and result.status in NOT_READ:
        from puzzlelens.pipeline.linking import drawn_link

        return replace(result, drawn_link=drawn_link(exhibit))
    return result
