"""The `puzzlelens` command: a thin layer over the API."""

import atexit
import gc
import sys
from collections.abc import Sequence

from puzzlelens.pipeline import DOCUMENT_SUFFIXES, processes

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    atexit.register(gc.freeze)  # A last collection would take a twentieth of the time of a photo.
    try:
        if any(word.lower().endswith(DOCUMENT_SUFFIXES) for word in words):
            processes.start_ahead()
        from puzzlelens.cli.arguments import run

        return run(words)
    except KeyboardInterrupt:
        return _INTERRUPTED
