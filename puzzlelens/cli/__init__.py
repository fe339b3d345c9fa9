"""The `puzzlelens` command: a thin layer over the API."""

from __future__ import annotations

from collections.abc import Sequence

from puzzlelens.cli.arguments import build_parser
from puzzlelens.cli.console import prepare_streams, warn
from puzzlelens.cli.exits import ExitCode, code_of_error
from puzzles.errors import PuzzlelensError


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        args = build_parser().parse_args(argv)
        return int(args.command(args))
    except KeyboardInterrupt:
        return ExitCode.INTERRUPTED
    except PuzzlelensError as error:
        warn(str(error))
        return code_of_error(error)
